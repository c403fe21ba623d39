// A headline shown briefly over the table. It never blocks a tap.

import { h } from "../core/dom.js";
import { redraw } from "../core/ui.js";

const SHOWN_MS = 2400;

export function showStamp(room, kind, headline, line) {
  const raised = (room.local.stamp = { key: performance.now(), kind, headline, line });
  setTimeout(() => {
    if (room.local.stamp === raised) room.local.stamp = null;
    redraw();
  }, SHOWN_MS);
}

export function stamp(room) {
  if (!room.local.stamp) return null;
  const { key, kind, headline, line } = room.local.stamp;
  return h(
    `div.stamp.stamp-${kind}`,
    { key, "aria-hidden": true },
    h("strong", headline),
    h("span", line),
  );
}
