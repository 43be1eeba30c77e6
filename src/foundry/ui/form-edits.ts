/** Turns an edit in a form into a validated patch, without touching the DOM. */
import { parseFormula, writeFormula } from "../../engine/dice.ts";
import { type FieldSpec, fieldAt, filled } from "../../engine/fields.ts";
import { copy, writePath } from "../../engine/json.ts";
import { hundredths } from "../../engine/numbers.ts";
import { Problem, text } from "../../engine/text.ts";
import { faultsIn } from "../../engine/validation.ts";

/** Typed text, a checkbox's state, or the ticked values of a multiple choice. */
export type Input = string | boolean | string[];
export type Edit = { path: string[] } & (
  { input: Input; counter?: boolean } | { value: unknown } | { add: unknown } | { remove: number }
);

export const valueAt = (value: unknown, path: readonly string[]): unknown =>
  path.reduce((outer, key) => (outer as Record<string, unknown> | null | undefined)?.[key], value);

/**
 * Parses a number, accepting a decimal comma and "−". Other text is returned as it is, for the error message to
 * quote.
 */
function readNumber(typed: string): number | string {
  const plain = typed.replace(/\s/g, "").replace(",", ".").replace("−", "-");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : typed;
}

function parsed(field: FieldSpec, input: Input): unknown {
  if (field.kind === "nullable") {
    if (input === "" || input === false) return null;
    return input === true ? filled(field.inner) : parsed(field.inner, input);
  }
  if (typeof input !== "string") return input;
  if (field.kind === "number") return readNumber(input);
  if (field.kind === "string" && field.format === "line") return input.replace(/\s*\n\s*/g, " ");
  const formula = field.kind === "string" && field.format === "dice" && parseFormula(input);
  return formula ? writeFormula(formula) : input;
}

/** One control's value, or a Problem that says what is wrong with it. */
export function readInput(field: FieldSpec, input: Input): unknown {
  if (input === "" && field.kind === "number") throw new Problem(text("invalid.missing"));
  const value = parsed(field, input);
  const [fault] = faultsIn(field, value);
  if (fault) throw new Problem(fault.reason);
  return value;
}

/** In a counter, such as a gauge or a purse, a number with a sign is a change. */
export function counted(old: unknown, input: Input): Input {
  const change = typeof input === "string" && /^\s*[-+−]/.test(input) && readNumber(input);
  return typeof change === "number" && typeof old === "number" ? String(hundredths(old + change)) : input;
}

function outcome(field: FieldSpec, old: unknown, edit: Edit): unknown {
  if ("input" in edit) return readInput(field, edit.counter ? counted(old, edit.input) : edit.input);
  if ("value" in edit) return edit.value;
  if (field.kind !== "list" || !Array.isArray(old)) throw new Problem(text("ui.gone"));
  return "add" in edit ? [...old, filled(field.element, edit.add)] : old.toSpliced(edit.remove, 1);
}

/** The smallest nested update that makes the edit. A list goes whole, since Foundry replaces arrays. */
export function patchFor(field: FieldSpec, value: unknown, edit: Edit): Record<string, unknown> {
  const { path } = edit;
  const edited = fieldAt(field, path);
  const next = copy(value);
  const parent = valueAt(next, path.slice(0, -1)) as Record<string, unknown> | null | undefined;
  const key = path.at(-1) ?? "";
  if (!edited || parent?.[key] === undefined) throw new Problem(text("ui.gone"));
  parent[key] = outcome(edited, parent[key], edit);

  const end = path.findIndex((_, index) => fieldAt(field, path.slice(0, index + 1))?.kind !== "object");
  const whole = end < 0 ? path : path.slice(0, end + 1);
  const patch = {};
  writePath(patch, whole, valueAt(next, whole));
  return patch;
}
