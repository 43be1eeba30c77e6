/** Turns cards into a post: narration and outcomes in the open, and the working in a spoiler. */
import type { StateRow } from "../../world/cards/fighter-states.ts";
import { wordsOfRow } from "../../world/cards/headline.ts";
import { type CardView, headingOf, type StepView } from "../../world/cards/view.ts";
import type { PostLine, PostSection } from "./markup.ts";

function workingLine({ text, detail, sum, faces = [], tone }: StepView): PostLine {
  const terms = sum && sum.length > 2 ? sum.slice(0, -1).map((term) => term.join(" ")) : [];
  const figures = [detail ?? sum?.at(-1)?.[1], terms.length > 0 && `(${terms.join(", ")})`].filter(Boolean).join(" ");
  const dice = faces.map(({ face, faces: sides, halving }) => halving ?? `d${sides}: ${face}`).join(", ");
  // "96 against 55" need not give the die's face twice.
  const face = faces.length === 1 && !faces[0]?.halving ? `${faces[0]?.face} ` : undefined;
  if (face && detail?.startsWith(face)) return { text, aside: `${dice} ${figures.slice(face.length)}` };
  return { text, aside: [dice, figures].filter(Boolean).join(" · "), quoted: tone === "story" };
}

function outcomeLines({ narration, rows, notice }: CardView): PostLine[] {
  return [
    ...(narration ? [{ text: narration, quoted: true }] : []),
    ...rows.map((row) => ({ text: wordsOfRow(row), quoted: row.kind === "story" })),
    ...(notice === undefined ? [] : [{ text: notice, quoted: true }]),
  ];
}

/** A card in a round: its narration, then its outcome as one paragraph. */
function storyLines(card: CardView): PostLine[] {
  const { narration, rows } = card;
  const sentences = rows
    .map(wordsOfRow)
    .map((one, n) => (n < rows.length - 1 ? one.replace(/(?<![.!?…])$/, ".") : one));
  // A turn change has no actor, and its name would add nothing.
  const aside = card.hasActor ? [card.title, card.unnamed].filter(Boolean).join(" ") : undefined;
  return [
    ...(narration ? [{ text: narration, quoted: true }] : []),
    ...(rows.length > 0 ? [{ text: sentences.join(" "), aside }] : narration ? [{ text: headingOf(card) }] : []),
  ];
}

export const cardSection = (card: CardView, workingTitle: string): PostSection => ({
  title: headingOf(card),
  lines: outcomeLines(card),
  spoiler: { title: workingTitle, lines: card.steps.map(workingLine) },
});

/** A round has one spoiler, with a line for each card's working. A card in which nothing happened is left out. */
export function roundSection(title: string, cards: readonly CardView[], workingTitle: string): PostSection {
  const working = cards.flatMap((card) => {
    const steps = card.steps.filter(({ tone }) => tone !== "heading" && tone !== "story").map(workingLine);
    const told = steps.map(({ text, aside }) => (aside ? `${text} — ${aside}` : text)).join("; ");
    return steps.some((step) => step.aside) ? { text: `${headingOf(card)}. ${told}` } : [];
  });
  return { title, lines: cards.flatMap(storyLines), spoiler: { title: workingTitle, lines: working } };
}

export const stateSection = (title: string, states: readonly StateRow[]): PostSection => ({
  title,
  lines: states.map(({ name, conditions, gauge }) => ({
    text: name,
    aside: [conditions, gauge && `${gauge.name} ${gauge.value}/${gauge.max}`].filter(Boolean).join(" · "),
  })),
});
