import { openLogIn } from "../account/log-in.js";
import { me, post } from "../core/api.js";
import { CODE_FIELD, readCode } from "../core/codes.js";
import { h } from "../core/dom.js";
import { gameIds } from "../core/games.js";
import { t } from "../core/i18n.js";
import { go, notify, once, ui } from "../core/ui.js";
import { button, field, form, submitButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { haveUser, nameField } from "../parts/identity.js";
import { operatorLinks } from "../parts/operator.js";
import { credits } from "../parts/rules.js";
import { gamePicker, openMatch } from "../party/next-game.js";
import { setTv } from "../party/party.js";
import { queueButtons, resumeWaiting } from "../queue/entering.js";
import { inbox } from "./inbox.js";

export function homeScreen() {
  const choices = { mode: "phone", hasReferee: false };
  const waiting = inbox();
  const isScreen = () => choices.mode === "screen";
  const haveName = () => haveUser(isScreen() ? t("mode.screen.name") : "");

  const create = once(async (game) => {
    if (!(await haveName())) return;
    await waiting.leaveSoloParties();
    const party = await post("parties/", { role: choices.mode === "phone" ? "player" : "table" });
    const match = await openMatch(party.id, game, choices).catch(async (refusal) => {
      await post(`parties/${party.id}/leave/`);
      throw refusal;
    });
    setTv(isScreen());
    go(`match/${match.id}`);
  });

  const join = once(async (typed) => {
    const { code, problem } = readCode(typed.code);
    if (problem) return notify(t(problem));
    if (await haveName()) go(`${isScreen() ? "screen" : "join"}/${code}`);
  });

  const view = () =>
    h(
      "div.home.stack",
      h("h1.wordmark", { dir: "ltr", lang: "en" }, h("span", "banana"), h("span", "moth")),
      h("p.tagline", t("home.tagline")),
      nameField(),
      waiting.view(),
      gamePicker(choices, ["phone", "screen", "cards"], create),
      queueButtons(),
      form(
        ".inline",
        join,
        field(t("join.code"), CODE_FIELD),
        submitButton(t("join")),
      ),
      h(
        "nav.row",
        h("a.button", { href: "#/tournaments" }, icon("cup"), t("tournaments")),
        h("a.button", { href: "#/history" }, icon("clock"), t("history")),
        h("a.button", { href: `#/leaders/${gameIds()[0]}` }, icon("crown"), t("leaders")),
      ),
      h(
        "footer.centred",
        (!me() || me().is_guest) && button(".link", openLogIn, t("account.log_in")),
        me() && h("a.link", { href: "#/disputes" }, t("disputes")),
        h("a.link", { href: "#/referee" }, t("referee.title")),
        h("a.link", { href: "/api/docs/" }, t("home.api")),
        operatorLinks(),
        credits(),
      ),
    );

  resumeWaiting(() => ui.screen.view === view);
  return { title: () => "", view, userChanged: waiting.userChanged, close: waiting.close };
}
