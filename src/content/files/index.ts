/** Files to cells and back. Only this folder uses web APIs such as TextDecoder. Each library loads on first use. */
import { type Language, Problem, text } from "../../engine/text.ts";
import { checkSize, LIMITS, overLimit } from "../limits.ts";
import { readContent, type ImportResult, type ReadOptions } from "../read.ts";
import type { Format, Grid, Worksheet } from "../worksheet.ts";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The old Excel format, which a workbook with a password also has. */
const COMPOUND = [0xd0, 0xcf, 0x11, 0xe0];

/** Invisible characters that word processors and web pages leave in text. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]|(?![\t\n])\p{Cc}/gu;

/** Russian letters of UTF-8 as they look in Windows-1251 or Windows-1252. */
const GARBLED = /(?:[РСÐÑ][^\0-\x7fА-я]){2}[РСÐÑ]|(?:Р[°-ї]){2}/;

/** Left around a table copied from a chat. */
const CODE_FENCE = /^```\w*$/gm;

function tidied({ rows, ...sheet }: Worksheet): Worksheet {
  const filled = rows.flatMap(({ cells: raw, ...row }) => {
    const end = raw.findLastIndex((cell) => cell.trim() !== "") + 1;
    if (end > LIMITS.columns) throw overLimit("columns");
    const cells = raw.slice(0, end).map((cell) => cell.replace(INVISIBLE, "").normalize().trim());
    return cells.some(Boolean) ? { ...row, cells } : [];
  });
  return { ...sheet, rows: filled };
}

async function sheetsOf(source: Uint8Array | string, isHeading: (cell: string) => boolean): Promise<Worksheet[]> {
  if (typeof source === "string") return sheetsInText(source, isHeading);
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => source[at] === byte);
  if (startsWith(ZIP)) return (await import("./read-xlsx.ts")).readXlsx(source);
  if (startsWith(COMPOUND)) throw new Problem(text("import.file.otherFormat"));
  const { content, encoding } = (await import("./encoding.ts")).decodeText(source);
  const sheets = await sheetsInText(content, isHeading);
  // A few letters are too little to tell one code page from another, and known Russian headings are the only proof.
  const isProven = sheets.some(({ rows }) =>
    rows.slice(0, 30).some(({ cells }) => cells.some((cell) => /[а-я]/.test(cell) && isHeading(cell))),
  );
  const isGuessed = !encoding.startsWith("utf") && !isProven && /[^\0-\x7f]/.test(content);
  if (sheets[0] && isGuessed) sheets[0].notes = [{ reason: text("import.file.encoding", { encoding }) }];
  return sheets;
}

async function sheetsInText(decoded: string, isHeading: (cell: string) => boolean): Promise<Worksheet[]> {
  const content = decoded.replace(/\r?\r?\n|\r/g, "\n").replace(CODE_FENCE, "");
  if (GARBLED.test(content)) throw new Problem(text("import.file.garbled"));
  const hasTable = /^(?=[^\n|]*\|)(?=[^\n-]*-)[ \t|:-]+$/m.test(content);
  const tables = hasTable ? (await import("./markdown.ts")).readMarkdown(content) : [];
  if (tables.some(({ rows }) => rows[0]?.cells.some(isHeading))) return tables;
  return [(await import("./delimited.ts")).readDelimited(content, isHeading)];
}

/** Reads a file or pasted cells. The format is told from the content, since a file may have the wrong extension. */
export function readSource(source: Uint8Array | string, options: ReadOptions): Promise<ImportResult> {
  return readContent(async (isHeading) => {
    checkSize(source.length);
    return (await sheetsOf(source, isHeading))
      .map(tidied)
      .filter(({ rows, notes }) => rows.length > 0 || notes?.length);
  }, options);
}

export async function writeGrid(grid: Grid, format: Format, language: Language): Promise<Uint8Array<ArrayBuffer>> {
  if (format === "xlsx") return (await import("./write-xlsx.ts")).writeXlsx(grid);
  const content =
    format === "md"
      ? (await import("./markdown.ts")).writeMarkdown(grid)
      : (await import("./delimited.ts")).writeDelimited(grid, format, language);
  return new Uint8Array(new TextEncoder().encode(content));
}
