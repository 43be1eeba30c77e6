import writeWorkbook, { type Cell } from "write-excel-file/universal";

import type { Grid } from "../worksheet.ts";

const WIDTH = { least: 9, most: 50 };
const SPARE_ROWS = 100;

/** In a workbook, `_x0041_` stands for a letter. */
const escaped = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");

/** Text cells, and spare rows under them, have the Text format: there, `5-7` and `=1` stay as they are typed. */
export async function writeXlsx({ name, rows }: Grid): Promise<Uint8Array<ArrayBuffer>> {
  const [header = [], ...body] = rows;
  const cell = (value: string | number): Cell =>
    typeof value === "number" ? { type: Number, value } : { type: String, value: escaped(value), format: "@" };
  const data = [
    header.map((value): Cell => ({ type: String, value: String(value), fontWeight: "bold" })),
    ...body.map((row) => row.map(cell)),
    ...Array.from({ length: SPARE_ROWS }, () => header.map(() => cell(""))),
  ];
  const columns = header.map((_, index) => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[index]).length + 2), WIDTH.least);
    return { width: Math.min(longest, WIDTH.most) };
  });
  const sheet = name.replace(/[[\]/\\:*?]/g, " ").slice(0, 31);
  const blob = await writeWorkbook(data, { sheet, columns, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
