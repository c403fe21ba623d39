// Steps through an ended match, with its secrets open.

import { download, get, getAll } from "../core/api.js";
import { h } from "../core/dom.js";
import { GAMES } from "../core/games.js";
import { t } from "../core/i18n.js";
import { refreshOnNotices } from "../core/notices.js";
import { attempt, once, redraw } from "../core/ui.js";
import { AMENDING, amendmentsPanel } from "../disputes/amendments.js";
import { narrate } from "../match/narration.js";
import { scoreList } from "../match/scores.js";
import { button, errorPanel, iconButton, loading } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

const STEP_MS = 1600;

/** The game's own frames end with the scores as played. */
function revisedEnd(match) {
  const finished = { type: "match_finished", data: match };
  return {
    caption: () => (match.result ? narrate(match, finished) : t("result.void")),
    view: () => match.result && scoreList(match),
  };
}

export function replayScreen(id) {
  let match, frames, failure, timer;
  let position = 0;

  async function load() {
    const loaded = await get(`matches/${id}/`);
    const events = loaded.ended_at ? await getAll(`matches/${id}/events/`) : [];
    const isRevised = loaded.revisions.length > 0 && loaded.started_at;
    const played = events.filter(({ type }) => !isRevised || type !== "match_finished");
    match = loaded;
    frames = GAMES[match.game].replayFrames(match, played);
    if (isRevised) frames.push(revisedEnd(match));
  }

  function show(wanted, keepsPlaying = false) {
    position = wanted;
    clearTimeout(timer);
    const goesOn = keepsPlaying && position < frames.length - 1;
    timer = goesOn ? setTimeout(() => show(position + 1, true), STEP_MS) : null;
    redraw();
  }

  const save = once(() => download(`matches/${id}/document/`, `${match.game}-${match.code}.json`));

  function controls() {
    const last = frames.length - 1;
    return h(
      "div.transport",
      iconButton("back", t("replay.back"), position > 0 && (() => show(position - 1))),
      timer
        ? iconButton("pause", t("replay.pause"), () => show(position))
        : iconButton("play", t("replay.play"), () =>
            show(position < last ? position + 1 : 0, true),
          ),
      iconButton("next", t("replay.next"), position < last && (() => show(position + 1))),
      h("progress", { max: Math.max(last, 1), value: position, "aria-label": t("replay") }),
    );
  }

  function view() {
    if (failure) return errorPanel(failure.message);
    if (!frames) return loading();
    if (!frames.length) return errorPanel(t("replay.empty"));
    return h(
      "div.replay.stack",
      controls(),
      h("p.caption", { "aria-live": "polite" }, frames[position].caption()),
      frames[position].view(),
      amendmentsPanel(match),
      h(
        "div.row",
        h("a.button", { href: `#/match/${id}` }, icon("crown"), t("replay.result")),
        button(".button", save, icon("save"), t("replay.save")),
      ),
    );
  }

  const refresh = () => attempt(load, (refusal) => (failure = refusal));
  let isStale = false;

  function delayOf({ type, data }) {
    isStale ||= data.match_id === id && AMENDING.test(type);
    return isStale ? 0 : null;
  }

  async function reloadIfStale() {
    if (!isStale) return;
    isStale = false;
    await load().catch((refusal) => {
      isStale = true;
      throw refusal;
    });
  }

  const stop = refreshOnNotices(reloadIfStale, delayOf);
  refresh();
  return {
    title: () => t("replay"),
    game: () => match?.game,
    view,
    languageChanged: refresh,
    close() {
      clearTimeout(timer);
      stop();
    },
  };
}
