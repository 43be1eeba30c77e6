/** Reads the shipped items, wound and injury tables, fighters and containers. */
import { withNamedBody } from "../../engine/bodies.ts";
import { type ContainerData, containerFields } from "../../engine/container.ts";
import type { FieldSpec, ObjectField } from "../../engine/fields.ts";
import { isRecord, merged } from "../../engine/json.ts";
import { actorTypes } from "../../engine/ruleset.ts";
import type { Library } from "../../engine/scenario/fighters.ts";
import type { Fighter, Item } from "../../engine/state.ts";
import { textToHtml } from "../html.ts";
import { type SourceRecord, iconName, mustBeUnique, sourceError, type Sources } from "./sources.ts";

interface Filed {
  /** The name of a game-icons picture. */
  icon: string;
  folder: { key: string; name: string };
}
/** Its id is its key. */
export type ShippedItem = Item & Filed;
export type ShippedFighter = Omit<Fighter, "id" | "place" | "items"> &
  Filed & { type: string; size: number; items: ShippedItem[] };
export type ShippedContainer = Filed & { key: string; name: string; system: ContainerData; items: ShippedItem[] };

interface Listed extends Filed {
  where: string;
  type: string;
  key: string;
  name: string;
  fields: SourceRecord;
}

/** The entries of each file, each merged over the file's `each` block. */
function listed(sources: Sources, prefix: string): Listed[] {
  return sources.read(prefix).flatMap(([path, { folder, each, entries }]) => {
    if (typeof folder !== "string" || !Array.isArray(entries))
      throw sourceError(path, "a folder and entries are needed");
    return entries.map((entry, index) => {
      const { type, key, name, icon, ...fields } = merged(each, entry) as SourceRecord;
      const where = `${path}: ${String(key ?? `entry ${index + 1}`)}`;
      if (typeof key !== "string" || !/^[a-z][a-z0-9-]*$/.test(key)) {
        throw sourceError(where, "a key of small Latin letters, digits and hyphens is needed");
      }
      if (typeof name !== "string") throw sourceError(where, "the name is missing");
      const filed = { key: path.replace(/^.*\/|\.yaml$/g, ""), name: folder };
      return { where, type: String(type), key, name, icon: iconName(icon, where), folder: filed, fields };
    });
  });
}

/** The last number that a table must cover: a die's top face, or none where a row can be open-ended. */
function topOf(table: ObjectField): number {
  const rows = table.shape.rows;
  const to: FieldSpec | undefined =
    rows?.kind === "list" && rows.element.kind === "object" ? rows.element.shape.to : undefined;
  return to?.kind === "number" ? (to.max ?? Infinity) : Infinity;
}

function mustCover(rows: readonly { from: number; to: number | null }[], top: number, where: string): void {
  let next = 1;
  for (const { from, to } of rows) {
    if (from > next) throw sourceError(where, `a gap at ${next}`);
    if (from < next) throw sourceError(where, `an overlap at ${from}`);
    if (to !== null && to < from) throw sourceError(where, `the row from ${from} ends before it starts`);
    next = (to ?? Infinity) + 1;
  }
  if (next !== top + 1) throw sourceError(where, `a gap at ${next}`);
}

function storedItem(sources: Sources, type: string, value: unknown, where: string): Item["system"] {
  const { items, tableTypes } = sources.ruleset;
  const fields = Object.hasOwn(items, type) ? items[type] : undefined;
  if (!fields) throw sourceError(where, `the type must be one of ${Object.keys(items).join(", ")}`);
  const system = sources.checked(fields, value, where) as Item["system"] & { rows?: { from: number; to: number }[] };
  if (tableTypes.includes(type)) mustCover(system.rows ?? [], topOf(fields), where);
  return system;
}

/** Items and tables share one set of keys. */
export function readItems(sources: Sources): ShippedItem[] {
  const entries = [...listed(sources, "items/"), ...listed(sources, "tables/")];
  const keys = entries.map(({ key }) => key);
  mustBeUnique(keys, `packs/${sources.ruleset.id}`);
  return entries.map(({ where, key, fields, ...item }) => {
    if (typeof fields.description !== "string") throw sourceError(where, "the description is missing");
    if (typeof fields.ammunition === "string" && !keys.includes(fields.ammunition)) {
      throw sourceError(where, `no item has the key ${fields.ammunition}`);
    }
    const description = textToHtml(fields.description);
    return { ...item, id: key, system: storedItem(sources, item.type, { ...fields, key, description }, where) };
  });
}

function carried(sources: Sources, items: readonly ShippedItem[], entry: unknown, where: string): ShippedItem {
  const { from, ...own } = isRecord(entry) ? entry : { from: entry };
  const base = items.find(({ id }) => id === from);
  if (!base) throw sourceError(where, `no item has the key ${String(from)}`);
  return { ...base, system: storedItem(sources, base.type, merged(base.system, own), `${where}: ${base.id}`) };
}

export function readFighters(sources: Sources, items: readonly ShippedItem[]): ShippedFighter[] {
  const { ruleset } = sources;
  const entries = listed(sources, "actors/");
  mustBeUnique(
    entries.map(({ key }) => key),
    `packs/${ruleset.id}/actors`,
  );
  return entries.map(({ where, key, fields: { items: kit = [], size = 1, notes = "", ...stats }, ...fighter }) => {
    const types = actorTypes(ruleset);
    if (!types.includes(fighter.type)) throw sourceError(where, `the type must be one of ${types.join(", ")}`);
    if (!Array.isArray(kit)) throw sourceError(where, "items must be a list");
    if (typeof size !== "number" || size <= 0) throw sourceError(where, "size must be a number of metres");
    const own = kit.map((entry) => carried(sources, items, entry, where));
    mustBeUnique(
      own.map(({ id }) => id),
      where,
    );
    const written = { ...stats, key, notes: textToHtml(String(notes)) };
    const system = sources.checked(ruleset.fighter, withNamedBody(ruleset.bodies, items, written, [where]), where);
    const player = fighter.type === types[0];
    return { ...fighter, player, side: player ? "friendly" : "hostile", size, system, items: own };
  });
}

export function readContainers(sources: Sources, items: readonly ShippedItem[]): ShippedContainer[] {
  return listed(sources, "containers").map(({ where, fields: { items: stock, ...terms }, ...container }) => {
    if (!Array.isArray(stock)) throw sourceError(where, "items must be a list");
    const own = stock.map((entry) => carried(sources, items, entry, where));
    for (const item of own) sources.ruleset.release(item);
    return { ...container, system: sources.checked(containerFields, terms, where), items: own };
  });
}

const plain = ({ id, type, name, system }: Item): Item => ({ id, type, name, system });

/** The shipped items and fighters without pictures and folders, as scenarios use them. */
export function readLibrary(sources: Sources): Library {
  const items = readItems(sources);
  const fighters = readFighters(sources, items).map(({ name, player, side, system, items: own }) => ({
    name,
    player,
    side,
    system,
    items: own.map(plain),
  }));
  return { items: items.map(plain), fighters };
}
