import { statSync } from "node:fs";
import { basename } from "node:path";

import { type Command, Option } from "commander";

import { type Entry, KINDS } from "../content/kinds.ts";
import { LIMITS, MEGABYTE, overLimit } from "../content/limits.ts";
import type { ImportResult } from "../content/read.ts";
import { type Remark, remarkText } from "../content/remarks.ts";
import { SYSTEM_ID } from "../content/shipped/stamp.ts";
import { LANGUAGES } from "../engine/text.ts";
import { RULESETS } from "../rules/index.ts";
import { fail } from "./failure.ts";
import { readBytes } from "./files.ts";
import { printable, reader, readerIn, tr } from "./output.ts";

export interface KindOptions {
  kind?: string;
  ruleset?: string;
}

export function addRulesetOption(command: Command): Command {
  const rulesets = [...new Set(KINDS.map(({ ruleset }) => ruleset))];
  return command.addOption(new Option("--ruleset <id>", tr("cli.import.ruleset")).choices(rulesets));
}

/** The shipped items in both languages, the user's first. */
async function shippedItems(): Promise<Entry[]> {
  const [{ readItems }, { SHIPPED_FILES }, { Sources }] = await Promise.all([
    import("../content/shipped/entries.ts"),
    import("../content/shipped/library.ts"),
    import("../content/shipped/sources.ts"),
  ]);
  const languages = new Set([reader.language, ...LANGUAGES]);
  return [...languages]
    .flatMap((language) => RULESETS.flatMap((ruleset) => readItems(new Sources(SHIPPED_FILES, ruleset, language))))
    .map(({ type, name, icon, system }) => ({ type, name, img: `systems/${SYSTEM_ID}/icons/${icon}.svg`, system }));
}

/** `others` are items of other files, which a creature may name as it may shipped ones. */
export async function readContentFile(
  file: string,
  { kind, ruleset }: KindOptions,
  others: readonly Entry[] = [],
): Promise<ImportResult> {
  const kinds = KINDS.filter((one) => one.id === (kind ?? one.id) && one.ruleset === (ruleset ?? one.ruleset));
  if (kinds.length === 0) fail("cli.import.otherRuleset", { kind: kind ?? "", ruleset: ruleset ?? "" });
  if (statSync(file).size > LIMITS.megabytes * MEGABYTE) {
    return { sections: [], found: [], notes: [], problems: [{ reason: overLimit("megabytes").reason }] };
  }
  const { readSource } = await import("../content/files/index.ts");
  const readers = { ru: readerIn("ru"), en: readerIn("en") };
  const library = async (): Promise<Entry[]> => [...others, ...(await shippedItems())];
  return readSource(readBytes(file), { readers, kinds, library, fileName: basename(file) });
}

export function printRemarks(file: string, { problems, notes }: Pick<ImportResult, "problems" | "notes">): void {
  const line = (key: string, remark: Remark): void =>
    console.error(printable(tr(`cli.import.${key}`, { file, remark: remarkText(remark) })));
  for (const note of notes) line("note", note);
  for (const problem of problems) line("problem", problem);
}
