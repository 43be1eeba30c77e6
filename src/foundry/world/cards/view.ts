/** What one reader may see of an exchange, in their language. Cards and text exports both start from here. */
import type { Step } from "../../../engine/log.ts";
import type { Sum } from "../../../engine/modifiers.ts";
import { actionKey, actionName, actionsOf } from "../../../engine/perform.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { format, formatNumber, type Label, type Language, mention, text, textKeyOf } from "../../../engine/text.ts";
import type { Exchange, Status } from "../../host/exchange.ts";
import { type SumLine, sumLines } from "../../ui/sum-lines.ts";
import { hasStep, type StateRow, stateRows } from "./fighter-states.ts";
import { diceOf, type DieView, type OutcomeRow, rowsOf } from "./headline.ts";
import type { Viewer } from "./reader.ts";

export interface StepView extends Pick<Step, "tone" | "rule" | "dice"> {
  text: string;
  detail?: string;
  sum?: SumLine[];
  /** The dice as they are shown. */
  faces?: DieView[];
  /** The same in figures alone, such as `15 + 3 = 18`. */
  arithmetic?: string;
}

export interface CardView {
  status: Status;
  title: string;
  /** Who acts, and on whom. */
  parties: string;
  /** Those of the parties whom the outcome does not name. */
  unnamed: string;
  /** False for what nobody does, such as a turn change. */
  hasActor: boolean;
  icon?: string;
  rule?: string;
  /** The pictures of who acts and of the first target. One who is hidden from the reader has none. */
  portraits: string[];
  narration?: string;
  /** The outcome, with the headline first. */
  rows: OutcomeRow[];
  /** Who is in what state, on the card that ends a fight. */
  states: StateRow[];
  /** The working. */
  steps: StepView[];
  /** The status in words, unless the exchange is done. */
  notice?: string;
  corrected: boolean;
  /** True for a move or a turn change in which nothing else happened. */
  brief: boolean;
  /** True for a turn change, within a round, in which nothing happened. */
  quiet: boolean;
}

export const headingOf = ({ title, parties }: CardView): string => [title, parties].filter(Boolean).join(": ");

/** What the outcome leaves unsaid. The names come first, because the end may be cut off. */
export const captionOf = ({ title, unnamed }: CardView): string => [unnamed, title].filter(Boolean).join(" · ");

export const gravestOf = ({ rows, states }: CardView): string =>
  ["fall", "hurt", "defence", "bad", "good"].find((kind) => !states.length && rows.some((row) => row.kind === kind)) ??
  "plain";

const ROUTINE = [
  "move",
  "endTurn",
  "nextTurn",
  "nextRound",
  "previousTurn",
  "goToTurn",
  "setStatus",
  "setCondition",
  "setGauge",
];

/** An arrow stands for the equals sign where a rule has set a floor. */
function arithmeticOf({ terms, total }: Sum, language: Language): string {
  const figure = (value: number): string => formatNumber(value, language);
  const parts = terms.map(({ value }, index) =>
    index === 0 ? figure(value) : `${value < 0 ? "−" : "+"} ${figure(Math.abs(value))}`,
  );
  const exact = figure(terms.reduce((added, { value }) => added + value, 0)) === figure(total);
  return exact && terms.length <= 1 ? figure(total) : [...parts, exact ? "=" : "→", figure(total)].join(" ");
}

function stepView(step: Step, viewer: Viewer): StepView {
  const { text: words, of, detail, sum, dice, tone, rule } = step;
  const view: StepView = { text: format(words, viewer), tone, rule };
  if (of !== undefined && !viewer.maySeeNumbers(of)) return view;
  return {
    ...view,
    dice,
    faces: dice && diceOf(step, viewer),
    arithmetic: sum && arithmeticOf(sum, viewer.language),
    detail: detail === undefined ? undefined : format(detail, viewer),
    sum: sum && sumLines(sum, viewer),
  };
}

function noticeOf({ status, reason, question, dice, left }: Exchange): Label | undefined {
  if (left?.length) return text("undo.partly");
  if (status === "refused") return text("chat.refused", { reason: reason ?? "" });
  if (status === "cancelled") return reason ?? text("chat.cancelled");
  if (status === "queued" || status === "undone") return text(`chat.${status}`);
  if (status !== "paused") return undefined;
  if (dice) return text("chat.waitingForDie", { who: mention({ id: dice.who }) });
  return question && !question.gm
    ? text("chat.waitingFor", { who: mention({ id: question.who }) })
    : text("chat.waitingForGm");
}

function partiesOf({ command: { actor, targets = [] }, steps }: Exchange): Label | Label[] {
  const turn = steps.filter((step) => ["turn.round", "turn.ambush", "turn.of"].includes(textKeyOf(step.text)));
  const others = targets.filter((id) => id !== actor).map((id) => mention({ id }));
  if (actor === undefined) return others.length > 0 ? others : turn.slice(-2).map((step) => step.text);
  const who = mention({ id: actor });
  return others.length > 0 ? text("chat.targets", { who, targets: others }) : who;
}

/** The headings of a turn change are phrases of their own, and are not listed with commas. */
const sayParties = (parties: Label | Label[], viewer: Viewer): string =>
  Array.isArray(parties) && parties.some((part) => textKeyOf(part) !== "")
    ? parties.map((part) => format(part, viewer)).join(" · ")
    : format(parties, viewer).trim();

function unnamedOf(exchange: Exchange, rows: readonly OutcomeRow[], viewer: Viewer): Label | Label[] {
  const { actor, targets = [] } = exchange.command;
  const names = rows.flatMap(({ pieces }) => pieces.filter((_, index) => index % 2 === 1));
  const named = new Set(names.map((name) => name.toLowerCase()));
  const isNamed = (id: string): boolean => named.has(format(mention({ id }), viewer).toLowerCase());
  if (actor === undefined || !isNamed(actor)) return partiesOf(exchange);
  const rest = targets.filter((id) => !isNamed(id)).map((id) => mention({ id }));
  return rest.length > 0 ? text("chat.targets", { who: "", targets: rest }) : "";
}

function isBrief({ command, status, steps }: Exchange): boolean {
  const events = steps.filter(({ tone }) => tone !== "heading");
  return (
    ROUTINE.includes(command.action) &&
    !command.narration &&
    (status === "done" || status === "applying" || status === "undone") &&
    events.length <= 1 &&
    !events.some(({ dice, tone }) => dice !== undefined || tone === "warning")
  );
}

function portraitsOf({ command: { actor, targets = [] }, cast = [] }: Exchange, viewer: Viewer): string[] {
  const shown = new Set([actor, actor === undefined && targets.length > 1 ? undefined : targets[0]]);
  return [...shown].flatMap((id) => {
    const member = cast.find((one) => one.id === id);
    return member?.img && (viewer.mayKnow?.(member) ?? !member.hidden) ? member.img : [];
  });
}

/** Nothing if the roll mode keeps the card from this reader. */
export function viewOf(exchange: Exchange, ruleset: Ruleset | undefined, viewer: Viewer): CardView | undefined {
  if (!viewer.mayRead) return undefined;
  const action = ruleset && actionsOf(ruleset).get(exchange.command.action);
  const notice = noticeOf(exchange);
  const brief = isBrief(exchange);
  const isOver = hasStep(exchange, "turn.over");
  const rows = rowsOf(exchange, ruleset, viewer);
  return {
    status: exchange.status,
    title: ruleset && action ? format(actionName(ruleset, action), viewer) : exchange.command.action,
    parties: isOver ? "" : sayParties(partiesOf(exchange), viewer),
    unnamed: isOver ? "" : sayParties(unnamedOf(exchange, rows, viewer), viewer),
    hasActor: exchange.command.actor !== undefined,
    icon: action && actionKey(ruleset, action),
    rule: action?.rule,
    portraits: portraitsOf(exchange, viewer),
    narration: exchange.command.narration || undefined,
    rows,
    states: ruleset && isOver ? stateRows(exchange.states ?? [], ruleset, viewer) : [],
    steps: exchange.steps.map((step) => stepView(step, viewer)),
    notice: notice === undefined ? undefined : format(notice, viewer),
    corrected: exchange.corrected,
    brief,
    quiet: brief && exchange.steps.length > 0 && exchange.steps.every((step) => textKeyOf(step.text) === "turn.of"),
  };
}
