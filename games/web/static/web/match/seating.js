// Changing one's own part in a match: taking a seat, giving it up, and keeping the score.

import { post, remove } from "../core/api.js";
import { t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { once, oncePer } from "../core/ui.js";
import { button, iconButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

const joinAs = once(async (room, role) =>
  room.accept(await post("matches/join/", { code: room.match.code, role })),
);

const standUp = oncePer(
  (_, seat) => seat.id,
  (room, seat) => remove(`${room.path}seats/${seat.id}/`),
);

export const isScorekeeper = ({ cards, you }) => cards === "physical" && you.role === "table";

export const lacksScorekeeper = ({ cards, officials }) =>
  cards === "physical" && !officials.some((official) => official.role === "table");

/** In a lobby, for a spectator and for a scorekeeper who has no seat. */
export function takeSeatButton(room) {
  const { match } = room;
  const isWatching = match.you.role === "spectator";
  if (room.seat !== null || !(isWatching || isScorekeeper(match))) return null;
  if (match.seats.length >= room.game.maxPlayers) {
    const own = room.party?.own;
    const isNext = own?.role === "player" && !own.sits_out;
    return isWatching && button(".button", null, t(isNext ? "party.wait" : "refusal.match_full"));
  }
  return button(
    isWatching ? ".button.primary" : ".button",
    singleTap(() => joinAs(room, "player")),
    icon("plus"),
    t(isWatching ? "lobby.take_seat" : "lobby.play_too"),
  );
}

export function standUpButton(room, seat) {
  const isOwn = isScorekeeper(room.match) && seat.seat === room.seat && !room.match.tournament;
  return isOwn && iconButton("close", t("lobby.stand_up"), singleTap(() => standUp(room, seat)));
}

/** With physical cards, for a host who plays, and in a tournament for any player. */
export function keepScoreButton(room, classes = ".button") {
  const { cards, you, tournament } = room.match;
  if (cards !== "physical" || you.role !== "player" || !(you.is_host || tournament)) return null;
  return button(classes, singleTap(() => joinAs(room, "table")), t("keeper.become"));
}
