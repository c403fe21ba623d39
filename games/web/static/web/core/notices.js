// Keeps a screen current by the user's stream of notices.

import { get, me } from "./api.js";
import { follow } from "./stream.js";
import { redraw } from "./ui.js";

const RETRY_MS = 2000;

/**
 * Calls `refresh` whenever the stream opens or brings a notice, never twice at once, and again if it
 * fails for want of a connection. Returns a function that stops it.
 */
export function refreshOnNotices(refresh) {
  let stopStream = () => {};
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

  async function changed() {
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

  async function open() {
    const { last_seq: after } = await get("me/notices/?limit=1");
    const listener = { opened: changed, event: changed, refused: () => later(start) };
    if (!isStopped) stopStream = follow("me/stream/", {}, after, listener);
  }

  // A refusal may have ended the session, which the screen must show.
  const start = () => me() && orRetry(open, start).then(redraw);

  start();
  return () => {
    isStopped = true;
    stopStream();
  };
}
