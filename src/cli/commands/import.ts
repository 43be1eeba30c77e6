import { type Command, Option } from "commander";

import { layoutOf } from "../../content/columns.ts";
import { ROWS } from "../../content/layout.ts";
import { valuesOf, writeCell } from "../../content/export.ts";
import { type Entry, isTable, kindLabel, kindOf, KINDS } from "../../content/kinds.ts";
import type { ImportResult } from "../../content/read.ts";
import type { Remark } from "../../content/remarks.ts";
import { columnLetter } from "../../content/worksheet.ts";
import { addRulesetOption, type KindOptions, printRemarks, readContentFile } from "../content-files.ts";
import { fail } from "../failure.ts";
import { print, reader, readerIn, say, tr } from "../output.ts";

/** Columns that are left out of an item's line of figures. */
const UNLISTED = /^(?:name|key|img|description|notes|skills\..+|rows\.(?:name|text|range|from|to))$/;

interface RemarkJson extends Omit<Remark, "column" | "reason"> {
  column?: string;
  code: string;
  message: string;
}

const remarkData = ({ column, reason, ...place }: Remark): RemarkJson => ({
  ...place,
  column: column === undefined ? undefined : columnLetter(column),
  code: reason.key,
  message: say(reason),
});

function printJson({ found, problems, notes }: ImportResult): void {
  const items = problems.length > 0 ? [] : found.map(({ entry }) => entry);
  const data = { ok: problems.length === 0, items, problems: problems.map(remarkData), notes: notes.map(remarkData) };
  console.log(JSON.stringify(data, null, 2));
}

/** Each item with the cells that an export would fill. */
function printItems(type: string, entries: Entry[]): void {
  const kind = kindOf(type);
  const columns = layoutOf(kind, { ru: readerIn("ru"), en: readerIn("en") }).columns.filter(
    ({ id }) => !UNLISTED.test(id),
  );
  const figures = (values: Record<string, unknown>, ofRow: boolean): string[] =>
    columns.flatMap((column) => {
      const cell = column.id.startsWith(ROWS) === ofRow ? writeCell(kind, column, values[column.id], reader) : "";
      return cell === "" ? [] : `${column.label[reader.language]}: ${say(cell)}`;
    });
  print(`${say(kindLabel(kind))}: ${entries.length}`);
  for (const entry of entries) {
    const rows = valuesOf(kind, entry);
    print([`  ${entry.name} [${entry.system.key}]`, ...figures(rows[0] ?? {}, false)].join(" · "));
    for (const row of isTable(kind) ? rows : []) {
      print([`    ${String(row["rows.range"])} ${String(row["rows.name"])}`, ...figures(row, true)].join(" · "));
    }
  }
}

export function register(program: Command): void {
  const command = program
    .command("import")
    .description(tr("cli.import.about"))
    .argument("<file>", tr("cli.import.file"))
    .addOption(new Option("--kind <type>", tr("cli.import.kind")).choices(KINDS.map(({ id }) => id)));
  addRulesetOption(command)
    .option("--json", tr("cli.json"))
    .action(async (file: string, options: KindOptions & { json?: boolean }) => {
      const reading = await readContentFile(file, options);
      if (options.json) printJson(reading);
      else printRemarks(file, reading);
      if (reading.problems.length > 0) fail("cli.import.failed", { n: reading.problems.length });
      const entries = options.json ? [] : reading.found.map(({ entry }) => entry);
      for (const type of new Set(entries.map((entry) => entry.type))) {
        printItems(
          type,
          entries.filter((entry) => entry.type === type),
        );
      }
    });
}
