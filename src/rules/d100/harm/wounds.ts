/** From a hit's severity to an injury and what it does. */
import { filled } from "../../../engine/fields.ts";
import type { Sum } from "../../../engine/modifiers.ts";
import { mention } from "../../../engine/text.ts";
import {
  canGrip,
  feelsPain,
  gradeOf,
  half,
  heavyWoundLimit,
  heavyWounds,
  ignoreLimit,
  mustCrawl,
  organsLost,
  PAIR,
  woundName,
} from "../derived/index.ts";
import { drop, droppedFrom } from "../hands.ts";
import { test } from "../rolls.ts";
import {
  type Afflictions,
  type D100Fighter,
  type D100Table,
  type DamageKind,
  type Injury,
  injuryFields,
  type Location,
  PART_OF,
} from "../shapes/index.ts";
import { note, term, words } from "../words.ts";
import { startBleeding } from "./bleeding.ts";
import { addCondition, die, endGrapple, goDown, knockProne, stun } from "./conditions.ts";
import { gainFatigue, gainPain } from "./gauges.ts";

export interface Harm {
  location: Location;
  kind: DamageKind;
  /** After protection. */
  damage: number;
  severity: Sum;
  lastingPain: number;
}

const IGNORING = { light: 10, heavy: -10, mortal: -20 };
const NAMELESS = filled(injuryFields);

function rowsFor(t: D100Table, { kind, location }: Harm): Injury[] {
  for (const { type, system } of t.world.tables) {
    if (
      type === "d100WoundTable" &&
      system.damageKind === kind &&
      system.location === PART_OF[location] &&
      system.rows.length > 0
    )
      return system.rows;
  }
  return [];
}

/** The row that holds the severity; past a gap or the table's end, the nearest one below. */
function rowIndex(rows: Injury[], severity: number): number {
  const exact = rows.findIndex(({ from, to }) => from <= severity && severity <= (to ?? Infinity));
  if (exact >= 0) return exact;
  return rows.reduce(
    (best, { from }, index) => (from <= severity && from > (rows[best]?.from ?? 0) ? index : best),
    -1,
  );
}

/** The injury, and its severity: a GM who picks another row gets that row's. */
function lookUp(t: D100Table, target: D100Fighter, harm: Harm): [Injury, number] {
  const severity = harm.severity.total;
  const rows = rowsFor(t, harm);
  const found = rowIndex(rows, severity);
  if (found < 0) {
    note(t, target, "noTable", "wounds", {
      args: { kind: words(`damageKind.${harm.kind}`), part: words(`part.${PART_OF[harm.location]}`) },
      tone: "warning",
    });
    return [{ ...NAMELESS, days: severity }, severity];
  }
  const options = t.logging
    ? rows.map(({ name, from }, index) => ({ id: String(index), label: name || String(from) }))
    : undefined;
  const index = Number(
    t.ruling(target, { purpose: "injury", label: words("roll.injury"), value: String(found), options }),
  );
  const row = rows[index] ?? NAMELESS;
  return [row, index === found ? severity : row.from];
}

/** What is destroyed for good is not destroyed again: the blow leaves a plain wound, and its passing effects. */
function whatIsLeft(t: D100Table, target: D100Fighter, row: Injury, at: Location): Injury {
  const { organ, permanent } = row;
  const earlier = target.system.wounds.filter(({ name, location }) => name && name === row.name && location === at);
  // A wound from a table that named no organ is known by its name.
  if (organ !== "none") for (const wound of earlier) wound.organ = organ;
  const gone = organ === "none" ? permanent && earlier.length > 0 : organsLost(target, organ) >= PAIR;
  if (!gone || row.death) return row;
  note(t, target, "alreadyDestroyed", "wounds", {
    args: { injury: woundName({ ...row, severity: row.from }, t.settings) },
  });
  return {
    ...row,
    name: "",
    text: "",
    organ: "none",
    limb: "none",
    crawl: false,
    blind: false,
    penalty: 0,
    permanent: false,
  };
}

function ignores(t: D100Table, target: D100Fighter, name: string, severity: number): boolean {
  const { system } = target;
  const left = ignoreLimit(target, t.settings) - system.ignored;
  if (left <= 0) return false;
  const grade = gradeOf(severity, t.settings);
  const label = words("ask.ignoreInjury", { who: mention(target), injury: woundName({ name, severity }, t.settings) });
  const options = [
    {
      id: "yes",
      label: words("answer.ignore"),
      hint: words("hint.option.ignore", { modifier: IGNORING[grade], n: left }),
    },
    { id: "no", label: words("answer.suffer") },
  ];
  if (t.choose(target, { purpose: "ignoreInjury", label, options, best: grade === "light" ? "no" : "yes" }) === "no")
    return false;
  if (!test(t, target, "toughness", "ignoreInjury", { label: words(`grade.${grade}`), value: IGNORING[grade] }).passed)
    return false;
  system.ignored++;
  note(t, target, "ignores", "wounds", { tone: "good" });
  return true;
}

/** `stunRounds` replaces the listed stun where a failed resistance has lengthened it. */
export function afflict(t: D100Table, target: D100Fighter, effects: Afflictions, stunRounds = effects.stun): void {
  if (target.system.dead) return;
  if (effects.bleeding !== "none") startBleeding(t, target, effects.bleeding);
  if (effects.prone) knockProne(t, target);
  if (effects.stun > 0) stun(t, target, stunRounds, { severe: effects.severeStun });
  if (effects.daze > 0) addCondition(t, target, "dazed", effects.daze);
  if (effects.disorient > 0) addCondition(t, target, "disoriented", effects.disorient);
  gainFatigue(t, target, effects.fatigue);
}

function checkWoundLimit(t: D100Table, target: D100Fighter): void {
  const beyond = heavyWounds(target, t.settings) - heavyWoundLimit(target).total;
  if (beyond >= 1) goDown(t, target, "wounds");
  if (beyond >= 2 && !test(t, target, "toughness", "survival", term("tooManyWounds", -20)).passed) die(t, target);
}

export function injure(t: D100Table, target: D100Fighter, harm: Harm): void {
  const { location, damage } = harm;
  if (harm.severity.total < 1) return gainPain(t, target, damage, damage);
  const [found, severity] = lookUp(t, target, harm);
  const row = whatIsLeft(t, target, found, location);
  const { name, text, limb, organ, crawl, blind, penalty, penaltyTo, days, permanent } = row;
  const grade = gradeOf(severity, t.settings);
  if (t.logging) {
    const args = { injury: woundName({ name, severity }, t.settings) };
    const detail = words("detail.severity", { grade: words(`grade.${grade}`), n: severity });
    note(t, target, "injury", "wounds", {
      args,
      detail,
      sum: severity === harm.severity.total ? harm.severity : undefined,
      tone: "bad",
    });
  }
  if (ignores(t, target, name, severity)) return gainPain(t, target, half(damage), damage);

  if (text) t.log({ text, tone: "story" });
  const lastingPain = feelsPain(target) ? Math.min(damage, row.lastingPain + harm.lastingPain, 100) : 0;
  // Asked first, since a crippled arm holds nothing.
  const falling = row.drop || (limb !== "none" && PART_OF[location] === "arm") ? droppedFrom(target, location) : [];
  target.system.wounds.push({
    name,
    text,
    location,
    damageKind: harm.kind,
    severity,
    limb,
    organ,
    crawl,
    blind,
    penalty,
    penaltyTo,
    lastingPain,
    days,
    permanent,
    rested: 0,
    treatment: "none",
    healed: false,
  });
  if (grade !== "light" || limb !== "none" || permanent) t.tally("injury", target);
  if (row.death) die(t, target);
  if (target.system.dead) return;
  if (limb !== "none")
    note(t, target, limb, "wounds", { args: { location: words(`location.${location}`) }, tone: "bad" });
  if (organ === "eye" && organsLost(target, organ) === PAIR)
    note(t, target, "gains", "wounds", { args: { status: words("status.blinded") }, tone: "bad" });
  for (const item of falling) drop(t, target, item);
  if (target.system.grapple?.holding && !canGrip(target)) endGrapple(t, target);
  if (crawl || (limb === "lost" && mustCrawl(target))) knockProne(t, target);
  if (row.unconscious && (feelsPain(target) || grade === "mortal")) goDown(t, target, "knockout");
  // One whom the GM has just spared is left stable.
  if (!row.death) afflict(t, target, row);
  if (grade !== "light" && !row.death) checkWoundLimit(t, target);
  gainPain(t, target, damage, damage);
}
