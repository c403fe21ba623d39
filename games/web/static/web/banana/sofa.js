// The patients on their sofa, with the cards that lie before them.

import { h } from "../core/dom.js";
import { digits, list, t } from "../core/i18n.js";
import { nameParts } from "../core/names.js";
import { nameTag } from "../match/pieces.js";
import { avatar } from "../parts/avatars.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { choose, draggableCard, image, placedCards } from "./board.js";
import { unlessDropped } from "./dragging.js";
import { bubble } from "./gestures.js";

const SOFA_SEATS = 4;

function initial(seat) {
  const [name] = nameParts(seat);
  // In each language, all bots' names start with the same word.
  return [...(seat.user_id ? name : name.split(" ").at(-1))][0];
}

function cardsBefore(room, seat, own) {
  const others = placedCards(room).filter(
    (card) => card.target === seat && card.seat !== room.seat,
  );
  const picture = own && room.match.state.board[own.number - 1];
  const mayPlace = room.legal("place")?.targets.includes(seat);
  const names = list(others.map((card) => room.name(card.seat)));
  return [
    own
      ? h(
          "span.guess",
          { key: own.number },
          image(picture, t("banana.your_guess", picture)),
          h("b", { "aria-hidden": true }, digits(own.number)),
        )
      : mayPlace && h("span.guess.open", { "aria-hidden": true }, t("banana.unknown")),
    h(
      "span.backs",
      others.length > 0 ? { role: "img", "aria-label": t("banana.cards_of", { names }) } : {},
      others.map((card) =>
        h(`i.seat-${card.seat}`, { key: card.seat }, initial(room.match.seats[card.seat])),
      ),
    ),
  ];
}

function patient(room, seat) {
  const { match, local } = room;
  const own = placedCards(room).find((card) => card.target === seat && card.seat === room.seat);
  const isWatched = (match.state.watching_all ?? [match.state.watching]).includes(seat);
  const content = [
    bubble(room, seat),
    avatar(match, seat),
    nameTag(match, seat),
    match.state.talkers.includes(seat) &&
      h("span.tag.gold.talked", icon("talk"), h("span", t("banana.talked"))),
    cardsBefore(room, seat, own),
  ];
  const isChosen = local.target === seat;
  const tap = unlessDropped(local, () => choose(room, { target: isChosen ? null : seat }));
  const watching = {
    "aria-pressed": isWatched,
    "aria-label": t("banana.watch", { name: room.name(seat) }),
  };
  return h(
    "li.patient",
    { key: seat, "data-patient": seat, class: { watched: isWatched } },
    room.legal("place")?.targets.includes(seat)
      ? button(
          ".cushion",
          tap,
          { "aria-pressed": isChosen, ...(own && draggableCard(room, own.number)) },
          content,
        )
      : h("div.cushion", content),
    (room.legal("watch") || isWatched) &&
      button(
        ".watch",
        room.legal("watch") && (() => isWatched || room.act("watch", { target: seat })),
        watching,
        icon("eye"),
      ),
  );
}

export function sofa(room) {
  const { seats, state } = room.match;
  const patients = seats.map(({ seat }) => seat).filter((seat) => seat !== state.doctor);
  const isStacked = patients.length > SOFA_SEATS && !room.isShared;
  return h(
    "ul.sofa",
    {
      "aria-label": t("banana.patients"),
      class: { inviting: room.local.number !== null, stacked: isStacked },
    },
    patients.map((seat) => patient(room, seat)),
  );
}
