// A list from the API that grows a page at a time.

import { get, nextPath } from "../core/api.js";
import { t } from "../core/i18n.js";
import { once, redraw } from "../core/ui.js";
import { button, loading } from "./controls.js";

export function paged(path) {
  let [next, isLoading] = [path, false];

  const more = once(async () => {
    isLoading = true;
    redraw();
    const page = await get(next).finally(() => (isLoading = false));
    list.rows.push(...page.results);
    next = nextPath(page);
  });

  const list = {
    rows: [],
    isEmpty: () => !next && !list.rows.length,
    footer() {
      if (isLoading) return loading();
      return next && button(".button", more, t(list.rows.length ? "more" : "retry"));
    },
  };
  more();
  return list;
}
