import { h } from "../core/dom.js";
import { gameArt, gameIds, GAMES } from "../core/games.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/ui.js";
import { range } from "./controls.js";

const STEPS = 5;

export function rulesOf(game) {
  return h(
    "section.rules",
    h("h3", gameArt(game), t(`game.${game}`)),
    h("p", h("strong", t(`rules.${game}.aim`))),
    h(
      "ol",
      range(1, STEPS).map((step) => h("li", t(`rules.${game}.${step}`))),
    ),
  );
}

/** Of one game, or of all. */
export function openRules(game) {
  const ids = game ? [game] : gameIds();
  const hasCredits = ids.some((id) => GAMES[id].hasCredits);
  openSheet(t("rules"), () => [ids.map(rulesOf), hasCredits && credits()]);
}

export function credits() {
  const link = (href, text) => h("a", { href, rel: "noreferrer", target: "_blank" }, text);
  return h(
    "p.hint.credits",
    `${t("credit.pictures")} `,
    link("https://openmoji.org/", "OpenMoji"),
    " – ",
    link("https://creativecommons.org/licenses/by-sa/4.0/", "CC BY-SA 4.0"),
    h("br"),
    `${t("credit.names")} ${t("credit.texts")}`,
  );
}
