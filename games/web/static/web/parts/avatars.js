// Each seat has a colour, and also a wing pattern or a haircut of its own.

import { h } from "../core/dom.js";

const path = (classes, d) => h(`path.${classes}`, { d });
const dot = (classes, cx, cy, r) => h(`circle.${classes}`, { cx, cy, r });
const mirrored = (...half) => [h("g", half), h("g", { transform: "matrix(-1 0 0 1 64 0)" }, half)];

const WING_PATTERNS = [
  "M10 24a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
  "M8 18l3-1 7 16-3 0zM15 18l3 1 6 13-3 1z",
  "M15 17l6 7-6 7-6-7z",
  "M8 19h14l-6 12z",
  "M13 17h4v5h5v4h-5v5h-4v-5H8v-4h5z",
  "M8 20a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M17 24a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M11 29a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
];

function moth(seat) {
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

const HAIRCUTS = [
  "M15 26C13 4 51 4 49 26 40 22 36 16 34 14c-4 6-12 10-19 12z",
  "M15 24l-2-12 8 3 2-11 7 7 5-9 4 10 9-5-1 9 5 1-3 8c-10-8-24-8-34-1z",
  "M15 25C14 6 50 6 49 25c-10-8-24-8-34 0zM25 7a7 6 0 1 0 14 0 7 6 0 1 0-14 0",
  "M10 42C4-4 60-4 54 42h-6V21H16v21z",
  "M14 28a7 7 0 0 1 0-13 8 8 0 0 1 11-7 8 8 0 0 1 14 0 8 8 0 0 1 11 7 7 7 0 0 1 0 13c-6-12-30-12-36 0z",
  "M27 18V3h10v15z",
  "M15 22C16 4 48 4 49 20h11v4H15z",
  "M15 25C14 6 50 6 49 25L32 15zM3 26a6 8 0 1 0 12 0 6 8 0 1 0-12 0M49 26a6 8 0 1 0 12 0 6 8 0 1 0-12 0",
];
const MOUTHS = [
  "M26 38q6 5 12 0",
  "M25 39q2-3 4.5 0t4.5 0 5 0",
  "M29 39a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
];

function person(seat, isDoctor) {
  return [
    path(isDoctor ? "coat" : "dyed", "M11 63c0-24 42-24 42 0z"),
    dot(`skin.skin-${seat % 4}`, 32, 29, 17),
    path("dyed", HAIRCUTS[seat % HAIRCUTS.length]),
    dot("coat", 25.5, 29, 4.5),
    dot("coat", 38.5, 29, 5.5),
    dot("inked", 26.5, 29.5, 1.8),
    dot("inked", 37.5, 28.5, 1.8),
    path("lined", MOUTHS[isDoctor ? 0 : seat % MOUTHS.length]),
    isDoctor && [
      path("lined", "M16 20q16-7 32 0M23 47c-1 14 14 14 17 0M32 57q8 4 11 0"),
      dot("steel", 32, 15, 6),
      dot("steel", 44, 56, 3),
    ],
  ];
}

export function avatar(match, seat) {
  const doctor = match.state.doctor ?? match.options.doctor_seat;
  return h(
    `svg.avatar.seat-${seat}`,
    { viewBox: "0 0 64 64", "aria-hidden": true },
    match.game === "moth" ? moth(seat) : person(seat, seat === doctor),
  );
}
