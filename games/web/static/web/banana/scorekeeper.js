// Banana with physical cards: the hourglass, and after it the table's report of each patient.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { singleTap } from "../core/taps.js";
import { closeSheet, openSheet, setState } from "../core/ui.js";
import { openAccusation } from "../match/accusing.js";
import { person, prompt } from "../match/pieces.js";
import { keepScoreButton } from "../match/seating.js";
import { correctTotalsButton, totalsButton } from "../match/totals.js";
import { button, choice, numbered, range } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { diagnosisList } from "./reveal.js";
import { hourglass, scoreboard } from "./scoreboard.js";

const NUMBERS = range(1, 7);

/** `draft` has the patient's `seat`, the `symptom`, and `numbers` by guesser. */
function cardsForm(room, draft, label, submit, legal) {
  const { match } = room;
  const { numbers } = draft;
  const guesser = ({ seat }) =>
    choice(
      person(match, seat),
      numbered(NUMBERS),
      numbers[seat],
      (number) => setState(numbers, { [seat]: numbers[seat] === number ? null : number }),
      (number) => legal?.numbers_by_seat[seat].includes(number) ?? true,
    );
  const guesses = numbers.flatMap((number, seat) => (number ? { seat, number } : []));
  const patients = [{ seat: draft.seat, symptom: draft.symptom, guesses }];
  const isFree = (number) => legal?.symptoms.includes(number) ?? true;
  return h(
    "div.stack.report",
    choice(
      t("keeper.sofa", { name: room.name(draft.seat) }),
      numbered(NUMBERS),
      draft.symptom,
      (symptom) => setState(draft, { symptom }),
      isFree,
    ),
    h("p.hint", t("keeper.guesses.hint")),
    match.seats.filter(({ seat }) => seat !== draft.seat).map(guesser),
    button(
      ".button.primary",
      draft.symptom && !room.pending.length && singleTap(() => submit(patients)),
      label,
    ),
  );
}

function report(room, legal) {
  const [seat] = legal.patients;
  const key = `${room.match.state.round} ${seat}`;
  if (room.local.draft?.key !== key) room.local.draft = { key, seat, symptom: null, numbers: [] };
  const submit = (patients) => room.act("report_cards", { patients }).then(() => scrollTo(0, 0));
  const label = t(legal.patients.length > 1 ? "keeper.next_patient" : "keeper.score_round");
  return h("section.panel", cardsForm(room, room.local.draft, label, submit, legal));
}

function openCorrection(room, number, { seat, symptom, guesses }) {
  const draft = { seat, symptom, numbers: [] };
  for (const guess of guesses) draft.numbers[guess.seat] = guess.number;
  const submit = async (patients) =>
    (await room.act("correct_cards", { number, patients })) && closeSheet();
  openSheet(t("keeper.correct"), () => cardsForm(room, draft, t("keeper.save"), submit));
}

/** The patients reported last, each with a button to correct it. */
export function corrections(room) {
  const { match } = room;
  const { round, diagnoses, last_round: last, totals } = match.state;
  if (totals) return correctTotalsButton(room);
  const [number, shown] =
    diagnoses.length || !last ? [round, diagnoses] : [last.number, last.diagnoses];
  const correctButton = (diagnosis) =>
    room.legal("correct_cards")?.numbers.includes(number) &&
    button(".link", () => openCorrection(room, number, diagnosis), t("keeper.correct"));
  if (!shown.length) return null;
  return [h("h2", t("turn.banana", { number })), diagnosisList(match, null, shown, correctButton)];
}

function talking(room) {
  const suspects = room.legal("report_talking")?.accused;
  const send = (accuser, accused) => room.act("report_talking", { accuser, accused });
  const open = () => openAccusation(room, t("banana.talking"), send, { suspects });
  return suspects && button(".button.danger", open, icon("talk"), t("banana.talking"));
}

export function scorekeeper(room) {
  const { state } = room.match;
  const cards = room.legal("report_cards");
  const asks = {
    ready: "keeper.ready",
    running: "banana.running.onlooker",
    verdict: "waiting_for_verdict",
  };
  const offered = (type, classes, label) =>
    room.legal(type) && button(classes, singleTap(room.offer(type)), label);
  return [
    h(
      "div",
      { class: { "big-glass": !cards } },
      scoreboard(room.match, state.doctor_score, state.patients_score, hourglass(room)),
    ),
    prompt(t(asks[state.phase] ?? "keeper.reveal"), Boolean(cards)),
    cards && report(room, cards),
    offered("flip_hourglass", ".button.primary.huge", t("banana.flip")),
    talking(room),
    h(
      "div.row",
      offered("reset_hourglass", ".button", t("keeper.reset")),
      offered("stop_hourglass", ".button", t("keeper.stop")),
    ),
    state.phase !== "running" && [totalsButton(room), corrections(room)],
    keepScoreButton(room),
  ];
}
