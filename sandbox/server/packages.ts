import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { COLLECTIONS, embeddedIn } from "../common/hierarchy.ts";
import type { Data } from "../common/objects.ts";
import { applyTemplate } from "./template.ts";

export interface Pack {
  metadata: Data;
  documents: Map<string, Data>;
  folders: Data[];
}

/** A system or a module. */
export interface Package {
  dir: string;
  route: string;
  manifest: Data;
  packs: Pack[];
}

const recordCache = new Map<string, [string, string][]>();

/** Reads a copy, because opening a LevelDB locks it and rewrites its files. */
async function readRecords(dir: string): Promise<Map<string, Data>> {
  const files = await readdir(dir);
  const times = await Promise.all(files.map(async (file) => (await stat(join(dir, file))).mtimeMs));
  const version = `${dir}:${times.join()}`;
  let records = recordCache.get(version);
  if (!records) {
    const { ClassicLevel } = await import("classic-level");
    const copy = await mkdtemp(join(tmpdir(), "doomed-world-pack-"));
    try {
      await cp(dir, copy, { recursive: true });
      const database = new ClassicLevel(copy, { createIfMissing: false });
      records = await database.iterator().all();
      await database.close();
    } finally {
      await rm(copy, { recursive: true, force: true });
    }
    recordCache.set(version, records);
  }
  return new Map(records.map(([key, value]) => [key, JSON.parse(value)]));
}

/** A pack keeps each embedded document under a key of its own, and only its id in the parent. */
function assemble(records: Map<string, Data>, type: string, level: string, path: string): Data {
  const document = records.get(`!${level}!${path}`);
  if (!document) throw new Error(`A pack lacks its record !${level}!${path}`);
  for (const [field, child] of embeddedIn(type)) {
    document[field] = (document[field] ?? []).map((id: string) =>
      assemble(records, child, `${level}.${field}`, `${path}.${id}`),
    );
  }
  if (typeof document.delta === "string") {
    document.delta = assemble(records, "Actor", `${level}.delta`, `${path}.${document.delta}`);
  }
  return document;
}

async function readPack(dir: string, packageType: string, manifest: Data, entry: Data): Promise<Pack> {
  const records = await readRecords(join(dir, entry.path ?? `packs/${entry.name}`));
  const all = (type: string): Data[] => {
    const level = COLLECTIONS[type] ?? type;
    const keys = [...records.keys()].filter((key) => key.startsWith(`!${level}!`));
    return keys.map((key) => assemble(records, type, level, key.slice(level.length + 2)));
  };
  return {
    metadata: { flags: {}, ...entry, id: `${manifest.id}.${entry.name}`, packageType, packageName: manifest.id },
    documents: new Map(all(entry.type).map((document) => [document._id, document])),
    folders: all("Folder"),
  };
}

/** Foundry cannot migrate data from a build newer than its own. */
function checkAge(pack: Pack, version: string): void {
  const check = (type: string, document: Data): void => {
    const stamp = String(document._stats?.coreVersion ?? "0");
    if (stamp.localeCompare(version, "en", { numeric: true }) > 0) {
      throw new Error(
        `${type} ${document._id} in ${pack.metadata.id} is from Foundry ${stamp}, which is newer than ${version}`,
      );
    }
    for (const [field, child] of embeddedIn(type)) for (const inner of document[field]) check(child, inner);
  };
  for (const document of pack.documents.values()) check(pack.metadata.type, document);
}

export async function readPackage(dir: string, type: "system" | "module", version: string): Promise<Package> {
  const file = resolve(dir, `${type}.json`);
  let manifest: Data;
  try {
    manifest = JSON.parse(await readFile(file, "utf8"));
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
  if (type === "system" && existsSync(join(dir, "template.json"))) await applyTemplate(dir, manifest);
  const packs = await Promise.all((manifest.packs ?? []).map((entry: Data) => readPack(dir, type, manifest, entry)));
  for (const pack of packs) checkAge(pack, version);
  return { dir: resolve(dir), route: `${type}s/${manifest.id}/`, manifest, packs };
}
