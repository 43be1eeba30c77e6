/** Which compendiums' wound and injury tables the world uses, and in what order. */
import { isTable, KINDS } from "../../../content/kinds.ts";
import { readPath } from "../../../engine/json.ts";
import { saveSetting, setting } from "../../host/settings.ts";
import { packsOf } from "./packs.ts";

export interface TablePack {
  id: string;
  title: string;
  tables: string[];
  used: boolean;
  canRise: boolean;
}

const TABLE_TYPES: unknown[] = KINDS.filter(isTable).map(({ id }) => id);

const chosen = (): string[] => setting("tablePacks");

/** Those in use first, in their order of precedence. */
export function tablePacks(): TablePack[] {
  const rank = (id: string): number => (chosen().includes(id) ? chosen().indexOf(id) : chosen().length);
  return packsOf("Item")
    .filter(({ metadata }) => metadata.packageType !== "system")
    .map(({ collection: id, title, index }) => {
      const tables = index.contents.filter((entry) => TABLE_TYPES.includes(readPath(entry, ["type"])));
      return {
        id,
        title,
        tables: tables.map((entry) => String(readPath(entry, ["name"]))),
        used: chosen().includes(id),
      };
    })
    .filter(({ tables, used }) => used || tables.length > 0)
    .sort((a, b) => rank(a.id) - rank(b.id))
    .map((pack, place) => ({ ...pack, canRise: pack.used && place > 0 }));
}

/** A compendium that is put to use takes precedence over the others. */
export async function useTables(id: string, used: boolean): Promise<void> {
  const others = chosen().filter((one) => one !== id);
  await saveSetting("tablePacks", used ? [id, ...others] : others);
}
