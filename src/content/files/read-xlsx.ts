import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";

import { Problem, text } from "../../engine/text.ts";
import { LIMITS, MEGABYTE, overLimit } from "../limits.ts";
import { columnLetter, type Worksheet } from "../worksheet.ts";
import { asShown, sheetParts } from "./xlsx-view.ts";

const LAST_COLUMN = columnLetter(LIMITS.columns - 1);

/** The unpacker never writes past a part's declared size, so the declared sizes are a true bound. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const wanted = (name: string): boolean => /\.(xml|rels)$/.test(name);
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (wanted(name)) size += originalSize;
      if (size > LIMITS.unpackedMegabytes * MEGABYTE) throw overLimit("unpackedMegabytes");
      return false;
    },
  });
  return unzipSync(bytes, { filter: ({ name }) => wanted(name) });
}

/** The library pads a sheet out to its farthest cell, and reads errors and uncalculated formulas as empty cells. */
function checkedXml(xml: string): string {
  for (const [, column = "", row] of xml.matchAll(/<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g)) {
    if (Number(row) > LIMITS.lastRow) throw overLimit("lastRow");
    if (column.padStart(4) > LAST_COLUMN.padStart(4)) throw overLimit("columns");
  }
  for (const [, row] of xml.matchAll(/<(?:\w+:)?row\s[^<>]*?\br="(\d{7,})"/g)) {
    if (Number(row) > 2 ** 20) throw overLimit("lastRow");
  }
  return xml
    .replace(/(<c\s[^<>]*?\bt=)"e"/g, '$1"str"')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f>[^<]*<\/f>(?:<v\s*\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#FORMULA!</v></c>',
    );
}

function cellText(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "#NUM!" : value.toISOString().slice(0, 10);
  // Fifteen digits are all that a spreadsheet shows; the rest is noise from its arithmetic.
  return typeof value === "number" ? String(Number(value.toPrecision(15))) : String(value ?? "");
}

export async function readXlsx(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const parts = unpack(bytes);
    if (!parts["xl/workbook.xml"]) throw new Problem(text("import.file.otherFormat"));
    for (const [name, part] of Object.entries(parts)) {
      const xml = strFromU8(part);
      if (xml.includes("sheetData")) parts[name] = strToU8(checkedXml(xml));
    }
    const sheets = await readWorkbook(new Uint8Array(zipSync(parts, { level: 0 })).buffer);
    const byName = sheetParts(parts);
    return sheets.map(({ sheet, data }) => {
      const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(cellText) }));
      return asShown({ name: sheet, rows }, byName.get(sheet));
    });
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(text("import.file.broken", { detail: error instanceof Error ? error.message : String(error) }));
  }
}
