// The organiser's next step: opening a round, starting it, or adding one.

import { remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { singleTap } from "../core/taps.js";
import { closeSheet, notify, once, oncePer, openSheet, sheetCloser } from "../core/ui.js";
import { confirming } from "../parts/confirm.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { MOST_ROUNDS } from "./settings.js";

const NAMES_LISTED = 12;

const lobbiesOf = ({ round }) => round?.tables.filter(({ status }) => status === "lobby") ?? [];

const open = once(async (tournament, onOpened) => {
  await tournament.send("rounds/");
  onOpened();
});

const addRound = oncePer(
  (tournament) => tournament.data.rounds,
  (tournament) => tournament.send("", { rounds: tournament.data.rounds + 1 }),
);

const start = once(async (tournament) => {
  const close = sheetCloser();
  const left = lobbiesOf({ round: await tournament.arrange("start/") }).map((one) => one.number);
  close();
  if (left.length) notify(t("tournament.start.left", { tables: list(left), count: left.length }));
});

const startOne = oncePer(
  (_, number) => number,
  (tournament, number) => tournament.arrange(`tables/${number}/start/`).then(sheetCloser()),
);

/** Real cards need no phone, and no clock runs for a player who is missing. */
function missing(tournament, lobbies) {
  const onPhones = lobbies.filter((one) => one.cards === "virtual" && !tournament.isShort(one));
  return onPhones.flatMap((table) => table.not_ready).map((id) => tournament.entrants.get(id));
}

export const shortNote = (tournament, table) =>
  table.status === "lobby" &&
  tournament.isShort(table) &&
  h("p.warning", t("tournament.table.short", { table: table.number }));

function doubts(tournament, lobbies) {
  const people = missing(tournament, lobbies);
  const count = people.length;
  const who =
    count > NAMES_LISTED
      ? t("tournament.start.missing", { count })
      : t("unrated.not_ready", { names: list(people.map(nameOf)) });
  return [
    ...lobbies.map((table) => shortNote(tournament, table)),
    count > 0 && [h("p", h("strong", who)), h("p", t("tournament.start.warning"))],
  ].filter(Boolean);
}

/** Starts every waiting table, or the one with this `number`. */
export function startAfterWarning(tournament, number) {
  const label = number ? t("tournament.table.start") : t("tournament.start");
  const lobbies = () => lobbiesOf(tournament).filter((one) => !number || one.number === number);
  const begin = () => (number ? startOne(tournament, number) : start(tournament));
  if (!doubts(tournament, lobbies()).length) return begin();
  return openSheet(label, () => {
    const found = doubts(tournament, lobbies());
    const canStart = lobbies().some((table) => !tournament.isShort(table));
    const isWaiting = missing(tournament, lobbies()).length > 0;
    return [
      found,
      canStart && button(".button.primary", singleTap(begin), found.length ? t("unrated.start") : label),
      found.length > 0 && button(".button", closeSheet, isWaiting ? t("unrated.wait") : t("not_now")),
    ];
  });
}

function nextStep(tournament, onOpened) {
  const { round, rounds, open_tables: count } = tournament.data;
  const step = (work, ...label) => button(".button.primary.huge", singleTap(work), label);
  if (tournament.isOver) {
    const add = singleTap(() => addRound(tournament));
    return rounds < MOST_ROUNDS && button(".button.huge", add, icon("plus"), t("tournament.rounds.more"));
  }
  if (lobbiesOf(tournament).length) {
    return step(() => startAfterWarning(tournament), icon("play"), t("tournament.start"));
  }
  if (count) return button(".button.huge", null, t("tournament.in_play", { count }));
  return step(() => open(tournament, onOpened), t("tournament.open", { round: round + 1 }));
}

export function nextStepDock(tournament, onOpened) {
  return !tournament.isClosed && h("div.dock", nextStep(tournament, onOpened));
}

export function takeBackButton(tournament) {
  const { number, tables } = tournament.round;
  if (tables.some(({ status }) => status === "playing" || status === "finished")) return null;
  const label = t("tournament.take_back", { round: number });
  const takeBack = () => tournament.after(remove(`${tournament.path}rounds/${number}/`));
  const onclick = confirming(label, t("tournament.take_back.warning"), takeBack);
  return button(".button", onclick, icon("undo"), label);
}
