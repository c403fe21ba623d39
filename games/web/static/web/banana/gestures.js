// Miming over a network: the cues that suit a picture, the pad that sends them, and their bubbles.

import { h } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { button } from "../parts/controls.js";

const SHOWN_CUES = 3;
const FRESH_MS = 1500;

const cueOf = (room, id) => room.local.cues?.find((cue) => cue.id === id);
export const cueName = (room, id) => cueOf(room, id)?.name ?? id;

export function cueRow(room, ids) {
  const cues = room.match.options.gestures ? ids.map((id) => cueOf(room, id)).filter(Boolean) : [];
  const label = list(cues.map((cue) => cue.name));
  return (
    cues.length > 0 &&
    h(
      "span.cues",
      { role: "img", "aria-label": label, title: label },
      cues.map((cue) => h("i", cue.emoji)),
    )
  );
}

export function bubble(room, seat) {
  if (!room.match.options.gestures) return null;
  const made = room.match.state.gestures.filter((gesture) => gesture.seat === seat);
  const seen = made.filter((gesture) => gesture.cue).slice(-SHOWN_CUES);
  const last = made.at(-1);
  const isFresh = last && room.now - Date.parse(last.at) < FRESH_MS;
  const sign = ({ cue, at }) =>
    h("i", { key: at, role: "img", "aria-label": cueName(room, cue) }, cueOf(room, cue)?.emoji);
  return h(
    "span.bubble",
    { class: { fresh: isFresh, blank: !seen.length && !isFresh } },
    h(
      "span.signs",
      seen.map(sign),
      isFresh && !last.cue && h("i.blur", { "aria-hidden": true }, "…"),
    ),
    last?.cue && h("small", { "aria-hidden": true }, cueName(room, last.cue)),
  );
}

/** `corner` fills the place that the cues leave in three rows of six. */
export function gesturePad(room, corner) {
  const legal = room.legal("gesture");
  if (!legal) return null;
  const cues = (room.local.cues ?? []).filter(({ id }) => legal.cues.includes(id));
  const key = ({ id, name, emoji }) =>
    button(
      ".cue",
      room.offer("gesture", { cue: id }),
      { key: id },
      h("i", { "aria-hidden": true }, emoji),
      name,
    );
  return h("div.pad", { role: "group", "aria-label": t("banana.mime") }, cues.map(key), corner);
}
