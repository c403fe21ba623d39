// Moth with virtual cards: the garden for everyone, and the hand and the moves for a player.

import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { setting } from "../core/ui.js";
import { withShortNames } from "../match/names.js";
import { countdown, prompt } from "../match/pieces.js";
import { button, iconButton, sum, toggle } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { cardButton, pile, sorted, stacks } from "./cards.js";
import { garden, moths } from "./garden.js";

const PENALTY_CARDS = 2;
// More cards in a row would be too narrow to tap on a small phone.
const LONGEST_HAND = 8;

function situation(room) {
  const { phase, active, payer, rustle } = room.match.state;
  const [isMine, name] = [active === room.seat, room.name(active)];
  if (phase === "verdict") return [t("waiting_for_verdict"), false];
  if (phase === "penalty") {
    return payer === room.seat
      ? [t("moth.pay"), true]
      : [t("moth.paying", { name: room.name(payer) }), false];
  }
  if (phase === "lay") return [t(isMine ? "moth.lay" : "moth.laying", { name }), isMine];
  if (isMine) return [t(rustle ? "moth.keep_cool" : "moth.reach"), true];
  return [t(rustle ? "moth.suspect" : "moth.watch", { name }), false];
}

function reach(room) {
  const most = room.legal("steal")?.max_count ?? 0;
  const count = Math.max(1, Math.min(room.local.stealCount ?? 1, most));
  const isSending = room.pending.length > 0;
  const stealCount = (by) => setting(room.local, { stealCount: count + by });
  return h(
    "div.reach",
    h(
      "div.stepper",
      iconButton("minus", t("moth.fewer"), most > 0 && count > 1 && stealCount(-1)),
      button(
        ".button.sly",
        most > 0 && !isSending && room.offer("steal", { count }),
        t("moth.steal", { count }),
      ),
      iconButton("plus", t("moth.more"), count < most && stealCount(1)),
    ),
    button(".button.sly", !isSending && room.offer("feint"), t("moth.feint")),
  );
}

function announce(room) {
  const wait = Math.ceil(room.secondsUntil(room.legal("announce")?.not_before));
  return button(
    ".button.primary.announce",
    !room.pending.length && room.offer("announce"),
    h("strong", t("moth.announce")),
    h("small", wait ? t("moth.announce.wait", { count: wait }) : t("moth.announce.hint")),
  );
}

function moves(room) {
  const { phase, active, payer, hand } = room.match.state;
  const { paying, faceUp } = room.local;
  if (payer === room.seat) {
    const cards = paying.map((index) => sorted(hand)[index]);
    const isReady = cards.length === PENALTY_CARDS;
    return button(
      ".button.primary.huge",
      isReady && room.offer("pay", { cards }),
      t("moth.pay.button"),
    );
  }
  if (active !== room.seat) {
    // Every theft rustles, so an accusation before that can only be wrong.
    const { rustle } = room.match.state;
    const hint = t(rustle ? "moth.accuse.hint" : "moth.accuse.wait");
    const label = [h("strong", icon("hand"), t("moth.accuse")), h("small", hint)];
    return button(".button.danger.accuse", rustle && room.offer("accuse"), label);
  }
  if (phase !== "lay") return [reach(room), announce(room)];
  return [
    h("p.tip", t("moth.lay.hint")),
    toggle(t("moth.face_up"), faceUp, setting(room.local, { faceUp: !faceUp })),
  ];
}

function handOf(room) {
  const { paying, faceUp } = room.local;
  const isPaying = Boolean(room.legal("pay"));
  function one({ value, places }) {
    const count = places.length;
    if (!isPaying) {
      return cardButton(value, room.offer("lay", { card: value, face_up: faceUp }), { count });
    }
    // A tap picks one more card of the stack, or if none can be, puts its cards back.
    const chosen = places.filter((place) => paying.includes(place)).length;
    const next =
      chosen < Math.min(count, PENALTY_CARDS)
        ? [...paying, places.find((place) => !paying.includes(place))].slice(-PENALTY_CARDS)
        : paying.filter((place) => !places.includes(place));
    return cardButton(value, setting(room.local, { paying: next }), { count, chosen });
  }
  const isLive = isPaying || Boolean(room.legal("lay"));
  const row = stacks(room.match.state.hand, LONGEST_HAND);
  return h(
    "div.hand",
    {
      role: "group",
      "aria-label": t("moth.your_hand"),
      class: { live: isLive },
      vars: { cards: Math.max(1, row.length) },
    },
    row.map(one),
  );
}

function ownNectar({ nectar, banked }, seat) {
  const points = digits(sum(nectar) + banked[seat]);
  return h(
    "div.own-nectar",
    h("strong", icon("drop"), `${t("moth.your_points")} ${points}`),
    pile(nectar, t("moth.nectar")),
  );
}

export function table(room) {
  const { state, options } = room.match;
  const [text, isYours] = situation(room);
  return [
    moths(room.match),
    garden(state, options.deals),
    prompt(withShortNames(room.match, text), isYours, countdown(room)),
    room.seat !== null && [h("div.moves", moves(room)), handOf(room), ownNectar(state, room.seat)],
  ];
}
