import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { ruledTag } from "../disputes/amendments.js";
import { icon } from "../parts/icons.js";
import { person } from "./pieces.js";

/** The result that counts, the highest score first. `more(seat)` ends each line. */
export function scoreList(match, more = () => null) {
  const { scores: points, winners } = match.result;
  const line = (seat) =>
    h(
      "li.entry.score",
      { class: { mine: seat.seat === match.you.seat } },
      person(match, seat.seat),
      winners.includes(seat.seat) && icon("crown", t("history.won")),
      ruledTag(match, seat.seat),
      h("span.points", digits(points[seat.seat])),
      more(seat),
    );
  const ranked = [...match.seats].sort((a, b) => points[b.seat] - points[a.seat]);
  return h("ol.entries", ranked.map(line));
}
