import { type Data, deepClone, patch } from "./objects.ts";

/** The name of each document type's collection: in `game`, in a parent and in a pack's keys. */
export const COLLECTIONS: Record<string, string> = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
  Adventure: "adventures",
};

const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  Scene: { tokens: "Token", walls: "Wall", lights: "AmbientLight", regions: "Region" },
  Region: { behaviors: "RegionBehavior" },
  Combat: { combatants: "Combatant" },
  JournalEntry: { pages: "JournalEntryPage" },
  RollTable: { results: "TableResult" },
};

export const WORLD_TYPES = Object.keys(COLLECTIONS).filter((type) => type !== "Adventure");
export const ADVENTURE_TYPES = ["Folder", "Actor", "Item", "JournalEntry", "RollTable", "Macro", "Scene", "Combat"];

/** Pairs of a field and the type of the documents embedded in it. */
export const embeddedIn = (type: string): [string, string][] => Object.entries(EMBEDDED[type] ?? {});

export function embeddedField(parentType: string, type: string): string {
  const found = embeddedIn(parentType).find(([field, child]) => child === type || field === type);
  if (!found) throw new Error(`${type} is not a valid embedded Document within the ${parentType} Document`);
  return found[0];
}

/** Applies an update to a document's source. Embedded collections merge by `_id`. */
export function patchDocument(type: string, source: Data, changes: Data): Data {
  const own = { ...changes };
  for (const [field, childType] of embeddedIn(type)) {
    for (const change of own[field] ?? []) {
      const child = (source[field] ??= []).find((entry: Data) => entry._id === change._id);
      if (child) patchDocument(childType, child, change);
      else source[field].push(deepClone(change));
    }
    Reflect.deleteProperty(own, field);
  }
  return patch(source, own);
}

/** The source of an unlinked token's actor: the base actor under the token's delta. */
export function applyDelta(base: Data, delta: Data | null | undefined): Data {
  const actor = deepClone(base);
  for (const key of ["name", "type", "img", "system", "flags", "ownership"]) {
    if (delta?.[key]) patch(actor, { [key]: delta[key] });
  }
  for (const [field] of embeddedIn("Actor")) {
    const entries = new Map<string, Data>((actor[field] ?? []).map((entry: Data) => [entry._id, entry]));
    for (const entry of delta?.[field] ?? []) entries.set(entry._id, deepClone(entry));
    actor[field] = [...entries.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}
