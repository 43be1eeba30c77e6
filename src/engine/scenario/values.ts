/** The plain values of a scenario file, each checked with its place named. */
import { decimal, list } from "../fields.ts";
import { isRecord } from "../json.ts";
import type { Point } from "../map/geometry.ts";
import type { Item } from "../state.ts";
import { text } from "../text.ts";
import { problemAt } from "../validation.ts";

export type Data = Record<string, unknown>;

export const itemData = ({ type, name, system }: Item): Data => ({ type, name, ...system });

export const coordinates = list(decimal(0, { min: -1e6, max: 1e6 }));
export const degrees = decimal(0, { min: -360, max: 360 });

export function recordAt(path: string[], value: unknown): Record<string, unknown> {
  if (value === undefined || isRecord(value)) return value ?? {};
  throw problemAt(path, text("invalid.object", { value: JSON.stringify(value) }));
}

export function listAt(path: string[], value: unknown): unknown[] {
  if (value === undefined || Array.isArray(value)) return value ?? [];
  throw problemAt(path, text("invalid.list", { value: JSON.stringify(value) }));
}

export function pointsAt(path: string[], numbers: number[], sizes: number[]): [Point, Point] {
  if (!sizes.includes(numbers.length)) throw problemAt(path, text("scenario.numbers", { count: sizes.join("–") }));
  const [x = 0, y = 0, x2 = 0, y2 = 0] = numbers;
  return [
    { x, y },
    { x: x2, y: y2 },
  ];
}
