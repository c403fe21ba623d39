// Moth with physical cards: its lines in the ledger, and correcting a turn.

import { Draft } from "../core/drafts.js";
import { t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { ifTakenInSheet } from "../core/ui.js";
import { openEntry } from "../match/entry.js";
import { ledgerButton } from "../match/ledger.js";
import { namedScores } from "../match/narration.js";
import { totalsCorrection } from "../match/totals.js";
import { button, choice, numbered, range } from "../parts/controls.js";
import { VALUES } from "./cards.js";
import { openRecount } from "./count.js";

/** Only a deal's last turn can have found the garden short. */
function openTurn(room, turn, isLast, done) {
  const { number, seat, caught } = turn;
  const mayBeShort = isLast && !caught;
  const standing = { card: turn.card, taken: turn.nectar_count };
  const draft = new Draft(`${room.match.id} turn ${number} ${turn.ended_at} ${Object.values(standing)}`, standing);
  const sending = (type, fields) =>
    !room.pending.length &&
    singleTap(() => draft.spendOn(room.act(type, { number, ...fields })).then(ifTakenInSheet(done)));

  function view() {
    const { card, taken } = draft.values;
    const short = mayBeShort && taken < card && { nectar_count: taken };
    return [
      choice(t("keeper.which_card", { name: room.name(seat) }), numbered(VALUES), card, (value) =>
        draft.change({ card: value, taken: value }),
      ),
      mayBeShort &&
        card &&
        choice(t("keeper.taken"), numbered(range(0, card)), taken, (count) =>
          draft.change({ taken: count }),
        ),
      button(".button.primary", card && sending("correct_turn", { card, ...short }), t("keeper.save")),
      turn.card && button(".button", sending("clear_turn"), t("keeper.clear_turn")),
    ];
  }

  openEntry(room, t("turn.moth", { number }), view);
}

function turnText(room, { seat, card, nectar_count: count }) {
  return t(card ? "told.announced" : "keeper.no_card", { name: room.name(seat), card, count });
}

export function entries(room, turns) {
  const lastBy = (deal) => turns.filter((turn) => turn.deal <= deal).at(-1)?.number ?? 0;
  const turnEntry = (turn) => ({
    turn: turn.number,
    caption: t("turn.moth", { number: turn.number }),
    text: turnText(room, turn),
    open:
      room.legal("correct_turn") &&
      ((done) => openTurn(room, turn, turn.number === lastBy(turn.deal), done)),
  });
  const countEntry = (counted) => ({
    turn: lastBy(counted.deal) + 0.5,
    caption: t("keeper.counted", { deal: counted.deal }),
    text: namedScores(counted.scores, (seat) => room.name(seat)),
    open: room.legal("correct_nectar") && (() => openRecount(room, counted)),
  });
  return [...turns.map(turnEntry), ...room.match.state.counted.map(countEntry)];
}

export const corrections = (room) => [totalsCorrection(room), ledgerButton(room)];
