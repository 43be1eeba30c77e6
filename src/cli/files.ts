import { readFileSync } from "node:fs";

import { parseDocument } from "yaml";

import { isRecord } from "../engine/json.ts";
import { Problem } from "../engine/text.ts";
import { fail } from "./failure.ts";

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    // Node leaves the path out when it is a folder.
    throw Object.assign(error as Error, { path });
  }
}

function readText(file: string): string {
  const bytes = readBytes(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return fail("cli.failed.notUtf8", { file });
  }
}

/** A JSON file's fields; none if it is missing or is not a JSON object. */
export function readRecord(file: string): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(readFileSync(file, "utf8"));
    return isRecord(data) ? data : {};
  } catch {
    return {};
  }
}

/** A YAML or JSON file's data. */
export function readData(file: string): unknown {
  const document = parseDocument(readText(file), { logLevel: "error", merge: true });
  const [fault] = document.errors;
  if (fault) {
    const { line, col } = fault.linePos?.[0] ?? { line: 1, col: 1 };
    fail("cli.failed.syntax", { file, line, column: col, message: fault.message.replace(/ at line \d+[^]*/, "") });
  }
  try {
    // The round trip refuses an alias that contains itself.
    return JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch {
    return fail("cli.failed.aliases", { file });
  }
}

/** Runs `procedure`, and adds the file's name to whatever it finds wrong. */
export function inFile<T>(file: string, procedure: () => T): T {
  try {
    return procedure();
  } catch (error) {
    if (error instanceof Problem) fail("invalid.at", { path: file, reason: error.reason });
    throw error;
  }
}
