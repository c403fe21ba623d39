// The page's one stream of the user's notices, which is open while anything listens.

import { get, token } from "./api.js";
import { follow } from "./stream.js";
import { redraw } from "./ui.js";

export const RETRY_MS = 2000;

const listeners = new Set();
let current = null;

/** A listener may leave or join while the others are told. */
function tell(name, ...values) {
  for (const listener of [...listeners]) if (listeners.has(listener)) listener[name](...values);
}

async function open(stream) {
  const retry = () => setTimeout(() => stream === current && token() && open(stream), RETRY_MS);
  const setOpen = (isOpen) => {
    stream.isOpen = isOpen;
    tell(isOpen ? "opened" : "lost");
  };
  try {
    const { last_seq: after } = await get("me/notices/?limit=1");
    if (stream !== current) return;
    stream.stop = follow("me/stream/", {}, after, {
      opened: () => setOpen(true),
      lost: () => setOpen(false),
      event: (notice) => stream === current && tell("noticed", notice),
      refused() {
        stream.isOpen = false;
        retry();
      },
    });
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    if (error.isTransient) retry();
    else if (stream === current) current = null; // The next listener tries again.
  }
  redraw(); // A refusal may have ended the session, which the screen must show.
}

function settle() {
  const wanted = listeners.size ? token() : null;
  if (wanted === (current?.token ?? null)) return;
  current?.stop();
  current = wanted && { token: wanted, isOpen: false, stop() {} };
  if (current) open(current);
}

/** `listener` has opened(), lost() and noticed(notice). Returns a function that stops it. */
export function listen(listener) {
  listeners.add(listener);
  settle();
  if (current?.isOpen) queueMicrotask(() => listeners.has(listener) && listener.opened());
  return () => {
    listeners.delete(listener);
    queueMicrotask(settle); // The next screen may take the stream over.
  };
}
