// A round's tables: who sits at each, and how far it has come.

import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { oncePer } from "../core/ui.js";
import { withNumber } from "../match/names.js";
import { choice, iconButton, numbered, range } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { openTable } from "./arranging.js";
import { movableLine } from "./moving.js";
import { paperButton } from "./paper.js";
import { firstSeatNote } from "./place.js";
import { shortNote, takeBackButton } from "./rounds.js";
import { isOpenTable } from "./tournament.js";

const lookAt = oncePer(
  (_, number) => number,
  (tournament, number) => tournament.lookAt(number),
);

function seats(tournament, table) {
  const { result, not_ready: absent } = table;
  // Only the organiser is told of each arrival.
  const isAbsent = ({ id }) => tournament.isOrganiser && absent.includes(id);
  const line = (one, seat) =>
    h(
      "li",
      { key: one.id },
      h("span.name.grows", withNumber(one), one === tournament.own && h("span.you", t("you"))),
      !one.user_id && !result && icon("cards", t("tournament.no_phone")),
      isAbsent(one) && h("span.tag.absent", t("ready.not")),
      result?.winners.includes(seat) && icon("crown", t("history.won")),
      result && h("strong.total", digits(result.scores[seat])),
    );
  return h("ol.seats", tournament.peopleAt(table).map(line));
}

function card(tournament, round, table) {
  const name = t("tournament.table", { table: table.number });
  const isPhysical = table.cards === "physical";
  const { isOrganiser } = tournament;
  return h(
    `li.panel.stack.table-card.is-${table.status}`,
    { key: table.number },
    h(
      "header",
      isPhysical ? icon("cards", t("mode.cards")) : icon("phone", t("mode.phone")),
      h("h3.grows", name),
      h("span.tag.state", t(`status.${table.status}`)),
      isOrganiser &&
        iconButton("menu", t("party.about", { name }), () =>
          openTable(tournament, round.number, table.number),
        ),
    ),
    seats(tournament, table),
    isPhysical &&
      isOpenTable(table) &&
      h("p.hint", firstSeatNote(tournament.data.game, tournament.peopleAt(table)[0])),
    isOrganiser && shortNote(tournament, table),
    table.disputed && h("p.warning", t("dispute.open")),
    isOrganiser && isOpenTable(table) && paperButton(tournament, round, table, ".button.snug"),
  );
}

function unseated(tournament) {
  const people = tournament.unseated;
  return (
    people.length > 0 &&
    h(
      "section.stack.unseated",
      h("h3", t("tournament.unseated")),
      h("ul.entries.tiles", people.map((one) => movableLine(tournament, one))),
    )
  );
}

export function tables(tournament) {
  const { data, earlier } = tournament;
  const round = earlier ?? tournament.round;
  if (!round) return h("p.panel.centred", t("tournament.no_round"));
  const mayArrange = tournament.isOrganiser && !earlier && !tournament.isClosed;
  return [
    data.round > 1 &&
      choice(t("tournament.round"), numbered(range(1, data.round)), round.number, (number) =>
        lookAt(tournament, number),
      ),
    mayArrange && data.open_tables > 0 && unseated(tournament),
    h("ul.tiles.tables", round.tables.map((table) => card(tournament, round, table))),
    mayArrange && takeBackButton(tournament),
  ];
}
