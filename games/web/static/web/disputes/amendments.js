// What was decided about an ended match, and how that changed its result, for everyone in it.

import { h } from "../core/dom.js";
import { signed, t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { withShortNames } from "../match/names.js";
import { sum } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { charge, excerpt, quote } from "./words.js";

const TV_PAGE_MS = 8000;
const TV_REASON_CHARACTERS = 160;
const BRIEF_REASON_CHARACTERS = 80;

/** The notices after which an ended match has more to show. */
export const AMENDING = /^(result_revised|ruling_published|dispute_decided|match_ended)$/;

const hasAdminsWords = (revision) => ["ruling", "admin"].includes(revision?.cause);

/** Oldest first, each as { ruling, revision } with at least one. Corrections in a row are one. */
export function amendmentsOf({ rulings, revisions }) {
  const found = rulings.filter((ruling) => !ruling.revision).map((ruling) => ({ ruling }));
  let last = null;
  for (const revision of revisions) {
    if (revision.scores && revision.cause !== "ruling" && revision.cause === last?.revision.cause) {
      last.revision = { ...revision, scores_before: last.revision.scores_before };
    } else {
      const ruling = rulings.find((one) => one.dispute_id === revision.dispute_id);
      found.push((last = { ruling, revision }));
    }
  }
  const timeOf = ({ ruling, revision }) => Date.parse(revision?.at ?? ruling.decided_at);
  return found.sort((a, b) => timeOf(a) - timeOf(b));
}

/** What rulings have added to a seat's score. */
export function ruledPoints({ revisions }, seat) {
  const ruled = revisions.filter(({ cause, scores }) => cause === "ruling" && scores);
  return sum(ruled.map((one) => one.scores[seat] - one.scores_before[seat]));
}

export function ruledTag(match, seat) {
  const points = ruledPoints(match, seat);
  return points !== 0 && h("span.tag.ruled", icon("scales", t("ruling.points")), h("bdi", signed(points)));
}

/** Of a ruling, or of a dispute's `decision`. */
export function remedyText({ remedy, remedy_status: status }) {
  if (remedy === "none") return t("remedy.none");
  return status === "dropped" ? t("remedy.dropped") : t(`remedy.${remedy}.${status}`);
}

export const decisionText = (status, verdict) =>
  t(`ruling.${status}`, { verdict: t(`verdict.${verdict}`) });

function headline({ ruling, revision }) {
  if (ruling) return `${decisionText(ruling.status, ruling.final_verdict)} ${remedyText(ruling)}`;
  return t(`revision.${revision.cause}.${revision.scores ? "scores" : "void"}`);
}

function scoreChanges(match, { scores, scores_before: before }) {
  const line = (after, seat) => {
    const values = { name: nameOf(match.seats[seat]), before: before[seat], after };
    return after !== before[seat] && h("li", withShortNames(match, t("revision.change", values)));
  };
  return scores && h("ul.changes", scores.map(line));
}

function subject(match, ruling) {
  const turn = t(`turn.${match.game}`, { number: ruling.turn });
  const charged = charge(match.game, ruling, (seat) => nameOf(match.seats[seat]));
  return h("p.hint", `${turn}: `, withShortNames(match, charged));
}

export function amendmentView(match, amendment) {
  const { revision } = amendment;
  return [
    h("p", h("strong", headline(amendment))),
    revision && scoreChanges(match, revision),
    hasAdminsWords(revision) && quote(t("dispute.admin"), revision.reason),
  ];
}

export function amendmentsPanel(match) {
  const found = amendmentsOf(match);
  const item = (one) => h("li", one.ruling && subject(match, one.ruling), amendmentView(match, one));
  return found.length > 0 && h("ol.panel.amendments", { "aria-label": t("amendments") }, found.map(item));
}

/** A TV does not scroll and nobody touches it, so it shows one at a time, in short. */
export function amendmentsOnTv(match, now) {
  const found = amendmentsOf(match);
  if (!found.length) return null;
  const index = Math.floor(now / TV_PAGE_MS) % found.length;
  const { ruling, revision } = found[index];
  return h(
    "div.panel.amendments",
    ruling && subject(match, ruling),
    h("p", h("strong", headline(found[index]))),
    hasAdminsWords(revision) && h("p", { dir: "auto" }, excerpt(revision.reason, TV_REASON_CHARACTERS)),
    found.length > 1 && h("p.hint", t("tournament.tv.page", { page: index + 1, pages: found.length })),
  );
}

/** For a row of a list. */
export function amendmentsInBrief(match) {
  const reason = ({ reason: text }) => h("q", h("bdi", excerpt(text, BRIEF_REASON_CHARACTERS)));
  const line = (one) =>
    h("small.amended", icon("scales"), " ", headline(one), hasAdminsWords(one.revision) && [" ", reason(one.revision)]);
  return amendmentsOf(match).map(line);
}
