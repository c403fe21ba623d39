// A double tap counts once. Waiting for the answer is not enough: on a fast network it comes
// between the two taps, and the second then hits the same button, or whatever has moved there.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

let first = null;

function isSecondTap(event) {
  if (!first || event.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  // A key's click has no position.
  if (!event.detail) return event.composedPath().includes(first.button);
  return Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= FINGER_PX;
}

function dropSecondTap(event) {
  if (!isSecondTap(event)) return void (first = null);
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", dropSecondTap, { capture: true });

/** For a click handler whose repeat would be a further change. Without one the button stays off. */
export function singleTap(handler) {
  return (
    handler &&
    ((event) => {
      const { timeStamp, clientX, clientY, currentTarget: button } = event;
      first = { timeStamp, clientX, clientY, button };
      return handler();
    })
  );
}
