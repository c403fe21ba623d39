// A host brings in a referee by their reusable code, which this browser then remembers.

import { get, me } from "../core/api.js";
import { CODE_FIELD, readCode } from "../core/codes.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { readStored, writeStored } from "../core/storage.js";
import { singleTap } from "../core/taps.js";
import { notify, once, openSheet, sheetCloser } from "../core/ui.js";
import { button, field, form, submitButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";

const REMEMBERED = 5;

const known = () => (readStored("referees") ?? []).filter((one) => one.host === me()?.id);
const without = (code) => known().filter((one) => one.code !== code);

export function rememberReferee(code, name) {
  writeStored("referees", [{ code, name, host: me().id }, ...without(code)].slice(0, REMEMBERED));
}

/** Resolves to the referee's name, or to null if the code is not a referee's. */
async function ownerOf(code) {
  try {
    const { kind, name } = await get(`codes/${code}/`);
    return kind === "referee" ? name : null;
  } catch (error) {
    if (error.status !== 404) throw error;
    return null;
  }
}

function openAppointing(send) {
  const appoint = once(async (typed) => {
    const { code, problem } = readCode(typed);
    if (problem) return notify(t(problem));
    const close = sheetCloser();
    const name = await ownerOf(code);
    if (name === null) {
      writeStored("referees", without(code));
      return notify(t("appoint.unknown"));
    }
    rememberReferee(code, name);
    await send(code).catch((refusal) => {
      if (refusal.code === "already_joined") refusal.message = t("appoint.takes_part");
      throw refusal;
    });
    return close();
  });
  const again = (one) =>
    button(
      ".button.primary",
      singleTap(() => appoint(one.code)),
      { key: one.code, "data-known-referee": true },
      icon("scales"),
      h("bdi", nameOf(one)),
    );
  openSheet(t("appoint"), () => [
    known().map(again),
    h("p.hint", t("appoint.hint")),
    form(
      ".inline",
      ({ code }) => appoint(code),
      field(t("appoint.code"), CODE_FIELD),
      submitButton(t("appoint.send")),
    ),
  ]);
}

/** `send(code)` posts to the `referee/` of a match, a party or a tournament. */
export function appointButton(send) {
  const open = () => openAppointing(send);
  return button(".button", open, { "data-appoint": true }, icon("scales"), t("appoint"));
}
