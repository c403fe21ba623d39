// The notices of the user's disputes that they have not looked at, whatever screen is open.

import { getAll, me, token } from "../core/api.js";
import { t } from "../core/i18n.js";
import { refreshOnNotices } from "../core/notices.js";
import { readStored, writeStored } from "../core/storage.js";
import { isForemost } from "../core/tabs.js";
import { notify, redraw, ui } from "../core/ui.js";

const SEEN_REMEMBERED = 200;

let [unread, watched, stop] = [[], null, () => {}];

const isOfDispute = ({ type, read }) => type.startsWith("dispute_") && !read;
// The server marks notices only up to a `seq`, which would mark those of other things too.
const seen = () => readStored("disputes_seen") ?? [];
const markOf = ({ seq, data }) => `${data.dispute_id} ${seq}`;

export const newsText = ({ type, data }) => t(`notice.${type}`, { game: t(`game.${data.game}`) });

/** Oldest first. */
export function unseenNews(notices = unread) {
  const marks = new Set(seen());
  return notices.filter((notice) => !marks.has(markOf(notice)));
}

export function noteSeen(disputeId) {
  const fresh = unseenNews().filter(({ data }) => data.dispute_id === disputeId);
  if (!fresh.length) return;
  writeStored("disputes_seen", [...seen(), ...fresh.map(markOf)].slice(-SEEN_REMEMBERED));
  redraw();
}

/** For a screen that has fetched the unread notices itself. */
export function setUnread(notices) {
  unread = notices.filter(isOfDispute);
}

function watch(open) {
  const user = token();
  let arrived = null;

  function delayOf(notice) {
    if (!isOfDispute(notice)) return null;
    arrived = notice;
    return 0;
  }

  return refreshOnNotices(async () => {
    const notices = await getAll("me/notices/?unread=true");
    if (user !== watched) return;
    setUnread(notices);
    // In a sheet, it would lie over what the user is reading or typing.
    if (arrived && !ui.sheet) notify(newsText(arrived), { label: t("dispute.read"), run: open.bind(null, arrived) });
    arrived = null;
  }, delayOf);
}

/**
 * Call it with each drawing. `open(notice)` shows a notice's dispute.
 *
 * A screen for all to see tells nothing. Nor does a hidden page, which would hold back pushes and
 * keep a ticket in the queue alive.
 */
export function keepWatching(isShared, open) {
  const wanted = me() && !isShared && isForemost() ? token() : null;
  if (wanted === watched) return;
  stop();
  [unread, watched] = [[], wanted];
  stop = wanted ? watch(open) : () => {};
}
