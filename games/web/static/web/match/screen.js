// A match's screen: the lobby, the game as this role sees it, or the result.

import { get, me, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { play } from "../core/sound.js";
import { attempt, closeSheet, go, once, openSheet, redraw, speak, ui } from "../core/ui.js";
import { keepAwake } from "../core/wake-lock.js";
import { amendmentsOf } from "../disputes/amendments.js";
import { button, errorPanel, loading } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { codeBadge, invitation } from "../parts/invitation.js";
import { isTv } from "../party/party.js";
import { leaveButton, partyButton } from "../party/people.js";
import { safetyButton } from "../safety/match.js";
import { noteEndSeen } from "../screens/inbox.js";
import { tableLobby } from "../tournament/lobby.js";
import { backLink, placeName } from "../tournament/place.js";
import { closeOvertakenEntry } from "./entry.js";
import { absentHost, absentHostBanner, dismissOfficialButtons, takeHostButton } from "./hosting.js";
import { judgeDesk } from "./judging.js";
import { invitationButtons, lobby } from "./lobby.js";
import { withShortNames } from "./names.js";
import { narrate, narrateRevision, verdictRemark } from "./narration.js";
import { joinAgain } from "./readiness.js";
import { result } from "./result.js";
import { Room } from "./room.js";
import { showStamp, stamp } from "./stamp.js";
import { Succession } from "./succession.js";
import { verdictsButton } from "./verdicts.js";

const STORY_LINES = 3;
const RECHECK_MS = 15_000;
const CHANGES_VERDICTS = /^(accusation_|verdict_)/;

const listener = {
  onMatch(room, before) {
    room.game.onMatch(room, before);
    if (room.match.ended_at) noteEndSeen(room.match.id);
    closeOvertakenEntry(room);
    if (before && before.status !== room.match.status) {
      if (ui.sheet?.reload) ui.sheet.reload();
      else ui.sheet = null;
      scrollTo(0, 0);
    }
  },

  onEvent(room, event) {
    const [line, { data }] = [narrate(room.match, event) ?? narrateRevision(room.match, event), event];
    if (line) speak(line);
    if (event.type === "verdict_given" && data.verdict !== "lapsed") {
      const hasRemark = Boolean(verdictRemark(room.match, data));
      showStamp(room, data.verdict, t(`verdict.${data.verdict}`), line, hasRemark);
      play(data.verdict);
    }
    if (CHANGES_VERDICTS.test(event.type)) ui.sheet?.reload?.();
    room.game.onEvent(room, event);
  },

  onTick(room) {
    keepAwake(room.match.status === "playing" || room.isShared);
    recheck(room);
    closeOvertakenEntry(room);
    room.game.onTick?.(room);
    const turnsPages = room.isShared && amendmentsOf(room.match).length > 1;
    if (!room.match.ended_at || turnsPages) redraw();
  },
};

function story(room) {
  const lines = room.events.map((event) => [event.seq, narrate(room.match, event)]);
  const told = lines
    .filter(([, line]) => line)
    .slice(-STORY_LINES)
    .reverse();
  return h(
    "ol.story",
    { "aria-label": t("story") },
    told.map(([key, line]) => h("li", { key }, withShortNames(room.match, line))),
  );
}

function pauseBanner(room) {
  const { paused_at: pausedAt, waiting, you } = room.match;
  const mayResume = you.role !== "referee" && room.legal("resume");
  if (!pausedAt) return null;
  return h(
    "p.banner",
    icon("pause"),
    t(waiting ? "paused.waiting" : "paused"),
    mayResume && button(".button.primary", room.offer("resume"), t("judge.resume")),
  );
}

/** No stream tells who may resume as time passes, nor what is corrected after the end. */
function recheck(room) {
  const { paused_at: pausedAt, ended_at: endedAt, legal_actions: legal } = room.match;
  const isStuck = pausedAt && room.seat !== null && !room.legal("resume");
  const isCorrectable = endedAt && legal.length > 0;
  const since = Math.max(Date.parse(room.match.now), room.local.recheckedAt ?? 0);
  if (!(isStuck || isCorrectable) || !room.isOnline || room.now - since < RECHECK_MS) return;
  room.local.recheckedAt = room.now;
  attempt(async () => room.accept(await get(room.path)));
}

function banners(room) {
  const { match } = room;
  const own = match.status === "playing" && match.seats[room.seat];
  return h(
    "div.banners",
    { role: "status" },
    !room.isOnline && h("p.banner.offline", icon("away"), t("offline")),
    pauseBanner(room),
    match.to_be_voided && h("p.banner.voided", icon("scales"), t("to_be_voided")),
    absentHostBanner(room),
    (own?.bot || own?.left) &&
      h(
        "p.banner.stand-in",
        icon("bot"),
        t(own.bot ? "stand_in" : "you_left"),
        button(".button.primary", () => joinAgain(room), t("stand_in.back")),
      ),
  );
}

function playing(room) {
  const { game } = room;
  return h(
    `div.play.play-${room.match.game}`,
    { class: { seated: room.seat !== null && room.match.cards === "virtual" } },
    judgeDesk(room),
    room.match.cards === "physical" ? game.scorekeeper(room) : game.table(room),
    !game.isRevealing?.(room) && story(room),
  );
}

const leave = once(async (room) => {
  await post(`${room.path}leave/`);
  go("");
});

function menu(room) {
  const { match } = room;
  const mayInvite = match.you.is_host && match.status === "playing";
  const warning = match.status === "playing" && room.seat !== null && h("p", t("leave.warning"));
  const confirmLeaving = () =>
    openSheet(t("leave"), () => [
      warning,
      button(".button.danger", () => leave(room), t("leave")),
      button(".button", closeSheet, t("leave.stay")),
    ]);
  if (match.tournament) {
    return [
      backLink(match),
      match.status !== "lobby" && verdictsButton(room),
      safetyButton(match),
      warning && button(".button", confirmLeaving, t("leave")),
    ];
  }
  const isInParty = room.party?.isOpen;
  return [
    partyButton(room.party),
    match.status !== "lobby" && verdictsButton(room),
    match.status === "playing" &&
      !isInParty &&
      button(
        ".button",
        () => openSheet(t("invite.watch"), () => invitation(match.code)),
        icon("eye"),
        t("invite.watch"),
      ),
    mayInvite && [invitationButtons(room), dismissOfficialButtons(room)],
    absentHost(room) && takeHostButton(room),
    safetyButton(match),
    !(isInParty && match.ended_at) &&
      button(
        ".button",
        warning ? confirmLeaving : () => leave(room),
        t(match.ended_at ? "leave.ended" : "leave"),
      ),
    isInParty && leaveButton(room.party),
  ];
}

export function matchScreen(id) {
  if (!me()) return { title: () => t("match"), view: () => errorPanel(t("match.not_yours")) };
  const room = new Room(id, {
    ...listener,
    onMatch(...change) {
      listener.onMatch(...change);
      succession.update();
    },
  });
  const succession = new Succession(room);

  function body() {
    if (room.match.status === "lobby") return room.match.tournament ? tableLobby(room) : lobby(room);
    return room.match.ended_at && !room.game.isRevealing?.(room) ? result(room) : playing(room);
  }

  function view() {
    const { failure } = room;
    succession.moveOn();
    if (failure) return errorPanel(failure.status === 404 ? t("match.not_yours") : failure.message);
    if (!room.match) return room.isOnline ? loading() : h("p.loading", t("offline"));
    return [banners(room), body(), stamp(room)];
  }

  function badge() {
    const { match, party } = room;
    const isOpen = match && !match.tournament && (party ? party.isOpen : !match.ended_at);
    return isOpen && room.isShared && match.status !== "lobby" && codeBadge(room.code);
  }

  function title() {
    const { match } = room;
    if (match?.tournament && match.status !== "lobby") return placeName(match.tournament);
    return t(match ? `game.${match.game}` : "match");
  }

  return {
    view,
    badge,
    title,
    game: () => room.match?.game,
    isShared: () => (room.match ? room.isShared : isTv()),
    menu: () => room.match && !room.failure && menu(room),
    languageChanged() {
      delete room.local.cues;
      room.connect();
    },
    close() {
      room.close();
      succession.close();
      keepAwake(false);
    },
  };
}
