// A tournament, for its organiser, its entrants, its referee and those who watch.

import { me, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { gameArt } from "../core/games.js";
import { t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { go, once, openSheet, setting } from "../core/ui.js";
import { confirming } from "../parts/confirm.js";
import { button, errorPanel, loading } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { invitation } from "../parts/invitation.js";
import { setTv } from "../party/party.js";
import { attendance } from "../tournament/attendance.js";
import { enteringPanel } from "../tournament/entering.js";
import { refereePanel, refereeWarning, tvPanel } from "../tournament/officials.js";
import { ownPanel, usher } from "../tournament/own.js";
import { progressOf, tournamentName } from "../tournament/place.js";
import { roster } from "../tournament/roster.js";
import { nextStepDock } from "../tournament/rounds.js";
import { downloadPanel, settingsPanel } from "../tournament/settings.js";
import { standings } from "../tournament/standings.js";
import { tables } from "../tournament/tables.js";
import { Tournament } from "../tournament/tournament.js";

const ticket = ({ data }) => h("section.panel.ticket", invitation(data.code));

const people = (tournament) => [
  !tournament.isOver && h("div.tiles.wide", ticket(tournament), enteringPanel(tournament)),
  h("h3", t("tournament.entrants", { count: tournament.data.entrants })),
  roster(tournament),
];

const more = (tournament) =>
  h(
    "div.tiles.wide",
    !tournament.isClosed && refereePanel(tournament),
    tvPanel(tournament),
    !tournament.isClosed && settingsPanel(tournament),
    downloadPanel(tournament),
  );

const TABS = { people, tables, standings, more };

function tabsOf({ isOrganiser, data }) {
  if (isOrganiser) return Object.keys(TABS);
  return data.round ? ["standings", "tables"] : [];
}

function firstTab(tournament) {
  const { data, isOrganiser, isOver, hasResults } = tournament;
  if (!data.round) return "people";
  return hasResults && (isOver || !isOrganiser) ? "standings" : "tables";
}

const heading = ({ data }) =>
  h(
    "header.tournament-head",
    gameArt(data.game),
    h("div.grows", h("h2", h("bdi", tournamentName(data))), h("p.hint", progressOf(data))),
  );

const enter = once((tournament) => tournament.joinAs("player").then(() => setTv(false)));

function ownPart(tournament) {
  const { you, takes_entries: takesEntries } = tournament.data;
  const mayEnter = you.role === "spectator" && !you.is_organiser && takesEntries;
  return [
    ownPanel(tournament),
    you.role === "referee" &&
      h("a.button.resume", { href: "#/referee" }, icon("scales"), t("referee.title")),
    mayEnter &&
      !tournament.isOver &&
      button(".button.primary", singleTap(() => enter(tournament)), t("lobby.play_too")),
    tournament.own && !you.is_organiser && h("div.row.attendance", attendance(tournament, tournament.own)),
  ];
}

function menu(tournament) {
  const { id, path, data } = tournament;
  const [sharing, leaving] = [t("party.invite"), t("tournament.leave")];
  const leave = () => post(`${path}leave/`).then(() => go(""));
  return [
    !tournament.isOver &&
      button(".button", () => openSheet(sharing, () => invitation(data.code)), icon("plus"), sharing),
    h("a.button", { href: `#/board/${id}` }, icon("screen"), t("tournament.tv.here")),
    !tournament.isOrganiser &&
      button(".button", confirming(leaving, t("tournament.leave.warning"), leave), leaving),
  ];
}

export function tournamentScreen(id) {
  const tournament = new Tournament(id);
  const [state, followOwnTable] = [{ tab: null }, usher(tournament)];

  function tabs() {
    const names = tabsOf(tournament);
    if (!names.length) return !tournament.isOver && ticket(tournament);
    const shown = state.tab ?? firstTab(tournament);
    const chip = (tab) =>
      button(".chip", setting(state, { tab }), { "aria-pressed": tab === shown }, t(`tournament.tab.${tab}`));
    return [h("nav.chips.tabs", names.map(chip)), h("div.stack", { key: shown }, TABS[shown](tournament))];
  }

  function showNewRound() {
    state.tab = "tables";
    scrollTo(0, 0);
  }

  function view() {
    if (!me() || tournament.data === null) return errorPanel(t("tournament.not_yours"));
    if (!tournament.data) return loading();
    followOwnTable();
    return h(
      "div.tournament.stack",
      { class: { organising: tournament.isOrganiser } },
      !tournament.isOnline && h("p.warning.stale", { role: "status" }, t("tournament.offline")),
      heading(tournament),
      refereeWarning(tournament),
      ownPart(tournament),
      tabs(),
      tournament.isOrganiser && nextStepDock(tournament, showNewRound),
    );
  }

  return {
    view,
    title: () => t("tournament"),
    game: () => tournament.data?.game,
    menu: () => tournament.data && menu(tournament),
    close: tournament.follow(),
  };
}
