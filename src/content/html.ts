import { decodeHTMLStrict, escapeText } from "entities";

/** Foundry turns `[[1d6]]` and `@UUID[…]` into rolls and links, but only within one run of text. */
const ENRICHER_START = /\[(?=\[)|@(?=\w+\[)|&amp;(?=\w+\[)/g;

/** Plain text as HTML that shows exactly that text, a paragraph to a line. */
export function textToHtml(plain: string): string {
  const lines = plain.split("\n").flatMap((line) => line.trim() || []);
  return lines.map((line) => `<p>${escapeText(line).replace(ENRICHER_START, "<span>$&</span>")}</p>`).join("");
}

/** HTML as plain text, with a line for each block. */
export function htmlToText(html: string): string {
  const broken = html.replace(/\s*\n\s*/g, " ").replace(/<br\s*\/?>|<\/(?:p|li|h\d|div|tr|blockquote)>/gi, "\n");
  const lines = decodeHTMLStrict(broken.replace(/<[^<>]*>/g, "")).split("\n");
  return lines.flatMap((line) => line.trim() || []).join("\n");
}
