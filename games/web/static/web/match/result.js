import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { goingFromHere, once, openSheet } from "../core/ui.js";
import { amendmentsOnTv, amendmentsPanel } from "../disputes/amendments.js";
import { avatar } from "../parts/avatars.js";
import { button, range } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { invitation } from "../parts/invitation.js";
import { otherGameButton } from "../party/next-game.js";
import { standings } from "../party/standings.js";
import { isOfQueue, queueAgain } from "../queue/entering.js";
import { backLink } from "../tournament/place.js";
import { scoreList } from "./scores.js";
import { isScorekeeper } from "./seating.js";
import { verdictsButton } from "./verdicts.js";

const CONFETTI = 14;

const rematch = once(async (room) => {
  const go = goingFromHere();
  go(`match/${(await post(`${room.path}rematch/`)).id}`);
});

const handOver = once(async (room, seat) => {
  const { code } = await post(`${room.path}seats/${seat.id}/claims/`, {}, { secret: true });
  openSheet(t("claim", { name: nameOf(seat) }), () => [
    h("p", t("claim.hint")),
    invitation(code, "claim"),
  ]);
});

function podium(room, footer = null) {
  const { match } = room;
  const { winners } = match.result;
  const confetti = (n) => h(`i.seat-${n % 8}`, { vars: { n } });
  return h(
    "section.podium",
    h("div.confetti", { "aria-hidden": true }, range(1, CONFETTI).map(confetti)),
    icon("crown"),
    h(
      "div.winners",
      winners.map((seat) => avatar(match, seat)),
    ),
    h("h2", room.game.headline(room)),
    footer,
  );
}

function scores(room) {
  const { match } = room;
  const mayHandOver = (seat) => isScorekeeper(match) && !seat.user_id && !match.tournament;
  return scoreList(match, (seat) => [
    mayHandOver(seat) &&
      button(
        ".round",
        () => handOver(room, seat),
        { "aria-label": t("claim", { name: nameOf(seat) }) },
        icon("phone"),
      ),
    room.game.scoreDetail?.(room, seat.seat),
  ]);
}

function outcome(room) {
  const { match, isShared } = room;
  const amendments = isShared ? amendmentsOnTv(match, room.now) : amendmentsPanel(match);
  if (!match.result) return [h("h2.panel.centred", t(`result.${match.status}`)), amendments];
  const top = isShared ? podium(room, amendments) : [podium(room), amendments];
  return [top, room.game.summary?.(room), scores(room)];
}

function afterQueue(room) {
  const { rematch_id: rematchId, seats } = room.match;
  const hasOthers = seats.filter((seat) => seat.user_id).length > 1;
  return h(
    "div.dock.next-match",
    { "aria-live": "polite" },
    room.seat !== null && button(".button.primary.huge", () => queueAgain(room), t("rematch")),
    hasOthers &&
      button(
        ".button.other-game",
        () => rematch(room),
        t(rematchId ? "rematch.join" : "queue.same_people"),
      ),
  );
}

export function result(room) {
  const { match, party } = room;
  const isLatest = party?.data?.match_id === match.id;
  // A TV that is not the host is only looked at.
  const isTouched = !room.isShared || match.you.role === "table" || party?.isHost;
  return h(
    "div.result.stack",
    outcome(room),
    match.cards === "physical" && match.result && room.game.corrections(room),
    isLatest && standings(party, room.isShared),
    h(
      "div.row",
      match.started_at &&
        h("a.button", { href: `#/replay/${match.id}` }, icon("play"), t("replay")),
      match.started_at && verdictsButton(room),
      match.rated &&
        h("a.button", { href: `#/leaders/${match.game}` }, icon("crown"), t("leaders")),
    ),
    match.tournament && h("div.dock", backLink(match, ".button.primary.huge")),
    isOfQueue(match) && afterQueue(room),
    !match.tournament &&
      !isOfQueue(match) &&
      isTouched &&
      !party?.data?.closed_at &&
      h(
        "div.dock.next-match",
        { "aria-live": "polite" },
        button(
          ".button.primary.huge",
          () => rematch(room),
          t(match.rematch_id ? "rematch.join" : "rematch"),
        ),
        isLatest && (party.isHost || !room.isShared) && otherGameButton(room),
      ),
  );
}
