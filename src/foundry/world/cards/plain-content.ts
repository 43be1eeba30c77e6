/** Foundry rolls `[[1d6]]` and links `@UUID[…]` wherever it finds them in a message, so look-alike brackets stand in. */
export const plainText = (words: string): string =>
  foundry.utils.escapeHTML(words.replaceAll("[", "［").replaceAll("]", "］"));

/** A message's `content` from lines of text, which may hold users' own words. */
export const plainContent = (lines: readonly string[]): string =>
  lines.map((line) => `<div>${plainText(line)}</div>`).join("\n");
