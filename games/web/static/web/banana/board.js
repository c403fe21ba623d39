// The seven pictures. Each is also the player's card of that number: tap it, or drag it to a patient.

import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { setState } from "../core/ui.js";
import { avatar } from "../parts/avatars.js";
import { button } from "../parts/controls.js";
import { draggable, unlessDropped } from "./dragging.js";
import { cueRow } from "./gestures.js";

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

/** Props that let the card of `number` be dragged to a patient, or back to the board. */
export function draggableCard(room, number) {
  return draggable(room.local, { number }, (under) => {
    const target = Number(under?.closest("[data-patient]")?.dataset.patient);
    if (room.legal("place")?.targets.includes(target)) choose(room, { number, target });
    else if (under?.closest(".board") && ownCards(room).some((card) => card.number === number)) {
      room.act("withdraw", { number });
    }
  });
}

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
    const tap = unlessDropped(local, () => choose(room, { number: isChosen ? null : number }));
    const props = {
      key: picture.id,
      "aria-pressed": isChosen,
      ...(mayPlace && draggableCard(room, number)),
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
