// A round's scoring, shown patient by patient.

import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { play } from "../core/sound.js";
import { redraw, speak } from "../core/ui.js";
import { withShortNames } from "../match/names.js";
import { person } from "../match/pieces.js";
import { sum } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { image } from "./board.js";

const FIRST_MS = 900;
const EACH_MS = 2600;

export function startReveal(room) {
  Object.assign(room.local, { revealed: 0, revealAt: performance.now() + FIRST_MS });
  play("bell");
}

/** It lasts one beat beyond the last patient, so that the result does not cover that one. */
export const isRevealing = ({ local, match }) =>
  local.revealed <= (match.state.diagnoses?.length ?? -1);

export function advanceReveal(room) {
  const { local, match } = room;
  if (!isRevealing(room) || performance.now() < local.revealAt) return;
  const next = match.state.diagnoses[local.revealed++];
  local.revealAt = performance.now() + EACH_MS;
  if (next) {
    play(next.guesses.some((guess) => guess.points) ? "nectar" : "tap");
    speak(headline(match, match.state.board, next));
  } else if (match.result) {
    play("fanfare");
  }
  redraw();
}

/** The doctor's and the patients' scores, less what is not revealed yet. */
export function scoresSoFar({ local, match: { state } }) {
  const hidden = state.diagnoses.slice(local.revealed).flatMap((diagnosis) => diagnosis.guesses);
  const of = (isDoctor) =>
    sum(
      hidden.filter(({ seat }) => (seat === state.doctor) === isDoctor).map(({ points }) => points),
    );
  return [state.doctor_score - of(true), state.patients_score - of(false)];
}

/** With physical cards there is no `board`, and pictures go by their numbers. */
export function headline(match, board, { seat, symptom }) {
  return t("banana.was", {
    name: nameOf(match.seats[seat]),
    picture: board?.[symptom - 1].name ?? symptom,
  });
}

function guessLine(match, board, guess) {
  const picture = board?.[guess.number - 1];
  return h(
    "li",
    { class: { right: guess.correct } },
    person(match, guess.seat),
    picture ? image(picture, picture.name) : h("b.number", digits(guess.number)),
    guess.correct ? icon("check", t("banana.right")) : icon("close", t("banana.wrong")),
    h("b.gain", { dir: "ltr" }, guess.correct && `+${digits(guess.points)}`),
  );
}

function diagnosisCard(match, board, diagnosis, extra) {
  const { seat, symptom, talked, guesses } = diagnosis;
  const isBlocked = !talked && guesses.some((guess) => guess.correct && !guess.points);
  return h(
    "li.diagnosis",
    { key: seat },
    h("div.truth", board ? image(board[symptom - 1]) : h("b.number", digits(symptom))),
    h(
      "div.grows",
      h("h3", withShortNames(match, headline(match, board, diagnosis))),
      guesses.length
        ? h(
            "ul.guesses",
            guesses.map((guess) => guessLine(match, board, guess)),
          )
        : h("p.hint", t("banana.no_guesses")),
      talked && h("p.hint", t("banana.talked.hint")),
      isBlocked && h("p.hint", t("banana.blocked")),
      extra,
    ),
  );
}

/** `extraFor(diagnosis)` is shown at the foot of each. */
export function diagnosisList(match, board, diagnoses, extraFor = () => null) {
  const card = (diagnosis) => diagnosisCard(match, board, diagnosis, extraFor(diagnosis));
  return h("ol.diagnoses", diagnoses.map(card));
}
