// A headline shown briefly over the table. It never blocks a tap.

import { h } from "../core/dom.js";
import { setState } from "../core/ui.js";
import { withShortNames } from "./names.js";

const SHOWN_MS = 2400;
const READING_MS = 3000;

/** One with a remark after its sentence `takesReading`. */
export function showStamp({ local }, kind, headline, line, takesReading = false) {
  const raised = (local.stamp = { key: performance.now(), kind, headline, line });
  const hide = () => local.stamp === raised && setState(local, { stamp: null });
  setTimeout(hide, SHOWN_MS + (takesReading ? READING_MS : 0));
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
