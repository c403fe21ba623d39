// Events as sentences: for the lines under the table, for screen readers and for replays.

import { GAMES } from "../core/games.js";
import { hasText, list, t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { excerpt } from "../disputes/words.js";

const NOTE_CHARACTERS = 100;

// The events that all games share.
const SENTENCES = {
  roster_changed: (data) =>
    hasText(`told.${data.change}`) && [`told.${data.change}`, { name: nameOf(data) }],
  match_started: () => ["told.started"],
  match_finished: ({ result }, name) => [
    "told.finished",
    { names: list(result.winners.map(name)) },
  ],
  void_announced: () => ["to_be_voided"],
  clock_paused: ({ waiting }) => [waiting ? "paused.waiting" : "paused"],
  clock_restored: () => ["told.restored"],
  clock_resumed: () => ["told.resumed"],
  accusation_raised: (data, name) => ["told.accused", parties(data, name)],
  verdict_given: (data, name) => [`told.${data.verdict}`, parties(data, name)],
  accusation_corrected: () => ["told.corrected"],
  totals_reported: ({ scores }, name) => ["told.totals", { scores: namedScores(scores, name) }],
};

const parties = (data, name) => ({ accuser: name(data.accuser), accused: name(data.accused) });

export const namedScores = (scores, name) =>
  list(scores.map((points, seat) => t("told.score", { name: name(seat), points })));

/** What goes with a verdict: that the server stood in for its judge, or the judge's note. */
export function verdictRemark({ judge }, { judged_by: judgedBy, note }) {
  if (judgedBy === "server" && judge !== "server") return t(`verdict.silent.${judge}`);
  if (!note) return "";
  return t("verdict.note", { judge: t(`role.${judgedBy ?? "table"}`), note: excerpt(note, NOTE_CHARACTERS) });
}

/** Null for an event that has no sentence. */
export function narrate(match, event) {
  const remark = event.type === "verdict_given" && verdictRemark(match, event.data);
  return remark ? `${sentenceOf(match, event)} ${remark}` : sentenceOf(match, event);
}

/** `match_finished` names the winners as played, and a remedy that waited follows it at once. */
export function narrateRevision(match, { type, data }) {
  if (type === "match_voided") return t("result.void");
  if (type !== "result_revised") return null;
  return `${t("remedy.adjust.applied")} ${sentenceOf(match, { type: "match_finished", data })}`;
}

function sentenceOf(match, { type, data }) {
  const name = (seat) => nameOf(match.seats[seat]);
  const sentence = (GAMES[match.game].sentences[type] ?? SENTENCES[type])?.(data, name);
  return sentence ? t(...sentence) : null;
}

export function narrateAccusation(match, accusation) {
  const type = accusation.verdict === "pending" ? "accusation_raised" : "verdict_given";
  return sentenceOf(match, { type, data: accusation });
}
