/** The ZIP archive of a module, for publishing. */
import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { strFromU8, unzipSync, zipSync } from "fflate";

import { SYSTEM_ID } from "../content/shipped/stamp.ts";
import { readPath } from "../engine/json.ts";
import { fail } from "./failure.ts";
import { readRecord } from "./files.ts";
import { DATABASE_FILE, FILE_LIST, hashOf } from "./replace-folder.ts";

/** Whether the archive holds a packed module and nothing that someone added or changed. */
function isOurs(file: string, pictures: ReadonlyMap<string, string>): boolean {
  try {
    const { [FILE_LIST]: list, ...files } = unzipSync(readFileSync(file));
    const parsed = (bytes?: Uint8Array): unknown => bytes && JSON.parse(strFromU8(bytes));
    const hashes = parsed(list);
    const isWritten = ([path, bytes]: [string, Uint8Array]): boolean =>
      hashes
        ? readPath(hashes, [path]) === hashOf(bytes)
        : path === "module.json" || DATABASE_FILE.test(path) || pictures.has(path);
    return (
      readPath(parsed(files["module.json"]), ["flags", SYSTEM_ID, "packed"]) === true &&
      Object.entries(files).every(isWritten)
    );
  } catch {
    return false;
  }
}

export function checkArchive(file: string, pictures: ReadonlyMap<string, string>): void {
  if (existsSync(file) && !(statSync(file).isFile() && isOurs(file, pictures))) fail("cli.failed.ownFile", { file });
}

/** Only the files that `pack` wrote go in, so that a GM's own notes are not published by accident. */
export function writeArchive(folder: string, file: string): void {
  const paths = [...Object.keys(readRecord(join(folder, FILE_LIST))), FILE_LIST];
  const partial = `${file}.${process.pid}.part`;
  writeFileSync(partial, zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]))));
  renameSync(partial, file);
}
