// Whether someone plays: sitting a round out, withdrawing and coming back.

import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { singleTap } from "../core/taps.js";
import { oncePer } from "../core/ui.js";
import { confirming } from "../parts/confirm.js";
import { button, toggle } from "../parts/controls.js";

const send = (tournament, { id }, changes) => tournament.send(`entrants/${id}/`, changes);
const change = oncePer((_, { id }, changes) => [id, changes], send);

/** The next round, and the latest while their table waits. An entry holds only one of them. */
function sitOutToggles(tournament, entrant) {
  const { round, rounds } = tournament.data;
  const isWaiting = tournament.tableOf(entrant)?.status === "lobby";
  const isOutNow = entrant.sits_out_round === round && tournament.data.open_tables > 0;
  const numbers = [(isWaiting || isOutNow) && round, round < rounds && round + 1];
  return numbers.filter(Boolean).map((number) => {
    const isOut = entrant.sits_out_round === number;
    const label = t("tournament.sit_out", { round: number });
    const changes = { sits_out_round: isOut ? null : number };
    const givesUpTable = isWaiting && number === round;
    const warning = t("tournament.sit_out.warning");
    const onclick = givesUpTable
      ? confirming(label, warning, () => send(tournament, entrant, changes))
      : singleTap(() => change(tournament, entrant, changes));
    return toggle(label, isOut, onclick);
  });
}

/** For the entrant, and for the organiser. */
export function attendance(tournament, entrant) {
  if (tournament.isOver) return null;
  const isOwn = entrant.id === tournament.data.you.entrant_id;
  const mayReturn = isOwn || !entrant.user_id;
  if (entrant.withdrawn) {
    const back = singleTap(() => change(tournament, entrant, { withdrawn: false }));
    return mayReturn && button(".button.primary", back, t("tournament.return"));
  }
  const warning = mayReturn
    ? t("tournament.withdraw.warning")
    : t("tournament.withdraw.other", { name: nameOf(entrant) });
  const label = t("tournament.withdraw");
  const withdraw = confirming(label, warning, () => send(tournament, entrant, { withdrawn: true }));
  return [sitOutToggles(tournament, entrant), button(".button", withdraw, label)];
}
