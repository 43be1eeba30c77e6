/** A scenario's log and final state, for people and for programs. */
import { ongoingOf } from "../engine/abilities/listing.ts";
import type { Change } from "../engine/changes.ts";
import type { Command } from "../engine/command.ts";
import type { Step } from "../engine/log.ts";
import type { Sum } from "../engine/modifiers.ts";
import { actionName, actionsOf } from "../engine/perform.ts";
import { playStep } from "../engine/scenario/play.ts";
import type { Scenario } from "../engine/scenario/read.ts";
import type { Fighter, State } from "../engine/state.ts";
import { type Argument, format, mention, signed, text } from "../engine/text.ts";
import { reader, tr } from "./output.ts";

type Say = (label: Argument) => string;

interface Line extends Pick<Step, "of" | "dice" | "tone"> {
  /** The line's text key, which is the same in every language. */
  key?: string;
  text: string;
  detail?: string;
  sum?: { total: number; terms: { label: string; value: number }[] };
}

interface Played {
  command: Command;
  /** Why it was refused, if the scenario expects that. */
  refused?: string;
  log: Line[];
  changes: Change[];
}

export interface Replay {
  ruleset: string;
  steps: Played[];
  state: Pick<State, "fighters" | "fight" | "time">;
}

const sayerFor =
  ({ fighters }: State): Say =>
  (label) =>
    format(label, { ...reader, nameOf: (id) => fighters.find((one) => one.id === id)?.name ?? id });

function worded({ text: label, of, detail, sum, dice, tone }: Step, say: Say): Line {
  const terms = (all: Sum["terms"]): { label: string; value: number }[] =>
    all.map((term) => ({ label: say(term.label), value: term.value }));
  return {
    key: typeof label === "object" && "key" in label ? label.key : undefined,
    text: say(label),
    of,
    detail: detail && say(detail),
    sum: sum && { total: sum.total, terms: terms(sum.terms) },
    dice,
    tone,
  };
}

/** Plays every step on the scenario's own state. */
export function replay({ ruleset, state, steps }: Scenario): Replay {
  const say = sayerFor(state);
  const played = steps.map((step, index): Played => {
    const outcome = playStep(ruleset, state, step, index + 1);
    if (outcome.status === "refused")
      return { command: step.command, refused: say(outcome.reason), log: [], changes: [] };
    const changes = outcome.status === "done" ? outcome.changes : [];
    return { command: step.command, log: outcome.steps.map((line) => worded(line, say)), changes };
  });
  const { fighters, fight, time } = state;
  return { ruleset: ruleset.id, steps: played, state: { fighters, fight, time } };
}

function logLines({ text: words, detail, dice, sum, tone }: Line, say: Say): string[] {
  if (tone === "heading") return [`   ── ${words}`];
  const rolled = dice && `[d${dice.faces}: ${dice.values.join(", ")}]`;
  const terms = sum?.terms.map(({ label, value }, i) => `${label} ${i ? signed(value, reader.language) : say(value)}`);
  return [
    `   ${[words, rolled].filter(Boolean).join(" ")}`,
    ...(detail ? [`      ${detail}`] : []),
    ...(sum && sum.terms.length > 1 ? [`      ${terms?.join(", ")} = ${say(sum.total)}`] : []),
  ];
}

function standing({ ruleset, state }: Scenario, fighter: Fighter, say: Say): string {
  const gauges = Object.entries(ruleset.gauges(fighter, state.settings))
    .filter(([, { max }]) => max > 0)
    .map(([name, { value, max }]) => `${tr(`${ruleset.id}.field.${name}.label`)} ${say(value)}/${say(max)}`);
  const statuses = ruleset.statusesOf(fighter).map((status) => tr(`${ruleset.id}.status.${status}`));
  const { place } = fighter;
  const parts = [
    gauges,
    statuses,
    ongoingOf(ruleset, fighter).map(say),
    ruleset.isOut(fighter) ? [tr("cli.replay.out")] : [],
    place ? [tr("cli.replay.at", { x: place.x, y: place.y })] : [],
  ];
  return `   ${fighter.name}: ${parts.flat().join(" · ")}`;
}

export function replayLines(scenario: Scenario, { steps, state }: Replay): string[] {
  const { ruleset } = scenario;
  const say = sayerFor(scenario.state);
  const story = steps.flatMap(({ command: { action: id, actor, targets = [] }, refused, log }, index) => {
    const action = actionsOf(ruleset).get(id);
    const who = actor === undefined ? "" : `${say(mention({ id: actor }))}: `;
    const whom = targets.length > 0 ? ` → ${say(targets.map((target) => mention({ id: target })))}` : "";
    return [
      `${index + 1}. ${who}${say(action ? actionName(ruleset, action) : id)}${whom}`,
      ...(refused === undefined ? [] : [`   ${say(text("cli.replay.refused", { reason: refused }))}`]),
      ...log.flatMap((line) => logLines(line, say)),
      "",
    ];
  });
  return [...story, tr("cli.replay.final"), ...state.fighters.map((fighter) => standing(scenario, fighter, say))];
}
