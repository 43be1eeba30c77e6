/** Matching words as people type them. */
import editDistance from "damerau-levenshtein";

const LOOK_ALIKES: Record<string, string> = { a: "а", e: "е", o: "о", p: "р", c: "с", y: "у", x: "х" };
const ENDING = /(?<=\p{L}{2})(?:[ыио]й|ая|яя|[оеыи]е|[ыи]х|[аыиоя]|s)(?![\p{L}\d])/gu;

/** Without case, ё, spaces and punctuation, and with Latin letters typed into a Russian word put right. */
export function folded(words: string): string {
  const bare = words
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/[^\p{L}\d]/gu, "");
  return /[а-я]/.test(bare) ? bare.replace(/[aeopcyx]/g, (letter) => LOOK_ALIKES[letter] ?? letter) : bare;
}

/** Without endings as well, so that «лёгкое», «лёгкая» and «лёгкий» are one word. */
export const stemmed = (words: string): string => folded(words.toLowerCase().replace(ENDING, ""));

/** «Вес, кг» and «Выжигание (против нежити)» without their asides. */
export const withoutAside = (words: string): string => words.replace(/[,([][^]*/, "");

/** Whether at most `slips` letters changed, added, dropped or swapped turn one word into the other. */
const isWithin = (a: string, b: string, slips: number): boolean =>
  Math.abs(a.length - b.length) <= slips && editDistance(a, b).steps <= slips;

/** The one meaning that a misspelt word is near to. Short words get no such allowance. */
export function nearest<T>(word: string, meanings: ReadonlyMap<string, T>): T | undefined {
  if (word.length < 5) return undefined;
  const near = new Set<T>();
  for (const [known, meaning] of meanings) if (isWithin(word, known, word.length < 15 ? 1 : 2)) near.add(meaning);
  return near.size === 1 ? [...near][0] : undefined;
}
