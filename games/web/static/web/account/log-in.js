// Logging in: by password, by a code from another device, or after a reset.

import { me, post, signIn, token } from "../core/api.js";
import { CODE_FIELD, readCode } from "../core/codes.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { closeSheet, go, notify, once, openSheet, setState, sheetCloser, ui } from "../core/ui.js";
import { button, field, form, submitButton, toggle } from "../parts/controls.js";
import { emailField, passwordField, usernameField } from "./fields.js";

export function userChanged() {
  closeSheet();
  ui.screen.userChanged?.();
}

export function openLogIn() {
  const state = { keeps: true };

  const logIn = once(async (credentials) => {
    const merges = me()?.is_guest && state.keeps;
    await signIn("tokens/", { ...credentials, ...(merges && { guest_token: token() }) });
    userChanged();
    if (merges) notify(t("account.merged"));
  });

  const guestChoice = ({ name }) => [
    toggle(t("account.merge", { name }), state.keeps, () => setState(state, { keeps: !state.keeps })),
    !state.keeps && h("p.warning", t("account.guest_lost", { name })),
  ];

  openSheet(t("account.log_in"), () => [
    form(
      ".stack",
      logIn,
      usernameField(),
      passwordField(t("account.password"), "current"),
      me()?.is_guest && guestChoice(me()),
      submitButton(t("account.log_in")),
    ),
    button(".link", openReset, t("reset.forgot")),
    button(".link", openCodeEntry, t("transfer.have")),
  ]);
}

export function openCodeEntry() {
  function read(typed) {
    const { code, problem } = readCode(typed.code);
    if (problem) return notify(t(problem));
    closeSheet();
    go(`transfer/${code}`);
  }
  openSheet(t("transfer.have"), () => [
    h("p", t("transfer.where")),
    form(".stack", read, field(t("transfer.code"), { ...CODE_FIELD, required: true }), submitButton(t("account.log_in"))),
  ]);
}

const askForReset = once(async (address) => {
  await post("password-resets/", address, { secret: true }).then(sheetCloser());
  notify(t("reset.sent"));
});

export function openReset() {
  openSheet(t("reset"), () =>
    form(".stack", askForReset, emailField(t("reset.email")), submitButton(t("reset.send"))),
  );
}
