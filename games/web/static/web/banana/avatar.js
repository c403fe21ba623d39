// A patient or the doctor, with a haircut for each seat.

import { dot, path } from "../parts/avatars.js";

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

export function avatar(seat, match) {
  const isDoctor = seat === (match.state.doctor ?? match.options.doctor_seat);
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
