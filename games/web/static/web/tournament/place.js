// How other screens name a tournament and its matches, and lead to it.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { withMarkersTranslated } from "../disputes/words.js";
import { icon } from "../parts/icons.js";
import { isTv } from "../party/party.js";

export const tournamentName = (tournament) =>
  withMarkersTranslated(tournament?.name ?? "") || t("tournament");

/** Of a match's `tournament`, or anything else with a `round` and a `table`. */
export const placeName = ({ round, table }) => t("tournament.place", { round, table });

/** The pairing chooses who begins, and people with real cards have to be told. */
export const firstSeatNote = (game, person) => t(`tournament.first.${game}`, { name: nameOf(person) });

export function backLink({ tournament }, classes = ".button") {
  const href = `#/tournament/${tournament.id}`;
  return h(`a${classes}`, { href }, icon("cup"), t("tournament.back"));
}

export function progressOf({ status, round, rounds, entrants }) {
  const stages = { open: t("status.lobby"), finished: t("status.finished") };
  const stage = stages[status] ?? t("tournament.round_of", { round, rounds });
  return `${stage} – ${t("tournament.entrants", { count: entrants })}`;
}

/** A TV that goes home and back must show the board again. */
export const routeOf = ({ id, you }) =>
  `${isTv() && you.role === "spectator" && !you.is_organiser ? "board" : "tournament"}/${id}`;
