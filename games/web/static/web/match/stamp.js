// A headline shown briefly over the table. It never blocks a tap.

import { h } from "../core/dom.js";
import { setState } from "../core/ui.js";
import { withShortNames } from "./names.js";

const SHOWN_MS = 2400;

export function showStamp({ local }, kind, headline, line) {
  const raised = (local.stamp = { key: performance.now(), kind, headline, line });
  setTimeout(() => local.stamp === raised && setState(local, { stamp: null }), SHOWN_MS);
}

export function stamp(room) {
  if (!room.local.stamp) return null;
  const { key, kind, headline, line } = room.local.stamp;
  return h(
    `div.stamp.stamp-${kind}`,
    { key, "aria-hidden": true },
    h("strong", headline),
    h("span", withShortNames(room.match, line)),
  );
}
