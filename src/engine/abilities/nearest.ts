import { type Text, text } from "../text.ts";

const pairsOf = (word: string): string[] =>
  [...` ${word.toLowerCase()}`].map((letter, at, all) => letter + (all[at + 1] ?? " "));

/** The known word that shares the most pairs of letters with `word`. It is only ever suggested, never taken. */
function nearestWord(word: string, known: Iterable<string>): string | undefined {
  const pairs = new Set(pairsOf(word));
  const likeness = (other: string): number =>
    pairsOf(other).filter((pair) => pairs.has(pair)).length / (word.length + other.length);
  return [...known].sort((a, b) => likeness(b) - likeness(a))[0];
}

export function unknownWord(word: string, known: Iterable<string>): Text {
  const shown = word.slice(0, 60);
  const nearest = nearestWord(shown, known);
  return nearest
    ? text("ability.fault.nearest", { word: shown, nearest })
    : text("ability.fault.unknown", { word: shown });
}
