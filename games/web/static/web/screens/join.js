// The target of a QR code: it asks for a name if there is none, and takes the seat.

import { me, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { gameArt, gameIds } from "../core/games.js";
import { t } from "../core/i18n.js";
import { go, once } from "../core/ui.js";
import { button, form, loading, submitButton } from "../parts/controls.js";
import { haveUser, nameField } from "../parts/identity.js";

function entrance(path, code) {
  let refusal = null;

  const enter = once(async (extra) => {
    if (!(await haveUser())) return;
    try {
      const match = await post(path, { code, ...extra });
      go(`match/${match.id}`, { replace: true });
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      refusal = error;
    }
  });

  function refused() {
    const mayWatch = ["match_full", "already_started"].includes(refusal.code);
    return [
      h(
        "p.warning",
        { role: "alert" },
        refusal.status === 404 ? t("join.unknown") : refusal.message,
      ),
      mayWatch && button(".button.primary", () => enter({ role: "spectator" }), t("join.watch")),
      refusal.isTransient && button(".button.primary", () => enter(), t("retry")),
      h("a.button", { href: "#/" }, t("home")),
    ];
  }

  const asking = () => form(".stack", () => enter(), nameField(), submitButton(t("join")));
  const view = () =>
    h(
      "div.entrance.stack.centred",
      h("div.mascots", gameIds().map(gameArt)),
      h("h2", t("join.invited")),
      h("p.code", { dir: "ltr" }, code.toUpperCase()),
      me() ? (refusal ? refused() : loading()) : asking(),
    );

  if (me()) enter();
  return { title: () => t("join"), view };
}

export const joinScreen = (code) => entrance("matches/join/", code);
export const claimScreen = (code) => entrance("matches/claim/", code);
