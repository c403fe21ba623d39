// With physical cards, the table says who accused whom.

import { t } from "../core/i18n.js";
import { closeSheet, openSheet, setState } from "../core/ui.js";
import { button, choice } from "../parts/controls.js";
import { seatOptions } from "./pieces.js";

/** Without `suspects`, any seat can be accused. */
export function openAccusation(room, title, report, { suspects, likeliest = null }) {
  const state = { accuser: null, accused: likeliest };
  const pick = (name) => (seat) => setState(state, { [name]: seat });

  async function submit() {
    if (await report(state.accuser, state.accused)) closeSheet();
  }

  openSheet(title, () => {
    const { accuser, accused } = state;
    const isReady =
      accuser !== null && accused !== null && accuser !== accused && !room.pending.length;
    return [
      choice(t("keeper.accused"), seatOptions(room.match, suspects), accused, pick("accused")),
      choice(
        t("keeper.accuser"),
        seatOptions(room.match),
        accuser,
        pick("accuser"),
        (seat) => seat !== accused,
      ),
      button(".button.primary", isReady && submit, t("keeper.judge")),
    ];
  });
}
