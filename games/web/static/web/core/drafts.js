// What a person has entered and not yet sent. It outlives its sheet and a reload.

import { readStored, writeStored } from "./storage.js";
import { redraw } from "./ui.js";

const MOST_DRAFTS = 50;

const stored = () => new Map(readStored("drafts") ?? []);

export const forgetDrafts = () => writeStored("drafts", []);

export class Draft {
  /** `key` names exactly what is entered, so that a leftover can't show up in another form. */
  constructor(key, blank) {
    this.key = key;
    this.values = stored().get(key) ?? blank;
  }

  change(changes) {
    this.values = { ...this.values, ...changes };
    this.#store([[this.key, this.values]]);
    redraw();
  }

  /** Resolves to what `sending` does. Once that is true, the draft is spent. */
  async spendOn(sending) {
    const isTaken = await sending;
    if (isTaken) this.#store([]);
    return isTaken;
  }

  #store(own) {
    const others = [...stored()].filter(([key]) => key !== this.key);
    writeStored("drafts", [...others, ...own].slice(-MOST_DRAFTS));
  }
}
