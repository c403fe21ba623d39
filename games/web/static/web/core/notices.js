// Keeps a screen current by the user's stream of notices.

import { listen, RETRY_MS } from "./notice-stream.js";
import { redraw } from "./ui.js";

/**
 * Calls `refresh` whenever the stream opens or brings a notice, never twice at once, and again if it
 * fails for want of a connection. Returns a function that stops it.
 *
 * `delayOf(notice)` is how many milliseconds it may wait for further ones, or null to ignore it.
 * `setOnline(isOnline)` is told when the stream opens and when it is lost.
 */
export function refreshOnNotices(refresh, delayOf = () => 0, setOnline = () => {}) {
  let [timer, dueAt] = [null, Infinity];
  let [isStopped, isBusy, isStale] = [false, false, false];

  const later = (work) => setTimeout(() => isStopped || work(), RETRY_MS);

  async function orRetry(work, again) {
    try {
      await work();
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      if (error.isTransient) later(again);
    }
  }

  function noticed(notice) {
    const delay = delayOf(notice);
    if (delay === null || performance.now() + delay >= dueAt) return;
    clearTimeout(timer);
    [timer, dueAt] = [setTimeout(changed, delay), performance.now() + delay];
  }

  async function changed() {
    clearTimeout(timer);
    dueAt = Infinity;
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale && !isStopped) {
      isStale = false;
      await orRetry(refresh, changed);
      redraw();
    }
    isBusy = false;
  }

  const stopListening = listen({
    opened() {
      setOnline(true);
      changed();
    },
    lost: () => setOnline(false),
    noticed,
  });
  return () => {
    isStopped = true;
    stopListening();
  };
}
