/** From a hit's severity to an injury and what it does. */
import { filled } from "../../../engine/fields.ts";
import { type Sum, term } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import {
  bodyOf,
  canGrip,
  feelsPain,
  figureOf,
  type Grade,
  gradeOf,
  half,
  hasLocation,
  heavyWoundLimit,
  heavyWounds,
  ignoreLimit,
  isLost,
  locationName,
  mustCrawl,
  organsLost,
  PAIR,
  woundName,
} from "../derived/index.ts";
import { drop, droppedFrom } from "../hands.ts";
import { endGrapple } from "../links.ts";
import { test } from "../rolls.ts";
import {
  type Afflictions,
  type D100Context,
  type D100Fighter,
  type D100Occasion,
  type DamageKind,
  type Injury,
  injuryFields,
  type Location,
  type Part,
} from "../fields/index.ts";
import { note } from "../log.ts";
import { startBleeding } from "./bleeding.ts";
import { addCondition, knockProne } from "./conditions.ts";
import { goDown, kill } from "./dying.ts";
import { gainFatigue, gainPain } from "./gauges.ts";
import { stun } from "./stun.ts";
import { copy } from "../../../engine/json.ts";

export interface WoundCause {
  location: Location;
  kind: DamageKind;
  /** The damage left after protection. */
  damage: number;
  severity: Sum;
  lastingPain: number;
  /** The hit as the wounded fighter's abilities see it. */
  met?: D100Occasion;
}

const IGNORING = { light: 10, heavy: -10, mortal: -20 };
const NAMELESS = filled(injuryFields);

/** Where a blow at this location lands: on the trunk, if the location is lost or the body never had it. */
export function reached(ctx: D100Context, target: D100Fighter, at: Location): Location {
  const has = hasLocation(bodyOf(target), at);
  if (at === "body" || (has && !isLost(target, at))) return at;
  note(ctx, target, has ? "d100.step.nothingThere" : "d100.step.noSuchLocation", "wounds");
  return "body";
}

export function rowsFor(ctx: D100Context, kind: DamageKind, part: Part): Injury[] {
  for (const { type, system } of ctx.world.tables) {
    if (type === "d100WoundTable" && system.damageKind === kind && system.location === part && system.rows.length > 0)
      return system.rows;
  }
  return [];
}

/** The index of the row for a severity. In a gap or past the table's end, it is the nearest row below. */
function rowIndex(rows: Injury[], severity: number): number {
  const exact = rows.findIndex(({ from, to }) => from <= severity && severity <= (to ?? Infinity));
  if (exact >= 0) return exact;
  return rows.reduce(
    (best, { from }, index) => (from <= severity && from > (rows[best]?.from ?? 0) ? index : best),
    -1,
  );
}

/** Finds the injury and its severity. If a GM picks another row, the severity becomes that row's. */
function lookUp(ctx: D100Context, target: D100Fighter, cause: WoundCause): [Injury, number] {
  const severity = cause.severity.total;
  const { part } = bodyOf(target)[cause.location];
  const rows = rowsFor(ctx, cause.kind, part);
  const found = rowIndex(rows, severity);
  if (found < 0) {
    note(ctx, target, "d100.step.noTable", "wounds", {
      args: { kind: text(`d100.damageKind.${cause.kind}`), part: text(`d100.part.${part}`) },
      tone: "warning",
    });
    return [{ ...NAMELESS, days: severity }, severity];
  }
  const options = ctx.logging
    ? rows.map(({ name, from }, index) => ({ id: String(index), label: name || String(from) }))
    : undefined;
  const index = Number(
    ctx.ruling(target, { purpose: "injury", label: text("d100.roll.injury"), value: String(found), options }),
  );
  const row = rows[index] ?? NAMELESS;
  return [row, index === found ? severity : row.from];
}

/**
 * A part that is already destroyed is not destroyed again. The row then gives a plain wound with its temporary effects.
 */
function withoutRepeatedLoss(ctx: D100Context, target: D100Fighter, row: Injury, at: Location): Injury {
  const { organ, permanent } = row;
  const earlier = target.system.wounds.filter(({ name, location }) => name && name === row.name && location === at);
  // Earlier wounds may come from a table with no organ column, so match them by name.
  if (organ !== "none") for (const wound of earlier) wound.organ = organ;
  const gone = organ === "none" ? permanent && earlier.length > 0 : organsLost(target, organ) >= PAIR;
  if (!gone || row.death) return row;
  note(ctx, target, "d100.step.alreadyDestroyed", "wounds", {
    args: { injury: woundName({ ...row, severity: row.from }, ctx.settings) },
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
    modifiers: [],
    grants: [],
    triggers: [],
  };
}

function ignores(ctx: D100Context, target: D100Fighter, name: string, severity: number): boolean {
  const { system } = target;
  const left = ignoreLimit(target, ctx.settings) - system.ignored;
  if (left <= 0) return false;
  const grade = gradeOf(severity, ctx.settings);
  const label = text("d100.ask.ignoreInjury", {
    who: mention(target),
    injury: woundName({ name, severity }, ctx.settings),
  });
  const options = [
    {
      id: "yes",
      label: text("d100.answer.ignore"),
      hint: text("d100.hint.option.ignore", { modifier: IGNORING[grade], n: left }),
    },
    { id: "no", label: text("d100.answer.suffer") },
  ];
  if (ctx.choose(target, { purpose: "ignoreInjury", label, options, best: grade === "light" ? "no" : "yes" }) === "no")
    return false;
  if (
    !test(ctx, target, "toughness", "ignoreInjury", { label: text(`d100.grade.${grade}`), value: IGNORING[grade] })
      .passed
  )
    return false;
  system.ignored++;
  note(ctx, target, "d100.step.ignores", "wounds", { tone: "good" });
  return true;
}

/**
 * Applies immediate effects. `stunRounds` replaces the listed stun where a failed resistance test has lengthened it.
 */
export function afflict(ctx: D100Context, target: D100Fighter, effects: Afflictions, stunRounds = effects.stun): void {
  if (target.system.dead) return;
  if (effects.bleeding !== "none") startBleeding(ctx, target, effects.bleeding);
  if (effects.prone) knockProne(ctx, target);
  if (effects.stun > 0) stun(ctx, target, stunRounds, { severe: effects.severeStun });
  if (effects.daze > 0) addCondition(ctx, target, "dazed", effects.daze);
  if (effects.disorient > 0) addCondition(ctx, target, "disoriented", effects.disorient);
  gainFatigue(ctx, target, effects.fatigue);
}

function checkWoundLimit(ctx: D100Context, target: D100Fighter, met?: D100Occasion): void {
  const beyond = heavyWounds(target, ctx.settings) - heavyWoundLimit(target).total;
  if (beyond >= 1) goDown(ctx, target, "wounds", met);
  if (beyond >= 2 && !test(ctx, target, "toughness", "survival", term("d100.modifier.tooManyWounds", -20)).passed)
    kill(ctx, target);
}

/** Returns the grade of the wound, if the hit leaves one. */
export function injure(ctx: D100Context, target: D100Fighter, cause: WoundCause): Grade | undefined {
  const { location, damage, met } = cause;
  if (cause.severity.total < 1) return void gainPain(ctx, target, damage, damage, met);
  const [found, severity] = lookUp(ctx, target, cause);
  const row = withoutRepeatedLoss(ctx, target, found, location);
  const { name } = row;
  const grade = gradeOf(severity, ctx.settings);
  if (ctx.logging) {
    const args = { injury: woundName({ name, severity }, ctx.settings) };
    const detail = text("d100.detail.severity", { grade: text(`d100.grade.${grade}`), n: severity });
    note(ctx, target, "d100.step.injury", "wounds", {
      args,
      detail,
      sum: severity === cause.severity.total ? cause.severity : undefined,
      tone: "bad",
    });
  }
  if (ignores(ctx, target, name, severity)) return void gainPain(ctx, target, half(damage), damage, met);
  suffer(ctx, target, cause, row, severity);
  return grade;
}

function suffer(ctx: D100Context, target: D100Fighter, cause: WoundCause, row: Injury, severity: number): void {
  const { location, damage, met } = cause;
  const { name, limb, organ, crawl, blind, penalty, penaltyTo, permanent } = row;
  const days = row.days && Math.max(1, figureOf(target, "healingDays", { ctx }, row.days));
  const { tags, modifiers, grants, triggers, secret } = row;
  const grade = gradeOf(severity, ctx.settings);

  if (row.text) ctx.log({ text: row.text, tone: "story" });
  const lastingPain = feelsPain(target) ? Math.min(damage, row.lastingPain + cause.lastingPain, 100) : 0;
  // Find the dropped items before adding the wound, since a crippled arm holds nothing.
  const body = bodyOf(target);
  const falling = row.drop || (limb !== "none" && body[location].role === "holds") ? droppedFrom(target, location) : [];
  target.system.wounds.push({
    name,
    text: row.text,
    location,
    damageKind: cause.kind,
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
    tags: [...tags],
    modifiers: copy(modifiers),
    grants: copy(grants),
    triggers: copy(triggers),
    secret,
    rested: 0,
    treatment: "none",
    healed: false,
  });
  if (grade !== "light" || limb !== "none" || permanent) ctx.tally("injury", target);
  if (row.death) kill(ctx, target);
  if (target.system.dead) return;
  if (limb !== "none")
    note(ctx, target, `d100.step.${limb}`, "wounds", {
      args: { location: locationName(body, location) },
      tone: "bad",
    });
  if (organ === "eye" && organsLost(target, organ) === PAIR)
    note(ctx, target, "d100.step.gains", "wounds", { args: { status: text("d100.status.blinded") }, tone: "bad" });
  for (const item of falling) drop(ctx, target, item);
  if (target.system.grapple?.holding && !canGrip(target)) endGrapple(ctx, target);
  if ((crawl || limb === "lost") && mustCrawl(target)) knockProne(ctx, target);
  if (row.unconscious && (feelsPain(target) || grade === "mortal")) goDown(ctx, target, "knockout", met);
  // A fighter whom the GM has just spared from death stays stable.
  if (!row.death) afflict(ctx, target, row);
  if (grade !== "light" && !row.death) checkWoundLimit(ctx, target, met);
  gainPain(ctx, target, damage, damage, met);
}
