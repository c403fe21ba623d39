// A judge's one screen for all tables.

import { get, getAll, me } from "../core/api.js";
import { h } from "../core/dom.js";
import { digits, t } from "../core/i18n.js";
import { refreshOnNotices } from "../core/notices.js";
import { once } from "../core/ui.js";
import { keepAwake } from "../core/wake-lock.js";
import { disputeEntry } from "../disputes/dispute.js";
import { form, submitButton } from "../parts/controls.js";
import { haveUser, nameField } from "../parts/identity.js";
import { queueView } from "../referee/cases.js";
import { codesView } from "../referee/codes.js";
import { Queue } from "../referee/queue.js";

const DISPUTES_SHOWN = 20;
const CHANGES_DESK = /^(dispute_|referee_appointed)/;
// A round's start tells its referee of every table.
const OTHER_NOTICE_MS = 1000;

const disputesView = ({ disputes }) =>
  disputes.length > 0 &&
  h("section.stack", h("h2", t("referee.disputes")), h("ul.entries", disputes.map(disputeEntry)));

export function refereeScreen() {
  const desk = { codes: [], disputes: [] };
  let [queue, isDeskStale, stopNotices] = [null, true, () => {}];

  async function reload() {
    const [codes, disputes] = await Promise.all([
      getAll("me/referee-codes/"),
      get(`disputes/?your_verdicts=true&limit=${DISPUTES_SHOWN}`),
    ]);
    Object.assign(desk, { codes, disputes: disputes.results });
  }

  async function refresh() {
    await queue.refresh();
    if (!isDeskStale) return;
    isDeskStale = false;
    await reload().catch((error) => {
      isDeskStale = true;
      throw error;
    });
  }

  function delayOf({ type }) {
    isDeskStale ||= CHANGES_DESK.test(type);
    return type === "verdict_wanted" || isDeskStale ? 0 : OTHER_NOTICE_MS;
  }

  function stop() {
    stopNotices();
    queue?.close();
  }

  function start() {
    stop();
    [queue, isDeskStale] = [me() && new Queue(), true];
    stopNotices = refreshOnNotices(refresh, delayOf);
  }

  const enter = once(async () => (await haveUser("")) && start());

  function view() {
    if (!me() || !queue) return form(".stack", enter, nameField(), submitButton(t("referee.begin")));
    return h("div.stack.referee", queueView(queue), disputesView(desk), codesView(desk.codes, reload));
  }

  function badge() {
    const count = queue?.waiting.length;
    return count > 0 && h("span.tag.gold", digits(count));
  }

  function close() {
    stop();
    keepAwake(false);
  }

  start();
  keepAwake(true);
  return { title: () => t("referee.title"), view, badge, userChanged: start, close };
}
