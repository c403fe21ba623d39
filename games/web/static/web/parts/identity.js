// Who plays: a guest made from a name, who may become an account.

import { download, clearSession, me, post, remove, signIn } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { closeSheet, notify, once, openSheet, ui } from "../core/ui.js";
import { button, field, form, submitButton } from "./controls.js";

export function nameField() {
  if (me()) {
    return h(
      "p.greeting",
      t("name.hello", { name: me().name }),
      button(".link", openAccount, t("account")),
    );
  }
  const props = { id: "name", name: "name", autocomplete: "nickname", enterkeyhint: "done" };
  return field(t("name.yours"), { ...props, placeholder: t("name.example") });
}

/** Makes a guest from the typed name, unless there is a user. False if the name is missing. */
export async function haveUser(fallbackName = "") {
  if (me()) return true;
  const input = document.getElementById("name");
  const name = input?.value.trim() || fallbackName;
  if (name) {
    await signIn("guests/", { name });
  } else {
    notify(t("name.needed"));
    input?.focus();
  }
  return Boolean(name);
}

function changed() {
  closeSheet();
  ui.screen.userChanged?.();
}

const enter = once(async (path, { email, ...credentials }) => {
  await signIn(path, email?.trim() ? { ...credentials, email } : credentials);
  changed();
});

async function endSession(path) {
  await remove(path);
  clearSession();
  changed();
}

const signOut = once(() => endSession("tokens/current/"));
const saveData = once(() => download("me/data/", "bananamoth-data.json"));

const deleteMe = once(async () => {
  await endSession("me/");
  notify(t("account.deleted"));
});

const askForReset = once(async (address) => {
  await post("password-resets/", address, { secret: true });
  closeSheet();
  notify(t("reset.sent"));
});

const emailField = (label) =>
  field(label, { name: "email", type: "email", dir: "ltr", autocomplete: "email" });

function credentialsForm(path, label, passwordKind, more = null) {
  return form(
    ".stack",
    (values) => enter(path, values),
    field(t("account.username"), { name: "username", autocomplete: "username" }),
    field(t("account.password"), {
      name: "password",
      type: "password",
      autocomplete: passwordKind,
    }),
    more,
    submitButton(label),
  );
}

export function openLogIn() {
  const label = t("account.log_in");
  openSheet(label, () => [
    credentialsForm("tokens/", label, "current-password"),
    button(".link", openReset, t("reset.forgot")),
  ]);
}

export function openReset() {
  openSheet(t("reset"), () =>
    form(".stack", askForReset, emailField(t("reset.email")), submitButton(t("reset.send"))),
  );
}

function openDeletion() {
  openSheet(t("account.delete"), () => [
    h("p", t("account.delete.warning")),
    button(".button", closeSheet, t("account.delete.no")),
    button(".button.danger", deleteMe, t("account.delete.yes")),
  ]);
}

function openAccount() {
  openSheet(t("account"), () => [
    me()?.is_guest && [
      h("p", t("account.why")),
      credentialsForm(
        "accounts/",
        t("account.register"),
        "new-password",
        emailField(t("account.email")),
      ),
    ],
    button(".button", signOut, t(me()?.is_guest ? "account.forget" : "account.log_out")),
    button(".button", saveData, t("account.download")),
    button(".button", openDeletion, t("account.delete")),
  ]);
}
