/** Replaces a folder that the command wrote earlier, whole or not at all, and keeps what its owner put in it. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

import { lock } from "proper-lockfile";

import { fail } from "./failure.ts";
import { readRecord } from "./files.ts";

/** Lists the files that the command wrote, with their hashes. */
export const FILE_LIST = ".doomed-world-files.json";

/** Foundry rewrites these whenever it opens a compendium. */
export const DATABASE_FILE = /^packs\/[^/]+\/(?:\d+\.(?:ldb|log|sst)|MANIFEST-\d+|CURRENT|LOCK|LOG(?:\.old)?)$/;
/** In a folder with no list of files, these are taken for an earlier release's code. */
const CODE_FILE = /^(?:scripts\/[^/]+-[\w-]{8}\.js(?:\.map)?|templates\/.+\.hbs)$/;

/** A lock that is not renewed for so long was left by a command that was killed. */
const STALE_AFTER = 15_000;
const WAITING = { retries: 240, factor: 1, minTimeout: 250 };

export const hashOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** Files and links, with `/` between folders. Links are not followed. */
function entriesUnder(folder: string, prefix = ""): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entriesUnder(folder, `${prefix}${entry.name}/`) : prefix + entry.name,
  );
}

function writeFileList(folder: string): void {
  const hashes = entriesUnder(folder).map((path) => [path, hashOf(readFileSync(join(folder, path)))]);
  writeFileSync(join(folder, FILE_LIST), JSON.stringify(Object.fromEntries(hashes)));
}

/** The files of `old` that its owner added or changed. Fails if one would be overwritten by a file of `fresh`. */
function ownFiles(old: string, fresh: string): string[] {
  const hasList = existsSync(join(old, FILE_LIST));
  const [written, coming] = [readRecord(join(old, FILE_LIST)), readRecord(join(fresh, FILE_LIST))];
  const isOurs = (path: string): boolean => {
    if (path === FILE_LIST || DATABASE_FILE.test(path)) return true;
    if (!hasList) return Object.hasOwn(coming, path) || CODE_FILE.test(path);
    const hashes = [written, coming].filter((list) => Object.hasOwn(list, path)).map((list) => list[path]);
    return hashes.length > 0 && hashes.includes(hashOf(readFileSync(join(old, path))));
  };
  const own = entriesUnder(old).filter((path) => !isOurs(path));
  const inTheWay = own.find((path) => existsSync(join(fresh, path)));
  return inTheWay ? fail("cli.failed.ownFile", { file: join(old, inTheWay) }) : own;
}

/** Clears up after a command that was killed, which between its two renames leaves the old folder set aside. */
async function clearStages(target: string, prefix: string): Promise<void> {
  const parent = dirname(target);
  for (const stage of readdirSync(parent).filter((name) => name.startsWith(prefix))) {
    const old = join(parent, stage, "old");
    if (!existsSync(target) && existsSync(old)) renameSync(old, target);
    await rm(join(parent, stage), { recursive: true });
  }
}

async function lockFor(target: string): Promise<() => Promise<void>> {
  const lockfilePath = join(dirname(target), `.${basename(target)}.lock`);
  // Asked once without waiting first, so that a folder that cannot be written to fails at once.
  const attempt = (retries: typeof WAITING | 0): Promise<() => Promise<void>> =>
    lock(target, { realpath: false, lockfilePath, stale: STALE_AFTER, retries });
  const isLocked = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "ELOCKED";
  return attempt(0)
    .catch((error: unknown) => (isLocked(error) ? attempt(WAITING) : Promise.reject(error)))
    .catch((error: unknown) =>
      isLocked(error) ? fail("cli.failed.locked", { folder: target }) : Promise.reject(error),
    );
}

export interface Replacement {
  /** Fails unless what is at the target may be replaced. */
  check(): void;
  /** Fills a new, hidden folder. */
  write(folder: string): Promise<void>;
}

/** Waits for any other command that is replacing the same folder. Returns the owner's files, which are kept. */
export async function replaceFolder(target: string, { check, write }: Replacement): Promise<string[]> {
  const prefix = `.${basename(target)}-install-`;
  mkdirSync(dirname(target), { recursive: true });
  const release = await lockFor(target);
  try {
    await clearStages(target, prefix);
    check();
    const stage = mkdtempSync(join(dirname(target), prefix));
    const fresh = join(stage, "new");
    await write(fresh);
    writeFileList(fresh);
    const own = existsSync(target) ? ownFiles(target, fresh) : [];
    for (const path of own)
      await cp(join(target, path), join(fresh, path), { verbatimSymlinks: true, preserveTimestamps: true });
    if (existsSync(target)) renameSync(target, join(stage, "old"));
    renameSync(fresh, target);
    return own;
  } finally {
    await clearStages(target, prefix).finally(release);
  }
}
