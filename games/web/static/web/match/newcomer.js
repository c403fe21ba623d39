// The short rules at the top of a lobby, for someone who has not played its game here.

import { get, me } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";
import { singleTap } from "../core/taps.js";
import { attempt, redraw } from "../core/ui.js";
import { button } from "../parts/controls.js";
import { rulesOf } from "../parts/rules.js";
import { isScorekeeper } from "./seating.js";

const MATCHES_CHECKED = 5;

const storedName = ({ game }) => `knows.${game}`;
const knowsRules = (match) => readStored(storedName(match)) === me()?.id;

function noteKnown(match) {
  writeStored(storedName(match), me()?.id);
  redraw();
}

async function checkHistory({ match, local }) {
  const path = `matches/?game=${match.game}&status=finished&limit=${MATCHES_CHECKED}`;
  const page = await attempt(
    () => get(path),
    () => {},
  );
  const tookPart = (one) => one.you.seat !== null || isScorekeeper(one);
  if (page?.results.some(tookPart)) return noteKnown(match);
  local.isNewcomer = true;
  return redraw();
}

/** False until the server has answered, so that nobody else sees the rules come and go. */
export function isNewcomer(room) {
  const { match, local } = room;
  if (knowsRules(match)) return false;
  local.historyCheck ??= checkHistory(room);
  return Boolean(local.isNewcomer);
}

export function firstRules({ match }) {
  return h(
    "section.panel.stack.first-rules",
    h("h2", t("rules")),
    rulesOf(match.game),
    button(".button.snug", singleTap(() => noteKnown(match)), t("rules.understood")),
  );
}
