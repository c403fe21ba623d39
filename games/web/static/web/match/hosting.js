// The host's role: taking it from a player who is away, and removing people with it.

import { remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { attempt, closeSheet, openSheet } from "../core/ui.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

/** The host, if that is another player who is not following the match. */
export function absentHost({ seats, you, connected, ended_at: endedAt }) {
  const host = seats.find((seat) => seat.is_host);
  const isSeated = you.seat !== null && !seats[you.seat].left;
  const isAway = host && (host.left || !connected.seats.includes(host.seat));
  return !endedAt && isSeated && !you.is_host && isAway ? host : null;
}

export function takeHostButton(room) {
  return button(".button.primary", () => room.send("host/").then(closeSheet), t("host.take"));
}

export function absentHostBanner(room) {
  const host = absentHost(room.match);
  const isNeeded = room.match.status === "lobby" || (room.match.paused_at && !room.legal("resume"));
  if (!host || !isNeeded) return null;
  return h("p.banner", icon("away"), t("host.away", { name: host.name }), takeHostButton(room));
}

/** `someone` is a seat or an official. A user can't come back, so the host is asked first. */
export function dismiss(room, { id, user_id: user, name, ready }) {
  if (!user) {
    const isByName = room.match.cards === "physical";
    return isByName ? attempt(() => remove(`${room.path}seats/${id}/`)) : room.send("remove/", { id });
  }
  const label = t("lobby.remove", { name });
  const send = (block) => () => room.send("remove/", { id: user, block }).then(closeSheet);
  return openSheet(label, () => [
    h("p", t("remove.warning", { name })),
    button(".button.danger", send(true), label),
    ready === false && button(".button", send(false), t("remove.seat_only")),
    button(".button", closeSheet, t("remove.keep")),
  ]);
}

export function dismissOfficialButtons(room) {
  const label = ({ name }) => t("lobby.remove", { name });
  return room.match.officials
    .filter((official) => !official.is_host)
    .map((official) => button(".button", () => dismiss(room, official), icon("close"), label(official)));
}
