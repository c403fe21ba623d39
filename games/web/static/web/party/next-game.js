// Choosing a game and how it is played, for a new party or for a party's next match.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { gameArt, gameIds } from "../core/games.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { goingFromHere, once, openSheet, setState, setting } from "../core/ui.js";
import { button, choice, toggle } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { appointButton } from "../referee/appointing.js";

// Enough for a round trip on a poor mobile network.
export const GRACE = { grace_ms: 400 };

/** `choices` has `mode` and `hasReferee`. */
export async function openMatch(partyId, game, { mode, hasReferee }) {
  const cards = mode === "cards" ? { cards: "physical" } : { cards: "virtual", options: GRACE };
  const judge = hasReferee ? "referee" : mode === "cards" ? "table" : "server";
  return post(`parties/${partyId}/matches/`, { game, ...cards, judge });
}

export function gamePicker(choices, modes, pick) {
  const chips = modes.map((mode) => [mode, [icon(mode), t(`mode.${mode}`)]]);
  const poster = (game) =>
    button(
      `.poster.poster-${game}`,
      () => pick(game),
      gameArt(game),
      h("strong", t(`game.${game}`)),
      h("span", t(`game.${game}.pitch`)),
      h("small", t(`game.${game}.players`)),
    );
  const { mode, hasReferee } = choices;
  return [
    h(
      "div.modes",
      choice(t("home.pick"), chips, mode, (chosen) => setState(choices, { mode: chosen })),
      h("p.hint", t(`mode.${mode}.hint`)),
    ),
    h("div.posters", gameIds().map(poster)),
    toggle(t("mode.referee"), hasReferee, setting(choices, { hasReferee: !hasReferee })),
  ];
}

const playNext = once(async (party, game, choices) => {
  const go = goingFromHere();
  const { id } = await openMatch(party.id, game, choices);
  go(`match/${id}`, { replace: !choices.leavesResult });
});

const takeHost = once((party) => party.send("host/"));

export const choicesAfter = (match) => ({
  mode: match?.cards === "physical" ? "cards" : "phone",
  hasReferee: match?.judge === "referee",
  leavesResult: Boolean(match?.started_at),
});

/** The host picks. A player can take the place of a host who has gone. */
export function nextGame(party, choices) {
  if (party.isHost) {
    const lacksReferee = !party.data.members.some((one) => one.role === "referee");
    return [
      gamePicker(choices, ["phone", "cards"], (game) => playNext(party, game, choices)),
      choices.hasReferee && lacksReferee && appointButton((code) => party.send("referee/", { code })),
    ];
  }
  const host = party.member(party.data.host_id);
  return [
    h("p.waiting", t("party.host_picks", { name: nameOf(host) })),
    party.own?.role === "player" && [
      h("p.hint", t("party.host_gone")),
      button(".button", () => takeHost(party), t("host.take")),
    ],
  ];
}

export function otherGameButton({ party, match }) {
  const open = () => {
    const choices = choicesAfter(match);
    openSheet(t("party.other_game"), () => party.isOpen && nextGame(party, choices));
  };
  return party?.isOpen && button(".button.other-game", open, t("party.other_game"));
}
