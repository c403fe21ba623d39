// The moths around the table, and the garden between them.

import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { nameTag } from "../match/pieces.js";
import { avatar } from "../parts/avatars.js";
import { range } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { card } from "./cards.js";

const LOUDEST = 4;
const LEAVES = [-78, -58, -38, -19, 0, 19, 38, 58, 78];

const count = (name, label, number) => h("span.count", icon(name, label), digits(number));

export function moths(match) {
  const { active, hand_sizes: hands, nectar_sizes: nectar, banked, deal } = match.state;
  const one = ({ seat }) =>
    h(
      `li.moth.seat-${seat}`,
      { "aria-current": seat === active ? "true" : null },
      avatar(match, seat),
      nameTag(match, seat),
      h(
        "span.counts",
        hands && count("cards", t("moth.hand"), hands[seat]),
        count("drop", t("moth.nectar"), nectar[seat]),
        deal > 1 && count("star", t("points"), banked[seat]),
      ),
    );
  return h("ul.moths", { "aria-label": t("players") }, match.seats.map(one));
}

function bush() {
  const leaf = (angle, index) =>
    h(
      "g",
      { transform: `rotate(${angle})` },
      h(
        `g.leaf.leaf-${index % 3}`,
        h("path", { d: "M0 0C-19-26-17-56 0-78 17-56 19-26 0 0M0-8v-52" }),
      ),
    );
  return h("svg.bush", { viewBox: "-90 -90 180 92", "aria-hidden": true }, LEAVES.map(leaf));
}

function loudnessMeter(loudness) {
  return h(
    "p.rustle",
    h(
      "span.bars",
      range(1, LOUDEST).map((step) => h("i", { class: { lit: step <= loudness } })),
    ),
    h("strong", t(`moth.rustle.${loudness}`)),
    h("span.unseen", t("moth.loudness", { loudness })),
  );
}

/** `state` needs turn, deal, phase, garden, laid and rustle. */
export function garden(state, deals) {
  const isLaid = state.phase !== "lay" && state.phase !== "over";
  return h(
    `section.garden.loudness-${state.rustle ?? 0}`,
    deals > 1 && h("p.deal", t("moth.deal", { deal: state.deal, deals })),
    state.rustle && loudnessMeter(state.rustle),
    h(
      "figure.bed",
      bush(),
      h("span.card.back.stock", h("b", digits(state.garden))),
      h("figcaption", t("moth.garden")),
    ),
    h(
      "figure.laid",
      isLaid ? h("span.landing", { key: state.turn }, card(state.laid)) : h("span.card.empty"),
      h("figcaption", t(isLaid && !state.laid ? "moth.face_down" : "moth.laid")),
    ),
  );
}
