// A tournament's settings: the form for a new one, and the organiser's panel.

import { download } from "../core/api.js";
import { h } from "../core/dom.js";
import { GAMES, gameIds } from "../core/games.js";
import { digits, t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { notify, once, oncePer, openSheet, setState, sheetCloser } from "../core/ui.js";
import { confirming } from "../parts/confirm.js";
import {
  button,
  choice,
  field,
  form,
  iconButton,
  numbered,
  range,
  submitButton,
  toggle,
} from "../parts/controls.js";
import { icon } from "../parts/icons.js";

export const MOST_ROUNDS = 50;
const SHEETS = ["standings", "results"];
const FORMATS = { xlsx: "Excel", csv: "CSV" };

export const cardsOptions = () => [
  ["virtual", [icon("phone"), t("mode.phone")]],
  ["physical", [icon("cards"), t("mode.cards")]],
];

function roundsStepper(draft, least) {
  const to = (rounds) =>
    rounds >= least && rounds <= MOST_ROUNDS && (() => setState(draft, { rounds }));
  return h(
    "div.row.stepper",
    h("strong.grows", t("tournament.rounds")),
    iconButton("minus", t("tournament.rounds.fewer"), to(draft.rounds - 1)),
    h("output.points", digits(draft.rounds)),
    iconButton("plus", t("tournament.rounds.more"), to(draft.rounds + 1)),
  );
}

function gameChoice(draft) {
  const games = gameIds().map((id) => [id, t(`game.${id}`)]);
  return choice(t("home.pick"), games, draft.game, (game) => {
    const { minPlayers, maxPlayers } = GAMES[game];
    const size = Math.min(Math.max(draft.table_size, minPlayers), maxPlayers);
    setState(draft, { game, table_size: size });
  });
}

/** `draft` is a tournament's `data`, or those settings that a new one needs. */
export function settingsForm(draft, label, send) {
  const { minPlayers, maxPlayers } = GAMES[draft.game];
  const sizes = numbered(range(minPlayers, maxPlayers));
  const pairings = ["mixer", "swiss"].map((one) => [one, t(`tournament.pairing.${one}`)]);
  const chosen = (name, legend, options) =>
    choice(legend, options, draft[name], (value) => setState(draft, { [name]: value }));

  function submit({ title }, element) {
    const { rounds, table_size: size, pairing, cards } = draft;
    if (title.trim()) return send({ name: title, rounds, table_size: size, pairing, cards });
    element.elements.title.focus();
    return notify(t("tournament.name.needed"));
  }

  return form(
    ".stack.tournament-settings",
    submit,
    field(t("tournament.name"), { name: "title", value: draft.name }),
    !draft.id && gameChoice(draft),
    roundsStepper(draft, draft.round || 1),
    chosen("table_size", t("tournament.table_size"), sizes),
    chosen("pairing", t("tournament.pairing"), pairings),
    h("p.hint", t(`tournament.pairing.${draft.pairing}.hint`)),
    chosen("cards", t("tournament.cards"), cardsOptions()),
    h("p.hint", t(`tournament.cards.${draft.cards}.hint`)),
    submitButton(label),
  );
}

const change = once((tournament, changes) => tournament.send("", changes).then(sheetCloser()));

function openSettings(tournament) {
  const draft = { ...tournament.data };
  openSheet(t("tournament.settings.change"), () => [
    h("p.hint", t("tournament.settings.hint")),
    settingsForm(draft, t("keeper.save"), (changes) => change(tournament, changes)),
  ]);
}

const save = oncePer(
  (_, file) => file,
  ({ path }, file) => download(`${path}exports/${file}`, `bananamoth-${file}`),
);

export function downloadPanel(tournament) {
  const saveAs = (sheet) =>
    Object.entries(FORMATS).map(([format, name]) =>
      button(".button", () => save(tournament, `${sheet}.${format}`), icon("save"), name),
    );
  const group = (sheet) =>
    h(
      "fieldset.choice",
      h("legend", t(`tournament.download.${sheet}`)),
      h("div.row.formats", saveAs(sheet)),
    );
  return h("section.panel.stack", SHEETS.map(group));
}

export function settingsPanel(tournament) {
  const takesEntries = tournament.data.takes_entries;
  const switchEntries = singleTap(() => change(tournament, { takes_entries: !takesEntries }));
  const label = t("tournament.close");
  const close = confirming(label, t("tournament.close.warning"), () => tournament.send("close/"));
  return h(
    "section.panel.stack",
    toggle(t("tournament.takes_entries"), takesEntries, switchEntries),
    button(".button", () => openSettings(tournament), t("tournament.settings.change")),
    button(".button", close, label),
  );
}
