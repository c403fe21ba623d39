import { h } from "../core/dom.js";
import { openSheet } from "../core/stage.js";
import { t } from "../core/words.js";
import { range } from "./controls.js";

const STEPS = 5;

export function rulesOf(game) {
  return h(
    "section.rules",
    h("h3", h("img", { src: `/static/web/art/${game}.svg`, alt: "" }), t(`game.${game}`)),
    h("p", h("strong", t(`rules.${game}.aim`))),
    h(
      "ol",
      range(1, STEPS).map((step) => h("li", t(`rules.${game}.${step}`))),
    ),
  );
}

/** Of one game, or of both. */
export function openRules(game) {
  openSheet(t("rules"), () => [
    (game ? [game] : ["moth", "banana"]).map(rulesOf),
    game !== "moth" && credits(),
  ]);
}

export function credits() {
  const link = (href, text) => h("a", { href, rel: "noreferrer", target: "_blank" }, text);
  return h(
    "p.hint.credits",
    `${t("credit.pictures")} `,
    link("https://openmoji.org/", "OpenMoji"),
    " · ",
    link("https://creativecommons.org/licenses/by-sa/4.0/", "CC BY-SA 4.0"),
    h("br"),
    `${t("credit.names")} ${t("credit.texts")}`,
  );
}
