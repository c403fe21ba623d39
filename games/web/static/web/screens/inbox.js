// What waits for the user, on the home screen: matches, parties, tournaments, invitations and
// unread notices.

import { get, getAll, me, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { refreshOnNotices } from "../core/notices.js";
import { readStored, writeStored } from "../core/storage.js";
import { go, oncePer } from "../core/ui.js";
import { openDispute } from "../disputes/dispute.js";
import { setUnread, unseenNews } from "../disputes/news.js";
import { button, iconButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { setTv } from "../party/party.js";
import { openPerson } from "../safety/person.js";
import { placeName, routeOf, tournamentName } from "../tournament/place.js";

const SHOWN = 5;
const ENDS_REMEMBERED = 50;
// The other types tell what the open matches and the invitations show.
const TOLD = /^(transfer_|dispute_|report_|name_reset|referee_|result_revised|match_ended|invitation_declined|tournament_changed)/;
const TOURNAMENT_DELAY_MS = 3000;

const endsSeen = () => readStored("ends_seen") ?? [];

/** Someone who saw a match end needs no notice of it. */
export function noteEndSeen(matchId) {
  if (endsSeen().includes(matchId)) return;
  writeStored("ends_seen", [matchId, ...endsSeen()].slice(0, ENDS_REMEMBERED));
}

function isNews({ type, data }) {
  if (type !== "match_ended") return TOLD.test(type);
  return data.status === "finished" && !endsSeen().includes(data.match_id);
}

// A tournament's notices come often, and to all of its people at once.
const delayOf = ({ type }) =>
  type === "tournament_changed" ? (1 + Math.random()) * TOURNAMENT_DELAY_MS : 0;

function routeTo({ match_id: match, party_id: party, tournament_id: tournament }) {
  if (match) return `match/${match}`;
  if (tournament) return `tournament/${tournament}`;
  return party ? `party/${party}` : "";
}

function invitationText({ kind, inviter, game }) {
  const name = nameOf(inviter);
  return t(`home.invited.${kind}`, { name, game: game && t(`game.${game}`) });
}

function moderatorsWord(type, { status, is_present_name: isPresent }) {
  if (type === "report_decided") return t(`notice.report_decided.${status}`);
  return type === "name_reset" && t(isPresent ? "notice.name_reset" : "notice.name_reset.earlier");
}

export function inbox() {
  const empty = { matches: [], parties: [], tournaments: [], invitations: [], news: [] };
  let state = empty;

  async function refresh() {
    const list = async (path) => (await get(path)).results;
    const [open, playing, parties, tournaments, invitations, unread, cases] = await Promise.all([
      getAll("me/matches/"),
      list("matches/?status=playing&limit=2"),
      list("parties/?limit=5"),
      list("tournaments/?limit=20"),
      list("me/invitations/"),
      getAll("me/notices/?unread=true"),
      list("me/accusations/?limit=1"),
    ]);
    // Someone who has left a match in play can still take their seat back.
    const isLeft = ({ id }) => !open.some((one) => one.id === id);
    const matches = [...open, ...playing.filter(isLeft).map((one) => ({ ...one, your_turn: false }))];
    const isBetween = (party) => !open.some((one) => one.party_id === party.id);
    const news = unseenNews(unread).filter(isNews);
    setUnread(unread);
    // An organiser and a referee are in every match of their tournament.
    const isOwn = ({ id, tournament, role }) =>
      !tournament || role === "player" || tournaments.some(({ you }) => you.match_id === id);
    state = {
      matches: matches.filter(isOwn),
      parties: parties.filter(isBetween),
      tournaments: tournaments.filter(({ status }) => status !== "finished"),
      invitations,
      news,
      isJudge: open.some(({ role }) => role === "referee") || cases.length > 0,
      hasCase: cases.some((one) => !one.is_backup),
    };
    if (unread.length && !news.length) await post("me/notices/read/", { seq: unread.at(-1).seq });
  }

  /** Or each game against bots would leave a party behind. */
  function leaveSoloParties() {
    const isSolo = ({ members, standings }) => members.length === 1 && standings.length <= 1;
    const leaving = state.parties.filter(isSolo).map(({ id }) => post(`parties/${id}/leave/`));
    return Promise.allSettled(leaving);
  }

  const markRead = oncePer(
    (seq) => seq,
    async (seq) => {
      await post("me/notices/read/", { seq });
      await refresh();
    },
  );

  const answer = oncePer(
    ({ id }) => id,
    async ({ id }, verb) => {
      const place = await post(`me/invitations/${id}/${verb}/`).finally(refresh);
      if (verb !== "accept") return;
      setTv(false);
      go(place.party_id ? `party/${place.party_id}` : routeTo(place));
    },
  );

  const match = (one) =>
    h(
      "a.button.resume",
      { key: one.id, href: `#/match/${one.id}` },
      icon("play"),
      one.tournament ? placeName(one.tournament) : t("home.resume", { game: t(`game.${one.game}`) }),
      one.your_turn && h("span.tag.gold", t("home.your_turn")),
    );

  const desk = () =>
    h(
      "a.button.resume",
      { href: "#/referee", "data-desk": true },
      icon("scales"),
      t("referee.title"),
      state.hasCase && h("span.tag.gold", t("referee.wanted")),
    );

  const party = (one) =>
    h(
      "a.button.resume",
      { key: one.id, href: `#/party/${one.id}` },
      icon("star"),
      t("home.party", { code: one.code }),
    );

  const tournament = (one) =>
    h(
      "a.button.resume",
      { key: one.id, href: `#/${routeOf(one)}` },
      icon("cup"),
      h("bdi", tournamentName(one)),
    );

  function invited(one) {
    return h(
      "section.panel.stack.invited",
      { key: one.id },
      h(
        "div.flagged",
        h("p", invitationText(one)),
        iconButton("flag", t("safety"), () => openPerson(one.inviter, null, refresh)),
      ),
      h(
        "div.row",
        button(".button.primary", () => answer(one, "accept"), t("home.accept")),
        button(".button", () => answer(one, "decline"), t("home.decline")),
      ),
    );
  }

  function notice({ seq, type, data }) {
    const told = moderatorsWord(type, data);
    if (told) return h("li.entry", { key: seq }, icon("flag"), h("span.grows", told));
    const href = `#/${routeTo(data)}`;
    const key = data.change ? `notice.${type}.${data.change}` : `notice.${type}`;
    const text = t(key, { game: data.game && t(`game.${data.game}`) });
    const content = [h("span.grows", text), icon("next")];
    const read = () => openDispute(data.dispute_id, data.match_id);
    const entry = data.dispute_id ? button(".entry.dispute", read, content) : h("a.entry", { href }, content);
    return h("li", { key: seq }, entry);
  }

  function view() {
    const news = unseenNews(state.news).slice(0, SHOWN);
    const urgentFirst = [...state.matches].sort((a, b) => b.your_turn - a.your_turn);
    return h(
      "div.inbox.stack",
      { "aria-live": "polite" },
      state.isJudge && desk(),
      urgentFirst.slice(0, SHOWN).map(match),
      state.parties.map(party),
      state.tournaments.slice(0, SHOWN).map(tournament),
      state.invitations.slice(0, SHOWN).map(invited),
      news.length > 0 && [
        h("ul.entries", news.map(notice)),
        button(".link", () => markRead(news.at(-1).seq), t("home.mark_read")),
      ],
    );
  }

  let stop = refreshOnNotices(refresh, delayOf);

  function userChanged() {
    stop();
    state = empty;
    stop = refreshOnNotices(refresh, delayOf);
  }

  return { view: () => me() && view(), leaveSoloParties, userChanged, close: () => stop() };
}
