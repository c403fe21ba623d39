// Moth with physical cards: the table reports turns if it likes, accusations, and the nectar.

import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { closeSheet, openSheet, setState, setting } from "../core/ui.js";
import { openAccusation } from "../match/accusing.js";
import { withShortNames } from "../match/names.js";
import { person, prompt, seatOptions } from "../match/pieces.js";
import { keepScoreButton } from "../match/seating.js";
import { correctTotalsButton, openFinalScores, openScores, totalsButton } from "../match/totals.js";
import { button, choice, iconButton, range, sum } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { cardButton, pile } from "./cards.js";
import { moths } from "./garden.js";

const VALUES = range(1, 5);

const keypad = (label, press) =>
  h(
    "div.hand.live",
    { role: "group", "aria-label": label },
    VALUES.map((value) => cardButton(value, press(value))),
  );

/** Counts each player's pile. With `counted`, it corrects that deal's count. */
function openCount(room, counted) {
  const { match } = room;
  const type = counted ? "correct_nectar" : "report_nectar";
  const piles = counted ? [...counted.nectar_by_seat] : match.seats.map(() => []);
  const state = { seat: 0 };
  const settingPile = (cards) => setting(piles, { [state.seat]: cards });

  async function submit() {
    // Piles that differ in size from the reported turns mean that some turns went unreported.
    const sizes = room.legal("report_nectar")?.sizes ?? [];
    const skipped =
      type === "correct_nectar" || piles.some((cards, seat) => cards.length > sizes[seat]);
    const fields = { deal: counted?.deal, nectar_by_seat: piles, skipped_turns: skipped };
    if (await room.act(type, fields)) closeSheet();
  }

  const line = (cards, seat) =>
    h(
      "li.entry.score",
      person(match, seat),
      h("span.points", digits(sum(cards))),
      pile(cards, t("moth.nectar")),
    );

  openSheet(t("keeper.count"), () => [
    choice(t("keeper.whose"), seatOptions(match), state.seat, (seat) => setState(state, { seat })),
    h(
      "div.row",
      h("p.hint.grows", t("keeper.count.hint")),
      iconButton(
        "undo",
        t("undo"),
        piles[state.seat].length > 0 && settingPile(piles[state.seat].slice(0, -1)),
      ),
    ),
    keypad(t("moth.nectar"), (value) => settingPile([...piles[state.seat], value])),
    h("ul.entries", piles.map(line)),
    button(".button.primary", room.offer(type) && singleTap(submit), t("keeper.count.done")),
  ]);
}

/** Of several deals, the table may have the points of this one, or only those of the whole match. */
function openPoints(room) {
  if (room.match.options.deals === 1) return openFinalScores(room);
  const state = { type: "report_nectar" };
  const spans = [
    ["report_nectar", t("totals.deal")],
    ["report_totals", t("totals.match")],
  ];
  return openScores(room, (scores) => room.act(state.type, { scores }), {
    heading: () => choice(t("totals.of"), spans, state.type, (type) => setState(state, { type })),
  });
}

function openRecount(room, counted) {
  const { deal, scores, nectar_by_seat: piles } = counted;
  if (sum(piles.flat()) === sum(scores)) return openCount(room, counted);
  const send = (typed) => room.act("correct_nectar", { deal, scores: typed });
  return openScores(room, send, { scores });
}

export function corrections(room) {
  const { counted, totals } = room.match.state;
  const last = counted?.at(-1);
  if (totals) return correctTotalsButton(room);
  if (!last || !room.legal("correct_nectar")) return null;
  return button(".button", singleTap(() => openRecount(room, last)), icon("undo"), t("keeper.recount"));
}

function reports(room) {
  const turn = room.legal("report_turn");
  const accusable = room.legal("report_accusation")?.accused;

  function accuse() {
    const report = (accuser, accused) =>
      room.act("report_accusation", {
        accuser,
        accused,
        skipped_turns: !accusable.includes(accused),
      });
    const likeliest = accusable.length === 1 ? accusable[0] : null;
    openAccusation(room, t("moth.accuse"), report, { likeliest });
  }

  const count = singleTap(() => openCount(room));
  return [
    turn && [
      keypad(
        t("moth.laid"),
        (card) => turn.cards.includes(card) && singleTap(room.offer("report_turn", { card })),
      ),
      h("p.hint.centred", t("keeper.turns.hint")),
    ],
    button(".button.danger.huge", accusable && accuse, icon("hand"), t("moth.accuse")),
    h(
      "div.row",
      button(".button", singleTap(room.offer("retract_turn")), icon("undo"), t("undo")),
      button(
        ".button.primary",
        room.legal("report_nectar") && count,
        icon("drop"),
        t("keeper.count"),
      ),
    ),
    totalsButton(room, openPoints),
    corrections(room),
  ];
}

export function scorekeeper(room) {
  const { state, options, you } = room.match;
  const asks = { verdict: "waiting_for_verdict", count: "keeper.garden_empty" };
  const isTable = you.role === "table";
  const key = asks[state.phase] ?? (isTable ? "keeper.which_card" : "moth.laying");
  return [
    moths(room.match),
    options.deals > 1 && h("p.centred", t("moth.deal", { deal: state.deal, deals: options.deals })),
    prompt(
      withShortNames(room.match, t(key, { name: room.name(state.active) })),
      isTable && state.phase !== "verdict",
    ),
    isTable && reports(room),
    keepScoreButton(room),
  ];
}
