/** What a GM sets on a wall or a zone, as it is stored. */
import { type Abilities, abilityFields } from "./abilities/shapes.ts";
import { choice, count, type Field, nullable, object, type ObjectField, type ValueOf } from "./fields.ts";
import { COVER_SIZES } from "./map/scene-map.ts";

export const MOST_PROTECTION = 100;

export const wallMarks = object({
  cover: choice("wall.coverChoice", ["none", ...COVER_SIZES]),
  protection: count(2, MOST_PROTECTION),
  shots: choice("wall.shotsChoice", ["auto", "stopped", "pass"]),
});

export type WallMarks = ValueOf<typeof wallMarks>;

interface HasSurroundings {
  id: string;
  surroundings: ObjectField;
}

export const zoneType = ({ id }: { id: string }): string => `${id}Zone`;

export interface ZoneMarks extends Abilities {
  /** Null leaves a field as the scene has it. A flag is "yes" or "no", so that it has three states in a form. */
  surroundings: Record<string, unknown>;
}

const YES_OR_NO = choice("answer", ["yes", "no"]);

export function zoneMarks({ surroundings }: HasSurroundings): ObjectField<ZoneMarks> {
  const optional = (field: Field): Field => nullable<unknown>(field.kind === "boolean" ? YES_OR_NO : field);
  const shape = Object.fromEntries(Object.entries(surroundings.shape).map(([key, field]) => [key, optional(field)]));
  return object({ surroundings: object(shape), ...abilityFields });
}

/** The fields of the scene's surroundings that a zone replaces; nothing if it replaces none. */
export function replacedBy(
  { surroundings: { shape } }: HasSurroundings,
  { surroundings }: ZoneMarks,
): Record<string, unknown> | undefined {
  const set = Object.entries(surroundings)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => [key, shape[key]?.kind === "boolean" ? value === "yes" : value] as const);
  return set.length > 0 ? Object.fromEntries(set) : undefined;
}
