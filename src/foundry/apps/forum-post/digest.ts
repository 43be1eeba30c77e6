/** Turns cards into a post: narration and outcomes in the open, and the working in a spoiler. */
import type { StateRow } from "../../world/cards/fighter-states.ts";
import type { CardView, StepView } from "../../world/cards/view.ts";
import type { PostLine, PostSection } from "./markup.ts";

function workingLine({ text, detail, sum, faces = [], tone }: StepView): PostLine {
  const terms = sum && sum.length > 2 ? sum.slice(0, -1).map((term) => term.join(" ")) : [];
  const figures = [detail ?? sum?.at(-1)?.[1], terms.length > 0 && `(${terms.join(", ")})`].filter(Boolean).join(" ");
  const dice = faces.map(({ face, faces: sides }) => `d${sides}: ${face}`).join(", ");
  return { text, aside: [dice, figures].filter(Boolean).join(" · "), quoted: tone === "story" };
}

function outcomeLines({ narration, rows, notice }: CardView): PostLine[] {
  return [
    ...(narration ? [{ text: narration, quoted: true }] : []),
    ...rows.map(({ text, kind }) => ({ text, quoted: kind === "story" })),
    ...(notice === undefined ? [] : [{ text: notice, quoted: true }]),
  ];
}

const titleOf = ({ title, parties }: CardView): string => [title, parties].filter(Boolean).join(": ");

export const cardSection = (card: CardView, workingTitle: string): PostSection => ({
  title: titleOf(card),
  lines: outcomeLines(card),
  spoiler: { title: workingTitle, lines: card.steps.map(workingLine) },
});

/** A round has one spoiler, with a line for each card's working. A card in which nothing happened is left out. */
export function roundSection(title: string, cards: readonly CardView[], workingTitle: string): PostSection {
  const working = cards.flatMap((card) => {
    const steps = card.steps.filter(({ tone }) => tone !== "heading" && tone !== "story").map(workingLine);
    const aside = steps.map(({ text, aside }) => (aside ? `${text} (${aside})` : text)).join("; ");
    return steps.some((step) => step.aside) ? { text: titleOf(card), aside } : [];
  });
  return { title, lines: cards.flatMap(outcomeLines), spoiler: { title: workingTitle, lines: working } };
}

export const stateSection = (title: string, states: readonly StateRow[]): PostSection => ({
  title,
  lines: states.map(({ name, conditions, gauge }) => ({
    text: name,
    aside: [conditions, gauge].filter(Boolean).join(" · "),
  })),
});
