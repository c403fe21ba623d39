// The people whom the user has blocked.

import { me } from "../core/api.js";
import { h } from "../core/dom.js";
import { t, when } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { singleTap } from "../core/taps.js";
import { oncePer } from "../core/ui.js";
import { button } from "../parts/controls.js";
import { paged } from "../parts/paged.js";
import { unblock } from "../safety/person.js";

export function blockedScreen() {
  const blocks = me() && paged("me/blocks/?limit=50");

  const lift = oncePer(
    (person) => person.user_id,
    async (person) => {
      await unblock(person);
      blocks.rows = blocks.rows.filter((one) => one !== person);
    },
  );

  const entry = (person) =>
    h(
      "li.entry",
      { key: person.user_id },
      h("span.grows", h("strong", h("bdi", nameOf(person))), h("small", when(person.blocked_at))),
      button(".button", singleTap(() => lift(person)), t("block.lift")),
    );

  function view() {
    if (!blocks || blocks.isEmpty()) return h("p.panel.centred", t("blocked.empty"));
    return h("div.stack", h("ul.entries", blocks.rows.map(entry)), blocks.footer());
  }

  return { title: () => t("blocked"), view };
}
