// An ended match of Banana: each round's board, and then patient by patient.

import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { narrate } from "../match/narration.js";
import { image } from "./board.js";
import { diagnosisList, headline } from "./reveal.js";
import { scoreboard } from "./scoreboard.js";

function pictures(board) {
  const slot = (picture, index) =>
    h(
      "div.picture",
      h("b.number", digits(index + 1)),
      image(picture),
      h("span.label", picture.name),
    );
  return board && h("div.board", board.map(slot));
}

function roundFrames(match, board, event) {
  const { round, diagnoses, doctor_score: doctor, patients_score: patients } = event.data;
  const frame = (caption, view) => ({ caption, view });
  return [
    frame(
      () => t("told.round", { round }),
      () => pictures(board),
    ),
    ...diagnoses.map((diagnosis) =>
      frame(
        () => headline(match, board, diagnosis),
        () => [diagnosisList(match, board, [diagnosis]), pictures(board)],
      ),
    ),
    frame(
      () => narrate(match, event),
      () => [scoreboard(match, doctor, patients), diagnosisList(match, board, diagnoses)],
    ),
  ];
}

export function replayFrames(match, events) {
  let board = null;
  return events.flatMap((event) => {
    if (event.type === "round_started") board = event.data.board;
    return event.type === "round_scored" ? roundFrames(match, board, event) : [];
  });
}
