// A tournament on a TV, which nobody touches: it turns its own pages.

import { me } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/ui.js";
import { keepAwake } from "../core/wake-lock.js";
import { errorPanel, loading } from "../parts/controls.js";
import { codeBadge } from "../parts/invitation.js";
import { pagesOf } from "../tournament/board.js";
import { backLink, tournamentName } from "../tournament/place.js";
import { Tournament } from "../tournament/tournament.js";

const PAGE_MS = 8000;

export function boardScreen(id) {
  const tournament = new Tournament(id);
  const stop = tournament.follow();
  let [stage, turns, timer] = [null, 0, null];

  function turnTo(count) {
    turns = count;
    clearTimeout(timer);
    timer = setTimeout(() => {
      turnTo(turns + 1);
      redraw();
    }, PAGE_MS);
  }

  function view() {
    const { data } = tournament;
    if (!me() || data === null) return errorPanel(t("tournament.not_yours"));
    if (!data) return loading();
    const pages = pagesOf(tournament);
    const current = `${data.round} ${pages[0].kind}`;
    if (current !== stage) turnTo(0);
    stage = current;
    const index = turns % pages.length;
    const count = t("tournament.tv.page", { page: index + 1, pages: pages.length });
    return h(
      "div.board-page.stack",
      h("header", pages[index].heading(), pages.length > 1 && h("p.tag.page", count)),
      pages[index].body(),
    );
  }

  function badge() {
    const { data, isOnline } = tournament;
    if (!isOnline) return h("p.warning.stale", { role: "status" }, t("tournament.offline"));
    return data?.round > 0 && data.takes_entries && !tournament.isOver && codeBadge(data.code);
  }

  keepAwake(true);
  return {
    view,
    badge,
    title: () => tournamentName(tournament.data),
    game: () => tournament.data?.game,
    isShared: () => true,
    menu: () => backLink({ tournament }),
    close() {
      stop();
      clearTimeout(timer);
      keepAwake(false);
    },
  };
}
