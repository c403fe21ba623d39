// The host's role: taking it from a player who is away, and removing people with it.

import { remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { singleTap } from "../core/taps.js";
import { closeSheet, once, oncePer, openSheet, sheetCloser } from "../core/ui.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

const lacksTables = ({ connected }) => connected.tables === 0;

/** The host, if that is another player, or a party's table, and is not following the match. */
export function absentHost({ match, party }) {
  const { seats, officials, you, connected } = match;
  if (match.tournament) return null; // Only its organiser may host it.
  if (match.ended_at || you.is_host || you.seat === null || seats[you.seat].left) return null;
  const player = seats.find((seat) => seat.is_host);
  if (player) return player.left || !connected.seats.includes(player.seat) ? player : null;
  const table = officials.find((one) => one.is_host && one.role === "table");
  return table && party?.isOpen && lacksTables(match) ? table : null;
}

const takeHost = once((room) =>
  (room.party?.own ? room.party : room).send("host/").then(sheetCloser()),
);

export function takeHostButton(room) {
  return button(".button.primary", () => takeHost(room), t("host.take"));
}

export function absentHostBanner(room) {
  const { match } = room;
  const host = absentHost(room);
  const isNeeded =
    match.status === "lobby" ||
    (match.paused_at && !room.legal("resume")) ||
    (match.cards === "physical" && lacksTables(match));
  if (!host || !isNeeded) return null;
  return h("p.banner", icon("away"), t("host.away", { name: nameOf(host) }), takeHostButton(room));
}

const freeSeat = oncePer(
  (_, id) => id,
  (room, id) =>
    room.match.cards === "physical"
      ? remove(`${room.path}seats/${id}/`)
      : room.send("remove/", { id }),
);

const removeUser = oncePer(
  (_, id) => id,
  (room, id, block) => room.send("remove/", { id, block }).then(sheetCloser()),
);

/** `someone` is a seat or an official. A user can't come back, so the host is asked first. */
export function dismiss(room, someone) {
  const [{ id, user_id: user, ready }, name] = [someone, nameOf(someone)];
  if (!user) return freeSeat(room, id);
  const label = t("lobby.remove", { name });
  const send = (block) => singleTap(() => removeUser(room, user, block));
  return openSheet(label, () => [
    h("p", t("remove.warning", { name })),
    button(".button.danger", send(true), label),
    ready === false && button(".button", send(false), t("remove.seat_only")),
    button(".button", closeSheet, t("remove.keep")),
  ]);
}

export function dismissOfficialButtons(room) {
  const { officials, seats } = room.match;
  function one(official) {
    // A scorekeeper who plays keeps the seat, so there is nothing to warn of.
    const plays = seats.some((seat) => seat.user_id === official.user_id);
    return button(
      ".button",
      singleTap(() => (plays ? removeUser(room, official.user_id, false) : dismiss(room, official))),
      icon("close"),
      t(plays ? "keeper.relieve" : "lobby.remove", { name: nameOf(official) }),
    );
  }
  return officials.filter((official) => !official.is_host).map(one);
}
