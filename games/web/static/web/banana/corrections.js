// Banana with physical cards: its lines in the ledger, and correcting a patient's cards.

import { h } from "../core/dom.js";
import { Draft } from "../core/drafts.js";
import { t } from "../core/i18n.js";
import { closeSheet, ifTakenInSheet } from "../core/ui.js";
import { openEntry } from "../match/entry.js";
import { ledgerButton } from "../match/ledger.js";
import { totalsCorrection } from "../match/totals.js";
import { button } from "../parts/controls.js";
import { cardsForm, cardsOf, reportOf } from "./cards-form.js";
import { diagnosisList, headline } from "./reveal.js";

/**
 * Each card exists once, so whoever had one that `wanted` takes gets the one that it replaces.
 * Gives the other patients that change, and a sentence for each such card.
 */
function exchanges(room, standing, wanted, diagnoses) {
  const [changed, notes] = [new Set(), []];
  for (const other of diagnoses.filter(({ seat }) => seat !== standing.seat).map(cardsOf)) {
    const name = room.name(other.seat);
    if (other.symptom === wanted.symptom) {
      other.symptom = standing.symptom;
      changed.add(other);
      notes.push(t("keeper.exchange.sofa", { name, number: other.symptom }));
    }
    for (const [guesser, number] of Object.entries(other.numbers)) {
      if (number !== wanted.numbers[guesser]) continue;
      other.numbers[guesser] = standing.numbers[guesser];
      changed.add(other);
      const key = other.numbers[guesser] ? "keeper.exchange.guess" : "keeper.move.guess";
      notes.push(t(key, { name, number, guesser: room.name(guesser) }));
    }
  }
  return { others: [...changed], notes };
}

function openCorrection(room, { number, diagnoses }, diagnosis, done) {
  const standing = cardsOf(diagnosis);
  const draft = new Draft(`${room.match.id} round ${number} ${JSON.stringify(standing)}`, standing);
  openEntry(room, t("turn.banana", { number }), () => {
    const { others, notes } = exchanges(room, standing, draft.values, diagnoses);
    const patients = [draft.values, ...others].map(reportOf);
    return cardsForm(room, draft, {
      label: t("keeper.save"),
      submit: () =>
        draft.spendOn(room.act("correct_cards", { number, patients })).then(ifTakenInSheet(done)),
      notes: h("div.exchanges", { role: "status" }, notes.map((note) => h("p", note))),
    });
  });
}

const mayCorrect = (room, { number }) => room.legal("correct_cards")?.numbers.includes(number);
const presentRound = ({ round, diagnoses }) => ({ number: round, diagnoses });

export function entries(room, scored) {
  const present = presentRound(room.match.state);
  return [...scored.filter(({ number }) => number < present.number), present].flatMap((round) =>
    round.diagnoses.map((diagnosis) => ({
      turn: round.number,
      caption: t("turn.banana", { number: round.number }),
      text: headline(room.match, null, diagnosis),
      open: mayCorrect(room, round) && ((done) => openCorrection(room, round, diagnosis, done)),
    })),
  );
}

/** The patients reported last, each with a button to correct it. */
export function latestPatients(room) {
  const { state } = room.match;
  const round = state.diagnoses.length ? presentRound(state) : state.last_round;
  if (!round || state.totals) return null;
  const correctButton = (diagnosis) =>
    mayCorrect(room, round) &&
    button(".link", () => openCorrection(room, round, diagnosis, closeSheet), t("keeper.correct"));
  return [
    h("h2", t("turn.banana", { number: round.number })),
    diagnosisList(room.match, null, round.diagnoses, correctButton),
  ];
}

export const corrections = (room) => [totalsCorrection(room), ledgerButton(room), latestPatients(room)];
