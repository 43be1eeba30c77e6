/** The wound and injury tables in force: the world's own items, then the chosen compendiums, then those shipped. */
import { hasGaps, rowsOf } from "../../content/table-gaps.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Item as RulesItem } from "../../engine/state.ts";
import { text } from "../../engine/text.ts";
import { notify } from "../host/i18n.ts";
import { contentLanguage, onSetting, setting } from "../host/settings.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { definitionTypes, readDefinitions } from "./definitions.ts";
import { itemOf, rulesetOf } from "./fighters.ts";

interface Content {
  tables: RulesItem[];
  definitions: RulesItem[];
}

const loading = new Map<Ruleset, Promise<Content>>();
const loaded = new Map<Ruleset, Content>();

async function readTables(ruleset: Ruleset): Promise<RulesItem[]> {
  const ids = [...setting("tablePacks"), `${SYSTEM_ID}.${ruleset.id}-tables-${contentLanguage()}`];
  const packed = await Promise.all(ids.map((id) => game.packs.get(id)?.getDocuments() ?? []));
  const documents: unknown[] = [...game.items, ...packed.flat()];
  const tables = documents.flatMap((item) =>
    item instanceof Item.implementation && ruleset.tableTypes.includes(item.type) ? (itemOf(ruleset, item) ?? []) : [],
  );
  // Said once in a session; after that, a table's own sheet says it while the table is being written.
  const names = tables.filter((table) => hasGaps(table) && rowsOf(table).length > 0).map(({ name }) => name);
  if (names.length && game.user.isGM && !loaded.has(ruleset)) notify("warn", text("importer.tables.gaps", { names }));
  return tables.filter((table) => !hasGaps(table));
}

async function read(ruleset: Ruleset): Promise<Content> {
  const [tables, definitions] = await Promise.all([readTables(ruleset), readDefinitions(ruleset)]);
  return { tables, definitions };
}

/** Loads the definitions too. */
export async function loadTables(ruleset: Ruleset): Promise<RulesItem[]> {
  const reading = loading.get(ruleset) ?? read(ruleset);
  loading.set(ruleset, reading);
  try {
    const content = await reading;
    if (loading.get(ruleset) === reading) loaded.set(ruleset, content);
    return content.tables;
  } catch (error) {
    loading.delete(ruleset);
    throw error;
  }
}

/** The tables as last loaded. Await `loadTables` first wherever a result depends on them. */
export const tablesOf = (ruleset: Ruleset): RulesItem[] => loaded.get(ruleset)?.tables ?? [];

export const definitionsOf = (ruleset: Ruleset): RulesItem[] => loaded.get(ruleset)?.definitions ?? [];

export const forgetTables = (): void => loading.clear();

/** `changed` hears when one of the world's own definitions has changed. */
export function watchTables(changed: (ruleset: Ruleset) => void): void {
  const forget = (item: Item.Implementation): void => {
    const ruleset = item.parent ? undefined : rulesetOf(item);
    if (!ruleset || ![...ruleset.tableTypes, ...definitionTypes(ruleset)].includes(item.type)) return;
    loading.delete(ruleset);
    if (!item.pack && !ruleset.tableTypes.includes(item.type)) changed(ruleset);
  };
  Hooks.on("createItem", forget);
  Hooks.on("updateItem", forget);
  Hooks.on("deleteItem", forget);
  onSetting(["tablePacks", "contentLanguage"], forgetTables);
}
