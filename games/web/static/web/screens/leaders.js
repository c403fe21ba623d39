import { me } from "../core/api.js";
import { h } from "../core/dom.js";
import { gameIds } from "../core/games.js";
import { digits, t } from "../core/i18n.js";
import { paged } from "../parts/paged.js";

function entry(row) {
  const isMine = row.user_id === me()?.id;
  return h(
    "li.entry",
    { class: { mine: isMine } },
    h(`span.rank.rank-${row.rank}`, digits(row.rank)),
    h(
      "span.grows",
      h("strong", h("bdi", row.name), isMine && h("span.tag", t("you"))),
      h("small", t("leaders.record", { wins: row.wins, count: row.matches })),
    ),
    h("span.points", digits(row.rating)),
  );
}

export function leadersScreen(wanted) {
  const game = gameIds().includes(wanted) ? wanted : gameIds()[0];
  const leaders = paged(`leaderboards/${game}/`);

  const tab = (one) =>
    h(
      "a.chip",
      { href: `#/leaders/${one}`, "aria-current": one === game ? "page" : null },
      t(`game.${one}`),
    );

  const view = () =>
    h(
      "div.stack",
      h("nav.chips", gameIds().map(tab)),
      h("ol.entries", leaders.rows.map(entry)),
      leaders.isEmpty() && h("p.panel.centred", t("leaders.empty")),
      leaders.footer(),
      h("p.hint", t("leaders.hint")),
    );

  return { title: () => t("leaders"), game: () => game, view };
}
