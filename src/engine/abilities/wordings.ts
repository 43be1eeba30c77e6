/** The everyday ways to say a clause. They are listed, with their notation, in lang/ability-wordings.yaml. */
import type { Speech } from "./phrases.ts";

interface Wording {
  pattern: RegExp;
  meanings: string[];
}

const QUANTITY = String.raw`(?:\d*[dкд]\d+(?:\s*[+−-]\s*\d+)?|\d+(?:[.,]\d+)?)`;
const NOTATION: Record<string, string> = {
  "(": "(?:",
  "[": "(?:",
  "]": ")?",
  "~": String.raw`\p{L}{0,3}`,
  "#": String.raw`\+?(${QUANTITY})`,
  "±": `([+−–-]${QUANTITY})`,
  "*": "(.+?)",
  "’": "['’]",
  // A gap never falls inside a word, and it vanishes beside a part that is left out.
  " ": String.raw`(?: |(?<!\p{L})|(?!\p{L}))`,
};

const tables = new Map<string, Wording[]>();

function wordingsIn(table: string): Wording[] {
  const wordings =
    tables.get(table) ??
    table
      .trim()
      .split("\n")
      .map((line) => {
        const [typed = "", meant = ""] = line.split(" = ");
        const source = typed.replace(/./g, (mark) => NOTATION[mark] ?? mark);
        return { pattern: new RegExp(`^${source}$`, "iu"), meanings: meant.split(" | ") };
      });
  tables.set(table, wordings);
  return wordings;
}

/** What the words may mean, the likeliest first. */
export const meaningsOf = (speech: Speech, typed: string): string[] =>
  wordingsIn(speech.lookup("ability.wordings")).flatMap(({ pattern, meanings }) =>
    pattern.test(typed) ? meanings.map((meaning) => typed.replace(pattern, meaning)) : [],
  );
