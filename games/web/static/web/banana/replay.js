// An ended match of Banana: each round's board, and then patient by patient.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { narrate } from "../match/narration.js";
import { sum } from "../parts/controls.js";
import { face } from "./board.js";
import { diagnosisList, headline } from "./reveal.js";
import { scoreboard } from "./scoreboard.js";

function pictures(board) {
  const slot = (picture, index) => h("div.picture", face(picture, index + 1));
  return board && h("div.board", board.map(slot));
}

function roundFrames(match, board, event) {
  const { round, diagnoses, doctor_score: doctor, patients_score: patients } = event.data;
  return [
    { caption: () => t("told.round", { round }), view: () => pictures(board) },
    ...diagnoses.map((diagnosis) => ({
      caption: () => headline(match, board, diagnosis),
      view: () => [diagnosisList(match, board, [diagnosis]), pictures(board)],
    })),
    {
      caption: () => narrate(match, event),
      view: () => [scoreboard(match, doctor, patients), diagnosisList(match, board, diagnoses)],
    },
  ];
}

const verdictFrame = (match, board, event) => ({
  caption: () => narrate(match, event),
  view: () => pictures(board),
});

function totalsFrame(match, event) {
  const { scores } = event.data;
  const doctor = scores[match.state.doctor];
  return {
    caption: () => narrate(match, event),
    view: () => scoreboard(match, doctor, sum(scores) - doctor),
  };
}

/** The scores follow in the event after it, with the whole state. */
function correctionFrame(match, { data: { round, after } }, following) {
  const { state } = following.find(({ type }) => type === "banana_sheet_changed").data;
  return {
    caption: () => `${t("turn.banana", { number: round })}: ${t("told.corrected")}`,
    view: () => [
      scoreboard(match, state.doctor_score, state.patients_score),
      diagnosisList(match, null, after),
    ],
  };
}

export function replayFrames(match, events) {
  let board = null;
  return events.flatMap((event, index) => {
    if (event.type === "round_started") board = event.data.board;
    if (event.type === "verdict_given") return verdictFrame(match, board, event);
    if (event.type === "totals_reported") return totalsFrame(match, event);
    if (event.type === "round_corrected") return correctionFrame(match, event, events.slice(index));
    return event.type === "round_scored" ? roundFrames(match, board, event) : [];
  });
}
