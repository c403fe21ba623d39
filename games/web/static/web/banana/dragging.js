// Dragging by mouse or finger, told apart from a swipe to scroll. The drag is kept in `local.drag`.

import { redraw, setState } from "../core/ui.js";

const DRAG_FROM_PIXELS = 16;
// A finger that covers this much, up or down, in its last moments on the glass was swiping.
const SWIPE_PIXELS = 30;
const SWIPE_MS = 100;

/** The visual viewport also shrinks when the page is zoomed in. */
const pageScrolls = () => document.documentElement.scrollHeight > visualViewport.height + 1;

function isSwipe({ trail }, { pointerType, clientY, timeStamp }) {
  const recent = trail.find(({ at }) => timeStamp - at <= SWIPE_MS);
  return pointerType !== "mouse" && recent && Math.abs(clientY - recent.y) > SWIPE_PIXELS;
}

/**
 * Props for an element that carries `load`. `onDrop` gets the element under the pointer.
 * On a page that scrolls, a finger only scrolls and taps.
 */
export function draggable(local, load, onDrop) {
  function drop(event) {
    const { drag } = local;
    setState(local, { drag: null });
    if (!drag?.isMoving || event.type === "pointercancel" || isSwipe(drag, event)) return;
    if (event.pointerType === "mouse") local.droppedAt = event.timeStamp;
    onDrop(document.elementFromPoint(event.clientX, event.clientY));
  }

  return {
    "data-draggable": !pageScrolls(),
    onpointerdown(event) {
      if (event.pointerType !== "mouse" && pageScrolls()) return;
      local.drag = { ...load, fromX: event.clientX, fromY: event.clientY, trail: [] };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onpointermove({ clientX: x, clientY: y, timeStamp: at }) {
      const { drag } = local;
      if (!drag) return;
      const isFar = Math.hypot(x - drag.fromX, y - drag.fromY) > DRAG_FROM_PIXELS;
      Object.assign(drag, { x, y, isMoving: drag.isMoving || isFar });
      drag.trail.push({ y, at });
      redraw();
    },
    // Else Chromium takes a quick drag for a fling, and the next tap for stopping it.
    ontouchmove: (event) => local.drag?.isMoving && event.cancelable && event.preventDefault(),
    onpointerup: drop,
    onpointercancel: drop,
  };
}

/** A mouse follows a drag with a click, which is no tap. */
export const unlessDropped = (local, tap) => (event) =>
  event.timeStamp - (local.droppedAt ?? -Infinity) > 50 && tap();
