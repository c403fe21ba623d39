// Decides whether this tab may hold streams. Over HTTP/1.1 all of a browser's tabs share six
// connections to a host, and a seventh request waits for one of them.

import { redraw } from "./ui.js";

// A player who looks at another app for less than this does not seem to be away.
const GRACE_MS = 60_000;

const otherTabs = new BroadcastChannel("bananamoth.streams");
const lastUsed = new BroadcastChannel("bananamoth.focus");
const changes = new EventTarget();
let isSuspended = document.hidden;
let timer;
let wasUsedLast = true;

export const mayStream = () => !isSuspended;

/** Of windows that are visible side by side, only this one holds a stream that it could do without. */
export const isForemost = () => wasUsedLast && !document.hidden;

/** Calls `callback` when the tab is suspended, and each time that it is shown. */
export const onTabChange = (callback, options) =>
  changes.addEventListener("change", callback, options);

/** Makes the hidden tabs give up their streams at once. */
export function claimConnection() {
  if (!document.hidden) otherTabs.postMessage(null);
}

function setSuspended(value) {
  clearTimeout(timer);
  isSuspended = value;
  changes.dispatchEvent(new Event("change"));
}

const suspendIfHidden = () => document.hidden && setSuspended(true);

function comeForward() {
  wasUsedLast = true;
  if (!document.hidden) lastUsed.postMessage(null);
  redraw();
}

lastUsed.onmessage = () => {
  wasUsedLast = false;
  redraw();
};
addEventListener("focus", comeForward);
document.addEventListener("visibilitychange", comeForward);
comeForward();

otherTabs.onmessage = suspendIfHidden;
// A frozen tab runs no timer and gets no message.
document.addEventListener("freeze", suspendIfHidden);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) timer = setTimeout(suspendIfHidden, GRACE_MS);
  else setSuspended(false);
});
