import { gridOf } from "../../../content/export.ts";
import { writeGrid } from "../../../content/files/index.ts";
import type { Entry, Kind } from "../../../content/kinds.ts";
import type { Format } from "../../../content/worksheet.ts";
import { language } from "../../host/i18n.ts";
import { creatureOf, storedIn, storedOf } from "./packs.ts";
import { bothLanguages } from "./readers.ts";

/** Besides these, a source is a compendium's id. */
export const TEMPLATE = "template";
export const WORLD_ITEMS = "world";

export async function entriesIn(source: string): Promise<Entry[]> {
  const entries =
    source === WORLD_ITEMS
      ? [...game.items.contents.flatMap(storedOf), ...game.actors.contents.flatMap(creatureOf)]
      : await storedIn(game.packs.get(source));
  return entries.sort((a, b) => a.name.localeCompare(b.name, language()));
}

export async function download(source: string, kind: Kind, format: Format): Promise<void> {
  const entries = (await entriesIn(source)).filter(({ type }) => type === kind.id);
  const grid = gridOf(kind, entries, await bothLanguages(), language());
  const url = URL.createObjectURL(new Blob([await writeGrid(grid, format, language())]));
  // The link stays out of the page, where Foundry would take its click for navigation.
  Object.assign(document.createElement("a"), { href: url, download: `${grid.name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
