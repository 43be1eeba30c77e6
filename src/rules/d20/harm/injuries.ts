/** The attacker's choice at zero health, and the injury tables. */
import { filled } from "../../../engine/fields.ts";
import type { Option } from "../../../engine/answers.ts";
import { mention, text } from "../../../engine/text.ts";
import { canSuffer, effectsOfInjury, hasNature, injuryName } from "../derived/index.ts";
import { enterState } from "./dying.ts";
import { note } from "../log.ts";
import {
  type D20Fighter,
  type D20Context,
  type DamageType,
  type Injury,
  type InjuryTable,
  sufferedInjury,
} from "../fields/index.ts";

type Kind = InjuryTable["system"]["kind"];
type Row = InjuryTable["system"]["rows"][number];

export const INTENTS = ["kill", "knockOut", "maim", "maimElemental"] as const;
const intentOption = (id: string): Option => ({ id, label: text(`d20.intent.${id}`) });

const MUNDANE: readonly DamageType[] = ["blunt", "piercing", "slashing", "pure"];

export function injuryRows(ctx: D20Context, kind: Kind): Row[] {
  const table = ctx.world.tables.find(
    (item): item is InjuryTable => item.type === "d20InjuryTable" && item.system.kind === kind,
  );
  return table?.system.rows ?? [];
}

/** A row's option id is the book injury that it names, or else its number. */
export const rowOptions = (rows: Row[]): (Option & { row: Row })[] =>
  rows.map((row, index) => {
    const unique = row.injury !== "none" && rows.findIndex(({ injury }) => injury === row.injury) === index;
    return { id: unique ? row.injury : `row${index + 1}`, label: injuryName(row), row };
  });

export const injuryFrom = (row: Row): Injury => filled(sufferedInjury, row);

function qualifies(target: D20Fighter, row: Row, silver: boolean): boolean {
  if (!canSuffer(target, row)) return false;
  const { only } = effectsOfInjury(target, row);
  if (only === "undead") return hasNature(target, "undead");
  return only === "anyone" || (silver && target.system.aspect === "dark");
}

/** `faces` holds the row for each result of the d20; one with none is rolled again. */
function rollRow(ctx: D20Context, by: D20Fighter, faces: (Row | undefined)[]): Row {
  const label = text("d20.roll.injury");
  const alike = ([value = 1]: readonly number[]): number => faces.indexOf(faces[value - 1]);
  for (let purpose = "injury"; ; purpose = "injuryAgain") {
    const value = ctx.rollDie(by, { purpose, label, faces: 20, alike });
    const row = faces[value - 1];
    const line = text(row ? "d20.log.roll" : "d20.log.injuryAgain", { who: mention(by), label });
    ctx.log({ text: line, of: by.id, dice: { faces: 20, values: [value] }, rule: "injuries" });
    if (row) return row;
  }
}

const rowsByFace = (rows: Row[], target: D20Fighter, silver: boolean): (Row | undefined)[] =>
  Array.from({ length: 20 }, (_, index) => {
    const row = rows.find(({ from, to }) => from <= index + 1 && index + 1 <= to);
    return row && qualifies(target, row, silver) ? row : undefined;
  });

/** A roll on the table with no attacker, and so no silver. Nothing if no row can befall the target. */
export function rollInjury(ctx: D20Context, target: D20Fighter, kind: Kind): Injury | undefined {
  const faces = rowsByFace(injuryRows(ctx, kind), target, false);
  return faces.some(Boolean) ? injuryFrom(rollRow(ctx, target, faces)) : undefined;
}

function pickInjury(
  ctx: D20Context,
  by: D20Fighter,
  target: D20Fighter,
  kind: Kind,
  silver: boolean,
): Injury | undefined {
  const rows = injuryRows(ctx, kind);
  const faces = rowsByFace(rows, target, silver);
  const all = rowOptions(rows);
  const open = all.filter(({ row }) => faces.includes(row));
  if (open.length === 0) return undefined;
  const plain = ({ id, label }: Option): Option => ({ id, label });
  const answer = ctx.choose(by, {
    purpose: "injuryChoice",
    label: text("d20.question.injuryChoice", { target: mention(target) }),
    options: [{ id: "roll", label: text("d20.intent.roll") }, ...open.map(plain)],
    best: "roll",
  });
  const rolled = answer === "roll" && rollRow(ctx, by, faces);
  const value = open.find(({ row }) => row === rolled)?.id ?? answer;
  const ruled = ctx.ruling(target, {
    purpose: "injury",
    label: text("d20.roll.injury"),
    value,
    options: all.map(plain),
  });
  const row = all.find(({ id }) => id === ruled)?.row;
  return row && injuryFrom(row);
}

/** Resolves `by` bringing `target` to 0 health: the attacker chooses to kill, knock out or maim. */
export function fell(
  ctx: D20Context,
  by: D20Fighter,
  target: D20Fighter,
  types: readonly DamageType[],
  silver: boolean,
): void {
  const elemental = silver || hasNature(target, "undead") || types.some((type) => !MUNDANE.includes(type));
  const intents = INTENTS.filter((id) => elemental || id !== "maimElemental");
  const ordered = by.system.orders.some(
    ({ topic, order }) => topic === "zeroHealth" && intents.some((id) => id === order),
  );
  const intent = ctx.choose(by, {
    purpose: "zeroHealth",
    label: text("d20.question.zeroHealth", { target: mention(target) }),
    options: intents.map(intentOption),
    best: "kill",
    // The GM chooses when a creature fells a player character, unless a standing order names the answer.
    gm: target.player && !by.player && !ordered,
  });
  if (intent === "kill") return enterState(ctx, target, "dying");
  if (intent === "knockOut") return enterState(ctx, target, "knockedOut");
  const injury = pickInjury(ctx, by, target, intent === "maim" ? "lasting" : "elemental", silver);
  if (injury) return enterState(ctx, target, "maiming", injury);
  note(ctx, target, "d20.log.noInjuryTable", "injuries", { tone: "warning" });
  enterState(ctx, target, "knockedOut");
}
