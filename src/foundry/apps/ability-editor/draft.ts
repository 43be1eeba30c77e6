/** Changes to the ability that is being built. */
import { Miss, type Speech, type Values } from "../../../engine/abilities/phrases.ts";
import { unknownWord } from "../../../engine/abilities/nearest.ts";
import { listed, type Slot } from "../../../engine/abilities/vocabulary.ts";
import { asWritten } from "../../../engine/fields.ts";
import { isRecord } from "../../../engine/json.ts";
import { Problem } from "../../../engine/text.ts";
import { type Path, slotPhrase, type Step } from "./clauses.ts";
import type { Draft } from "./form.ts";

const isEmpty = (value: unknown): boolean =>
  value === undefined || (typeof value === "object" && value !== null && Object.keys(value).length === 0);

/** A copy with `value` at `path`. A list or an object that is left empty goes too. */
function withValue(outer: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(outer)) {
    const inner = withValue(outer[Number(key)], rest, value);
    return isEmpty(inner) ? outer.toSpliced(Number(key), 1) : outer.with(Number(key), inner);
  }
  const held = isRecord(outer) ? outer : {};
  const entries = Object.entries({ ...held, [key]: withValue(held[key], rest, value) });
  return Object.fromEntries(entries.filter(([, inner]) => !isEmpty(inner)));
}

/** A word may be stored bare, and a list of one as that one. The form's paths need them spelt out. */
export function draftOf(list: Draft["list"], written: Values): Draft {
  const lists = ["when", "do", "else"].filter((key) => key in written);
  return {
    list,
    written: { ...written, ...Object.fromEntries(lists.map((key) => [key, listed(written[key]).map(asWritten)])) },
  };
}

export const afterStep = (draft: Draft | undefined, { path, value }: Step): Draft =>
  withValue(draft, path, value) as Draft;

/** What was typed into a box, or a Problem that names the word. An empty box leaves its field out. */
export function readTyped(speech: Speech, slot: Slot, typed: string): unknown {
  if (slot.kind === "text") return typed.trim();
  if (!typed.trim()) return slot.kind === "term" ? "" : undefined;
  const read = speech.read(slotPhrase(slot), speech.masked(typed));
  if (read instanceof Miss) throw new Problem(unknownWord(read.word, read.known));
  return read?.value;
}
