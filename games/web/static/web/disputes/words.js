// The sentences and quotations that disputes, verdicts and rulings share.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

// What the API puts in place of a text, or of some of its words.
const MARKERS = { "[deleted]": "dispute.deleted", "[redacted]": "dispute.redacted" };
const BRACKETED = /\[[a-z]+\]/g;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** With its markers in the reader's language. The writer's first letter still sets the direction. */
export function withMarkersTranslated(text) {
  const own = text.replace(BRACKETED, (word) => (MARKERS[word] ? "" : word));
  if (own === text) return text;
  const [letter] = own.match(/\p{L}/u) ?? [];
  const mark = letter ? (RIGHT_TO_LEFT.test(letter) ? "\u200f" : "\u200e") : "";
  return mark + text.replace(BRACKETED, (word) => (MARKERS[word] ? t(MARKERS[word]) : word));
}

/** On one line, and cut between whole characters. */
export function excerpt(text, longest) {
  const line = withMarkersTranslated(text).replace(/[\s\u2066-\u2069]+/g, " ");
  const characters = line.match(/\P{M}\p{M}*/gu) ?? [];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : line;
}

export const quote = (name, text) =>
  h(
    "blockquote",
    h("strong", h("bdi", name)),
    h("p", { dir: "auto" }, withMarkersTranslated(text)),
  );

export const charge = (game, { accuser, accused }, nameAt) =>
  t(`judge.${game}`, { accuser: nameAt(accuser), accused: nameAt(accused) });

/** Nothing for a verdict without a note, or one that the match's own judge gave. */
export function verdictNotes({ note, judged_by: judgedBy }, judge) {
  return [
    judgedBy === "server" && judge && judge !== "server" && h("p.hint", t(`verdict.silent.${judge}`)),
    note && quote(t(`role.${judgedBy ?? "table"}`), note),
  ];
}
