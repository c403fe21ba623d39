// The organiser gives someone another seat: at a table with room, or in exchange for another's.

import { h } from "../core/dom.js";
import { GAMES } from "../core/games.js";
import { digits, t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { singleTap } from "../core/taps.js";
import { oncePer, openSheet, sheetCloser } from "../core/ui.js";
import { withNumber } from "../match/names.js";
import { button } from "../parts/controls.js";
import { byName } from "./tournament.js";

export const arrangeAndClose = oncePer(
  (_, route, body) => [route, body],
  (tournament, route, body) => tournament.arrange(route, body).then(sheetCloser()),
);

function tableChips(tournament, entrant) {
  const { tables } = tournament.round;
  const most = GAMES[tournament.data.game].maxPlayers;
  const hasRoom = ({ status, entrants }) =>
    status === "lobby" && entrants.length < most && !entrants.includes(entrant.id);
  const chip = (table, label) =>
    button(
      ".chip",
      singleTap(() => arrangeAndClose(tournament, `tables/${table}/`, { add: entrant.id })),
      label,
    );
  const existing = ({ number: table, entrants }) =>
    chip(table, [t("tournament.table", { table }), h("span.tag", digits(entrants.length))]);
  return h(
    "fieldset.choice",
    h("legend", t("tournament.move.to")),
    h("div.chips", tables.filter(hasRoom).map(existing), chip(tables.length + 1, t("tournament.move.new"))),
  );
}

function swapList(tournament, entrant) {
  const waiting = tournament.round.tables.filter(({ status }) => status === "lobby");
  const others = [
    ...waiting.flatMap((table) => tournament.peopleAt(table)),
    ...(tournament.tableOf(entrant) ? tournament.unseated : []),
  ].filter(({ id }) => id !== entrant.id);

  function line(other) {
    const table = tournament.tableOf(other)?.number;
    return button(
      ".entry",
      singleTap(() => arrangeAndClose(tournament, "swap/", { entrants: [entrant.id, other.id] })),
      { key: other.id },
      h("span.name.grows", withNumber(other)),
      h("span.tag", table ? t("tournament.table", { table }) : t("tournament.unseated")),
    );
  }
  return (
    others.length > 0 && [h("h3", t("tournament.move.swap")), h("div.entries", byName(others).map(line))]
  );
}

export function movableLine(tournament, entrant) {
  const title = t("tournament.move.one", { name: nameOf(entrant) });
  function view() {
    const current = tournament.entrants.get(entrant.id);
    if (!current || current.withdrawn) return h("p", t("tournament.withdrawn"));
    return tournament.round && [tableChips(tournament, entrant), swapList(tournament, entrant)];
  }
  const label = tournament.tableOf(entrant) ? t("tournament.move") : t("tournament.move.seat");
  const open = singleTap(() => openSheet(title, view));
  return h(
    "li.entry",
    { key: entrant.id },
    h("span.name.grows", withNumber(entrant)),
    button(".button.snug", open, label),
  );
}
