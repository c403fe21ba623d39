import { loggedOut } from "../account/menu.js";
import { download, me } from "../core/api.js";
import { h } from "../core/dom.js";
import { gameArt } from "../core/games.js";
import { digits, list, t, when } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { oncePer, setState } from "../core/ui.js";
import { AMENDING, amendmentsInBrief } from "../disputes/amendments.js";
import { button, choice, iconButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { paged } from "../parts/paged.js";
import { choosingFrom } from "../safety/match.js";
import { placeName } from "../tournament/place.js";

const TABLES = ["matches", "seats", "turns", "guesses", "accusations", "disputes"];
const FORMATS = { xlsx: "Excel", csv: "CSV", ndjson: "NDJSON" };

function outcome({ status, result, you }) {
  if (!result || you.seat === null) return h("span.tag", t(`status.${status}`));
  const hasWon = result.winners.includes(you.seat);
  return h(
    "span.tag",
    { class: { gold: hasWon } },
    hasWon && icon("crown"),
    `${t(hasWon ? "history.won" : "history.lost")}: ${digits(result.scores[you.seat])}`,
  );
}

function entry(match) {
  const choose = choosingFrom(match);
  return h(
    "li.flagged",
    h(
      "a.entry",
      { href: `#/match/${match.id}` },
      gameArt(match.game),
      h(
        "span.grows",
        h("strong", t(`game.${match.game}`)),
        match.tournament && h("small", placeName(match.tournament)),
        h("small", list(match.seats.map(nameOf))),
        h("small", when(match.created_at)),
      ),
      outcome(match),
      amendmentsInBrief(match),
    ),
    choose && iconButton("flag", t("safety"), choose),
  );
}

export function historyScreen() {
  const state = { table: "matches" };
  let [matches, stop] = [null, null];

  function changedBy({ type, data }) {
    const isListed = AMENDING.test(type) && matches.rows.some(({ id }) => id === data.match_id);
    return isListed && `matches/${data.match_id}/`;
  }

  function load() {
    stop?.();
    matches = me() && paged("matches/?limit=20");
    stop = matches?.follow(changedBy);
  }

  const save = oncePer(
    (file) => file,
    (file) => download(`exports/${file}`, `bananamoth-${file}`),
  );

  function exports() {
    const tables = TABLES.map((table) => [table, t(`export.${table}`)]);
    const saveAs = ([format, name]) =>
      button(".button", () => save(`${state.table}.${format}`), icon("save"), name);
    return h(
      "section.panel.stack",
      choice(t("export"), tables, state.table, (table) => setState(state, { table })),
      h("div.row.formats", Object.entries(FORMATS).map(saveAs)),
    );
  }

  function view() {
    if (!me()) return h("section.panel.stack", loggedOut());
    if (!matches || matches.isEmpty()) return h("p.panel.centred", t("history.empty"));
    return h(
      "div.stack",
      h("a.button", { href: "#/disputes" }, icon("scales"), t("disputes")),
      h("ul.entries", matches.rows.map(entry)),
      matches.footer(),
      exports(),
    );
  }

  load();
  return { title: () => t("history"), view, userChanged: load, close: () => stop?.() };
}
