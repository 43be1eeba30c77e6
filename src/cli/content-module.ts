/** Writes a GM's items and creatures as a Foundry module. */
import { cpSync, existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

import { actorSource, itemSource, type ItemSource } from "../content/documents.ts";
import { type Entry, isCreature, isTable, kindOf } from "../content/kinds.ts";
import { type Stamp, stamp, SYSTEM_ID } from "../content/shipped/stamp.ts";
import { importedId } from "../content/updates.ts";
import { isRecord, merged, readPath } from "../engine/json.ts";
import { RULESETS } from "../rules/index.ts";
import { macrosOf } from "../rules/macros.ts";
import { compileDocuments } from "./compile-pack.ts";
import { fail } from "./failure.ts";
import { readData } from "./files.ts";
import { tr } from "./output.ts";
import { replaceFolder } from "./replace-folder.ts";

export interface ContentModule {
  id: string;
  title: string;
  /** The author's own fields for module.json. */
  manifest: Record<string, unknown>;
  entries: Entry[];
  /** Files to copy in, by their path in the module. */
  pictures: Map<string, string>;
}

/** The files under a folder, with `/` between folders on any platform. */
export const filesUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();

function packOf({ type }: Entry): string {
  const kind = kindOf(type);
  if (isCreature(kind)) return `${kind.ruleset}-creatures`;
  return `${kind.ruleset}-${isTable(kind) ? "tables" : "items"}`;
}

type Packed = ItemSource & Stamp & { _key: string; items?: Packed[]; prototypeToken?: Record<string, unknown> };

const HOSTILE = -1;
const SHOWN_TO_OWNER = 40;

/** What the system gives a creature's token when one is made in a world. */
function usualToken({ type }: Entry): Record<string, unknown> {
  const ruleset = RULESETS.find(({ id }) => id === kindOf(type).ruleset);
  const [first = null, second = null] = ruleset ? Object.keys(macrosOf(ruleset).gauges) : [];
  return { disposition: HOSTILE, displayBars: SHOWN_TO_OWNER, bar1: { attribute: first }, bar2: { attribute: second } };
}

function packedDocument(entry: Entry): Packed {
  const id = importedId(entry);
  if (!isCreature(kindOf(entry.type))) return { ...stamp(id), ...itemSource(id, entry), _key: `!items!${id}` };
  const actor = actorSource(id, entry);
  const items = actor.items.map((item) => ({ ...stamp(item._id), ...item, _key: `!actors.items!${id}.${item._id}` }));
  const prototypeToken = { ...usualToken(entry), ...actor.prototypeToken };
  return { ...stamp(id), ...actor, items, prototypeToken, _key: `!actors!${id}` };
}

function manifestOf({ id, title, manifest }: ContentModule, packNames: string[]): unknown {
  const packs = packNames.map((name) => {
    const [ruleset = "", holds = ""] = name.split("-");
    const label = tr(`cli.pack.${holds}`, { title, ruleset });
    return { name, label, path: `packs/${name}`, type: holds === "creatures" ? "Actor" : "Item", system: SYSTEM_ID };
  });
  const usual = {
    id,
    title,
    version: "1.0.0",
    compatibility: { minimum: "13", verified: "14" },
    relationships: { systems: [{ id: SYSTEM_ID, type: "system" }] },
  };
  return merged(merged(usual, manifest), { id, title, packs, flags: { [SYSTEM_ID]: { packed: true } } });
}

/** Only what this command wrote may be replaced. */
function checkReplaceable(target: string): void {
  if (!existsSync(target)) return;
  const file = join(target, "module.json");
  const ours = existsSync(file) && readPath(readData(file), ["flags", SYSTEM_ID, "packed"]) === true;
  if (!ours || existsSync(join(target, ".git"))) fail("cli.pack.occupied", { folder: target });
}

export function ownManifest(folder: string): Record<string, unknown> {
  const file = join(folder, "module.json");
  const data = existsSync(file) ? readData(file) : {};
  return isRecord(data) ? data : fail("cli.pack.manifest", { file });
}

async function writeFiles(content: ContentModule, folder: string): Promise<void> {
  const names = [...new Set(content.entries.map(packOf))].sort();
  for (const name of names) {
    const documents = content.entries.filter((entry) => packOf(entry) === name).map(packedDocument);
    await compileDocuments(documents, join(folder, "packs", name));
  }
  for (const [path, source] of content.pictures) cpSync(source, join(folder, path), { dereference: true });
  writeFileSync(join(folder, "module.json"), `${JSON.stringify(manifestOf(content, names), null, 2)}\n`);
}

/** Returns the GM's own files that were found in the module's folder and kept. */
export const writeModule = (content: ContentModule, target: string): Promise<string[]> =>
  replaceFolder(target, { check: () => checkReplaceable(target), write: (folder) => writeFiles(content, folder) });
