import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { singleTap } from "../core/taps.js";
import { once, oncePer, openSheet } from "../core/ui.js";
import { button, field, form, iconButton, range, submitButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { invitation } from "../parts/invitation.js";
import { rulesOf } from "../parts/rules.js";
import { otherGameButton } from "../party/next-game.js";
import { inviteButton } from "../party/people.js";
import { standings } from "../party/standings.js";
import { appointButton } from "../referee/appointing.js";
import { dismiss } from "./hosting.js";
import { firstRules, isNewcomer } from "./newcomer.js";
import { person } from "./pieces.js";
import { afterWarning, ratingNote, readyButton, readyTag } from "./readiness.js";
import {
  isScorekeeper,
  keepScoreButton,
  lacksScorekeeper,
  standUpButton,
  takeSeatButton,
} from "./seating.js";

const invite = once(async (room, role) => {
  const { code } = await post(`${room.path}invitations/`, { role }, { secret: true });
  openSheet(t(`invite.${role}`), () => [h("p", t(`invite.${role}.hint`)), invitation(code)]);
});

const hasReferee = (match) => match.officials.some((official) => official.role === "referee");
export const lacksReferee = (match) => match.judge === "referee" && !hasReferee(match);

export function invitationButtons(room) {
  const inviting = (role) => singleTap(() => invite(room, role));
  const appoint = async (code) => room.accept(await post(`${room.path}referee/`, { code }));
  return [
    lacksReferee(room.match) &&
      button(".button.primary", inviting("referee"), icon("scales"), t("invite.referee")),
    lacksReferee(room.match) && appointButton(appoint),
    button(".button", inviting("table"), icon("screen"), t("invite.table")),
  ];
}

const addBot = oncePer(
  (room) => room.match.seats.length,
  (room) => room.send("bots/", { count: 1 }),
);

/** `chosen` has options that the way of starting implies. */
const start = once(async (room, bots, chosen = {}) => {
  await room.local.lastChange; // Or a choice that is still on its way would be overruled.
  if (bots && !(await room.send("bots/", { count: bots }))) return;
  const options = { ...(await room.game.optionsAtStart(room)), ...chosen };
  if (Object.keys(options).length && !(await room.send("options/", { options }))) return;
  await room.send("start/");
});

export function roster(room) {
  const { match } = room;
  const removal = (one) =>
    match.you.is_host &&
    !match.tournament &&
    !one.is_host &&
    iconButton("close", t("lobby.remove", { name: nameOf(one) }), singleTap(() => dismiss(room, one)));
  const isSeated = (one) => match.seats.some((seat) => seat.user_id === one.user_id);
  const keepsScore = (seat) => match.officials.some((one) => one.user_id === seat.user_id);
  const seated = (seat) =>
    h(
      "li.entry",
      { key: seat.id },
      person(match, seat.seat),
      seat.is_host && !match.tournament && h("span.tag", t("lobby.host")),
      keepsScore(seat) && icon("phone", t("keeper")),
      readyTag(match, seat),
      removal(seat) || standUpButton(room, seat),
    );
  const official = (one) =>
    h(
      "li.entry",
      { key: one.user_id },
      icon(one.role === "table" ? "screen" : "scales"),
      h("span.grows", h("bdi", nameOf(one))),
      h("span.tag", t(`role.${one.role}`)),
      removal(one),
    );
  // A tournament's organiser may report for every table, but sits at none of them.
  const isUnlisted = (one) =>
    one.is_host && (match.tournament ? one.role === "table" : match.you.is_host);
  const needed = range(match.seats.length + 1, Math.max(room.game.minPlayers, match.seats.length));
  return h(
    "ul.entries.roster",
    match.seats.map(seated),
    needed.map(() => h("li.entry.vacant", t("lobby.vacant"))),
    match.officials.filter((one) => !isSeated(one) && !isUnlisted(one)).map(official),
  );
}

function seatByName(room) {
  async function add({ name }, element) {
    if (!name.trim()) return;
    element.reset();
    element.elements.name.focus();
    await room.send("seats/", { name });
  }
  return form(
    ".inline",
    add,
    field(t("lobby.seat_name"), { name: "name" }),
    submitButton(t("lobby.seat")),
  );
}

function startButton(room) {
  const { match } = room;
  const missing = room.game.minPlayers - match.seats.length;
  if (lacksReferee(match)) return button(".button.huge", null, t("lobby.needs_referee"));
  if (lacksScorekeeper(match) && room.seat !== null)
    return keepScoreButton(room, ".button.primary.huge");
  const startNow = () => afterWarning(room, () => start(room, 0));
  if (missing <= 0) return button(".button.primary.huge", startNow, t("lobby.start"));
  if (match.cards === "physical")
    return button(".button.huge", null, t("lobby.missing", { count: missing }));
  const count = room.game.bestWithBots - match.seats.length;
  const other = room.game.otherStartWithBots?.(room);
  return [
    other && button(".button.snug.other-start", () => start(room, count, other.options), other.label),
    button(
      ".button.primary.huge",
      () => start(room, count),
      icon("bot"),
      t("lobby.start_bots", { count }),
    ),
  ];
}

export function lobby(room) {
  const { match } = room;
  const [isHost, isPhysical] = [match.you.is_host, match.cards === "physical"];
  const hasRoom = match.seats.length < room.game.maxPlayers;
  const change = (options) => (room.local.lastChange = room.send("options/", { options }));
  const isNew = !room.isShared && isNewcomer(room);
  const isWatching = match.you.role === "spectator" && !room.isShared;
  const terms = isHost ? room.game.options(room, change) : !isNew && rulesOf(match.game);
  const ticket = room.code && h("section.panel.ticket", invitation(room.code));
  const table = standings(room.party, room.isShared);
  // A TV has room for the standings or the terms, and its host needs the options.
  const showsTerms = !room.isShared || isHost || !table;
  return h(
    "div.lobby",
    !isHost && h("p.waiting", t(isWatching ? "lobby.watching" : "lobby.waiting")),
    isWatching && takeSeatButton(room),
    isNew && firstRules(room),
    !isPhysical && ticket,
    h(
      "section.stack.guests",
      h("h2", t("lobby.players", { count: match.seats.length, most: room.game.maxPlayers })),
      isPhysical && (isHost || isScorekeeper(match)) && hasRoom && seatByName(room),
      !isWatching && !room.isShared && takeSeatButton(room),
      roster(room),
      readyButton(room),
      ratingNote(room),
      isHost &&
        h(
          "div.row",
          !isPhysical &&
            hasRoom &&
            button(".button", singleTap(() => addBot(room)), icon("bot"), t("lobby.add_bot")),
          !lacksScorekeeper(match) && keepScoreButton(room),
          invitationButtons(room),
          !room.isShared && inviteButton(room.party),
          otherGameButton(room),
        ),
    ),
    isPhysical && room.party && ticket,
    showsTerms && terms && h("section.panel.stack.terms", terms),
    !(room.isShared && showsTerms) && table,
    isHost && h("div.dock", startButton(room)),
  );
}
