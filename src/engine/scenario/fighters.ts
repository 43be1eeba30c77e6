/** Reads a scenario's fighters and items, and the edits that a step makes to them by hand. */
import { withNamedBody } from "../bodies.ts";
import { choice, decimal, flag, line, nullable, object } from "../fields.ts";
import { merged } from "../json.ts";
import type { Place } from "../map/geometry.ts";
import type { SceneMap } from "../map/scene-map.ts";
import type { Ruleset } from "../ruleset.ts";
import { type Fighter, type Item, newSeat, SIDES, type State } from "../state.ts";
import { text } from "../text.ts";
import { checked, problemAt } from "../validation.ts";
import { coordinates, degrees, pointsAt, recordAt } from "./values.ts";

/** Ready-made content that a scenario can name by key. */
export interface Library {
  items: readonly Item[];
  fighters: readonly Omit<Fighter, "id" | "place">[];
}

export const NO_LIBRARY: Library = { items: [], fighters: [] };

const FIGHTER = object({
  name: line(),
  from: line(),
  player: nullable(flag()),
  side: nullable(choice("side", SIDES)),
  at: nullable(coordinates),
  size: nullable(decimal()),
  facing: nullable(degrees),
  light: nullable(object({ bright: decimal(), dim: decimal() })),
});
const EDIT = object({ at: nullable(coordinates), facing: nullable(degrees), seated: flag() });

const placeAt = (path: string[], at: number[], size: number): Place => ({
  ...pointsAt(path, at, [2, 3])[0],
  elevation: at[2] ?? 0,
  size,
});

export function readItem(ruleset: Ruleset, library: Library, id: string, raw: unknown, path: string[]): Item {
  const { from, type, name, ...system } =
    typeof raw === "string" ? { from: raw, type: undefined, name: undefined } : recordAt(path, raw);
  const base = library.items.find((item) => item.type in ruleset.items && item.system.key === from);
  if (from !== undefined && !base) throw problemAt(path, text("scenario.unknownKey", { key: String(from) }));
  const kind = String(type ?? base?.type);
  const fields = Object.hasOwn(ruleset.items, kind) ? ruleset.items[kind] : undefined;
  if (!fields)
    throw problemAt([...path, "type"], text("invalid.choice", { value: kind, values: Object.keys(ruleset.items) }));
  const stored = checked(fields, merged(base?.system, system), path) as Item["system"];
  return { id, type: kind, name: String(name ?? base?.name ?? id), system: stored };
}

export function readFighter(
  ruleset: Ruleset,
  library: Library,
  map: SceneMap,
  id: string,
  raw: unknown,
  definitions: readonly Item[],
): Fighter {
  const path = ["fighters", id];
  const { stats, items, ...rest } = recordAt(path, raw);
  const { name, from, player, side, at, size, facing, light } = checked(FIGHTER, rest, path);
  const base = from ? library.fighters.find(({ system }) => system.key === from) : undefined;
  if (from && !base) throw problemAt([...path, "from"], text("scenario.unknownKey", { key: from }));
  const own = Object.entries(recordAt([...path, "items"], items)).map(([key, item]) =>
    readItem(ruleset, library, key, item, [...path, "items", key]),
  );
  const inherited = (base?.items ?? []).filter((item) => !own.some((other) => other.id === item.id));
  const isPlayer = player ?? base?.player ?? false;
  return {
    id,
    name: name || (base?.name ?? id),
    player: isPlayer,
    side: side ?? (isPlayer ? "friendly" : "hostile"),
    place: at && placeAt([...path, "at"], at, size ?? map.cell),
    ...(facing !== null && { facing }),
    ...(light && { light }),
    system: checked(
      ruleset.fighter,
      merged(base?.system, withNamedBody(ruleset.bodies, definitions, stats, [...path, "stats"])),
      [...path, "stats"],
    ),
    items: [...(merged(inherited, undefined) as Item[]), ...own],
  };
}

/** A fighter's `at`, `facing`, `stats` and `items` laid over what it has by then; `seated` adds it to the fight. */
export function editFighter(ruleset: Ruleset, state: State, id: string, raw: unknown, path: string[]): void {
  const fighter = state.fighters.find((one) => one.id === id);
  if (!fighter) throw problemAt(path, text("scenario.unknownFighter", { id }));
  const { stats, items, ...rest } = recordAt(path, raw);
  const { at, facing, seated } = checked(EDIT, rest, path);
  if (facing !== null) Object.assign(fighter, { facing });
  if (at) fighter.place = placeAt([...path, "at"], at, fighter.place?.size ?? 1);
  if (seated && !state.fight?.seats.some((seat) => seat.id === id)) state.fight?.seats.push(newSeat(id));
  fighter.system = checked(
    ruleset.fighter,
    merged(fighter.system, withNamedBody(ruleset.bodies, state.definitions, stats, [...path, "stats"])),
    [...path, "stats"],
  );
  for (const [key, change] of Object.entries(recordAt([...path, "items"], items))) {
    const old = fighter.items.find((item) => item.id === key);
    const data = merged(old && { type: old.type, name: old.name, ...old.system }, change);
    const now = change === null ? [] : [readItem(ruleset, NO_LIBRARY, key, data, [...path, "items", key])];
    fighter.items = old ? fighter.items.flatMap((item) => (item === old ? now : item)) : [...fighter.items, ...now];
  }
}
