// Typing each player's points: for a scorekeeper, and for an organiser who has them on paper.

import { h } from "../core/dom.js";
import { Draft } from "../core/drafts.js";
import { t } from "../core/i18n.js";
import { closeSheet, ifTakenInSheet, notify, once } from "../core/ui.js";
import { form, submitButton } from "./controls.js";

// Persian and Arabic keyboards have digits of their own, in two runs that both start at a 0.
const latinDigits = (typed) => typed.replace(/[۰-۹٠-٩]/g, (digit) => digit.charCodeAt(0) % 16);

/** Enter goes on to the next empty field, and submits only when there is none. */
function goOn(event) {
  const { key, target } = event;
  const next = [...target.form.querySelectorAll("input")].find((input) => !input.value);
  if (key !== "Enter" || !next || next === target) return;
  event.preventDefault();
  next.focus();
}

/**
 * A view for `openSheet`. `people` go by seat, each with a `name` and perhaps a `label` to draw.
 * `send(scores)` resolves to true if they were taken, and the sheet then closes. Until then, what
 * is typed is kept under `key`. `scores` are those that stand, if this corrects them.
 */
export function pointsForm({ key, people, send, scores = [], hint }) {
  const draft = new Draft(`${key} points ${scores}`, { ...scores });

  const submit = once(async (fields, element) => {
    const typed = people.map((_, seat) => latinDigits(fields[seat].trim()));
    const wrong = typed.findIndex((text) => !/^\d{1,4}$/.test(text));
    if (wrong >= 0) {
      element.elements[wrong].focus();
      notify(t("totals.needed", { name: people[wrong].name }));
    } else {
      await draft.spendOn(send(typed.map(Number))).then(ifTakenInSheet(closeSheet));
    }
  });

  const line = ({ name, label }, seat) =>
    h(
      "label.field.total",
      label ?? h("bdi.grows", name),
      h("input", {
        name: seat,
        value: draft.values[seat],
        autofocus: seat === 0 && !scores.length,
        inputmode: "numeric",
        enterkeyhint: seat < people.length - 1 ? "next" : "done",
        maxlength: 4,
        autocomplete: "off",
        dir: "ltr",
        oninput: ({ target }) => draft.change({ [seat]: target.value }),
        onfocus: ({ target }) => target.select(),
        onkeydown: goOn,
      }),
    );

  return () => [
    hint && h("p.hint", hint),
    form(".stack", submit, people.map(line), submitButton(t("keeper.save"))),
  ];
}
