import type { FieldSpec } from "../engine/fields.ts";
import { type Argument, Problem, type Text, text } from "../engine/text.ts";
import { faultsIn } from "../engine/validation.ts";

/** As much of a cell as a message quotes. */
export const quotedPart = (cell: string): string => cell.slice(0, 60);

/** A message about a cell or a word of it, which it quotes as `{value}`. */
export const about = (key: string, cell: string, args?: Record<string, Argument>): Text =>
  text(key, { value: quotedPart(cell), ...args });

export function refuse(key: string, cell: string, args?: Record<string, Argument>): never {
  throw new Problem(about(key, cell, args));
}

/** Refuses a value that its field does not take, quoting the cell that it was read from. */
export function checkValue(field: FieldSpec, value: unknown, cell = String(value)): void {
  const [fault] = faultsIn(field, value);
  if (fault) refuse(fault.reason.key, cell, { ...fault.reason.args, value: quotedPart(cell) });
}
