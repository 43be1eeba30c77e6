/** A phrase of an ability as a row of words and controls. Every control says which path of the draft it sets. */
import { fieldPhrase } from "../../../engine/abilities/grammar.ts";
import type { Slots } from "../../../engine/abilities/lexicon.ts";
import { type Phrase, type Speech, stemOf, type Values } from "../../../engine/abilities/phrases.ts";
import { listed, type Slot } from "../../../engine/abilities/vocabulary.ts";

export type Path = (string | number)[];

/** What choosing an option does: it puts `value` at `path`, or with no value removes what is there. */
export interface Step {
  path: Path;
  value?: unknown;
}

export interface Choice {
  label: string;
  /** A Step, as JSON. */
  step: string;
  on?: boolean;
}

export type Piece =
  | { kind: "words"; words: string }
  /** With a `prompt`, it is a menu that adds something and shows no value of its own. */
  | { kind: "select"; name: string; label: string; prompt?: string; choices: Choice[] }
  | { kind: "input"; name: string; label: string; value: string; slot: string; hints: string[]; size: string };

export interface Clause {
  key: string;
  pieces: Piece[];
  /** The Step that removes it. */
  remove?: string;
  label: string;
  /** Its optional fields that are set. */
  details?: Clause[];
  more?: Piece;
}

export const choice = (label: string, step: Step, on = false): Choice => ({ label, step: JSON.stringify(step), on });

export const menu = (name: string, prompt: string, choices: Choice[]): Piece | undefined =>
  choices.length > 0 ? { kind: "select", name, label: prompt, prompt, choices } : undefined;

/** A phrase as a menu lists it. A plural goes by its last form, which suits a number not yet given. */
export const captionOf = ({ template }: Phrase): string =>
  stemOf(template.replace(/\{\w+\|(?:[^}]*\|)?([^|}]*)\}/g, "$1")).trim();

/** The value that a slot starts with. */
export function initialOf(speech: Speech, slot: Slot | undefined): unknown {
  if (!slot || slot.kind === "flag") return true;
  if (slot.kind === "number") return Math.min(slot.max, Math.max(slot.min, slot.max === 2 ? 2 : 1));
  if (slot.kind === "term") return speech.named(slot.of)[0]?.[0] ?? "";
  return slot.kind === "amount" ? 1 : "";
}

/** The initial value of each slot that may not be left out. */
export const initialsOf = (speech: Speech, slots: Slots = {}): Values =>
  Object.fromEntries(
    Object.entries(slots).flatMap(([name, slot]) => (slot.optional ? [] : [[name, initialOf(speech, slot)]])),
  );

export const slotPhrase = (slot: Slot): Phrase => ({ template: "{value}", slots: { value: slot } });

/** One select for each alternative, and a menu that adds another. */
function termPieces(speech: Speech, slot: Slot & { kind: "term" }, path: Path, value: unknown, label: string): Piece[] {
  const values = listed(value).map(String);
  const terms = speech.named(slot.of);
  const put = (next: string[]): Step => ({ path, value: next.length === 1 ? next[0] : next });
  const or = speech.lookup("ability.or");
  const pieces = values.flatMap((held, index): Piece[] => {
    // A term that this world does not know stays chosen, so that opening the editor loses nothing.
    const offered = terms.some(([id]) => id === held) ? terms : [[held, held] as const, ...terms];
    const choices = offered.map(([id, name]) => choice(name, put(values.with(index, id)), id === held));
    if (values.length > 1) choices.push(choice("—", put(values.toSpliced(index, 1))));
    const select: Piece = { kind: "select", name: [...path, index].join("."), label, choices };
    return index === 0 ? [select] : [{ kind: "words", words: or }, select];
  });
  const others = slot.many ? terms.filter(([id]) => !values.includes(id)) : [];
  const choices = others.map(([id, name]) => choice(name, put([...values, id])));
  const more = menu([...path, "or"].join("."), `${or}…`, choices);
  return more ? [...pieces, more] : pieces;
}

export function slotPieces(speech: Speech, slot: Slot, path: Path, value: unknown, label: string): Piece[] {
  if (slot.kind === "term" && !speech.lexicon.terms[slot.of]?.open) return termPieces(speech, slot, path, value, label);
  const isTyped = slot.kind === "text" || value === "" || value === undefined;
  const shown = isTyped ? String(value ?? "") : speech.write(slotPhrase(slot), { value });
  const set = slot.kind === "term" ? slot.of : "quantity";
  const hints = slot.kind === "term" || slot.kind === "amount" ? speech.named(set).map(([, name]) => name) : [];
  return [
    { kind: "input", name: path.join("."), label, value: shown, slot: JSON.stringify(slot), hints, size: slot.kind },
  ];
}

/** The phrase's own words, with a control where each placeholder stands. `place` finds a placeholder's value. */
export function phrasePieces(speech: Speech, phrase: Phrase, place: (name: string) => [Path, unknown]): Piece[] {
  const label = captionOf(phrase);
  return phrase.template.split(/(\{[^}]*\})/).flatMap((part): Piece[] => {
    const [, name = "", forms] = /^\{\+?(\w+)(\|.*)?\}$/.exec(part) ?? [];
    const slot = phrase.slots[name];
    if (!slot) return part.trim() ? [{ kind: "words", words: part.trim() }] : [];
    const [path, value] = place(name);
    if (!forms) return slotPieces(speech, slot, path, value, label);
    const count = typeof value === "number" ? value : 0;
    return [{ kind: "words", words: speech.write({ ...phrase, template: part }, { [name]: count }) }];
  });
}

export function phraseClause(
  speech: Speech,
  phrase: Phrase,
  path: Path,
  place: (name: string) => [Path, unknown],
): Clause {
  const pieces = phrasePieces(speech, phrase, place);
  return { key: path.join("."), label: captionOf(phrase), pieces, remove: JSON.stringify({ path }) };
}

/** A clause for each of `slots` that `held` sets, and a choice that adds each of the others. */
export function fieldClauses(speech: Speech, slots: Slots, at: Path, held: Values): [Clause[], Choice[]] {
  const [clauses, choices]: [Clause[], Choice[]] = [[], []];
  for (const [name, slot] of Object.entries(slots)) {
    const [path, value] = [[...at, name], held[name]];
    const phrase = fieldPhrase(speech, name, slot);
    if (value === undefined || value === false) {
      choices.push(choice(captionOf(phrase), { path, value: initialOf(speech, slot) }));
    } else clauses.push(phraseClause(speech, phrase, path, () => [path, value]));
  }
  return [clauses, choices];
}
