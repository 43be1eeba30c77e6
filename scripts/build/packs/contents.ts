import { readContainers, readFighters, readItems, type ShippedFighter } from "../../../src/content/shipped/entries.ts";
import { readAdventure, readRules } from "../../../src/content/shipped/journals.ts";
import { PACK_TYPES, type PackKind, packName, rulesJournalId, shippedId } from "../../../src/content/shipped/names.ts";
import { readRoles } from "../../../src/content/shipped/roles.ts";
import { type Files, mustBeUnique, sourceError, Sources } from "../../../src/content/shipped/sources.ts";
import { SYSTEM_ID } from "../../../src/content/shipped/stamp.ts";
import { checkAbilities } from "../../../src/engine/abilities/compile.ts";
import type { Ruleset } from "../../../src/engine/ruleset.ts";
import type { Language } from "../../../src/engine/text.ts";
import type { Role } from "../../../src/rules/creation.ts";
import { isIcon } from "../icons.ts";
import { adventureDocument } from "./adventure.ts";
import {
  actorDocument,
  containerDocument,
  type Document,
  folderDocument,
  itemDocument,
  journalDocument,
  pageId,
  sortAt,
} from "./documents.ts";
import { type Linked, randomTables } from "./random-tables.ts";

export type Keyed = Document & { _key: string };
type Shelved = Pick<ShippedFighter, "folder"> & { system: { key: string } };

/** The compiler finds a document, and each one embedded in it, by its key in the database. */
function keyed(collection: string, document: Document, embedded?: string): Keyed {
  const children = embedded && {
    [embedded]: (document[embedded] as Document[]).map((child) => ({
      ...child,
      _key: `!${collection}.${embedded}!${document._id}.${child._id}`,
    })),
  };
  return { ...document, ...children, _key: `!${collection}!${document._id}` };
}

/** One ruleset's packs in one language, checked and ready to compile. */
export function packContents(
  files: Files,
  ruleset: Ruleset,
  language: Language,
): { packs: Record<PackKind, Keyed[]>; fighters: ShippedFighter[]; roles: Role[] } {
  const sources = new Sources(files, ruleset, language);
  const everything = readItems(sources);
  const fighters = readFighters(sources, everything);
  for (const entry of [...everything, ...fighters]) {
    if (ruleset.vocabulary) checkAbilities(ruleset.vocabulary, entry, [entry.system.key], everything);
  }
  const rules = readRules(sources);
  const containers = readContainers(sources, everything).map((container) => ({
    container,
    icon: container.icon,
    folder: container.folder,
    system: { key: container.key },
  }));
  const unknown = [...everything, ...fighters, ...containers].find(({ icon }) => !isIcon(icon));
  if (unknown) throw sourceError(unknown.system.key, `there is no icon ${unknown.icon}`);

  const uuidOf = (kind: PackKind, id: string): string =>
    `Compendium.${SYSTEM_ID}.${packName(ruleset.id, kind, language)}.${PACK_TYPES[kind]}.${id}`;
  const journalId = rulesJournalId(ruleset.id);
  const uuids = new Map(
    rules.pages.map(({ key }) => [
      `rules:${key}`,
      `${uuidOf("rules", journalId)}.JournalEntryPage.${pageId(journalId, key)}`,
    ]),
  );

  function shelve<T extends Shelved>(kind: PackKind, entries: T[], make: (id: string, entry: T) => Keyed): Keyed[] {
    const folders = new Map<string, Keyed>();
    const documents = entries.map((entry, index) => {
      const id = shippedId(ruleset.id, kind, entry.system.key);
      const folder = shippedId(ruleset.id, kind, "folder", entry.folder.key);
      folders.set(folder, keyed("folders", folderDocument(folder, entry.folder.name, PACK_TYPES[kind])));
      uuids.set(`${kind}:${entry.system.key}`, uuidOf(kind, id));
      return { ...make(id, entry), folder, sort: sortAt(index) };
    });
    return [...folders.values(), ...documents];
  }
  const itemPack = (kind: "items" | "tables"): Keyed[] =>
    shelve(
      kind,
      everything.filter(({ type }) => ruleset.tableTypes.includes(type) === (kind === "tables")),
      (id, item) => keyed("items", itemDocument(id, item)),
    );

  const shelves = {
    items: itemPack("items"),
    tables: itemPack("tables"),
    actors: [
      ...shelve("actors", fighters, (id, fighter) => keyed("actors", actorDocument(id, ruleset, fighter), "items")),
      ...shelve("actors", containers, (id, { container }) =>
        keyed("actors", containerDocument(id, container), "items"),
      ),
    ],
  };
  const linked: Linked = (kind, key) => {
    const document = shelves[kind].find(({ _id }) => _id === shippedId(ruleset.id, kind, key));
    return document && { uuid: uuidOf(kind, document._id), name: document.name, img: document.img };
  };
  // These come last, since they link to the rest.
  const packs = {
    ...shelves,
    random: randomTables(sources, linked).map((table) => keyed("tables", table, "results")),
    rules: [keyed("journal", journalDocument(journalId, rules, uuids), "pages")],
    adventure: [keyed("adventures", adventureDocument(ruleset, language, readAdventure(sources), fighters, uuids))],
  };
  mustBeUnique(
    Object.values(packs).flatMap((documents) => documents.map(({ _id }) => _id)),
    `the ids of ${ruleset.id}`,
  );
  return { packs, fighters, roles: readRoles(sources, everything) };
}
