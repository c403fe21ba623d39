import { h } from "../core/dom.js";
import { nameOf, nameParts } from "../core/names.js";

// `t` puts each value between these two isolation marks.
const VALUE = /\u2068([^\u2068\u2069]+)\u2069/;

/** A name and a namesake's number as two elements, so that CSS can shorten the name alone. */
export function withNumber(person) {
  const [name, number] = nameParts(person);
  return [h("bdi", name), number && h("span.namesake", number)];
}

/** A sentence in which each player's name is an element that CSS can shorten. */
export function withShortNames({ seats }, sentence) {
  function isolated(value) {
    const seat = seats.find((one) => nameOf(one) === value);
    return ["\u2068", seat ? h("span.short-name", withNumber(seat)) : value, "\u2069"];
  }
  return sentence.split(VALUE).map((part, index) => (index % 2 ? isolated(part) : part));
}
