// What is on the page: one screen, at most one sheet over it, and a notice.

const NOTICE_MS = 6000;
const SPOKEN_LINES = 8;

export const ui = { screen: null, sheet: null, notice: null };

let draw = () => {};
let isDue = false;
let shownSheet = null;

export function drawWith(callback) {
  draw = callback;
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    if (shownSheet !== ui.sheet) shownSheet?.close?.();
    shownSheet = ui.sheet;
    draw();
  });
}

export function setState(state, changes) {
  Object.assign(state, changes);
  redraw();
}

/** A handler that calls `setState`. */
export const setting = (state, changes) => () => setState(state, changes);

export function go(route, { replace = false } = {}) {
  if (replace) location.replace(`#/${route}`);
  else location.hash = `#/${route}`;
}

/** A sheet may be given close(), which is called once it has gone, and reload(). */
export function openSheet(title, view) {
  setState(ui, { sheet: { title, view }, notice: null });
}

export const closeSheet = setting(ui, { sheet: null });

// The stream can be faster than a request's answer, so the reader may have moved on by then.
// Call these when the request is sent, and what they return when it is answered.

/** Gives a `go` that does nothing once the reader has left the screen that is shown now. */
export function goingFromHere() {
  const { screen } = ui;
  return (...values) => void (ui.screen === screen && go(...values));
}

/** Closes the sheet that is open now, and no later one. */
export function sheetCloser() {
  const { sheet } = ui;
  return () => void (ui.sheet === sheet && closeSheet());
}

/** Runs `next` if the answer is true and the sheet that is open now is still open. */
export function ifTakenInSheet(next) {
  const { sheet } = ui;
  return (isTaken) => isTaken && ui.sheet === sheet && next();
}

/** `offer` is a button beside the text, as { label, run }. */
export function notify(text, offer = null) {
  const notice = (ui.notice = { text, offer });
  setTimeout(() => ui.notice === notice && setState(ui, { notice: null }), NOTICE_MS);
  redraw();
}

/** Runs `work`, and by default shows a refusal as a notice. Resolves to undefined if it failed. */
export async function attempt(work, onRefusal = ({ message }) => notify(message)) {
  try {
    return await work();
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    onRefusal(error);
    return undefined;
  } finally {
    redraw();
  }
}

/** Like `attempt`, but a second tap does nothing while the first is in flight. */
export const once = (work) => oncePer(() => null, work);

/** Like `once`, but a tap for which `subjectOf` gives another value is no repeat, and counts. */
export function oncePer(subjectOf, work) {
  const inFlight = new Set();
  return async (...values) => {
    const subject = JSON.stringify(subjectOf(...values));
    if (inFlight.has(subject)) return undefined;
    inFlight.add(subject);
    return attempt(() => work(...values)).finally(() => inFlight.delete(subject));
  };
}

/** For screen readers only. */
export function speak(text) {
  const log = document.getElementById("spoken");
  const line = document.createElement("p");
  line.append(text);
  log.append(line);
  if (log.children.length > SPOKEN_LINES) log.firstChild.remove();
}
