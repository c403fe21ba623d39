// With physical cards, a table that has counted for itself types just each player's points.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { closeSheet, notify, openSheet } from "../core/ui.js";
import { button, form, submitButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { person } from "./pieces.js";

// Persian and Arabic keyboards have digits of their own, in two runs that both start at a 0.
const latinDigits = (typed) => typed.replace(/[۰-۹٠-٩]/g, (digit) => digit.charCodeAt(0) % 16);

/** `send(scores)` resolves to whether they were taken. `heading()` is drawn above the fields. */
export function openScores(room, send, { scores = [], heading = () => null } = {}) {
  const { seats } = room.match;

  async function submit(fields) {
    const typed = seats.map(({ seat }) => latinDigits(fields[seat].trim()));
    const wrong = typed.findIndex((text) => !/^\d{1,4}$/.test(text));
    if (wrong >= 0) return notify(t("totals.needed", { name: room.name(wrong) }));
    if (!room.pending.length && (await send(typed.map(Number)))) closeSheet();
    return undefined;
  }

  const line = ({ seat }) =>
    h(
      "label.field.total",
      person(room.match, seat),
      h("input", {
        name: seat,
        value: scores[seat],
        inputmode: "numeric",
        maxlength: 4,
        autocomplete: "off",
        dir: "ltr",
      }),
    );

  openSheet(t("totals"), () => [
    heading(),
    form(".stack", submit, seats.map(line), submitButton(t("keeper.save"))),
  ]);
}

export function openFinalScores(room, type = "report_totals") {
  openScores(room, (scores) => room.act(type, { scores }), {
    scores: room.match.state.totals,
    heading: () => h("p.hint", t("totals.hint")),
  });
}

export function totalsButton(room, open = openFinalScores) {
  const onclick = singleTap(() => open(room));
  return room.legal("report_totals") && button(".button", onclick, icon("star"), t("totals.enter"));
}

export function correctTotalsButton(room) {
  const onclick = singleTap(() => openFinalScores(room, "correct_totals"));
  return room.legal("correct_totals") && button(".button", onclick, icon("undo"), t("totals.correct"));
}
