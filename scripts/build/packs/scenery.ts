/** An adventure's walls, lights and zones as a scene's documents. */
import { type Adventure, AT_THE_WINDOW, segmentsOf } from "../../../src/content/shipped/journals.ts";
import { shippedId } from "../../../src/content/shipped/names.ts";
import { zoneType } from "../../../src/engine/scene-marks.ts";
import type { Ruleset } from "../../../src/engine/ruleset.ts";
import { SYSTEM_ID } from "../../../src/content/shipped/stamp.ts";
import type { Document } from "./documents.ts";

export const PIXELS_PER_METRE = 100;

/** Foundry's numbers. */
const [OPEN, BLOCKED, PROXIMITY] = [0, 20, 30];
const OPEN_DOOR = { door: 1, ds: 1 };
const FROM_THE_LEFT = { dir: 1 };
const SHOWN_TO_EVERYONE = 2;

const pixels = (metres: number): number => Math.round(metres * PIXELS_PER_METRE);
const senses = (value: number): object => ({ sight: value, light: value, sound: value });

function wallsOf({ walls, barriers, cover, doors, windows, ledges }: Adventure): object[] {
  const drawn = (lines: number[][], kind: object): object[] =>
    lines.flatMap(segmentsOf).map((ends) => ({ c: ends.map(pixels), move: BLOCKED, ...kind }));
  return [
    ...drawn(walls, senses(BLOCKED)),
    ...drawn(barriers, senses(OPEN)),
    ...cover.flatMap(({ at, size, protection }) =>
      drawn([at], { ...senses(OPEN), flags: { [SYSTEM_ID]: { cover: size, protection } } }),
    ),
    ...drawn(doors, { ...senses(BLOCKED), ...OPEN_DOOR }),
    ...drawn(windows, { ...senses(PROXIMITY), threshold: senses(AT_THE_WINDOW) }),
    ...drawn(ledges, { ...senses(OPEN), ...FROM_THE_LEFT }),
  ];
}

export function sceneryOf(ruleset: Ruleset, adventure: Adventure): Record<"walls" | "lights" | "regions", Document[]> {
  const withIds = (kind: string, list: object[]): Document[] =>
    list.map((data, index) => ({ _id: shippedId(ruleset.id, "adventure", kind, String(index)), ...data }));
  const lights = adventure.lights.map(({ x, y, ...config }) => ({
    x: pixels(x),
    y: pixels(y),
    config: { ...config, alpha: 0.25 },
  }));
  const regions = adventure.zones.map(({ name, color, at, cost, gives }, index) => ({
    name,
    color,
    visibility: SHOWN_TO_EVERYONE,
    shapes: [{ type: "polygon", points: at.map(pixels), hole: false }],
    behaviors: withIds(`behaviour ${index}`, [
      { name, type: zoneType(ruleset), system: gives },
      ...(cost === 1 ? [] : [{ name, type: "modifyMovementCost", system: { difficulties: { walk: cost } } }]),
    ]),
  }));
  return {
    walls: withIds("wall", wallsOf(adventure)),
    lights: withIds("light", lights),
    regions: withIds("region", regions),
  };
}
