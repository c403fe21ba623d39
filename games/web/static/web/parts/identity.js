// Who plays: a guest made from a name, who may become an account.

import { forgetMe, me, remove, signIn } from "../core/api.js";
import { h } from "../core/dom.js";
import { closeSheet, notify, once, openSheet, stage } from "../core/stage.js";
import { t } from "../core/words.js";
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
  stage.screen.userChanged?.();
}

const enter = once(async (path, credentials) => {
  await signIn(path, credentials);
  changed();
});

const signOut = once(async () => {
  await remove("tokens/current/");
  forgetMe();
  changed();
});

function credentialsForm(path, label, passwordKind) {
  return form(
    ".stack",
    (values) => enter(path, values),
    field(t("account.username"), { name: "username", autocomplete: "username" }),
    field(t("account.password"), {
      name: "password",
      type: "password",
      autocomplete: passwordKind,
    }),
    submitButton(label),
  );
}

export function openLogIn() {
  const label = t("account.log_in");
  openSheet(label, () => credentialsForm("tokens/", label, "current-password"));
}

function openAccount() {
  openSheet(t("account"), () => [
    me()?.is_guest && [
      h("p", t("account.why")),
      credentialsForm("accounts/", t("account.register"), "new-password"),
    ],
    button(".button", signOut, t(me()?.is_guest ? "account.forget" : "account.log_out")),
  ]);
}
