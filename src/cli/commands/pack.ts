import { basename, join, posix, resolve, sep } from "node:path";

import type { Command } from "commander";

import { type Entry, identityOf } from "../../content/kinds.ts";
import type { ImportResult } from "../../content/read.ts";
import { same } from "../../engine/json.ts";
import { text } from "../../engine/text.ts";
import { addRulesetOption, printRemarks, readContentFile } from "../content-files.ts";
import { filesUnder, ownManifest, writeModule } from "../content-module.ts";
import { fail } from "../failure.ts";
import { checkArchive, writeArchive } from "../module-archive.ts";
import { print, printKept, tr } from "../output.ts";

interface Options {
  id?: string;
  title?: string;
  out: string;
  zip?: boolean;
  ruleset?: string;
}

/** Formats that cannot be read are among them, so that such a file is refused and not overlooked. */
const SPREADSHEET = /\.(?:csv|tsv|xlsx?|xlsm|ods|md|markdown|txt)$/i;
const MAY_BE_PROSE = /\.(?:md|markdown|txt)$/i;
/** Hidden files, and the lock files of open workbooks. */
const HIDDEN = /(?:^|\/)(?:\.|~\$)/;

const NO_SPREADSHEET = ["import.header.none", "import.file.empty"];

/** A creature may name a weapon, with a quality, that applies a condition, each from another file. */
const LONGEST_CHAIN = 3;

/** Each file's result. A file that names items is read again until those of the other files are final. */
async function readFiles(folder: string, files: string[], ruleset?: string): Promise<Map<string, ImportResult>> {
  const { namesEntries } = await import("../../content/read.ts");
  const results = new Map<string, ImportResult>();
  const entries = (): Entry[] => [...results.values()].flatMap(({ found }) => found.map(({ entry }) => entry));
  for (const file of files) results.set(file, await readContentFile(join(folder, file), { ruleset }));
  for (let round = 0; round < LONGEST_CHAIN; round++) {
    const known = entries();
    for (const [file, { sections }] of results)
      if (sections.some(namesEntries)) results.set(file, await readContentFile(join(folder, file), { ruleset }, known));
    if (same(known, entries())) break;
  }
  return results;
}

/** The entries of every spreadsheet, each with its file; fails once every problem has been printed. */
async function readAll(folder: string, files: string[], ruleset?: string): Promise<{ entry: Entry; file: string }[]> {
  const items = new Map<string, { entry: Entry; file: string; row: number }>();
  let count = 0;
  for (const [file, { found, problems, notes }] of await readFiles(folder, files, ruleset)) {
    const isProse = MAY_BE_PROSE.test(file) && NO_SPREADSHEET.includes(problems[0]?.reason.key ?? "");
    if (isProse) notes.push(...problems.splice(0).map(() => ({ reason: text("import.header.sheetSkipped") })));
    for (const { entry, place } of found) {
      const earlier = items.get(identityOf(entry));
      if (!earlier) items.set(identityOf(entry), { entry, file, row: place.row ?? 0 });
      else if (earlier.file !== file) {
        const args = { key: entry.system.key, file: earlier.file, row: earlier.row };
        problems.push({ ...place, reason: text("import.row.repeatedKeyInFile", args) });
      }
    }
    printRemarks(file, { problems, notes });
    count += problems.length;
  }
  if (count > 0) fail("cli.pack.failed", { n: count });
  return items.size > 0 ? [...items.values()] : fail("cli.pack.nothing", { folder });
}

async function pack(folder: string, options: Options): Promise<void> {
  const manifest = ownManifest(folder);
  const name = basename(resolve(folder));
  const id = options.id ?? String(manifest.id ?? name.toLowerCase().replace(/[\s_.]+/g, "-"));
  if (!/^[a-z\d]+(?:-[a-z\d]+)*$/.test(id)) fail("cli.pack.badId", { id });
  const target = resolve(options.out, id);
  const isInTarget = (path: string): boolean => (resolve(path) + sep).startsWith(target + sep);
  if (isInTarget(folder)) fail("cli.pack.occupied", { folder: target });

  const files = filesUnder(folder).filter((file) => !HIDDEN.test(file) && !isInTarget(join(folder, file)));
  const items = await readAll(
    folder,
    files.filter((file) => SPREADSHEET.test(file)),
    options.ruleset,
  );
  const own = new Set(files);
  const pictures = new Map<string, string>();
  // A creature's copy of an item shows the picture that stands beside that item's spreadsheet.
  const fileOf = new Map(items.map(({ entry, file }) => [identityOf(entry), file]));
  for (const entry of items.flatMap((one) => [one.entry, ...(one.entry.items ?? [])])) {
    const file = fileOf.get(identityOf(entry)) ?? "";
    const path = posix.join(posix.dirname(file), entry.img?.replaceAll("\\", "/") ?? "");
    if (!own.has(path)) continue;
    pictures.set(path, join(folder, path));
    entry.img = encodeURI(`modules/${id}/${path}`);
  }
  const title = options.title || String(manifest.title ?? name);
  if (options.zip) checkArchive(`${target}.zip`, pictures);
  const kept = await writeModule({ id, title, manifest, pictures, entries: items.map(({ entry }) => entry) }, target);
  print(tr("cli.pack.done", { title, n: items.length, folder: target }));
  printKept(kept);
  if (!options.zip) return;
  writeArchive(target, `${target}.zip`);
  print(tr("cli.pack.zipped", { file: `${target}.zip` }));
}

export function register(program: Command): void {
  const command = program
    .command("pack")
    .description(tr("cli.pack.about"))
    .argument("<dir>", tr("cli.pack.dir"))
    .option("--id <id>", tr("cli.pack.id"))
    .option("--title <title>", tr("cli.pack.title"))
    .option("--out <dir>", tr("cli.pack.out"), "modules")
    .option("--zip", tr("cli.pack.zip"));
  addRulesetOption(command).action(pack);
}
