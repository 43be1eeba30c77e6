import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";

import { readSource } from "../../src/content/files/index.ts";
import { kindOf } from "../../src/content/kinds.ts";
import { remarkText } from "../../src/content/remarks.ts";
import { checkTexts, say, strings } from "../support/reader.ts";

const readerIn = (language) => ({ language, lookup: (key) => strings[language][key] ?? key });
export const readers = { ru: readerIn("ru"), en: readerIn("en") };

/** A reading with its remarks in English, once they are known to exist in both languages. */
export async function read(source, { kind = "", ...options } = {}) {
  const reading = await readSource(source, { readers, ...options, kinds: kind ? [kindOf(kind)] : undefined });
  const said = (remarks) => remarks.map(remarkText).map((remark) => (checkTexts(remark), say(remark)));
  return { found: reading.found, problems: said(reading.problems), notes: said(reading.notes) };
}

export const problemsIn = async (source, options?) => (await read(source, options)).problems;

/** The items of a file that must have no problems. */
export async function itemsIn(source, options?) {
  const { found, problems } = await read(source, options);
  expect(problems).toEqual([]);
  return found.map(({ entry }) => entry);
}

/** `5 July` as Excel stores it: a count of days with a date format. */
export const excelDate = (iso) => ({ attributes: 's="1"', xml: `<v>${Date.parse(iso) / 86_400_000 + 25_569}</v>` });

function cellXml(value, address) {
  if (typeof value === "string") return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const { attributes = "", xml = `<v>${value}</v>`, at = address } = typeof value === "number" ? {} : value;
  return `<c r="${at}" ${attributes}>${xml}</c>`;
}

/** A workbook made without the exporter's library, so that it can hold what the exporter never writes. */
export function workbook(sheets, moreParts = {}, { merged = [], hiddenRow = 0, hiddenSheet = "" } = {}) {
  const names = Object.keys(sheets);
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (xml) => names.map((name, at) => xml(name, at + 1)).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relation}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" state="${name === hiddenSheet ? "hidden" : "visible"}" r:id="s${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, n) => `<Relationship Id="s${n}" Type="${relation}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    ...moreParts,
  };
  const merges = `<mergeCells>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join("")}</mergeCells>`;
  names.forEach((name, at) => {
    const rows = sheets[name].map(
      (row, r) =>
        `<row r="${r + 1}" hidden="${Number(r + 1 === hiddenRow)}">${row.map((value, c) => cellXml(value, "ABCDEFGH"[c] + (r + 1))).join("")}</row>`,
    );
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet><sheetData>${rows.join("")}</sheetData>${merges}</worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
