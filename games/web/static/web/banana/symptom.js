// A patient's secret. It is on the page only while the button is held.

import { h } from "../core/dom.js";
import { digits, list, t } from "../core/i18n.js";
import { setting, speak } from "../core/ui.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { image } from "./board.js";
import { cueName, cueRow } from "./gestures.js";

const GLANCE_MS = 2000;
const isPress = (event) => event.key === " " || event.key === "Enter";

const pictureOf = ({ match: { state } }) => state.board[state.symptom - 1];

export function peekButton(room) {
  if (!room.match.state.symptom) return null;
  const [show, hide] = [true, false].map((isPeeking) => setting(room.local, { isPeeking }));

  function showAndSay() {
    if (!room.local.isPeeking) speak(t("banana.you_are", pictureOf(room)));
    show();
  }

  function onkeydown(event) {
    if (!isPress(event)) return;
    event.preventDefault();
    showAndSay();
  }

  // A screen reader's "activate" is a click with no press before it, and can't be held.
  function glance(event) {
    if (event.detail !== 0) return;
    showAndSay();
    setTimeout(hide, GLANCE_MS);
  }

  const holding = {
    onpointerdown: showAndSay,
    onpointerup: hide,
    onpointerleave: hide,
    onpointercancel: hide,
    onblur: hide,
    onkeydown,
    onkeyup: hide,
    oncontextmenu: (event) => event.preventDefault(),
  };
  return button(".peek", glance, holding, icon("eye"), t("banana.peek"));
}

export function symptom(room) {
  if (!room.local.isPeeking || !room.match.state.symptom) return null;
  const picture = pictureOf(room);
  const cues = cueRow(room, picture.cues);
  return h(
    "div.symptom",
    { "aria-hidden": true },
    h("b.number", digits(room.match.state.symptom)),
    image(picture),
    h(
      "div",
      h("strong", t("banana.you_are", picture)),
      cues && [cues, h("small", list(picture.cues.map((id) => cueName(room, id))))],
    ),
  );
}
