// The entry in core/games.js for Cheating Moth.

import { getAll } from "../core/api.js";
import { h } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { play, rustle } from "../core/sound.js";
import { attempt, setState, speak } from "../core/ui.js";
import { ruledPoints } from "../disputes/amendments.js";
import { withShortNames } from "../match/names.js";
import { namedScores, narrate } from "../match/narration.js";
import { showStamp } from "../match/stamp.js";
import { choice, inSeconds, sum } from "../parts/controls.js";
import { pile } from "./cards.js";

export { avatar } from "./avatar.js";
export { corrections, entries } from "./corrections.js";
export { replayFrames } from "./replay.js";
export { scorekeeper } from "./scorekeeper.js";
export { table } from "./table.js";

export const minPlayers = 2;
export const maxPlayers = 6;
export const bestWithBots = 3;
export const theme = "night";
export const serverJudges = true;

const TURN_SECONDS = [15, 30, 60];

// Until the host has chosen, phones get the fair match.
const wantsDealEach = ({ options: chosen, cards }) =>
  chosen.deal_each ?? (cards === "virtual" || chosen.deals > 1);

export function options(room, change) {
  const { options: chosen, cards } = room.match;
  const deals = [
    ["each", t("moth.deal_each")],
    [1, t("moth.deal_once")],
  ];
  const chooseDeals = (count) =>
    change(count === "each" ? { deal_each: true } : { deal_each: false, deals: count });
  return [
    choice(t("moth.deals"), deals, wantsDealEach(room.match) ? "each" : chosen.deals, chooseDeals),
    h("p.hint", t("moth.deals.hint")),
    cards === "virtual" &&
      choice(t("moth.turn_time"), inSeconds(TURN_SECONDS), chosen.turn_seconds, (count) =>
        change({ turn_seconds: count }),
      ),
  ];
}

export function optionsAtStart({ match }) {
  return wantsDealEach(match) && !match.options.deal_each ? { deal_each: true } : null;
}

export function onMatch(room, before) {
  const { state, status, cards } = room.match;
  if (state.turn !== before?.state.turn || state.phase !== before?.state.phase) {
    Object.assign(room.local, { paying: [], faceUp: false });
  }
  if (status === "finished" && before?.status !== "finished" && cards === "virtual") {
    attempt(async () => (room.local.turns = await getAll(`${room.path}turns/`)));
  }
}

export function onEvent(room, event) {
  const { type, data } = event;
  const isMine = data.seat === room.seat;
  if (type === "card_laid") play("tap");
  if (type === "rustle") rustle(data.loudness);
  if (type === "announced") play("nectar");
  if (type === "match_finished") play("fanfare");
  if ((type === "turn_started" || type === "penalty_due") && isMine) {
    play("turn");
    speak(t(type === "turn_started" ? "moth.lay" : "moth.pay"));
  }
  if (type === "deal_ended" && !data.last) {
    showStamp(room, "news", t("moth.new_deal"), narrate(room.match, event));
  }
}

export function headline(room) {
  const { winners } = room.match.result;
  if (winners.length === 1 && winners[0] === room.seat) return t("result.you_win");
  const names = list(winners.map((seat) => room.name(seat)));
  return withShortNames(room.match, t("result.wins", { count: winners.length, names }));
}

export function scoreDetail({ match, local }, seat) {
  const counted = match.state.counted?.flatMap((deal) => deal.nectar_by_seat[seat]);
  const taken = local.turns
    ?.filter((turn) => turn.seat === seat)
    .flatMap((turn) => turn.nectar ?? []);
  const cards = counted ?? taken ?? [];
  // Totals that were entered over a count have no cards behind them.
  const addsUp = sum(cards) + ruledPoints(match, seat) === match.result.scores[seat];
  return addsUp && pile(cards, t("moth.nectar"));
}

export const sentences = {
  card_laid: ({ seat, card }, name) => [
    card ? "told.laid" : "told.laid_down",
    { name: name(seat), card },
  ],
  rustle: ({ seat, loudness }, name) => ["told.rustle", { name: name(seat), loudness }],
  penalty_paid: ({ seat, count }, name) => ["told.paid", { name: name(seat), count }],
  announced: ({ seat, card, nectar_count: count }, name) => [
    "told.announced",
    { name: name(seat), card, count },
  ],
  turn_reported: ({ report }, name) =>
    report.card && ["told.laid", { name: name(report.seat), card: report.card }],
  deal_ended: ({ deal, scores }, name) => [
    "told.deal_ended",
    { deal, scores: namedScores(scores, name) },
  ],
  turn_corrected: () => ["told.corrected"],
  nectar_corrected: () => ["told.corrected"],
};
