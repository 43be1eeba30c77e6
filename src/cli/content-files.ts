import { statSync } from "node:fs";
import { basename } from "node:path";

import { type Command, Option } from "commander";

import { KINDS } from "../content/kinds.ts";
import { LIMITS, MEGABYTE, overLimit } from "../content/limits.ts";
import type { ImportResult } from "../content/read.ts";
import { type Remark, remarkText } from "../content/remarks.ts";
import { fail } from "./failure.ts";
import { readBytes } from "./files.ts";
import { printable, readerIn, tr } from "./output.ts";

export interface KindOptions {
  kind?: string;
  ruleset?: string;
}

export function addRulesetOption(command: Command): Command {
  const rulesets = [...new Set(KINDS.map(({ ruleset }) => ruleset))];
  return command.addOption(new Option("--ruleset <id>", tr("cli.import.ruleset")).choices(rulesets));
}

export async function readContentFile(file: string, { kind, ruleset }: KindOptions): Promise<ImportResult> {
  const kinds = KINDS.filter((one) => one.id === (kind ?? one.id) && one.ruleset === (ruleset ?? one.ruleset));
  if (kinds.length === 0) fail("cli.import.otherRuleset", { kind: kind ?? "", ruleset: ruleset ?? "" });
  if (statSync(file).size > LIMITS.megabytes * MEGABYTE) {
    return { sections: [], found: [], notes: [], problems: [{ reason: overLimit("megabytes").reason }] };
  }
  const { readSource } = await import("../content/files/index.ts");
  const readers = { ru: readerIn("ru"), en: readerIn("en") };
  return readSource(readBytes(file), { readers, kinds, fileName: basename(file) });
}

export function printRemarks(file: string, { problems, notes }: Pick<ImportResult, "problems" | "notes">): void {
  const line = (key: string, remark: Remark): void =>
    console.error(printable(tr(`cli.import.${key}`, { file, remark: remarkText(remark) })));
  for (const note of notes) line("note", note);
  for (const problem of problems) line("problem", problem);
}
