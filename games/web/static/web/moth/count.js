// Moth with physical cards: a deal's nectar, card by card or as each player's points.

import { h } from "../core/dom.js";
import { Draft } from "../core/drafts.js";
import { digits, t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { closeSheet, ifTakenInSheet } from "../core/ui.js";
import { openEntry } from "../match/entry.js";
import { ledgerButton } from "../match/ledger.js";
import { person, seatOptions } from "../match/pieces.js";
import { seatsPointsForm } from "../match/totals.js";
import { button, choice, iconButton, sum } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { keypad, pile } from "./cards.js";

const dealOf = (state) => state.deal;

function pilesForm(room, type, deal, standing) {
  const { match } = room;
  const draft = new Draft(`${match.id} piles ${deal} ${JSON.stringify(standing)}`, {
    seat: 0,
    piles: standing ?? match.seats.map(() => []),
  });

  async function submit() {
    // Turns are optional here, and an exact count would bar correcting them afterwards.
    const fields = { deal, nectar_by_seat: draft.values.piles, skipped_turns: true };
    await draft.spendOn(room.act(type, fields)).then(ifTakenInSheet(closeSheet));
  }

  const line = (cards, seat) =>
    h(
      "li.entry.score",
      person(match, seat),
      h("span.points", digits(sum(cards))),
      pile(cards, t("moth.nectar")),
    );

  return () => {
    const { seat, piles } = draft.values;
    const settingPile = (cards) => () =>
      draft.change({ piles: piles.map((one, owner) => (owner === seat ? cards : one)) });
    return [
      choice(t("keeper.whose"), seatOptions(match), seat, (chosen) => draft.change({ seat: chosen })),
      h(
        "div.row",
        h("p.hint.grows", t("keeper.count.hint")),
        iconButton("undo", t("undo"), piles[seat].length > 0 && settingPile(piles[seat].slice(0, -1))),
      ),
      keypad(t("moth.nectar"), (value) => settingPile([...piles[seat], value])),
      h("ul.entries", piles.map(line)),
      button(".button.primary", room.offer(type) && singleTap(submit), t("keeper.count.done")),
    ];
  };
}

export function openCount(room) {
  const view = pilesForm(room, "report_nectar", room.match.state.deal);
  const reopen = singleTap(() => room.legal("report_nectar") && openCount(room));
  const back = button(".button.primary", reopen, icon("drop"), t("keeper.back_to_count"));
  openEntry(room, t("keeper.count"), () => [view(), ledgerButton(room, back)], dealOf);
}

function dealPointsForm(room, type, deal, scores) {
  const send = (typed) => room.act(type, { deal, scores: typed });
  const hint = t("keeper.counted", { deal });
  return seatsPointsForm(room, `deal ${deal}`, { scores, hint, send });
}

export function openDealPoints(room) {
  openEntry(room, t("totals"), dealPointsForm(room, "report_nectar", room.match.state.deal), dealOf);
}

export function openRecount(room, { deal, scores, nectar_by_seat: piles }) {
  if (sum(piles.flat()) === sum(scores)) {
    openEntry(room, t("keeper.counted", { deal }), pilesForm(room, "correct_nectar", deal, piles));
  } else {
    openEntry(room, t("totals"), dealPointsForm(room, "correct_nectar", deal, scores));
  }
}
