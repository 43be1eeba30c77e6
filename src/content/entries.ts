/** Values by column to an item or a creature, and back. */
import { filled } from "../engine/fields.ts";
import { copy } from "../engine/json.ts";
import { abilityColumns } from "./abilities.ts";
import { bodyColumns } from "./body-columns.ts";
import { GEAR, itemsOfRow, TALENTS } from "./creatures/gear.ts";
import { creatureColumns, equip } from "./creatures/index.ts";
import { groupColumns } from "./field-column.ts";
import { type Entry, isBody, isCreature, type Kind, kindOf } from "./kinds.ts";
import type { Mapping } from "./layout.ts";

/** By column id; an empty cell leaves no value. */
export type RowValues = Record<string, unknown>;

const mappings = new Map<Kind, Mapping[]>();

export function mappingsOf(kind: Kind): Mapping[] {
  if (!mappings.has(kind)) {
    const defined = Object.keys(kind.fields.shape).filter((id) => !kind.ownState.includes(id));
    const grouped = isBody(kind) ? bodyColumns(kind) : defined.flatMap((id) => groupColumns(kind.fields, id));
    const own = isCreature(kind) ? creatureColumns(kind) : grouped;
    mappings.set(kind, [...own, ...abilityColumns(kind)]);
  }
  return mappings.get(kind) ?? [];
}

/** What an item is known by when its row gives no key. */
export function keyFrom(name: string): string {
  const words = name
    .toLowerCase()
    .replaceAll("ё", "е")
    .match(/[\p{L}\d+]+/gu);
  return words?.join("-") ?? name;
}

export function entryOf(kind: Kind, { name, img, ...values }: RowValues): Entry {
  const key = values.key ?? keyFrom(String(name));
  const system = filled(kind.fields, isCreature(kind) ? { key } : { ...values, key }) as Entry["system"];
  const entry: Entry = { type: kind.id, name: String(name), ...(typeof img === "string" ? { img } : {}), system };
  if (isCreature(kind)) entry.size = 1;
  for (const mapping of mappingsOf(kind)) {
    const isItems = mapping === GEAR || mapping === TALENTS;
    if (!isItems && values[mapping.id] !== undefined) mapping.set(entry, values[mapping.id]);
  }
  if (isCreature(kind)) {
    entry.items = itemsOfRow(values);
    equip(kind, entry);
  }
  return entry;
}

/** What one column holds for an entry. */
export function valueIn(entry: Entry, id: string): unknown {
  if (id === "name" || id === "img") return entry[id];
  const mapping = mappingsOf(kindOf(entry.type)).find((one) => one.id === id);
  return mapping ? mapping.get(entry) : entry.system[id];
}

/** `old` with the columns `ids` as `entry` has them. An empty Picture cell keeps the old picture. */
export function withColumns<T extends Entry>(old: T, entry: Entry, ids: readonly string[]): T {
  const result = copy(old);
  const mappings = mappingsOf(kindOf(old.type)).filter(({ id }) => ids.includes(id));
  for (const mapping of mappings) mapping.set(result, copy(mapping.get(entry)));
  for (const id of ids.filter((one) => !mappings.some((mapping) => mapping.id === one))) {
    if (id === "name") result.name = entry.name;
    else if (id === "img") result.img = entry.img ?? old.img;
    else if (id in entry.system) result.system[id] = copy(entry.system[id]);
  }
  return result;
}
