// Each seat has a colour, and a figure that its game draws.

import { h } from "../core/dom.js";
import { GAMES } from "../core/games.js";

export const path = (classes, d) => h(`path.${classes}`, { d });
export const dot = (classes, cx, cy, r) => h(`circle.${classes}`, { cx, cy, r });

export function avatar(match, seat) {
  return h(
    `svg.avatar.seat-${seat}`,
    { viewBox: "0 0 64 64", "aria-hidden": true },
    GAMES[match.game].avatar(seat, match),
  );
}
