/** Swaps the exact clauses of a sentence for the idioms of lang/ability-idioms.yaml, and back. */
import type { Speech } from "./phrases.ts";

type Swap = [pattern: RegExp, replacement: string];

const JOINS = "…";
const NOTATION: Record<string, string> = {
  "#": String.raw`([+−]?(?:\d*d\d+(?:[+−]\d+)?|\d+(?:[.,]\d+)?))`,
  "*": String.raw`((?:[^,:;()]|,(?=\d))+?)`,
  "(": String.raw`\(`,
  ")": String.raw`\)`,
  "+": String.raw`\+`,
  ё: "[её]",
  [JOINS]: String.raw`(?<=[^,:;\s])`,
};

/** An idiom may stand beside the colon before the operations. Exact clauses have colons of their own, so it goes. */
function swap(from: string, to: string, isIdiom: boolean): Swap {
  const [opens, closes] = isIdiom ? ["(?:^|[,:;] )", "(?:$|: ?|(?=[,;] ))"] : ["(?<=^|, )", "(?=$|, )"];
  const joins = from.startsWith(JOINS);
  const source = from.replace(/./g, (mark) => NOTATION[mark] ?? mark);
  let group = 0;
  const words = to.replace(JOINS, "").replace(/[#*]/g, () => `$${++group}`);
  return [
    new RegExp(`${joins ? "" : opens}${source}${closes}`, "giu"),
    isIdiom ? `${joins ? "" : ", "}${words}, ` : words,
  ];
}

interface Idiom {
  toIdiom: Swap;
  toExact: Swap;
}

const tables = new Map<string, Idiom[]>();

function swapsOf(speech: Speech): Idiom[] {
  const table = speech.lookup("ability.idioms");
  const swaps =
    tables.get(table) ??
    table.split("\n").flatMap((line) => {
      const [exact, idiom] = line.split(" = ");
      return exact && idiom ? { toIdiom: swap(exact, idiom, false), toExact: swap(idiom, exact, true) } : [];
    });
  tables.set(table, swaps);
  return swaps;
}

/** The sentence, whose quotations are masked, with exact clauses in place of its idioms. */
export const withoutIdioms = (speech: Speech, masked: string): string =>
  swapsOf(speech)
    .reduce((words, { toExact }) => words.replace(...toExact), masked)
    .replace(/(?:,\s+){2,}/g, ", ")
    .replace(/^, |, $/g, "");

/** Clauses joined by commas. They stay exact if their idioms would not read back as the same clauses. */
export const withIdioms = (speech: Speech, clauses: string): string =>
  speech.outsideQuotations(clauses, (exact) => {
    const fluent = swapsOf(speech).reduce((words, { toIdiom }) => words.replace(...toIdiom), exact);
    return fluent === exact || withoutIdioms(speech, fluent) === exact ? fluent : exact;
  });
