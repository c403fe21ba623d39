// A card shows a flower with as many petals as its value.

import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { button, range } from "../parts/controls.js";

function face(value) {
  const petal = (n) =>
    h("path.petal", {
      d: "M0 0C-13-7-9-22 0-22S13-7 0 0",
      transform: `rotate(${((n - 1) * 360) / value})`,
    });
  return [
    h("b", digits(value)),
    h(
      "svg",
      { viewBox: "-25 -25 50 50", "aria-hidden": true },
      range(1, value).map(petal),
      h("circle", { r: 5 }),
    ),
  ];
}

/** Null is a card that lies face down. */
export const card = (value) =>
  value ? h(`span.card.value-${value}`, face(value)) : h("span.card.back");

export function cardButton(value, onclick, isChosen) {
  const props = { "aria-label": t("moth.card", { value }), "aria-pressed": isChosen };
  return button(`.card.value-${value}`, onclick, props, face(value));
}

export const sorted = (values) => [...values].sort((a, b) => a - b);

/** Small cards in a row. */
export function pile(values, label) {
  const small = (value) => h(`li.pip.value-${value}`, digits(value));
  return values.length > 0 && h("ul.pile", { "aria-label": label }, sorted(values).map(small));
}
