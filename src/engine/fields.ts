/**
 * One description of each stored shape. The rules' types, Foundry's data models, forms, scenario files and the
 * importer all derive from it, so they cannot disagree.
 */
import { copy, isRecord } from "./json.ts";

export type Shape = Record<string, Field>;

export type FieldSpec =
  | { kind: "number"; initial: number; min?: number; max?: number; integer: boolean }
  | { kind: "string"; initial: string; format: "line" | "html" | "dice" }
  | { kind: "boolean"; initial: boolean }
  /** A value's label is the text `<labels>.<value>`. The keys of the item type `definitions` are values too. */
  | { kind: "choice"; initial: string; values: readonly string[]; labels: string; definitions?: string }
  /** An open reference to a tag or a definition, so it may name what this world lacks. */
  | { kind: "key"; initial: string; of: string }
  /** One word of the abilities' vocabulary with its own fields, stored as written. The vocabulary checks it. */
  | { kind: "variant"; of: "modifier" | "grant" | "trigger" }
  | { kind: "object"; shape: Shape }
  | { kind: "list"; element: Field }
  | { kind: "nullable"; inner: Field };

declare const holds: unique symbol;
export type Field<T = unknown> = FieldSpec & { readonly [holds]?: T };
export type ObjectField<T = unknown> = Field<T> & { kind: "object" };
export type ValueOf<F> = F extends { readonly [holds]?: infer T } ? T : never;

interface Bounds {
  min?: number;
  max?: number;
}

export const integer = (initial = 0, bounds: Bounds = {}): Field<number> => ({
  kind: "number",
  integer: true,
  initial,
  ...bounds,
});
export const count = (initial = 0, max?: number): Field<number> => integer(initial, { min: 0, max });
export const decimal = (initial = 0, bounds: Bounds = { min: 0 }): Field<number> => ({
  kind: "number",
  integer: false,
  initial,
  ...bounds,
});
export const line = (initial = ""): Field<string> => ({ kind: "string", format: "line", initial });
export const html = (): Field<string> => ({ kind: "string", format: "html", initial: "" });
export const dice = (initial: string): Field<string> => ({ kind: "string", format: "dice", initial });
export const flag = (initial = false): Field<boolean> => ({ kind: "boolean", initial });

export const key = (of: string, initial = ""): Field<string> => ({ kind: "key", of, initial });

export type Written = Readonly<Record<string, unknown>>;
export const variant = (of: (FieldSpec & { kind: "variant" })["of"]): Field<Written> => ({ kind: "variant", of });

/** A word with no fields may be written bare. */
export const asWritten = (value: unknown): Written =>
  isRecord(value) ? value : value === undefined ? {} : { [String(value)]: true };

export function choice<const V extends string>(labels: string, values: readonly V[], initial?: NoInfer<V>): Field<V> {
  return { kind: "choice", labels, values, initial: initial ?? values[0] ?? "" };
}

/** One of the book's values, or the key of a definition, which this world may lack. */
export function choiceOrKey(labels: string, values: readonly string[], definitions: string): Field<string> {
  return { kind: "choice", labels, values, initial: values[0] ?? "", definitions };
}

export function object<S extends Shape>(shape: S): ObjectField<{ [K in keyof S]: ValueOf<S[K]> }> {
  return { kind: "object", shape };
}

/** The same field under each of a fixed set of keys. */
export function each<const K extends string, T>(keys: readonly K[], field: Field<T>): ObjectField<Record<K, T>> {
  return { kind: "object", shape: Object.fromEntries(keys.map((key) => [key, field])) };
}

/** There is no open-keyed map: removing a key needs syntax that differs between Foundry generations. */
export const list = <T>(element: Field<T>): Field<T[]> => ({ kind: "list", element });
export const nullable = <T>(inner: Field<T>): Field<T | null> => ({ kind: "nullable", inner });

function project(field: FieldSpec, value: unknown): unknown {
  switch (field.kind) {
    case "object": {
      const source = value as Record<string, unknown> | null | undefined;
      // Set key by key, a large object would become a hash table, which is several times slower to read and copy.
      return Object.fromEntries(
        Object.entries(field.shape).map(([key, inner]) => [key, project(inner, source?.[key])]),
      );
    }
    case "list":
      return Array.isArray(value) ? value.map((element) => project(field.element, element)) : [];
    case "nullable":
      return value === null || value === undefined ? null : project(field.inner, value);
    case "variant":
      return copy(asWritten(value));
    case "choice":
      // The list's own string compares by identity, which one read from a file does not.
      return field.values.find((one) => one === value) ?? copy(value ?? field.initial);
    default:
      return copy(value ?? field.initial);
  }
}

/** A plain copy of what `field` declares, with initial values where `value` has none. It checks nothing. */
export const filled = <T>(field: Field<T>, value?: unknown): T => project(field, value) as T;

function innerField(field: FieldSpec, key: string): FieldSpec | undefined {
  if (field.kind === "nullable") return innerField(field.inner, key);
  if (field.kind === "list") return field.element;
  return field.kind === "object" && Object.hasOwn(field.shape, key) ? field.shape[key] : undefined;
}

export const fieldAt = (field: FieldSpec | undefined, path: readonly string[]): FieldSpec | undefined =>
  path.reduce<FieldSpec | undefined>((outer, key) => outer && innerField(outer, key), field);
