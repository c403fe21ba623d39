// A moth with a wing pattern for each seat.

import { h } from "../core/dom.js";
import { dot, path } from "../parts/avatars.js";

const mirrored = (...half) => [h("g", half), h("g", { transform: "matrix(-1 0 0 1 64 0)" }, half)];

const WING_PATTERNS = [
  "M10 24a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
  "M8 18l3-1 7 16-3 0zM15 18l3 1 6 13-3 1z",
  "M15 17l6 7-6 7-6-7z",
  "M8 19h14l-6 12z",
  "M13 17h4v5h5v4h-5v5h-4v-5H8v-4h5z",
  "M8 20a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M17 24a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M11 29a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
];

export function avatar(seat) {
  return [
    mirrored(
      h(
        "g.wing",
        path("dyed.shaded", "M31 34C18 32 8 40 11 50c4 9 17 3 20-9z"),
        path("dyed", "M31 28C24 14 8 8 3 14c-3 8 3 20 11 23 6 1 13 0 17-2z"),
        path("inked", WING_PATTERNS[seat % WING_PATTERNS.length]),
      ),
      path("feeler", "M30 17c-1-6-4-10-9-11M27 10l1-4M25 8l-3 3"),
    ),
    h("ellipse.fur", { cx: 32, cy: 39, rx: 5.5, ry: 14 }),
    dot("fur", 32, 23, 8),
    mirrored(dot("inked", 28.7, 22.5, 2), path("lined", "M28 39h4M28.5 45h4")),
  ];
}
