import type { CardView } from "./view.ts";

/** In characters. The card itself is drawn from the record, and is never cut. */
export const LONGEST_SUMMARY = 1000;

/** A card in plain lines, without its prose and the terms of its sums. A long one keeps its start and its outcome. */
export function summaryOf({ title, parties, steps, notice }: CardView): string[] {
  const lines = [
    [title, parties].filter(Boolean).join(": "),
    ...steps
      .filter(({ tone }) => tone !== "story")
      .map(({ text, detail, arithmetic }) => [text, detail ?? arithmetic].filter(Boolean).join(" — ")),
    ...(notice === undefined ? [] : [notice]),
  ].map((line) => (line.length > LONGEST_SUMMARY / 4 ? `${line.slice(0, LONGEST_SUMMARY / 4)}…` : line));
  if (lines.join("").length <= LONGEST_SUMMARY) return lines;
  const fitting = (some: string[]): string[] => {
    let room = LONGEST_SUMMARY / 2;
    return some.filter((line) => (room -= line.length) > 0);
  };
  return [...fitting(lines), "…", ...fitting(lines.toReversed()).reverse()];
}
