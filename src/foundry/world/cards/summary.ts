import { wordsOfRow } from "./headline.ts";
import { type CardView, headingOf } from "./view.ts";

/** In characters. The card itself is drawn from the record, and is never cut. */
export const LONGEST_SUMMARY = 1000;

/** A folded card in plain lines. A long one keeps its start and its end. */
export function summaryOf(card: CardView): string[] {
  const { narration, rows, steps, notice } = card;
  const lines = [
    headingOf(card),
    ...(narration ? [narration] : []),
    ...(rows.length > 0 ? rows.map(wordsOfRow) : steps.flatMap(({ tone, text }) => (tone === "heading" ? text : []))),
    ...(notice === undefined ? [] : [notice]),
  ].map((line) => (line.length > LONGEST_SUMMARY / 4 ? `${line.slice(0, LONGEST_SUMMARY / 4)}…` : line));
  if (lines.join("").length <= LONGEST_SUMMARY) return lines;
  const fitting = (some: string[]): string[] => {
    let room = LONGEST_SUMMARY / 2;
    return some.filter((line) => (room -= line.length) > 0);
  };
  return [...fitting(lines), "…", ...fitting(lines.toReversed()).reverse()];
}
