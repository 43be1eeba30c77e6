/** The YAML files under packs/, where both languages stand side by side. docs/packs.md gives the format. */
import { parse } from "yaml";

import { type Field, filled } from "../../engine/fields.ts";
import { isRecord, readPath } from "../../engine/json.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { format, type Language, LANGUAGES } from "../../engine/text.ts";
import { faultsIn } from "../../engine/validation.ts";

/** The text of each file under packs/ and lang/, by its path from the project's root. */
export type Files = Readonly<Record<string, string>>;
export type SourceRecord = Record<string, unknown>;

/** Fields that people read, and that therefore need both languages. */
const WORDED = ["name", "description", "text", "notes", "folder", "homeland", "scene"];

export const sourceError = (where: string, reason: string): Error => new Error(`${where}: ${reason}`);

const parsed = new Map<string, unknown>();

function dataOf(path: string, source: string): unknown {
  try {
    if (!parsed.has(source)) parsed.set(source, parse(source));
  } catch (error) {
    throw sourceError(path, error instanceof Error ? error.message : String(error));
  }
  return parsed.get(source);
}

/** One ruleset's sources, read in one language. */
export class Sources {
  constructor(
    private readonly files: Files,
    readonly ruleset: Pick<Ruleset, "id" | "surroundings" | "fighter" | "items" | "tableTypes" | "bodies" | "release">,
    readonly language: Language,
  ) {}

  private dataUnder(prefix: string): [path: string, data: unknown][] {
    return Object.entries(this.files)
      .filter(([path]) => path.startsWith(prefix) && path.endsWith(".yaml"))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([path, source]) => [path, dataOf(path, source)]);
  }

  private string(prefix: string, key: string, language: Language): string | undefined {
    const found = this.dataUnder(prefix).map(([, data]) => readPath(data, [...key.split("."), language]));
    return found.find((value) => typeof value === "string");
  }

  private localised(node: unknown, name: string, where: string): unknown {
    if (Array.isArray(node)) return node.map((element, index) => this.localised(element, "", `${where}.${index + 1}`));
    if (isRecord(node) && typeof node.string === "string") {
      const found = this.string(`lang/${this.ruleset.id}/`, node.string, this.language);
      if (found === undefined) throw sourceError(where, `lang/${this.ruleset.id} has no string ${node.string}`);
      return found;
    }
    if (WORDED.includes(name) || (isRecord(node) && LANGUAGES.some((language) => language in node))) {
      const pair = isRecord(node) ? node : {};
      const missing = LANGUAGES.find((language) => typeof pair[language] !== "string" || pair[language] === "");
      if (missing) throw sourceError(where, `the ${missing} text is missing`);
      if (Object.keys(pair).length > LANGUAGES.length) throw sourceError(where, "a stray key; quote the text’s commas");
      return pair[this.language];
    }
    if (!isRecord(node)) return node;
    return Object.fromEntries(
      Object.entries(node).map(([key, child]) => [key, this.localised(child, key, `${where}.${key}`)]),
    );
  }

  /** Each file whose path within the ruleset's folder starts with `prefix`, with its texts in this language. */
  read(prefix: string): [path: string, data: SourceRecord][] {
    return this.dataUnder(`packs/${this.ruleset.id}/${prefix}`).map(([path, data]) => {
      if (!isRecord(data)) throw sourceError(path, "named fields are needed");
      return [path, this.localised(data, "", `${path}#`) as SourceRecord];
    });
  }

  /** `value` filled with initial values, provided that the fields accept it. */
  checked<T>(field: Field<T>, value: unknown, where: string): T {
    const [fault] = faultsIn(field, value);
    if (!fault) return filled(field, value);
    const lookup = (key: string): string => this.string("lang/engine", key, "en") ?? key;
    throw sourceError(where, `${fault.path.join(".")}: ${format(fault.reason, { language: "en", lookup })}`);
  }
}

export function mustBeUnique(keys: readonly string[], where: string): void {
  const repeated = keys.find((key, index) => keys.indexOf(key) !== index);
  if (repeated !== undefined) throw sourceError(where, `${repeated} is used twice`);
}

export function iconName(icon: unknown, where: string): string {
  const name = /^gi:([a-z0-9-]+)$/.exec(String(icon))?.[1];
  if (!name) throw sourceError(where, "the icon is missing");
  return name;
}
