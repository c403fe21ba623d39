// What the organiser does to one table.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { oncePer, openSheet } from "../core/ui.js";
import { confirming } from "../parts/confirm.js";
import { button, choice } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { arrangeAndClose, movableLine } from "./moving.js";
import { paperButton } from "./paper.js";
import { placeName } from "./place.js";
import { shortNote, startAfterWarning } from "./rounds.js";
import { cardsOptions } from "./settings.js";
import { isOpenTable } from "./tournament.js";

const arrange = oncePer(
  (_, route, body) => [route, body],
  (tournament, route, body) => tournament.arrange(route, body),
);

function beforeTheStart(tournament, table) {
  const [route, people] = [`tables/${table.number}/`, tournament.peopleAt(table)];
  const hasPhones = people.every((one) => one.user_id);
  const start = singleTap(() => startAfterWarning(tournament, table.number));
  return [
    h("ul.entries", people.map((one) => movableLine(tournament, one))),
    choice(
      t("tournament.cards"),
      cardsOptions(),
      table.cards,
      (cards) => arrange(tournament, route, { cards }),
      (cards) => hasPhones || cards === "physical",
    ),
    !hasPhones && h("p.hint", t("tournament.needs_cards")),
    shortNote(tournament, table) ||
      button(".button.primary", start, icon("play"), t("tournament.table.start")),
  ];
}

function inTheLatestRound(tournament, table) {
  const route = `tables/${table.number}/`;
  const isFinished = table.status === "finished";
  if (!isOpenTable(table) && !isFinished) {
    const reopen = singleTap(() => arrangeAndClose(tournament, route));
    return table.entrants.length > 0 && button(".button.primary", reopen, t("tournament.table.reopen"));
  }
  const label = t("tournament.table.cancel");
  const warning = t("tournament.table.cancel.warning");
  const cancel = confirming(label, warning, () => tournament.arrange(`${route}cancel/`));
  return [
    table.status === "lobby" && beforeTheStart(tournament, table),
    !(isFinished && table.cards === "virtual") && button(".button", cancel, icon("close"), label),
  ];
}

export function openTable(tournament, roundNumber, number) {
  openSheet(placeName({ round: roundNumber, table: number }), () => {
    const round = [tournament.round, tournament.earlier].find((one) => one?.number === roundNumber);
    const table = round?.tables.find((one) => one.number === number);
    if (!table) return h("p", t("status.cancelled"));
    const isLookable = table.status === "playing" || table.status === "finished";
    return [
      isLookable &&
        h("a.button", { href: `#/match/${table.match_id}` }, icon("eye"), t("tournament.table.look")),
      round === tournament.round && !tournament.isClosed && inTheLatestRound(tournament, table),
      paperButton(tournament, round, table),
    ];
  });
}
