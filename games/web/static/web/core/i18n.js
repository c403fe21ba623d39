// The page's language: its texts, numbers and dates.

import { readStored, writeStored } from "./storage.js";

export const LANGUAGES = { en: "English", fa: "فارسی", vi: "Tiếng Việt" };

export let language = "en";
let texts = {};
let numbers = new Intl.NumberFormat("en");

export function preferredLanguage() {
  const preferences = [
    readStored("language"),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  return preferences.find((tag) => Object.keys(LANGUAGES).includes(tag)) ?? "en";
}

export async function useLanguage(chosen) {
  const answer = await fetch(new URL(`../texts/${chosen}.json`, import.meta.url));
  texts = await answer.json();
  language = chosen;
  numbers = new Intl.NumberFormat(chosen, { useGrouping: false });
  writeStored("language", chosen);
  Object.assign(document.documentElement, { lang: chosen, dir: chosen === "fa" ? "rtl" : "ltr" });
}

export const hasText = (key) => key in texts;
export const digits = (number) => numbers.format(number);
export const signed = (number) =>
  new Intl.NumberFormat(language, { useGrouping: false, signDisplay: "exceptZero" }).format(number);
export const list = (items) => new Intl.ListFormat(language).format(items.map(shown));

export function when(time) {
  return new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

// A name is isolated, so that one in another script can't reorder the sentence around it.
// A phrase made of such names is not: alone it would run left to right, and put a score first.
function shown(value) {
  if (typeof value === "number") return digits(value);
  return String(value).includes("\u2068") ? value : `\u2068${value}\u2069`;
}

/** A text with its {placeholders} filled. "one|many" is chosen by `count`. */
export function t(key, values = {}) {
  if (!hasText(key)) console.error(`No text for ${key}`);
  const forms = (texts[key] ?? key).split("|");
  const form = values.count === 1 ? forms[0] : forms[forms.length - 1];
  return form.replace(/\{(\w+)\}/g, (_, name) => shown(values[name]));
}
