// Keeps the screen on. Wake locks need https.

import { onActivation } from "./activation.js";

let isWanted = false;
let isAsking = false;
let wasGranted = false;
let lock = null;

export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  if (isWanted) request();
  else release();
}

async function request() {
  if (!navigator.wakeLock || document.hidden || isAsking || (lock && !lock.released)) return;
  isAsking = true;
  lock = await navigator.wakeLock.request("screen").catch(() => null);
  isAsking = false;
  wasGranted ||= lock !== null;
  if (!isWanted) release();
}

function release() {
  lock?.release();
  lock = null;
}

// WebKit grants a page's first lock only after a tap, and later ones without. A match starts by
// someone else's tap, so the first lock is taken at any earlier one, and given back.
onActivation(() => (isWanted || !wasGranted) && request());
// The browser releases the lock when the page is hidden.
document.addEventListener("visibilitychange", () => isWanted && request());
