// A party between matches, for someone who was not in the last one. It leads into the next.

import { me, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { refreshOnNotices } from "../core/notices.js";
import { go, once, ui } from "../core/ui.js";
import { button, errorPanel, loading } from "../parts/controls.js";
import { invitation } from "../parts/invitation.js";
import { choicesAfter, nextGame } from "../party/next-game.js";
import { getOwn, isTv, Party } from "../party/party.js";
import { inviteButton, leaveButton, members, playingToggle } from "../party/people.js";
import { standings } from "../party/standings.js";

export function partyScreen(id) {
  if (!me()) return { title: () => t("party"), view: () => errorPanel(t("party.not_yours")) };
  const [party, choices] = [new Party(id), choicesAfter(null)];
  let isLeftOut = false;

  async function refresh() {
    await party.load();
    const { match_id: matchId, match_status: status } = party.data ?? {};
    const isOpen = ["lobby", "playing"].includes(status);
    const isIn = isOpen && (await getOwn(`matches/${matchId}/`));
    isLeftOut = isOpen && !isIn;
    if (isIn && ui.screen === screen) go(`match/${matchId}`, { replace: true });
  }

  const comeBack = once(async () => {
    await post("parties/join/", { code: party.data.code, role: party.own.role });
    await refresh();
  });

  function view() {
    if (party.data === undefined) return loading();
    if (party.data === null) return errorPanel(t("party.not_yours"));
    if (!party.isOpen) return h("div.stack", errorPanel(t("party.closed")), standings(party));
    return h(
      "div.between",
      h("section.panel.ticket", invitation(party.data.code)),
      h(
        "section.stack.next",
        isLeftOut
          ? button(".button.primary.huge", comeBack, t("party.come_back"))
          : nextGame(party, choices),
        playingToggle(party),
      ),
      standings(party, isTv()),
      !isTv() && [members(party), inviteButton(party)],
    );
  }

  const screen = {
    view,
    title: () => t("party"),
    isShared: isTv,
    menu: () => party.isOpen && leaveButton(party),
    close: refreshOnNotices(refresh),
  };
  return screen;
}
