/** Text for forums and chats. Whatever a name holds, it comes out as text and never as markup. */
export const MARKUPS = ["bbcode", "markdown", "plain"] as const;
export type Markup = (typeof MARKUPS)[number];

/** A title, with lines under it. */
export interface PostSection {
  title: string;
  lines: { text: string; aside?: string; quoted?: boolean }[];
}

interface Style {
  escape(text: string): string;
  bold(text: string): string;
  italic(text: string): string;
  list(lines: string[]): string;
}

const STYLES: Record<Markup, Style> = {
  // Forums share no way to escape a bracket, so look-alikes stand in.
  bbcode: {
    escape: (text) => text.replaceAll("[", "［").replaceAll("]", "］"),
    bold: (text) => `[b]${text}[/b]`,
    italic: (text) => `[i]${text}[/i]`,
    list: (lines) => `[list]\n${lines.map((line) => `[*]${line}`).join("\n")}\n[/list]`,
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
  },
  plain: {
    escape: (text) => text,
    bold: (text) => text,
    italic: (text) => text,
    list: (lines) => lines.map((line) => `  ${line}`).join("\n"),
  },
};

export function toMarkup(sections: readonly PostSection[], markup: Markup): string {
  const { escape, bold, italic, list } = STYLES[markup];
  const safe = (text: string): string => escape(text.replace(/\s+/g, " ").trim());
  const lineOf = ({ text, aside, quoted }: PostSection["lines"][number]): string =>
    (quoted ? italic(safe(text)) : safe(text)) + (aside ? ` — ${safe(aside)}` : "");
  return sections
    .map(({ title, lines }) => [bold(safe(title)), ...(lines.length > 0 ? [list(lines.map(lineOf))] : [])].join("\n"))
    .join("\n\n");
}
