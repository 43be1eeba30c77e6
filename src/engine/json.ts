export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A deep copy of plain data; several times faster than `structuredClone`, which the odds would feel. */
export function copy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in value) if (typeof value[key] === "object") result[key] = copy(value[key]);
  return result;
}

/** A copy that shares the lists of abilities: no rule edits one, and each is compiled once, by its identity. */
export function draftCopy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(draftCopy) as T;
  const result = { ...value };
  for (const key in value) {
    if (typeof value[key] === "object" && key !== "modifiers" && key !== "grants" && key !== "triggers")
      result[key] = draftCopy(value[key]);
  }
  return result;
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

export function readPath(root: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), root);
}

/** Sets a nested value, making the objects on the way. */
export function writePath(root: object, path: readonly string[], value: unknown): void {
  let parent = root as Record<string, unknown>;
  path.forEach((key, index) => {
    if (index === path.length - 1) parent[key] = value;
    else parent = isRecord(parent[key]) ? parent[key] : (parent[key] = {});
  });
}

/** `base` with `over` laid on it: objects merge, everything else is replaced. */
export function merged(base: unknown, over: unknown): unknown {
  if (over === undefined) return copy(base);
  if (!isRecord(base) || !isRecord(over)) return copy(over);
  return Object.fromEntries(Object.keys({ ...base, ...over }).map((key) => [key, merged(base[key], over[key])]));
}
