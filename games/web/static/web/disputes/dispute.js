// One dispute, as its parties and its judge see it: in a list, and in a sheet of its own.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { signed, t, when } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { refreshOnNotices } from "../core/notices.js";
import { attempt, once, openSheet, ui } from "../core/ui.js";
import { button, loading } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { getOwn } from "../party/party.js";
import { placeName } from "../tournament/place.js";
import { decisionText, remedyText } from "./amendments.js";
import { statementForm } from "./forms.js";
import { noteSeen } from "./news.js";
import { charge, quote, verdictNotes } from "./words.js";

const placeOf = ({ tournament, game }) => (tournament ? placeName(tournament) : t(`game.${game}`));

const partyAt = ({ opener, respondent }, seat) =>
  [opener, respondent].find((party) => party.seat === seat);

const chargeOf = (dispute) =>
  charge(dispute.game, dispute.accusation, (seat) => nameOf(partyAt(dispute, seat)));

function decisionView(dispute, match) {
  const { reason, adjustments } = dispute.decision;
  const line = (points, seat) => {
    const name = nameOf(match?.seats[seat] ?? partyAt(dispute, seat));
    return points !== 0 && h("li", t("told.score", { name, points: signed(points) }));
  };
  const decided = decisionText(dispute.status, dispute.final_verdict);
  return [
    quote(t("dispute.admin"), reason),
    h("p", h("strong", decided, " ", remedyText(dispute.decision))),
    dispute.decision.remedy_status === "applied" && adjustments && h("ul.changes", adjustments.map(line)),
  ];
}

/** `match` is null for a judge who has left it. */
export function disputeView(dispute, match, send) {
  const judge = t(dispute.accusation.judged_by === "table" ? "role.table" : "role.referee");
  return [
    dispute.status === "open" && h("p", h("span.tag.gold", t("dispute.open"))),
    quote(nameOf(dispute.opener), dispute.reason),
    dispute.statement && quote(nameOf(dispute.respondent), dispute.statement),
    dispute.referee_statement && quote(judge, dispute.referee_statement),
    dispute.decision && decisionView(dispute, match),
    statementForm(dispute, send),
  ];
}

/**
 * Opens a sheet that stays through the match's end, and calls `load` now and with each notice of
 * that match. `view` gets a function that posts a text, and resolves to true if it was taken.
 */
export function openLiveSheet(title, matchId, load, view) {
  const send = once(async (path, body) => {
    await post(path, body).finally(() => attempt(load));
    return true;
  });
  openSheet(title, () => view(send));
  const close = refreshOnNotices(load, ({ data }) => (data.match_id === matchId ? 0 : null));
  Object.assign(ui.sheet, { close, reload: () => attempt(load) });
  attempt(load);
}

/** Of loads that overlap, only the answer to the last is passed to `use`. */
export function latestOnly(fetchAll, use) {
  let [asked, used] = [0, 0];
  return async () => {
    const number = ++asked;
    const answer = await fetchAll();
    if (number < used) return;
    used = number;
    use(answer);
  };
}

export function openDispute(id, matchId) {
  let [dispute, match] = [];
  const load = latestOnly(
    () => Promise.all([getOwn(`disputes/${id}/`), getOwn(`matches/${matchId}/`)]),
    (answers) => ([dispute, match] = answers),
  );

  openLiveSheet(t("dispute.title"), matchId, load, (send) => {
    if (dispute === undefined) return loading();
    noteSeen(id);
    if (dispute === null) return h("p", t(match?.status === "playing" ? "dispute.not_yet" : "dispute.not_yours"));
    const { accusation } = dispute;
    const verdict = t(`verdict.${accusation.verdict}`);
    const turn = t(`turn.${dispute.game}`, { number: accusation.turn });
    return [
      h("p.hint", `${placeOf(dispute)} – ${turn}`),
      h("p", h("strong", chargeOf(dispute))),
      h("p", t(dispute.is_your_verdict ? "referee.your_verdict" : "dispute.verdict", { verdict })),
      verdictNotes(accusation, match?.judge),
      disputeView(dispute, match, send),
      match && !location.hash.endsWith(`match/${matchId}`) &&
        h("a.button", { href: `#/match/${matchId}` }, t("dispute.to_match")),
    ];
  });
}

export function disputeEntry(dispute) {
  const { id, status, opened_at: openedAt } = dispute;
  return h(
    "li",
    { key: id },
    button(
      ".entry.dispute",
      () => openDispute(id, dispute.match_id),
      { "data-dispute": id },
      h(
        "span.grows",
        chargeOf(dispute),
        h("small", placeOf(dispute), " – ", when(openedAt)),
        h("small", t(`dispute.${status}`)),
      ),
      dispute.can_answer ? h("span.tag.gold", t("referee.answer")) : icon("next"),
    ),
  );
}
