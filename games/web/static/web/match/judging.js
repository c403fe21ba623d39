// The desk of whoever judges: the referee, or a table with physical cards.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, field } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { countdown } from "./pieces.js";

function evidence({ reach, stolen_count: count }, name) {
  const key = { steal: "judge.stole", feint: "judge.feinted" }[reach] ?? "judge.still";
  return h("p.evidence", icon("eye"), t(key, { name, count }));
}

function accusationCase(room, accusation) {
  const [accuser, accused] = [room.name(accusation.accuser), room.name(accusation.accused)];
  const noteId = `note-${accusation.id}`;
  const give = (verdict) =>
    room.offer("verdict") &&
    (() => {
      const note = document.getElementById(noteId).value;
      room.act("verdict", { accusation: accusation.id, verdict, note });
    });
  return h(
    "div.case.stack",
    { key: accusation.id },
    h(
      "div.row",
      h("h2.grows", t(`judge.${room.match.game}`, { accuser, accused })),
      countdown(room, accusation.deadline),
    ),
    accusation.evidence && evidence(accusation.evidence, accused),
    field(t("judge.note"), { id: noteId, maxlength: 1000 }),
    h(
      "div.row",
      button(".button.danger", give("caught"), icon("check"), t("verdict.caught")),
      button(".button", give("wrong"), icon("close"), t("verdict.wrong")),
    ),
  );
}

export function judgeDesk(room) {
  const { state, you, paused_at: pausedAt } = room.match;
  const waiting = room.legal("verdict")?.accusations ?? [];
  const known = state.accusations ?? [state.accusation];
  const cases = known.filter((accusation) => waiting.includes(accusation?.id));
  if (you.role !== "referee" && !cases.length) return null;
  const clock = pausedAt ? "resume" : "pause";
  return h(
    "section.panel.stack.desk",
    cases.map((accusation) => accusationCase(room, accusation)),
    you.role === "referee" &&
      h(
        "div.row",
        h("p.grows", icon("scales"), " ", t(cases.length ? "role.referee" : "judge.idle")),
        button(
          ".button.snug",
          room.offer(clock),
          icon(pausedAt ? "play" : "pause"),
          t(`judge.${clock}`),
        ),
      ),
  );
}
