/** The headings and words that a file has and the importer does not know, for the GM to explain. */
import { layoutOf } from "../../../content/columns.ts";
import type { Kind } from "../../../content/kinds.ts";
import { choiceIn, type Column, flagsOf, type Layout, type Readers } from "../../../content/layout.ts";
import type { ImportResult } from "../../../content/read.ts";
import type { Remark } from "../../../content/remarks.ts";
import type { Meanings } from "../../../content/rows.ts";
import { language, tr } from "../../host/i18n.ts";

export interface Question {
  heading: string;
  /** A word in that column; absent if the question is about the heading itself. */
  word?: string;
  /** Empty where the answer is typed. */
  options: string[];
  answer: string;
}

const MOST_ASKED = 40;
const ABOUT_HEADING = /^import\.header\.(?:unknown|guessed|repeated|unit)$/;
const ABOUT_WORD = /^(?:invalid\.|import\.creature\.|import\.cell\.(?!joined))/;

const labelsOf = (columns: readonly Column[]): string[] => [...new Set(columns.map(({ label }) => label[language()]))];

function optionsFor(column: Column | undefined, layout: Layout): string[] {
  if (column?.id === "flags") return labelsOf(flagsOf(layout));
  if (column?.field.kind === "boolean") return [tr("answer.yes"), tr("answer.no")];
  const choice = column && choiceIn(column.field);
  return choice?.values.map((value) => tr(`${choice.labels}.${value}`)) ?? [];
}

function questionsFrom(
  { sheet, row = 0, column, heading, reason, values = [] }: Remark,
  result: ImportResult,
): Question[] {
  const section = result.sections.findLast((one) => one.sheet === sheet && one.header.number <= row);
  if (!section || !heading || column === undefined) return [];
  const { layout, columns } = section;
  if (ABOUT_HEADING.test(reason.key)) return [{ heading, options: labelsOf(layout.columns), answer: "" }];
  const options = optionsFor(columns[column], layout);
  return ABOUT_WORD.test(reason.key) ? values.map((word) => ({ heading, word, options, answer: "" })) : [];
}

export class Questions {
  /** By an id that lasts from one reading of the file to the next. */
  all = new Map<string, Question>();

  /** Answered questions stay, though the file gives no more cause for them, so that an answer can be changed. */
  update(result: ImportResult | undefined, kinds: readonly Kind[], readers: Readers): void {
    const everyLabel = (): string[] => labelsOf(kinds.flatMap((kind) => layoutOf(kind, readers).columns)).sort();
    const headings = result?.unknownHeader?.cells.filter(Boolean) ?? [];
    const options = headings.length ? everyLabel() : [];
    const asked: Question[] = [
      ...headings.map((heading) => ({ heading, options, answer: "" })),
      ...(result ? [...result.problems, ...result.notes].flatMap((remark) => questionsFrom(remark, result)) : []),
    ];
    const open = new Map(asked.slice(0, MOST_ASKED).map((one) => [JSON.stringify([one.heading, one.word]), one]));
    const kept = [...this.all].filter(([id, { answer }]) => answer || open.has(id));
    this.all = new Map([...kept, ...[...open].filter(([id]) => !this.all.get(id)?.answer)]);
  }

  answer(id: string, answer: string): void {
    const question = this.all.get(id);
    if (question) question.answer = answer.trim();
  }

  get meanings(): Meanings {
    const headings = new Map<string, string>();
    const words = new Map<string, Map<string, string>>();
    for (const { heading, word, answer } of [...this.all.values()].filter((one) => one.answer)) {
      if (word === undefined) headings.set(heading, answer);
      else words.set(heading, (words.get(heading) ?? new Map<string, string>()).set(word, answer));
    }
    return { headings, words };
  }
}
