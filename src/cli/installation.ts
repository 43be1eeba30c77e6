import { existsSync, readdirSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";

import { fail } from "./failure.ts";
import { readRecord } from "./files.ts";
import { replaceFolder } from "./replace-folder.ts";

const SYSTEM = "doomed-world";

export interface Machine {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function usualFolders({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  return [
    join(env.XDG_DATA_HOME || join(home, ".local/share"), "FoundryVTT"),
    join(home, "FoundryVTT"),
    join(home, "foundrydata"),
    join(home, "foundryuserdata"),
  ];
}

/** Foundry's user data folder. One that was moved in Foundry's settings is named in the usual folder's options. */
export function findDataFolder(machine: Machine): string {
  const named = machine.env.FOUNDRY_VTT_DATA_PATH;
  if (named) return named;
  const folders = usualFolders(machine);
  const moved = folders.map((folder) => readRecord(join(folder, "Config/options.json")).dataPath);
  const found = [...moved, ...folders].find(
    (folder): folder is string => typeof folder === "string" && isFolder(join(folder, "Data")),
  );
  return found ?? fail("cli.install.notFound", { folders });
}

function checkDataFolder(folder: string): void {
  if (!isFolder(folder)) fail("cli.install.noFolder", { folder });
  if (isFolder(join(folder, "Data"))) return;
  if (basename(folder) === "Data") fail("cli.install.tooDeep", { folder: dirname(folder) });
  // Foundry fills an empty folder on its first start; anything else without Data is some other folder.
  const entries = readdirSync(folder);
  if (entries.length > 0 && !entries.includes("Config")) fail("cli.install.notData", { folder });
}

function checkReplaceable(target: string): void {
  if (!existsSync(target) || (isFolder(target) && readdirSync(target).length === 0)) return;
  const ours =
    readRecord(join(target, "system.json")).id === SYSTEM || existsSync(join(target, `scripts/${SYSTEM}.js`));
  if (!ours || existsSync(join(target, ".git"))) fail("cli.install.occupied", { folder: target });
}

/** Returns the system's folder, and the GM's own files that were found in it and kept. */
export async function install(system: string, dataFolder: string): Promise<{ folder: string; kept: string[] }> {
  checkDataFolder(resolve(dataFolder));
  const folder = resolve(dataFolder, "Data/systems", SYSTEM);
  const kept = await replaceFolder(folder, {
    check: () => checkReplaceable(folder),
    write: (fresh) => cp(system, fresh, { recursive: true }),
  });
  return { folder, kept };
}
