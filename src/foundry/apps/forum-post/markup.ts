/** Text for forums and chats. Whatever a name holds, it comes out as text and never as markup. */
export const MARKUPS = ["bbcode", "markdown", "plain"] as const;
export type Markup = (typeof MARKUPS)[number];

export interface PostLine {
  text: string;
  aside?: string;
  quoted?: boolean;
}

/** A title, with lines under it. */
export interface PostSection {
  title: string;
  lines: PostLine[];
  /** Lines that a reader opens if they want to. */
  spoiler?: { title: string; lines: PostLine[] };
}

interface Style {
  escape(text: string): string;
  bold(text: string): string;
  italic(text: string): string;
  list(lines: string[]): string;
  spoiler(title: string, lines: string[]): string;
}

const STYLES: Record<Markup, Style> = {
  // Forums share no way to escape a bracket, so look-alikes stand in.
  bbcode: {
    escape: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
    bold: (text) => `[b]${text}[/b]`,
    italic: (text) => `[i]${text}[/i]`,
    list: (lines) => `[list]\n${lines.map((line) => `[*]${line}`).join("\n")}\n[/list]`,
    spoiler: (title, lines) => `[spoiler=${title}]\n${lines.join("\n")}\n[/spoiler]`,
  },
  markdown: {
    escape: (text) =>
      text
        .replace(/[\\`*_[\]<>|~&@#]/g, "\\$&")
        .replace(/^[-+]/, "\\$&")
        .replace(/^(\d+)([.)])/, "$1\\$2"),
    bold: (text) => `**${text}**`,
    italic: (text) => `*${text}*`,
    list: (lines) => lines.map((line) => `- ${line}`).join("\n"),
    // Each line is a spoiler of its own, so that a post can be cut between any two.
    spoiler: (title, lines) => [`\n*${title}*`, ...lines.map((line) => `||${line}||`)].join("\n"),
  },
  plain: {
    escape: (text) => text,
    bold: (text) => text,
    italic: (text) => text,
    list: (lines) => lines.map((line) => `  ${line}`).join("\n"),
    spoiler: (title, lines) => [`  ${title}:`, ...lines.map((line) => `    ${line}`)].join("\n"),
  },
};

export function toMarkup(sections: readonly PostSection[], markup: Markup): string {
  const { escape, bold, italic, list, spoiler } = STYLES[markup];
  const safe = (text: string): string => escape(text.replace(/\s+/g, " ").trim());
  const lineOf = ({ text, aside, quoted }: PostLine): string =>
    (quoted ? italic(safe(text)) : safe(text)) + (aside ? ` — ${safe(aside)}` : "");
  return sections
    .map(({ title, lines, spoiler: hidden }) =>
      [
        bold(safe(title)),
        ...(lines.length > 0 ? [list(lines.map(lineOf))] : []),
        ...(hidden?.lines.length ? [spoiler(safe(hidden.title), hidden.lines.map(lineOf))] : []),
      ].join("\n"),
    )
    .join("\n\n");
}

/** The longest message that Discord takes. */
export const LONGEST_PART = 2000;

/** Cuts a line that no part could hold. It cuts at a space where there is one, and keeps each piece of a spoiler hidden. */
function piecesOf(line: string): string[] {
  if (line.length <= LONGEST_PART) return [line];
  const fence = line.startsWith("||") ? "||" : "";
  const inner = line.slice(fence.length, line.length - fence.length);
  // An escape or an emoji is two units long, and is never cut in half.
  const most = LONGEST_PART / 2 - fence.length;
  const pieces =
    inner.match(new RegExp(String.raw`(?:\\.|[^\\]){1,${most}}(?= |$)|(?:\\.|[^\\]){1,${most}}`, "gu")) ?? [];
  return pieces.map((piece) => fence + piece.trim() + fence);
}

/** Splits Markdown between lines, into parts of at most `LONGEST_PART` characters. */
export function partsOf(markdown: string): string[] {
  const parts: string[] = [];
  for (const line of markdown.split("\n").flatMap(piecesOf)) {
    const last = parts.at(-1);
    if (last === undefined || last.length + 1 + line.length > LONGEST_PART) parts.push(line);
    else parts[parts.length - 1] = `${last}\n${line}`;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
