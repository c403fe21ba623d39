// The account's sheet: registering, and the ways to all else that concerns the user.

import { clearSession, download, me, remove, signIn } from "../core/api.js";
import { h } from "../core/dom.js";
import { forgetDrafts } from "../core/drafts.js";
import { t } from "../core/i18n.js";
import { closeSheet, notify, once, openSheet } from "../core/ui.js";
import { confirming } from "../parts/confirm.js";
import { button, form, submitButton } from "../parts/controls.js";
import { openEmail, openPassword, openRenaming } from "./details.js";
import { emailField, passwordField, usernameField } from "./fields.js";
import { openLogIn, userChanged } from "./log-in.js";

const register = once(async ({ email, ...credentials }) => {
  await signIn("accounts/", email.trim() ? { ...credentials, email } : credentials);
  userChanged();
});

async function logOut() {
  await remove("tokens/current/").catch((refusal) => {
    if (refusal.status !== 401) throw refusal;
  });
  clearSession();
  userChanged();
}

const saveData = once(() => download("me/data/", "bananamoth-data.json"));

const deleteMe = once(async () => {
  await remove("me/");
  forgetDrafts();
  clearSession();
  userChanged();
  notify(t("account.deleted"));
});

export function openDeletion() {
  openSheet(t("account.delete"), () => [
    h("p", t("account.delete.warning")),
    button(".button", closeSheet, t("account.delete.no")),
    button(".button.danger", deleteMe, t("account.delete.yes")),
  ]);
}

const registration = () => [
  h("p", t("account.why")),
  form(
    ".stack",
    register,
    usernameField(),
    passwordField(t("account.password"), "new"),
    emailField(t("account.email"), {}),
    submitButton(t("account.register")),
  ),
  button(".button", openLogIn, t("account.have")),
];

const credentials = ({ username }) => [
  h("p", t("account.as", { username })),
  button(".button", openPassword, t("account.password.change")),
  button(".button", openEmail, t("account.address")),
];

function leaving({ is_guest: isGuest, name }) {
  if (!isGuest) return button(".button", once(logOut), t("account.log_out"));
  const warning = `${t("account.guest_lost", { name })} ${t("account.forget.instead")}`;
  return button(".button", confirming(t("account.forget"), warning, logOut), t("account.forget"));
}

const choices = (user) => [
  user.is_guest && registration(),
  user.username && credentials(user),
  button(".button", openRenaming, t("account.rename")),
  h("a.button", { href: "#/transfer" }, t("transfer")),
  h("a.button", { href: "#/blocked" }, t("blocked")),
  button(".button", saveData, t("account.download")),
  leaving(user),
  button(".button", openDeletion, t("account.delete")),
];

export const loggedOut = () => [
  h("p", t("account.nobody")),
  button(".button.primary", openLogIn, t("account.log_in")),
];

export const openAccount = () => openSheet(t("account"), () => (me() ? choices(me()) : loggedOut()));
