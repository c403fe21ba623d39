// Writing one side of a dispute. What is typed outlives its sheet, the match's end and a reload.

import { me } from "../core/api.js";
import { h } from "../core/dom.js";
import { Draft } from "../core/drafts.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { notify } from "../core/ui.js";
import { seatOptions } from "../match/pieces.js";
import { choice, field, form, submitButton } from "../parts/controls.js";
import { quote } from "./words.js";

const LONGEST_TEXT = 4000;

/** One for each accusation, so that a reason becomes the statement if the other party is first. */
export const draftFor = (accusation) =>
  new Draft(`dispute ${accusation.id} ${me()?.id}`, { text: "", seat: null });

function textField(label, text, change, takesFocus = false) {
  function mounted(area) {
    area.value = text;
    if (takesFocus) area.focus();
  }
  const oninput = ({ target }) => change(target.value);
  return field(label, { name: "text", rows: 3, maxlength: LONGEST_TEXT, mounted, oninput }, "textarea");
}

/** `seats` are the parties that the reader can speak for. `send(path, body)` resolves to true. */
export function reasonForm(match, accusation, seats, send) {
  const draft = draftFor(accusation);
  const asksWho = seats.some((seat) => seat !== match.you.seat);
  const seat = seats.length === 1 ? seats[0] : draft.values.seat;

  function submit({ text }) {
    if (!seats.includes(seat)) return notify(t("dispute.who.missing"));
    return draft.spendOn(send(`accusations/${accusation.id}/disputes/`, { reason: text, seat }));
  }

  const choose = (chosen) => draft.change({ seat: chosen });
  return form(
    ".stack.reason",
    submit,
    asksWho && choice(t("dispute.who"), seatOptions(match, seats), seat, choose),
    textField(t("dispute.reason"), draft.values.text, (text) => draft.change({ text }), !asksWho),
    submitButton(t("send")),
  );
}

export function statementForm(dispute, send) {
  const draft = draftFor(dispute.accusation);
  const { text } = draft.values;
  if (!dispute.can_answer) {
    const isSent = [dispute.reason, dispute.statement, dispute.referee_statement].includes(text.trim());
    return text.trim() && !isSent && h("div.unsent", quote(t("dispute.unsent"), text));
  }
  const label =
    dispute.answers_as === "table"
      ? t("dispute.answer.for", { name: nameOf(dispute.respondent) })
      : t("dispute.answer");
  const submit = (values) => draft.spendOn(send(`disputes/${dispute.id}/statements/`, values));
  // A table that speaks for both may still hold what it wrote for the opener.
  const kept = draft.values.seat === dispute.opener.seat ? "" : text;
  const change = (typed) => draft.change({ text: typed, seat: null });
  return form(".stack.statement", submit, textField(label, kept, change), submitButton(t("send")));
}
