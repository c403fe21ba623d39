import { h } from "../core/dom.js";

// `t` puts each value between these two isolation marks.
const VALUE = /\u2068([^\u2068\u2069]+)\u2069/;

/** A sentence in which each player's name is an element that CSS can shorten. */
export function withShortNames(match, sentence) {
  const isName = (value) => match.seats.some(({ name }) => value.startsWith(name));
  const isolated = (value) => ["\u2068", isName(value) ? h("bdi.short-name", value) : value, "\u2069"];
  return sentence.split(VALUE).map((part, index) => (index % 2 ? isolated(part) : part));
}
