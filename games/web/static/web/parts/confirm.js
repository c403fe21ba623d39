import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { closeSheet, once, openSheet, sheetCloser } from "../core/ui.js";
import { button } from "./controls.js";

/** A handler that asks before it runs `work`. The sheet stays open if that is refused. */
export function confirming(label, warning, work) {
  const agree = once(() => work().then(sheetCloser()));
  return singleTap(() =>
    openSheet(label, () => [
      h("p", warning),
      button(".button.danger", singleTap(agree), label),
      button(".button", closeSheet, t("not_now")),
    ]),
  );
}
