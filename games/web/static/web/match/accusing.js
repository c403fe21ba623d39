// With physical cards, the table says who accused whom, and corrects it.

import { Draft } from "../core/drafts.js";
import { t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { closeSheet, ifTakenInSheet } from "../core/ui.js";
import { button, choice } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { openEntry } from "./entry.js";
import { seatOptions } from "./pieces.js";

const choicesOf = (room, type, id) => room.legal(type)?.choices.find((one) => one.id === id);
const mayRetract = (room, id) => room.legal("retract_accusation")?.accusations.includes(id);

function otherVerdicts(room, { id, verdict }) {
  return (choicesOf(room, "correct_verdict", id)?.verdicts ?? []).filter((one) => one !== verdict);
}

export const mayCorrectAccusation = (room, accusation) =>
  Boolean(choicesOf(room, "correct_accusation", accusation.id)) ||
  otherVerdicts(room, accusation).length > 0;

/** `send(parties)` resolves to whether they were taken. */
function partiesForm(room, draft, suspects, label, send, done) {
  const { accuser, accused } = draft.values;
  const pick = (name) => (seat) => draft.change({ [name]: seat });
  const isReady = accuser !== null && accused !== null && accuser !== accused;
  const submit = () => draft.spendOn(send(draft.values)).then(ifTakenInSheet(done));
  return [
    choice(t("keeper.accused"), seatOptions(room.match, suspects), accused, pick("accused")),
    choice(
      t("keeper.accuser"),
      seatOptions(room.match),
      accuser,
      pick("accuser"),
      (seat) => seat !== accused,
    ),
    button(".button.primary", isReady && !room.pending.length && singleTap(submit), label),
  ];
}

/** Without `suspects`, any seat can be accused. */
export function openAccusation(room, title, report, { suspects, likeliest = null }) {
  const subjectOf = ({ deal, turn, round, accusations }) => [deal, turn, round, accusations.length];
  const { id, state } = room.match;
  const draft = new Draft(`${id} accusation ${subjectOf(state)}`, { accuser: null, accused: likeliest });
  const view = () => partiesForm(room, draft, suspects, t("keeper.judge"), report, closeSheet);
  openEntry(room, title, view, subjectOf);
}

function changeButton(room, label, type, fields, done) {
  const change = () => room.act(type, fields).then(ifTakenInSheet(done));
  return button(".button", !room.pending.length && singleTap(change), icon("undo"), label);
}

export function verdictChangeButtons(room, accusation, done) {
  return otherVerdicts(room, accusation).map((verdict) => {
    const label = t("verdict.change", { verdict: t(`verdict.${verdict}`) });
    return changeButton(room, label, "correct_verdict", { accusation: accusation.id, verdict }, done);
  });
}

export function openAccusationCorrection(room, accusation, done) {
  const { id, accuser, accused } = accusation;
  const draft = new Draft(`${id} ${accuser} ${accused}`, { accuser, accused });
  const send = (parties) => room.act("correct_accusation", { accusation: id, ...parties });
  openEntry(room, t(`turn.${room.match.game}`, { number: accusation.turn }), () => {
    const suspects = choicesOf(room, "correct_accusation", id)?.accused;
    return [
      suspects && partiesForm(room, draft, suspects, t("keeper.save"), send, done),
      verdictChangeButtons(room, accusation, done),
      mayRetract(room, id) &&
        changeButton(room, t("keeper.retract"), "retract_accusation", { accusation: id }, done),
    ];
  });
}
