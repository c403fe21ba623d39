// Who is in a party: one's own part, the host's tools, and inviting those one has played with.

import { get, me, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { attempt, closeSheet, go, once, oncePer, openSheet, setState, sheetCloser } from "../core/ui.js";
import { button, iconButton, loading, toggle } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { invitation } from "../parts/invitation.js";
import { isTv } from "./party.js";
import { standings } from "./standings.js";

const RECENT_SHOWN = 20;
const ROLE_ICONS = { player: "phone", spectator: "eye", table: "screen", referee: "scales" };

const changeOwn = oncePer(
  (_, changes) => changes,
  (party, changes) => party.send("me/", changes),
);

const leave = once(async (party) => {
  await post(`${party.path}leave/`);
  go("");
});

export function leaveButton(party) {
  const confirm = () =>
    openSheet(t("party.leave"), () => [
      h("p", t("party.leave.warning")),
      button(".button.danger", () => leave(party), t("party.leave")),
      button(".button", closeSheet, t("leave.stay")),
    ]);
  return button(".button", confirm, t("party.leave"));
}

/** Whether one is dealt into the party's matches from now on. */
export function playingToggle(party) {
  const own = party?.isOpen && party.own;
  if (!own || isTv() || (own.role === "table" && !party.isHost)) return null;
  const isPlaying = own.role === "player" && !own.sits_out;
  const changes = isPlaying ? { sits_out: true } : { role: "player", sits_out: false };
  return toggle(t("party.deal_me_in"), isPlaying, () => changeOwn(party, changes));
}

function openMember(party, member) {
  const name = nameOf(member);
  const sending = (route, body) => once(() => party.send(route, body).then(sheetCloser()));
  const handOver = sending("host/", { user_id: member.user_id });
  const dismiss = sending("remove/", { id: member.user_id, block: true });
  openSheet(name, () => [
    member.role === "player" && button(".button", handOver, t("party.make_host", { name })),
    h("p.hint", t("party.remove.warning", { name })),
    button(".button.danger", dismiss, t("lobby.remove", { name })),
  ]);
}

export function members(party) {
  const line = (one) =>
    h(
      "li.entry",
      { key: one.user_id, class: { mine: one.user_id === me()?.id } },
      icon(ROLE_ICONS[one.role], t(`role.${one.role}`)),
      h("span.grows", h("bdi", nameOf(one))),
      one.user_id === party.data.host_id && h("span.tag", t("lobby.host")),
      one.sits_out && h("span.tag", t("party.sits_out")),
      party.isHost &&
        one !== party.own &&
        iconButton("menu", t("party.about", { name: nameOf(one) }), () => openMember(party, one)),
    );
  return h("ul.entries.members", party.data.members.map(line));
}

function openRecent(party) {
  const state = { people: null, invited: [] };
  attempt(async () => (state.people = (await get("me/recent-players/")).results));
  const invite = oncePer(
    (one) => one.user_id,
    async ({ user_id: userId }) => {
      await post(`${party.path}invitations/`, { user_id: userId }, { secret: true });
      setState(state, { invited: [...state.invited, userId] });
    },
  );
  const line = (one) =>
    h(
      "li.entry",
      { key: one.user_id },
      h("span.grows", h("bdi", nameOf(one))),
      state.invited.includes(one.user_id)
        ? icon("check", t("party.invited"))
        : iconButton("plus", t("party.invite.one", { name: nameOf(one) }), () => invite(one)),
    );
  openSheet(t("party.invite"), () => {
    const absent = state.people?.filter((one) => !party.member(one.user_id));
    if (!absent) return loading();
    if (!absent.length) return h("p", t("party.invite.nobody"));
    return h("ul.entries", absent.slice(0, RECENT_SHOWN).map(line));
  });
}

export function inviteButton(party) {
  const open = () => openRecent(party);
  return party?.isHost && button(".button", open, icon("plus"), t("party.invite"));
}

export function partyButton(party) {
  const view = () =>
    party.isOpen && [
      h("section.panel.ticket", invitation(party.data.code)),
      playingToggle(party),
      members(party),
      inviteButton(party),
      standings(party),
    ];
  const open = () => {
    attempt(() => party.load());
    openSheet(t("party"), view);
  };
  return party?.isOpen && button(".button", open, icon("star"), t("party"));
}
