import { parseFormula } from "./dice.ts";
import { type FieldSpec, type Field, filled } from "./fields.ts";
import { isRecord } from "./json.ts";
import { Problem, type Text, text } from "./text.ts";

export interface Fault {
  path: string[];
  reason: Text;
}

const shown = (value: unknown): string =>
  (typeof value === "object" ? JSON.stringify(value) : String(value)).slice(0, 60);

function ownFault(field: FieldSpec, value: unknown): Text | undefined {
  const fault = (name: string, args = {}): Text => text(`invalid.${name}`, { value: shown(value), ...args });
  switch (field.kind) {
    case "number":
      if (typeof value !== "number" || !Number.isFinite(value)) return fault("number");
      if (field.integer && !Number.isInteger(value)) return fault("integer");
      if (field.min !== undefined && value < field.min) return fault("min", { min: field.min });
      return field.max !== undefined && value > field.max ? fault("max", { max: field.max }) : undefined;
    case "string":
      if (field.format === "dice")
        return parseFormula(shown(value)) && typeof value === "string" ? undefined : fault("dice");
      return typeof value === "string" ? undefined : fault("string");
    case "key":
      return typeof value === "string" ? undefined : fault("string");
    case "variant":
      return typeof value === "string" || isRecord(value) ? undefined : fault("object");
    case "boolean":
      return typeof value === "boolean" ? undefined : fault("boolean");
    case "choice":
      if (field.definitions && typeof value === "string" && value !== "") return undefined;
      return field.values.some((one) => one === value) ? undefined : fault("choice", { values: [...field.values] });
    case "object":
      return isRecord(value) ? undefined : fault("object");
    case "list":
      return Array.isArray(value) ? undefined : fault("list");
    case "nullable":
      return undefined;
  }
}

/** Everything wrong with `value`. A missing key is no fault, since it has an initial value; an unknown one is. */
export function faultsIn(field: FieldSpec, value: unknown, path: string[] = []): Fault[] {
  if (value === undefined) return [];
  const reason = ownFault(field, value);
  if (reason) return [{ path, reason }];
  if (field.kind === "nullable") return value === null ? [] : faultsIn(field.inner, value, path);
  if (field.kind === "list" && Array.isArray(value)) {
    return value.flatMap((element, index) => faultsIn(field.element, element, [...path, String(index + 1)]));
  }
  if (field.kind !== "object" || !isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const known = Object.hasOwn(field.shape, key) ? field.shape[key] : undefined;
    if (known) return faultsIn(known, inner, [...path, key]);
    return [{ path: [...path, key], reason: text("invalid.key", { values: Object.keys(field.shape) }) }];
  });
}

export const problemAt = (path: string[], reason: Text): Problem =>
  new Problem(path.length ? text("invalid.at", { path: path.join("."), reason }) : reason);

/** `value` filled with initial values, or a Problem that names the first fault. */
export function checked<T>(field: Field<T>, value: unknown, path: string[] = []): T {
  const [fault] = faultsIn(field, value, path);
  if (fault) throw problemAt(fault.path, fault.reason);
  return filled(field, value);
}
