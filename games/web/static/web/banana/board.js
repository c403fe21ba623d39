// The seven pictures. Each is also the player's card of that number: tap it, or drag it to a patient.

import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { redraw, setState } from "../core/ui.js";
import { avatar } from "../parts/avatars.js";
import { button } from "../parts/controls.js";
import { cueRow } from "./gestures.js";

const DRAG_FROM_PIXELS = 16;

/** The placed cards, as they will be once the actions on their way are taken. */
export function placedCards(room) {
  const { seat } = room;
  return room.pending.reduce((cards, { type, number, target }) => {
    if (type !== "place" && type !== "withdraw") return cards;
    const others = cards.filter(
      (card) => card.seat !== seat || (card.number !== number && card.target !== target),
    );
    return type === "place" ? [...others, { seat, target, number }] : others;
  }, room.match.state.placed);
}

export const ownCards = (room) => placedCards(room).filter((card) => card.seat === room.seat);

/** Takes a picture, a patient, or both. With both in hand, the card is placed. */
export function choose(room, chosen) {
  const { number, target } = { ...room.local, ...chosen };
  const isComplete = number !== null && target !== null;
  if (isComplete) room.act("place", { number, target });
  setState(room.local, isComplete ? { number: null, target: null } : { number, target });
}

/** Handlers that let the card of `number` be dragged to a patient, or back to the board. */
export function draggable(room, number) {
  const { local } = room;

  function drop(event) {
    const { drag } = local;
    setState(local, { drag: null });
    if (!drag?.isMoving || event.type === "pointercancel") return;
    if (event.pointerType === "mouse") local.droppedAt = event.timeStamp;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const target = Number(under?.closest("[data-patient]")?.dataset.patient);
    if (room.legal("place")?.targets.includes(target)) choose(room, { number, target });
    else if (under?.closest(".board") && ownCards(room).some((card) => card.number === number)) {
      room.act("withdraw", { number });
    }
  }

  return {
    onpointerdown(event) {
      local.drag = { number, fromX: event.clientX, fromY: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onpointermove({ clientX: x, clientY: y }) {
      if (!local.drag) return;
      const isFar = Math.hypot(x - local.drag.fromX, y - local.drag.fromY) > DRAG_FROM_PIXELS;
      Object.assign(local.drag, { x, y, isMoving: local.drag.isMoving || isFar });
      redraw();
    },
    // Else Chromium takes a quick drag for a fling, and the next tap for stopping it.
    ontouchmove: (event) => local.drag?.isMoving && event.cancelable && event.preventDefault(),
    onpointerup: drop,
    onpointercancel: drop,
  };
}

/** A mouse follows a drag with a click, which is no tap. */
export const unlessDropped = (room, tap) => (event) =>
  event.timeStamp - (room.local.droppedAt ?? -Infinity) > 50 && tap();

export const image = (picture, alt = "") =>
  h("img", { src: picture.image, alt, draggable: "false" });

export function face(picture, number) {
  return [h("b.number", digits(number)), image(picture), h("span.label", picture.name)];
}

export function dragged({ local: { drag }, match }) {
  if (!drag?.isMoving) return null;
  return h(
    "div.dragged",
    { vars: { x: `${drag.x}px`, y: `${drag.y}px` } },
    image(match.state.board[drag.number - 1]),
  );
}

/** `corner` fills the place that seven pictures leave in two rows of four. */
export function board(room, corner) {
  const { match, local } = room;
  const mayPlace = Boolean(room.legal("place"));

  function slot(picture, index) {
    const number = index + 1;
    const target = ownCards(room).find((card) => card.number === number)?.target;
    const content = [
      face(picture, number),
      cueRow(room, picture.cues),
      target !== undefined &&
        h(
          "span.given",
          avatar(match, target),
          h("span.unseen", t("banana.given", { name: room.name(target) })),
        ),
    ];
    if (room.seat === null) return h("div.picture", { key: picture.id }, content);
    const isChosen = local.number === number;
    const tap = unlessDropped(room, () => choose(room, { number: isChosen ? null : number }));
    const props = {
      key: picture.id,
      "aria-pressed": isChosen,
      ...(mayPlace && draggable(room, number)),
    };
    return button(".picture", mayPlace && tap, props, content);
  }

  return h(
    "div.board",
    { role: "group", "aria-label": t("banana.board") },
    match.state.board.map(slot),
    corner,
  );
}
