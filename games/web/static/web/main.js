// Registers the games, routes the URL's hash to a screen, and draws it.

import "./core/address.js";
import * as banana from "./banana/index.js";
import { h, patch } from "./core/dom.js";
import { GAMES } from "./core/games.js";
import { preferredLanguage, t, useLanguage } from "./core/i18n.js";
import { backUpSession, restoreSession } from "./core/session-backup.js";
import { closeSheet, drawWith, setState, setting, ui } from "./core/ui.js";
import { openDispute } from "./disputes/dispute.js";
import { keepWatching, newsText, unseenNews } from "./disputes/news.js";
import { matchScreen } from "./match/screen.js";
import * as moth from "./moth/index.js";
import { button, iconButton } from "./parts/controls.js";
import { icon } from "./parts/icons.js";
import { topBar } from "./parts/top-bar.js";
import { blockedScreen } from "./screens/blocked.js";
import { boardScreen } from "./screens/board.js";
import { deletionScreen } from "./screens/deletion.js";
import { disputesScreen } from "./screens/disputes.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen, tvScreen } from "./screens/join.js";
import { leadersScreen } from "./screens/leaders.js";
import { partyScreen } from "./screens/party.js";
import { queueScreen } from "./screens/queue.js";
import { refereeScreen } from "./screens/referee.js";
import { replayScreen } from "./screens/replay.js";
import { resetScreen } from "./screens/reset.js";
import { tournamentScreen } from "./screens/tournament.js";
import { tournamentsScreen } from "./screens/tournaments.js";
import { transferScreen } from "./screens/transfer.js";

Object.assign(GAMES, { moth, banana });

// A screen has view() and title(), and may have game(), isShared(), badge(), menu() and close().
const SCREENS = new Map([
  ["join", joinScreen],
  ["screen", tvScreen],
  ["claim", joinScreen],
  ["queue", queueScreen],
  ["party", partyScreen],
  ["tournaments", tournamentsScreen],
  ["tournament", tournamentScreen],
  ["board", boardScreen],
  ["match", matchScreen],
  ["referee", refereeScreen],
  ["replay", replayScreen],
  ["blocked", blockedScreen],
  ["history", historyScreen],
  ["disputes", disputesScreen],
  ["leaders", leadersScreen],
  ["transfer", transferScreen],
  ["reset", resetScreen],
  ["delete-account", deletionScreen],
]);

function open() {
  const [, name, argument = ""] = location.hash.split("/");
  ui.screen?.close?.();
  ui.screen = (SCREENS.get(name) ?? homeScreen)(argument.replace(/[^\w-]/g, ""));
  setState(ui, { sheet: null, notice: null });
  scrollTo(0, 0);
}

function notice() {
  const dismiss = setting(ui, { notice: null });
  const { text, offer } = ui.notice ?? {};
  return h(
    "div.notices",
    { role: "alert" },
    ui.notice &&
      h("p.notice", { onclick: dismiss }, text, offer && button(".button.primary", offer.run, offer.label)),
  );
}

const openNews = ({ data }) => openDispute(data.dispute_id, data.match_id);

/** It stays until the dispute has been looked at, and takes no room from play. */
function newsButton() {
  const latest = unseenNews().at(-1);
  if (!latest) return null;
  const label = newsText(latest);
  return button(".round.news", () => openNews(latest), { "aria-label": label, title: label }, icon("scales"));
}

/** A stray tap beside a sheet must not throw away what was typed in it. */
const holdsText = (dialog) =>
  [...dialog.querySelectorAll("input, textarea")].some((one) => one.value !== one.defaultValue);

function sheet({ title, view }) {
  return h(
    "dialog.sheet",
    {
      key: title,
      "aria-labelledby": "sheet-title",
      mounted: (dialog) => dialog.showModal(),
      onclose: closeSheet,
      onclick: (event) => event.target === event.currentTarget && !holdsText(event.target) && closeSheet(),
    },
    h("header", h("h2", { id: "sheet-title" }, title), iconButton("close", t("close"), closeSheet)),
    h("div.stack", view()),
    notice(),
  );
}

let beforeSheet = null;

function draw() {
  const [{ screen }, root, focused] = [ui, document.documentElement, document.activeElement];
  if (!document.querySelector("dialog")) beforeSheet = focused;
  root.dataset.theme = GAMES[screen.game?.()]?.theme ?? "night";
  root.classList.toggle("shared", screen.isShared?.() ?? false);
  keepWatching(screen.isShared?.(), openNews);
  const title = [screen.title(), "bananamoth"].filter(Boolean).join(" – ");
  if (document.title !== title) document.title = title;
  patch(document.getElementById("app"), [
    topBar(screen, newsButton()),
    h("main", { tabindex: -1 }, screen.view()),
    ui.sheet ? sheet(ui.sheet) : notice(),
  ]);
  // Restore the focus if the focused control was removed.
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    const places = [
      beforeSheet,
      ...["dialog", ".prompt", "main"].map((one) => root.querySelector(one)),
    ];
    places.find((one) => one?.isConnected && one !== document.body).focus({ preventScroll: true });
  }
}

await Promise.all([useLanguage(preferredLanguage()), restoreSession()]);
drawWith(draw);
addEventListener("hashchange", open);
open();
backUpSession();
