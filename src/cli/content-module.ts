/** Writes a GM's items as a Foundry module. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";

import { type Entry, isTable, kindOf } from "../content/kinds.ts";
import { stamp, SYSTEM_ID } from "../content/shipped/stamp.ts";
import { importedId } from "../content/updates.ts";
import { isRecord, merged, readPath } from "../engine/json.ts";
import { compileDocuments } from "./compile-pack.ts";
import { fail } from "./failure.ts";
import { readData } from "./files.ts";
import { tr } from "./output.ts";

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

const packOf = ({ type }: Entry): string => `${kindOf(type).ruleset}-${isTable(kindOf(type)) ? "tables" : "items"}`;

function documentOf(entry: Entry): Entry & { _key: string } {
  const id = importedId(entry);
  const img = `systems/${SYSTEM_ID}/icons/item.${entry.type}.svg`;
  return { ...stamp(id), img, ...entry, _key: `!items!${id}` };
}

function manifestOf({ id, title, manifest }: ContentModule, packNames: string[]): unknown {
  const packs = packNames.map((name) => {
    const [ruleset = "", holds = ""] = name.split("-");
    const label = tr(`cli.pack.${holds}`, { title, ruleset });
    return { name, label, path: `packs/${name}`, type: "Item", system: SYSTEM_ID };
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

/** Builds beside `target` and swaps the module in whole, so that a failure leaves the last one standing. */
export async function writeModule(content: ContentModule, target: string): Promise<void> {
  checkReplaceable(target);
  mkdirSync(dirname(target), { recursive: true });
  const stage = mkdtempSync(join(dirname(target), `.${content.id}-`));
  const [fresh, old] = [join(stage, "new"), join(stage, "old")];
  try {
    const names = [...new Set(content.entries.map(packOf))].sort();
    for (const name of names) {
      const documents = content.entries.filter((entry) => packOf(entry) === name).map(documentOf);
      await compileDocuments(documents, join(fresh, "packs", name));
    }
    for (const [path, source] of content.pictures) cpSync(source, join(fresh, path), { dereference: true });
    writeFileSync(join(fresh, "module.json"), `${JSON.stringify(manifestOf(content, names), null, 2)}\n`);
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    if (!existsSync(target) && existsSync(old)) renameSync(old, target);
    rmSync(stage, { recursive: true, force: true });
  }
}

export async function writeZip(folder: string, file: string): Promise<void> {
  const { zipSync } = await import("fflate");
  writeFileSync(
    file,
    zipSync(Object.fromEntries(filesUnder(folder).map((path) => [path, readFileSync(join(folder, path))]))),
  );
}
