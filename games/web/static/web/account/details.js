// Changing one's name, password and e-mail address.

import { get, me, post, remove, rename } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { notify, once, openSheet, sheetCloser } from "../core/ui.js";
import { button, field, form, submitButton } from "../parts/controls.js";
import { emailField, passwordField } from "./fields.js";

const saving = (work, doneKey) =>
  once(async (values) => {
    await work(values).then(sheetCloser());
    notify(t(doneKey));
  });

/** Null while strangers see the name as it was typed. */
export function hiddenNameText() {
  const name = me()?.public_name;
  return name ? t("name.hidden", { name: nameOf({ name }) }) : null;
}

const saveName = once(async ({ name }) => {
  await rename(name).then(sheetCloser());
  notify(hiddenNameText() ?? t("account.renamed"));
});
const savePassword = saving((both) => post("me/password/", both, { secret: true }), "account.password.changed");
const saveEmail = saving((both) => post("me/email/", both, { secret: true }), "account.address.saved");
const removeEmail = saving(() => remove("me/email/"), "account.address.removed");

export function openRenaming() {
  const props = { name: "name", autocomplete: "nickname", required: true, value: me().name };
  openSheet(t("account.rename"), () =>
    form(".stack", saveName, field(t("name.yours"), props), submitButton(t("reset.save"))),
  );
}

export function openPassword() {
  openSheet(t("account.password.change"), () =>
    form(
      ".stack",
      savePassword,
      passwordField(t("account.password.present"), "current", "old_password"),
      passwordField(t("reset.password"), "new"),
      submitButton(t("reset.save")),
    ),
  );
}

export const openEmail = once(async () => {
  const { email } = await get("me/email/");
  openSheet(t("account.address"), () => [
    h("p", t("account.address.why")),
    form(
      ".stack",
      saveEmail,
      emailField(t("account.address"), { required: true, value: email }),
      passwordField(t("account.password.present"), "current"),
      submitButton(t("reset.save")),
    ),
    email && button(".button", removeEmail, t("account.address.remove")),
  ]);
});
