import { h } from "../core/dom.js";
import { language, LANGUAGES, t, useLanguage } from "../core/i18n.js";
import { isMuted, toggleMute } from "../core/sound.js";
import { notify, openSheet, redraw, sheetCloser, ui } from "../core/ui.js";
import { button, iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { openRules } from "./rules.js";

async function switchTo(chosen) {
  const close = sheetCloser();
  try {
    await useLanguage(chosen);
  } catch {
    return notify(t("refusal.offline"));
  }
  ui.screen.languageChanged?.();
  close();
}

function languages() {
  const chip = ([code, name]) =>
    button(".chip", () => switchTo(code), { lang: code, "aria-pressed": code === language }, name);
  return [h("div.chips", Object.entries(LANGUAGES).map(chip)), h("p.hint", t("credit.texts"))];
}

function mute() {
  toggleMute();
  redraw();
}

export function topBar(screen, news) {
  const title = screen.title();
  const openMenu = () => openSheet(t("menu"), () => [screen.menu(), languages()]);
  return h(
    "header.top-bar",
    title && h("a.round", { href: "#/", "aria-label": t("home") }, icon("home")),
    title ? h("h1", title) : h("span.spacer"),
    screen.badge?.(),
    news,
    iconButton("help", t("rules"), () => openRules(screen.game?.())),
    iconButton(isMuted() ? "muted" : "sound", t(isMuted() ? "sound.on" : "sound.off"), mute),
    screen.menu
      ? iconButton("menu", t("menu"), openMenu)
      : iconButton("globe", t("language"), () => openSheet(t("language"), languages)),
  );
}
