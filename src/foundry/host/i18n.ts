import { type Argument, format, type Label, type Language, type Reader, text } from "../../engine/text.ts";
import { setAtInit } from "./set-at-init.ts";

/** Gives a fighter's name as this user may know it. */
export const fighterNamer = setAtInit<(fighter: string) => string>();

/** Says whether this user may see a fighter's numbers, and so its secret abilities. */
export const numbersGuard = setAtInit<(fighter: string) => boolean>();

export const language = (): Language => (game.i18n.lang === "ru" ? "ru" : "en");

/** The key as Foundry knows it, for the places where Foundry does the translating. */
export const foundryKey = (key: string): string => (key.startsWith("TYPES.") ? key : `DOOMED.${key}`);

export const hasText = (key: string): boolean => game.i18n.localize(foundryKey(key)) !== foundryKey(key);

export const reader = (nameOf: Reader["nameOf"] = (fighter) => fighterNamer.get()(fighter)): Reader => ({
  language: language(),
  lookup: (key) => game.i18n.localize(foundryKey(key)),
  nameOf,
  maySeeNumbers: (fighter) => numbersGuard.get()(fighter),
});

/** Plain text in this user's language. It may hold users' own words, so it must be escaped before it is HTML. */
export const say = (label: Argument, nameOf?: Reader["nameOf"]): string => format(label, reader(nameOf));

export const tr = (key: string, args?: Record<string, Argument>): string => say(text(key, args));

/** Notifications are HTML, so the text is escaped. */
export function notify(kind: "info" | "warn" | "error", label: Label): void {
  ui.notifications?.[kind](foundry.utils.escapeHTML(say(label)));
}
