/** The folded part of a card for one reader: what came of the exchange, and the dice that decided it. */
import type { Step } from "../../../engine/log.ts";
import { type Blow, keyOf, type Outcome, outcomeOf, sentenceOf } from "../../../engine/outcome.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { format, type Label, text } from "../../../engine/text.ts";
import type { Exchange } from "../../host/exchange.ts";
import type { Viewer } from "./view.ts";

export interface DieView {
  /** The number that counts: for a d5, half of the d10 that was rolled. */
  face: number;
  faces: number;
  /** What was rolled, and what for. */
  words: string;
  tone?: Step["tone"];
}

export interface OutcomeRow {
  text: string;
  /** A blow's result, or else the tone of the step. */
  kind: NonNullable<Blow["result"] | Step["tone"]> | "fall" | "plain";
  dice: DieView[];
  /** True for a sentence that can lead the card. */
  leads: boolean;
}

export const outcomeOfExchange = ({ command, steps }: Exchange, ruleset: Ruleset | undefined): Outcome =>
  outcomeOf(command, steps, ruleset?.readStep);

/** A d5 is rolled as a d10, and only the formula in its step's sum tells the two apart. */
const isHalved = ({ dice, sum }: Step): boolean =>
  dice?.faces === 10 && (sum?.terms.some(({ label }) => typeof label === "string" && /^\d*d5$/.test(label)) ?? false);

export function diceOf(step: Step, viewer: Viewer): DieView[] {
  const { dice, of, tone } = step;
  if (!dice || (of !== undefined && !viewer.maySeeNumbers(of))) return [];
  return dice.values.map((value) => {
    if (!isHalved(step)) {
      const { faces } = dice;
      return { face: value, faces, tone, words: format(text("chat.die", { faces, value }), viewer) };
    }
    const face = Math.ceil(value / 2);
    return { face, faces: 5, tone, words: format(text("outcome.halvedDie", { face, value }), viewer) };
  });
}

function decidingDice(rolls: readonly Step[], viewer: Viewer): DieView[] {
  return rolls.flatMap((step) =>
    diceOf(step, viewer).map((die) => {
      const about = [step.text, step.detail ?? step.sum?.total ?? ""].map((part) => format(part, viewer));
      return { ...die, words: [...about, die.words].filter(Boolean).join(" · ") };
    }),
  );
}

const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

function eventRow(step: Step, viewer: Viewer): OutcomeRow {
  const { text: words, of, detail, tone, dice } = step;
  const shown: Label[] = detail && !dice && (of === undefined || viewer.maySeeNumbers(of)) ? [words, detail] : [words];
  return {
    text: shown.map((part) => format(part, viewer)).join(" · "),
    kind: tone ?? "plain",
    dice: decidingDice([step], viewer),
    leads: false,
  };
}

/** The blows, then whatever else happened. With no blow, the first event that is not prose or a warning leads. */
export function rowsOf(exchange: Exchange, ruleset: Ruleset | undefined, viewer: Viewer): OutcomeRow[] {
  const { blows, events, rolls } = outcomeOfExchange(exchange, ruleset);
  const settled = blows.filter(({ result }) => result !== undefined || exchange.status !== "paused");
  const ofBlows = settled.map((blow): OutcomeRow => ({
    text: capitalised(format(sentenceOf(blow), viewer)),
    kind: blow.fate ? "fall" : (blow.result ?? "hit"),
    dice: decidingDice(blow.rolls, viewer),
    leads: true,
  }));
  // Beside a blow, the figures of its consequences are left to the working.
  const others = events.map((step) => eventRow(blows.length > 0 ? { ...step, detail: undefined } : step, viewer));
  if (ofBlows.length > 0) return [...ofBlows, ...others];
  const verdict = events.findLastIndex(({ text: words }) => keyOf(words).startsWith("outcome."));
  const first = others.findIndex(({ kind }) => kind !== "story" && kind !== "warning");
  const lead = others[events.length === 1 && verdict >= 0 ? verdict : first];
  const loose = rolls.filter(({ dice }) => !events.some((event) => event.dice === dice));
  if (!lead) return [...others, ...loose.map((step) => eventRow(step, viewer))];
  const dice = [...decidingDice(loose, viewer), ...lead.dice];
  return [{ ...lead, dice, leads: true }, ...others.filter((row) => row !== lead)];
}
