// Events as sentences: for the lines under the table, for screen readers and for replays.

import { hasText, list, t } from "../core/words.js";

const SENTENCES = {
  roster_changed: ({ change, name }) => hasText(`told.${change}`) && [`told.${change}`, { name }],
  match_started: () => ["told.started"],
  match_finished: ({ result }, name) => [
    "told.finished",
    { names: list(result.winners.map(name)) },
  ],
  clock_paused: () => ["paused"],
  clock_resumed: () => ["told.resumed"],
  accusation_raised: (data, name) => ["told.accused", parties(data, name)],
  verdict_given: (data, name) => [`told.${data.verdict}`, parties(data, name)],

  card_laid: ({ seat, card }, name) => [
    card ? "told.laid" : "told.laid_down",
    { name: name(seat), card },
  ],
  rustle: ({ seat, loudness }, name) => ["told.rustle", { name: name(seat), loudness }],
  penalty_paid: ({ seat, count }, name) => ["told.paid", { name: name(seat), count }],
  announced: ({ seat, card, nectar_count: count }, name) => [
    "told.announced",
    { name: name(seat), card, count },
  ],
  turn_reported: ({ report }, name) =>
    report.card && ["told.laid", { name: name(report.seat), card: report.card }],
  deal_ended: ({ deal, scores }, name) => [
    "told.deal_ended",
    {
      deal,
      scores: list(scores.map((points, seat) => t("told.score", { name: name(seat), points }))),
    },
  ],

  turn_corrected: () => ["told.corrected"],
  nectar_corrected: () => ["told.corrected"],
  round_corrected: () => ["told.corrected"],
  accusation_corrected: () => ["told.corrected"],

  round_started: ({ round }) => ["told.round", { round }],
  hourglass_flipped: () => ["told.flipped"],
  hourglass_ran_out: () => ["banana.time_up"],
  round_scored: ({ doctor_score: doctor, patients_score: patients }) => [
    "told.scored",
    { doctor, patients },
  ],
};

const parties = (data, name) => ({ accuser: name(data.accuser), accused: name(data.accused) });

/** Null for an event that needs no telling, or that this page does not know. */
export function narrate(match, { type, data }) {
  const name = (seat) => match.seats[seat]?.name ?? t("someone");
  const sentence = SENTENCES[type]?.(data, name);
  return sentence ? t(...sentence) : null;
}
