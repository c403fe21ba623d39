// A list from the API that grows a page at a time.

import { get, nextPath } from "../core/api.js";
import { t } from "../core/i18n.js";
import { refreshOnNotices } from "../core/notices.js";
import { once, redraw } from "../core/ui.js";
import { button, loading } from "./controls.js";

export function paged(path) {
  let [next, isLoading] = [path, false];

  const more = once(async () => {
    isLoading = true;
    redraw();
    const page = await get(next).finally(() => (isLoading = false));
    list.rows.push(...page.results.filter((row) => !row.id || indexOf(row) < 0));
    next = nextPath(page);
  });

  const indexOf = ({ id }) => list.rows.findIndex((row) => row.id === id);

  /**
   * Fetches a row again with each notice for which `pathOf` gives its path. With `addsNew`, one that
   * is not listed goes to the top. Returns a function that stops it.
   */
  function follow(pathOf, { addsNew = false } = {}) {
    const stale = new Set();

    async function refresh() {
      for (const changed of [...stale]) {
        stale.delete(changed);
        const row = await get(changed).catch((refusal) => {
          if (!refusal.isTransient) return null;
          stale.add(changed);
          throw refusal;
        });
        if (row && indexOf(row) >= 0) list.rows[indexOf(row)] = row;
        else if (row && addsNew) list.rows.unshift(row);
      }
    }

    return refreshOnNotices(refresh, (notice) => {
      const changed = pathOf(notice);
      if (changed) stale.add(changed);
      return changed ? 0 : null;
    });
  }

  const list = {
    rows: [],
    follow,
    isEmpty: () => !next && !list.rows.length,
    footer() {
      if (isLoading) return loading();
      return next && button(".button", more, t(list.rows.length ? "more" : "retry"));
    },
  };
  more();
  return list;
}
