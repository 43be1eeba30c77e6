import type { Sum } from "../../engine/modifiers.ts";
import { format, formatNumber, type Reader, signed } from "../../engine/text.ts";

export type SumLine = [label: string, value: string];

/** A sum's terms in words, and its total last. As JSON they are the value of a `data-dw-sum` attribute. */
export const sumLines = ({ terms, total }: Sum, reader: Reader): SumLine[] => [
  ...terms.map(({ label, value }, index): SumLine => [
    format(label, reader),
    (index === 0 ? formatNumber : signed)(value, reader.language),
  ]),
  [reader.lookup("ui.total"), formatNumber(total, reader.language)],
];
