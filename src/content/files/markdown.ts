import { decodeHTMLStrict } from "entities";
import { Lexer, type Token } from "marked";

import { LIMITS, overLimit } from "../limits.ts";
import type { Grid, Worksheet } from "../worksheet.ts";

const isRule = (line = ""): boolean => line.includes("|") && line.includes("-") && /^[\s|:-]+$/.test(line);

function wordsOf(token: Token): string {
  if (token.type === "html" && /^<br\s*\/?>$/i.test(token.raw)) return "\n";
  if ("tokens" in token && token.tokens) return token.tokens.map(wordsOf).join("");
  return token.type === "escape" || token.type === "codespan" ? String(token.text) : decodeHTMLStrict(token.raw);
}

function plain(cell: string): string {
  // Overlong cells are refused later, with their place.
  if (cell.length > 2 * LIMITS.cellLength || !/[\\*_`~[<&]/.test(cell)) return cell;
  try {
    return Lexer.lexInline(cell).map(wordsOf).join("");
  } catch {
    // Markup that is nested too deep to parse is kept as plain text.
    return cell;
  }
}

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\|/, "")
    .split(/(?<!\\)\|/)
    .map((cell) => plain(cell.trim()));

/**
 * Every table of a document. Rows are found here and only cells are left to the library, because strict Markdown
 * silently drops surplus cells and all rows after an empty line, and takes a paragraph under a table for a row.
 */
export function readMarkdown(content: string): Worksheet[] {
  const lines = content.split("\n");
  const sheets: Worksheet[] = [];
  let open: Worksheet | undefined;
  let title = "";
  let rows = 0;
  lines.forEach((line, index) => {
    if (!line.trim() || (isRule(line) && open?.rows.length === 1)) return;
    if (!line.includes("|")) {
      open = undefined;
      if (/[\p{L}\d]/u.test(line)) title = line;
      return;
    }
    if (isRule(lines[index + 1]) && (!open || lines[index + 1]?.includes("--"))) {
      sheets.push((open = { name: plain(title.replace(/^[\s#¶]+/, "").trim()), rows: [] }));
      title = "";
    }
    // A note between rows does not end the table.
    const sheet = open ?? (line.trimStart().startsWith("|") ? sheets.at(-1) : undefined);
    if (++rows > LIMITS.lastRow) throw overLimit("rows");
    sheet?.rows.push({ number: index + 1, cells: cellsOf(line) });
  });
  return sheets;
}

export function writeMarkdown({ rows }: Grid): string {
  const escaped = (cell: string | number): string =>
    String(cell)
      .replace(/[\\|*_`~[\]<>&@]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
      .replaceAll("\n", "<br>");
  const [header = [], ...body] = rows.map((row) => row.map(escaped));
  return [header, header.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
