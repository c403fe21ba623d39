// Banana with virtual cards, for the doctor, a patient or an onlooker.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet, setState, setting, sheetCloser } from "../core/ui.js";
import { withShortNames } from "../match/names.js";
import { countdown, prompt, seatOptions } from "../match/pieces.js";
import { button, choice } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { board, dragged, ownCards } from "./board.js";
import { gesturePad } from "./gestures.js";
import { diagnosisList, isRevealing, scoresSoFar } from "./reveal.js";
import { hourglass, scoreboard } from "./scoreboard.js";
import { sofa } from "./sofa.js";
import { peekButton, symptom } from "./symptom.js";

function instruction(room) {
  const { state, options } = room.match;
  const { number, target } = room.local;
  const part = room.seat === null ? "onlooker" : room.seat === state.doctor ? "doctor" : "patient";
  if (state.phase === "verdict") return t("waiting_for_verdict");
  if (number !== null) return t("banana.who_is", state.board[number - 1]);
  if (target !== null) return t("banana.what_is", { name: room.name(target) });
  const isBlind =
    part === "doctor" &&
    options.gestures &&
    state.phase === "running" &&
    (state.watching ?? null) === null;
  if (isBlind && options.watched > 1) return t("banana.watch.several", { count: options.watched });
  return t(isBlind ? "banana.watch.hint" : `banana.${state.phase}.${part}`);
}

function takeBack(room) {
  const { number, target } = room.local;
  const card = ownCards(room).find((one) => one.number === number || one.target === target);
  if (!card) return null;
  function withdraw() {
    room.act("withdraw", { number: card.number });
    setState(room.local, { number: null, target: null });
  }
  return button(".button.snug", withdraw, icon("undo"), t("banana.take_back"));
}

function talkingButton(room) {
  const targets = room.legal("accuse_talking")?.targets;
  const accuse = (target) => room.act("accuse_talking", { target }).then(sheetCloser());
  const open = () =>
    openSheet(t("banana.talking"), () =>
      choice(t("keeper.accused"), seatOptions(room.match, targets), null, accuse),
    );
  return targets && button(".button.danger.talking", open, icon("talk"), t("banana.talking"));
}

function guessing(room) {
  const { phase } = room.match.state;
  const isYours = phase === "running" ? room.seat !== null : Boolean(room.legal("flip"));
  const text = withShortNames(room.match, instruction(room));
  const [peek, talking] = [peekButton(room), talkingButton(room)];
  return [
    sofa(room),
    prompt(text, isYours, phase === "running" ? takeBack(room) : countdown(room)),
    board(room, peek ?? talking),
    room.legal("flip") &&
      h("div.dock", button(".button.primary.huge", room.offer("flip"), t("banana.flip"))),
    peek && (gesturePad(room, talking) ?? talking),
    symptom(room),
    dragged(room),
  ];
}

function nextRound(room) {
  const change = (board) =>
    button(".button", room.offer("next_round", { board }), t(`banana.board.${board}`));
  return h(
    "div.dock.stack.next-round",
    h("div.row", change("swap"), change("turn_over")),
    button(
      ".button.primary.huge",
      room.offer("next_round", { board: "replace" }),
      t("banana.board.replace"),
    ),
  );
}

function reveal(room) {
  const { match, local } = room;
  const { diagnoses, round } = match.state;
  const shown = diagnoses.slice(0, local.revealed);
  const isGoingOn = isRevealing(room);
  const skip = button(".button.snug", setting(local, { revealed: Infinity }), t("banana.skip"));
  const waiting = room.legal("next_round") ? "banana.next.doctor" : "banana.next.others";
  return [
    isGoingOn
      ? prompt(t("banana.time_up"), false, skip)
      : prompt(t(waiting), Boolean(room.legal("next_round")), countdown(room)),
    h(
      "section.reveal",
      { tabindex: 0, "aria-label": t("banana.round", { round, rounds: match.options.rounds }) },
      diagnosisList(match, match.state.board, shown.reverse()),
    ),
    !isGoingOn && room.legal("next_round") && nextRound(room),
  ];
}

export function table(room) {
  return [
    scoreboard(room.match, ...scoresSoFar(room), hourglass(room)),
    room.match.state.diagnoses.length ? reveal(room) : guessing(room),
  ];
}
