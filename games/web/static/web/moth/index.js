// What the match's screen needs to know of Cheating Moth.

import { getAll } from "../core/api.js";
import { h } from "../core/dom.js";
import { play, rustle } from "../core/sound.js";
import { attempt, setting, speak } from "../core/stage.js";
import { list, t } from "../core/words.js";
import { narrate } from "../match/narration.js";
import { raiseStamp } from "../match/stamp.js";
import { choice } from "../parts/controls.js";
import { pile } from "./cards.js";
import { corrections, scorekeeper } from "./scorekeeper.js";
import { table } from "./table.js";

const TURN_SECONDS = [15, 30, 60];

// The number of players is known only at the start, so that is when "one each" becomes a number.
const wantsDealEach = ({ local, match }) => local.dealEach ?? match.cards === "virtual";

function options(room, change) {
  const { options: chosen, cards } = room.match;
  const deals = [
    [true, t("moth.deal_each")],
    [false, t("moth.deal_once")],
  ];
  const seconds = TURN_SECONDS.map((count) => [count, t("seconds", { count })]);
  const chooseDeals = (dealEach) => setting(room.local, { dealEach })();
  return [
    choice(t("moth.deals"), deals, wantsDealEach(room), chooseDeals),
    h("p.hint", t("moth.deals.hint")),
    cards === "virtual" &&
      choice(t("moth.turn_time"), seconds, chosen.turn_seconds, (count) =>
        change({ turn_seconds: count }),
      ),
  ];
}

function optionsAtStart(room) {
  const deals = wantsDealEach(room) ? room.match.seats.length : 1;
  return deals === room.match.options.deals ? null : { deals };
}

function changed(room, before) {
  const { state, status, cards } = room.match;
  if (state.turn !== before?.state.turn || state.phase !== before?.state.phase) {
    Object.assign(room.local, { paying: [], faceUp: false });
  }
  if (status === "finished" && before?.status !== "finished" && cards === "virtual") {
    attempt(async () => (room.local.turns = await getAll(`${room.path}turns/`)));
  }
}

function happened(room, event) {
  const { type, data } = event;
  const isMine = data.seat === room.seat;
  if (type === "card_laid") play("tap");
  if (type === "rustle") rustle(data.loudness);
  if (type === "announced") play("nectar");
  if ((type === "turn_started" || type === "penalty_due") && isMine) {
    play("turn");
    speak(t(type === "turn_started" ? "moth.lay" : "moth.pay"));
  }
  if (type === "deal_ended" && !data.last) {
    raiseStamp(room, "news", t("moth.new_deal"), narrate(room.match, event));
  }
}

function headline(room) {
  const { winners } = room.match.result;
  if (winners.length === 1 && winners[0] === room.seat) return t("result.you_win");
  return t("result.wins", {
    count: winners.length,
    names: list(winners.map((seat) => room.name(seat))),
  });
}

function scoreDetail({ match, local }, seat) {
  const counted = match.state.counted?.flatMap((deal) => deal.nectar_by_seat[seat]);
  const taken = local.turns
    ?.filter((turn) => turn.seat === seat)
    .flatMap((turn) => turn.nectar ?? []);
  return pile(counted ?? taken ?? [], t("moth.nectar"));
}

export const moth = {
  fewest: 2,
  most: 6,
  bestWithBots: 3,
  options,
  optionsAtStart,
  changed,
  happened,
  table,
  scorekeeper,
  corrections,
  headline,
  scoreDetail,
};
