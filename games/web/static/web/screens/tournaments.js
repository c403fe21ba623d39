// The user's tournaments, and the form for a new one.

import { me, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { gameArt, gameIds } from "../core/games.js";
import { t } from "../core/i18n.js";
import { go, once } from "../core/ui.js";
import { haveUser, nameField } from "../parts/identity.js";
import { paged } from "../parts/paged.js";
import { GRACE } from "../party/next-game.js";
import { setTv } from "../party/party.js";
import { progressOf, routeOf, tournamentName } from "../tournament/place.js";
import { settingsForm } from "../tournament/settings.js";

const USUAL = { rounds: 3, table_size: 4, pairing: "mixer", cards: "virtual" };

const entry = (one) =>
  h(
    "li",
    { key: one.id },
    h(
      "a.entry",
      { href: `#/${routeOf(one)}` },
      gameArt(one.game),
      h("span.grows", h("strong", h("bdi", tournamentName(one))), h("small", progressOf(one))),
      one.you.is_organiser && h("span.tag", t("tournament.organiser")),
    ),
  );

export function tournamentsScreen() {
  const draft = { ...USUAL, game: gameIds()[0] };
  const own = me() && paged("tournaments/?limit=5");

  const create = once(async (settings) => {
    if (!(await haveUser())) return;
    const { id } = await post("tournaments/", { ...settings, game: draft.game, options: GRACE });
    setTv(false);
    go(`tournament/${id}`);
  });

  const view = () =>
    h(
      "div.stack",
      own && !own.isEmpty() && [h("ul.entries", own.rows.map(entry)), own.footer()],
      h(
        "section.panel.stack",
        h("h2", t("tournament.new")),
        h("p.hint", t("tournament.new.hint")),
        !me() && nameField(),
        settingsForm(draft, t("tournament.create"), create),
      ),
    );

  return { title: () => t("tournaments"), view };
}
