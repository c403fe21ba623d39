import { loggedOut } from "../account/menu.js";
import { me } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { disputeEntry } from "../disputes/dispute.js";
import { paged } from "../parts/paged.js";

const changedBy = ({ data }) => data.dispute_id && `disputes/${data.dispute_id}/`;

export function disputesScreen() {
  let [disputes, stop] = [null, null];

  function load() {
    stop?.();
    disputes = me() && paged("disputes/?limit=20");
    stop = disputes?.follow(changedBy, { addsNew: true });
  }

  function view() {
    if (!me()) return h("section.panel.stack", loggedOut());
    if (!disputes || disputes.isEmpty()) return h("p.panel.centred", t("disputes.empty"));
    return h("div.stack", h("ul.entries", disputes.rows.map(disputeEntry)), disputes.footer());
  }

  load();
  return { title: () => t("disputes"), view, userChanged: load, close: () => stop?.() };
}
