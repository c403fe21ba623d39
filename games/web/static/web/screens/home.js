import { get, me, post } from "../core/api.js";
import { CODE_FIELD, readCode } from "../core/codes.js";
import { h } from "../core/dom.js";
import { gameArt, gameIds } from "../core/games.js";
import { t } from "../core/i18n.js";
import { attempt, go, notify, once, setState, setting } from "../core/ui.js";
import { button, choice, field, form, submitButton, toggle } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { haveUser, nameField, openLogIn } from "../parts/identity.js";
import { credits } from "../parts/rules.js";

const CLAIM_CODE_LENGTH = 16;
// Enough for a round trip on a poor mobile network.
const options = { grace_ms: 400 };
const MODES = {
  phone: { cards: "virtual", role: "player", options },
  screen: { cards: "virtual", role: "table", options },
  cards: { cards: "physical", role: "table" },
};

export function homeScreen() {
  const state = { mode: "phone", hasReferee: false, unfinished: [] };

  async function findUnfinished() {
    const results = me() ? (await get("matches/?limit=5")).results : [];
    state.unfinished = results.filter((match) => !match.ended_at).slice(0, 2);
  }

  const create = once(async (game) => {
    if (!(await haveUser(state.mode === "screen" ? t("role.table") : ""))) return;
    const judge = state.hasReferee ? { judge: "referee" } : {};
    const match = await post("matches/", { game, ...MODES[state.mode], ...judge });
    go(`match/${match.id}`);
  });

  const join = once(async (typed) => {
    const { code, problem } = readCode(typed.code);
    if (problem) return notify(t(problem));
    if (!(await haveUser())) return;
    go(`${code.length === CLAIM_CODE_LENGTH ? "claim" : "join"}/${code}`);
  });

  const poster = (game) =>
    button(
      `.poster.poster-${game}`,
      () => create(game),
      gameArt(game),
      h("strong", t(`game.${game}`)),
      h("span", t(`game.${game}.pitch`)),
      h("small", t(`game.${game}.players`)),
    );

  const resume = (match) =>
    h(
      "a.button.resume",
      { href: `#/match/${match.id}` },
      icon("play"),
      t("home.resume", { game: t(`game.${match.game}`), code: match.code }),
    );

  const modes = () => Object.keys(MODES).map((mode) => [mode, [icon(mode), t(`mode.${mode}`)]]);
  const view = () =>
    h(
      "div.home.stack",
      h("h1.wordmark", { dir: "ltr", lang: "en" }, h("span", "banana"), h("span", "moth")),
      h("p.tagline", t("home.tagline")),
      nameField(),
      state.unfinished.map(resume),
      h(
        "div.modes",
        choice(t("home.pick"), modes(), state.mode, (mode) => setState(state, { mode })),
        h("p.hint", t(`mode.${state.mode}.hint`)),
      ),
      h("div.posters", gameIds().map(poster)),
      toggle(
        t("mode.referee"),
        state.hasReferee,
        setting(state, { hasReferee: !state.hasReferee }),
      ),
      form(
        ".inline",
        join,
        field(t("join.code"), CODE_FIELD),
        submitButton(t("join")),
      ),
      h(
        "nav.row",
        h("a.button", { href: "#/history" }, icon("clock"), t("history")),
        h("a.button", { href: `#/leaders/${gameIds()[0]}` }, icon("crown"), t("leaders")),
      ),
      h(
        "footer.centred",
        !me() && button(".link", openLogIn, t("account.log_in")),
        h("a.link", { href: "/api/docs/" }, t("home.api")),
        credits(),
      ),
    );

  const refresh = () => attempt(findUnfinished);
  refresh();
  return { title: () => "", view, userChanged: refresh };
}
