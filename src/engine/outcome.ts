/** What an exchange came to, read from its steps: its blows, and the lines worth seeing at a glance. */
import type { Command } from "./command.ts";
import type { Step } from "./log.ts";
import { type Label, labelIn, mention, text } from "./text.ts";

/** What a step means for the outcome, as its ruleset reads it. A step with no meaning is shown as it is. */
export type Meaning =
  | { is: "working" | "roll" | "reroll" | "initiative" | "miss" | "hit" | "unhurt" | "woundIgnored" }
  | { is: "target"; target: string }
  | { is: "attack"; missed: boolean }
  /** `said` replaces the usual "passes a test". */
  | { is: "check"; passed: boolean; said?: Label }
  /** What the next blow comes of, such as bleeding or a counterattack. */
  | { is: "cause"; name: Label }
  | { is: "defence"; word: Label }
  | { is: "location"; where: Label }
  | { is: "damageRoll" }
  | { is: "hurt"; damage: number }
  /** `grade` is shown only to those who may see the fighter's numbers. */
  | { is: "wound"; name: Label; grade?: Label }
  | { is: "condition"; word: Label }
  | { is: "fall"; fate: "dies" | "dying" | "senseless" | "out" };

export type StepReader = (step: Step) => Meaning | undefined;

/** One attack or one dose of harm, on one fighter. */
export interface Blow {
  by?: string;
  on?: string;
  result?: "miss" | "defence" | "hit" | "unhurt" | "hurt";
  defence?: { said: Label; word: Label };
  where?: Label;
  cause?: Label;
  damage?: number;
  wound?: { name: Label; grade?: Label };
  fate?: Extract<Meaning, { is: "fall" }>["fate"];
  /** The conditions that it left its target with. */
  conditions: Label[];
  /** The steps whose dice decided it. */
  rolls: Step[];
}

export interface Outcome {
  blows: Blow[];
  /** What else happened, in order. */
  events: Step[];
  /** The rolls that belong to no blow. */
  rolls: Step[];
  conditions: { on: string; word: Label }[];
  initiative: Step[];
}

/** The verdict takes the dice of its roll, where the two are separate steps. */
function checkOf(step: Step, roll: Step | undefined, { passed, said }: Extract<Meaning, { is: "check" }>): Step {
  const test = labelIn(roll?.text, "test") || labelIn(roll?.text, "label");
  if (step.of === undefined || test === "") return step;
  const verdict = text(passed ? "outcome.passed" : "outcome.failed", { who: mention({ id: step.of }), test });
  return { ...step, text: said ?? verdict, dice: roll?.of === step.of ? roll.dice : step.dice };
}

export function outcomeOf(command: Command, steps: readonly Step[], read: StepReader = () => undefined): Outcome {
  const outcome: Outcome = { blows: [], events: [], rolls: [], conditions: [], initiative: [] };
  const { actor, targets = [] } = command;
  let aimedAt = targets.length === 1 ? targets[0] : undefined;
  let blow: Blow | undefined;
  let wounded = false;
  let cause: Label | undefined;

  const begin = (by: string | undefined, on: string | undefined): Blow => {
    blow = { by, on: on ?? (by === actor ? aimedAt : actor), conditions: [], rolls: outcome.rolls.splice(0) };
    [blow.cause, cause] = [cause, undefined];
    outcome.blows.push(blow);
    return blow;
  };
  /** The blow under way. Harm that follows no attack, such as poison, is a blow of its own with no attacker. */
  const current = (on: string | undefined): Blow => {
    if (!blow || (blow.result && blow.result !== "hit")) return begin(undefined, on);
    blow.rolls.push(...outcome.rolls.splice(0));
    blow.on = on ?? blow.on;
    if (on !== undefined && blow.by === on) blow.by = undefined;
    return blow;
  };
  const lastOn = (on: string | undefined): Blow | undefined => outcome.blows.findLast((one) => one.on === on);
  /** In a contest the attacker rolls first. */
  const decided = (on: string | undefined): Blow => {
    const first = outcome.rolls[0]?.of;
    const open = blow !== undefined && blow.result === undefined;
    return open ? current(on) : begin(first !== undefined && first !== on ? first : actor, on);
  };

  for (const step of steps) {
    const meaning = read(step);
    const { of } = step;
    // A table's description of a wound belongs to the working. Any other prose stays in the outcome.
    const describes: boolean = wounded && step.tone === "story";
    wounded = meaning?.is === "wound" || (wounded && !describes && (!step.dice || meaning?.is === "check"));
    switch (meaning?.is) {
      case "working":
        break;
      case "target":
        aimedAt = meaning.target;
        break;
      case "roll":
        outcome.rolls.push(step);
        break;
      case "reroll":
        outcome.rolls.length = 0;
        break;
      case "initiative":
        outcome.initiative.push(step);
        break;
      case "cause":
        outcome.rolls.length = 0;
        cause = meaning.name;
        break;
      case "attack":
        outcome.rolls.length = 0;
        Object.assign(begin(of, undefined), { rolls: [step], result: meaning.missed ? "miss" : undefined });
        break;
      case "check":
        if (step.dice) outcome.rolls.push(step);
        // A test within an attack is part of its working, and a turn change has no attack of its own.
        if (!blow || (actor === undefined && blow.by === undefined))
          outcome.events.push(checkOf(step, outcome.rolls.at(-1), meaning));
        break;
      case "miss":
        begin(of, undefined).result = "miss";
        break;
      case "defence":
        Object.assign(decided(of), { result: "defence", defence: { said: step.text, word: meaning.word } });
        break;
      case "hit":
        decided(of).result = "hit";
        break;
      case "location":
        // A flurry's next hit, or an area's next victim, begins here.
        if (!blow || blow.result) {
          if (blow) outcome.rolls.length = 0;
          begin(of, blow?.by === of ? blow?.on : undefined);
        }
        Object.assign(current(undefined), { where: meaning.where });
        break;
      case "damageRoll":
        if (step.dice) outcome.rolls.push(step);
        break;
      case "unhurt":
        current(of).result = "unhurt";
        break;
      case "hurt":
        Object.assign(current(of), { result: "hurt", damage: meaning.damage });
        break;
      case "wound":
      case "fall": {
        const last = lastOn(of);
        if (last?.result !== "hurt") outcome.events.push(step);
        else if (meaning.is === "fall") last.fate = meaning.fate;
        else last.wound = meaning;
        break;
      }
      case "woundIgnored":
        delete lastOn(of)?.wound;
        outcome.events.push(step);
        break;
      case "condition": {
        if (of !== undefined) outcome.conditions.push({ on: of, word: meaning.word });
        const last = lastOn(of);
        if (last?.result === "hurt") last.conditions.push(meaning.word);
        else outcome.events.push(step);
        break;
      }
      case undefined:
        if (step.dice) outcome.rolls.push(step);
        if (step.tone !== "heading" && !describes) outcome.events.push(step);
    }
  }
  if (blow && !blow.result) blow.rolls.push(...outcome.rolls.splice(0));
  return outcome;
}
