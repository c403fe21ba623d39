// The two scores, and the hourglass between them.

import { h } from "../core/dom.js";
import { gameArt } from "../core/games.js";
import { digits, t } from "../core/i18n.js";
import { nameTag } from "../match/pieces.js";
import { avatar } from "../parts/avatars.js";

const HURRY_SECONDS = 10;
const BULB = 25;
const GLASS = "M8 6h32c0 17-13 21-13 26s13 9 13 26H8c0-17 13-21 13-26S8 23 8 6z";

export function hourglass(room) {
  const { state, deadline, options, paused_at: pausedAt } = room.match;
  const isRunning = state.phase === "running";
  // A pause has no deadline, so the sand stays where it was last seen.
  if (isRunning && !pausedAt) room.local.sand = room.secondsUntil(deadline);
  const left = isRunning ? (room.local.sand ?? options.round_seconds) : 0;
  const share = Math.min(1, left / options.round_seconds);
  const count = state.phase === "ready" ? options.round_seconds : Math.ceil(left);
  const sand = (bottom, part) =>
    h("rect", { x: 0, width: 48, y: bottom - BULB * part, height: BULB * part });
  return h(
    "div.hourglass",
    { class: { running: isRunning, hurry: isRunning && count <= HURRY_SECONDS } },
    h(
      "svg",
      { viewBox: "0 0 48 64", "aria-hidden": true },
      h("clipPath", { id: "glass" }, h("path", { d: GLASS })),
      h("path.glass", { d: GLASS }),
      h(
        "g.sand",
        { "clip-path": "url(#glass)" },
        sand(32, Math.sqrt(share) * 0.85),
        sand(58, (1 - share) * 0.65),
      ),
      isRunning && !pausedAt && h("path.trickle", { d: "M24 32v25" }),
      h("path.outline", { d: GLASS }),
      [1, 57].map((y) => h("rect.wood", { x: 3, y, width: 42, height: 6, rx: 3 })),
    ),
    h(
      "div",
      h("strong", { role: "timer", "aria-label": t("seconds_left", { count }) }, digits(count)),
      h("small", t("banana.round", { round: state.round, rounds: options.rounds })),
    ),
  );
}

export function scoreboard(match, doctorScore, patientsScore, middle) {
  const { doctor } = match.state;
  const points = (score) => h("b", { key: score }, digits(score));
  return h(
    "section.scoreboard",
    h(
      "div.side",
      h("span.tally", avatar(match, doctor), points(doctorScore)),
      h("small", h("span.unseen", t("banana.doctor")), nameTag(match, doctor)),
    ),
    middle,
    h(
      "div.side",
      h("span.tally", points(patientsScore), gameArt("banana")),
      h("small", t("banana.patients")),
    ),
  );
}
