// The match's accusations, and disputing their verdicts.

import { getAll } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { attempt, redraw } from "../core/ui.js";
import { amendmentsOf, amendmentView } from "../disputes/amendments.js";
import { disputeView, latestOnly, openLiveSheet } from "../disputes/dispute.js";
import { draftFor, reasonForm } from "../disputes/forms.js";
import { noteSeen } from "../disputes/news.js";
import { verdictNotes } from "../disputes/words.js";
import { button, loading } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { verdictChangeButtons } from "./accusing.js";
import { narrateAccusation } from "./narration.js";

const DISPUTE_MS = 24 * 60 * 60 * 1000;

/** The parties for whom this device may dispute the verdict now. */
function speakersOf(room, { accuser, accused, verdict }) {
  const { you, seats, ended_at: endedAt } = room.match;
  const speaksFor = (seat) =>
    seat === you.seat || (you.role === "table" && !seats[seat].user_id && !seats[seat].bot);
  const isInTime = !endedAt || room.now - Date.parse(endedAt) < DISPUTE_MS;
  const isDecided = verdict === "caught" || verdict === "wrong";
  return isDecided && isInTime ? [accused, accuser].filter(speaksFor) : [];
}

function openVerdicts(room) {
  let [accusations, disputes] = [null, []];
  const disputing = new Set();
  const paths = [`${room.path}accusations/`, `disputes/?match_id=${room.match.id}`];
  const load = latestOnly(
    () => Promise.all(paths.map(getAll)),
    (answers) => {
      [accusations, disputes] = answers;
      for (const one of accusations) if (draftFor(one).values.text) disputing.add(one.id);
    },
  );

  function disputeOf(accusation, send) {
    const { match } = room;
    const dispute = disputes.find((one) => one.accusation.id === accusation.id);
    if (dispute) {
      noteSeen(dispute.id);
      return disputeView(dispute, match, send);
    }
    const ruled = amendmentsOf(match).find(({ ruling }) => ruling?.accusation_id === accusation.id);
    if (ruled) return amendmentView(match, ruled);
    const seats = speakersOf(room, accusation);
    if (!seats.length) return null;
    if (disputing.has(accusation.id)) return reasonForm(match, accusation, seats, send);
    const begin = () => {
      disputing.add(accusation.id);
      redraw();
    };
    return button(".button", begin, t("dispute"));
  }

  function entry(accusation, send) {
    return h(
      "li.panel.stack",
      { key: accusation.id },
      h("p.hint", t(`turn.${room.match.game}`, { number: accusation.turn })),
      h("p", h("strong", narrateAccusation(room.match, accusation))),
      verdictNotes(accusation, room.match.judge),
      verdictChangeButtons(room, accusation, () => attempt(load)),
      disputeOf(accusation, send),
    );
  }

  // Nothing announces a deletion or a redaction after the end, and the names come from the match.
  if (room.match.ended_at) room.connect();
  openLiveSheet(t("verdicts"), room.match.id, load, (send) => {
    if (!accusations) return loading();
    if (!accusations.length) return h("p", t("verdicts.none"));
    const newestFirst = [...accusations].reverse();
    return [
      h("p.hint", t("dispute.hint")),
      h("ol.entries", newestFirst.map((one) => entry(one, send))),
    ];
  });
}

export function verdictsButton(room) {
  const hasAccusations = room.game.serverJudges || room.match.judge !== "server";
  return (
    hasAccusations && button(".button", () => openVerdicts(room), icon("scales"), t("verdicts"))
  );
}
