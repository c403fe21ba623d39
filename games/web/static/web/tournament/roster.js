// The organiser's list of entrants, and what can be done to each.

import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameOf } from "../core/names.js";
import { singleTap } from "../core/taps.js";
import { notify, once, oncePer, openSheet, sheetCloser } from "../core/ui.js";
import { withNumber } from "../match/names.js";
import { confirming } from "../parts/confirm.js";
import { button, field, form, iconButton, submitButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { invitation } from "../parts/invitation.js";
import { attendance } from "./attendance.js";
import { byName } from "./tournament.js";

const rename = oncePer(
  (_, { id }) => id,
  (tournament, { id }, name) => tournament.send(`entrants/${id}/`, { name }).then(sheetCloser()),
);

const handOver = once(async (tournament, entrant) => {
  const path = `${tournament.path}entrants/${entrant.id}/claims/`;
  const { code } = await post(path, {}, { secret: true });
  const name = nameOf(entrant);
  openSheet(t("tournament.claim"), () =>
    tournament.entrants.get(entrant.id)?.user_id
      ? h("p.waiting", { role: "status" }, t("tournament.claim.done", { name }))
      : [h("p", t("tournament.claim.hint", { name })), invitation(code, "claim")],
  );
});

function removeButton(tournament, entrant) {
  const name = nameOf(entrant);
  const isBlocked = entrant.user_id && entrant !== tournament.own;
  const warning = [
    t("tournament.remove.warning"),
    isBlocked && [" ", t("party.remove.warning", { name })],
  ];
  const label = t("lobby.remove", { name });
  const remove = () => tournament.send("remove/", { id: entrant.id });
  return button(".button", confirming(label, warning, remove), label);
}

/** Only its user can undo an entry's withdrawal. The invitation also lifts a ban. */
const inviteBack = oncePer(
  (_, { id }) => id,
  async (tournament, { user_id }) => {
    const close = sheetCloser();
    await post(`${tournament.path}invitations/`, { role: "player", user_id }, { secret: true });
    close();
    notify(t("party.invited"));
  },
);

function options(tournament, entrant) {
  const { user_id: userId, name } = entrant;
  return [
    (!userId || entrant === tournament.own) &&
      form(
        ".inline",
        (fields) => rename(tournament, entrant, fields.name),
        field(t("tournament.rename"), { name: "name", value: name }),
        submitButton(t("keeper.save")),
      ),
    !userId &&
      button(
        ".button",
        singleTap(() => handOver(tournament, entrant)),
        icon("phone"),
        t("tournament.claim"),
      ),
    attendance(tournament, entrant),
    userId &&
      entrant.withdrawn &&
      entrant !== tournament.own &&
      button(
        ".button",
        singleTap(() => inviteBack(tournament, entrant)),
        t("party.invite.one", { name: nameOf(entrant) }),
      ),
    removeButton(tournament, entrant),
  ];
}

function openEntrant(tournament, entrant) {
  openSheet(nameOf(entrant), () => {
    const current = tournament.entrants.get(entrant.id);
    return current ? options(tournament, current) : h("p", t("tournament.withdrawn"));
  });
}

function whereabouts(tournament, entrant) {
  const { withdrawn, sits_out_round: round } = entrant;
  const table = tournament.tableOf(entrant);
  const notes = [
    withdrawn && t("tournament.withdrawn"),
    table && t("tournament.table", { table: table.number }),
    !withdrawn && round && round >= tournament.data.round && t("tournament.sits_out", { round }),
  ];
  return notes.filter(Boolean).join(" – ");
}

export function roster(tournament) {
  const line = (one) =>
    h(
      "li.entry",
      { key: one.id, class: { mine: one === tournament.own, out: one.withdrawn } },
      one.user_id ? icon("phone", t("tournament.has_phone")) : icon("cards", t("tournament.no_phone")),
      h("span.grows", h("div.name", withNumber(one)), h("small", whereabouts(tournament, one))),
      iconButton("menu", t("party.about", { name: nameOf(one) }), () => openEntrant(tournament, one)),
    );
  return h("ul.entries.tiles.entrants", byName(tournament.entrants.values()).map(line));
}
