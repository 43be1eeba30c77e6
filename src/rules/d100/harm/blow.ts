/** A hit as abilities see it: its dice, where it lands, and the events that follow it. */
import { optionsOf } from "../../../engine/answers.ts";
import type { Formula } from "../../../engine/dice.ts";
import { atLeast, type Modifier, type Sum, sum } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import { carries, cladAt, figureOf, fromOtherSide, grantOf, hasFlag, isOut, withAbilities } from "../derived/index.ts";
import { raise } from "../events.ts";
import {
  type D100Context,
  type D100Fighter,
  type D100Occasion,
  DAMAGE_KINDS,
  type DamageKind,
  type Location,
  LOCATIONS,
} from "../fields/index.ts";
import { note } from "../log.ts";
import { type Rolled, rollDice } from "../dice.ts";
import { forecasting } from "../../../engine/abilities/forecast.ts";

/** The two sides of one hit. A fall, a trap or an ability's own damage has no `striker` to modify it. */
export class Blow {
  constructor(
    readonly target: D100Fighter,
    readonly source: D100Fighter | undefined,
    readonly striker: D100Fighter | undefined,
    /** From the source's side. It gains facts as the hit is resolved. */
    readonly occasion: D100Occasion & { ctx: D100Context },
  ) {}

  /** The occasion from the target's side. */
  get met(): D100Occasion {
    return fromOtherSide(this.source, this.occasion);
  }

  learn(facts: NonNullable<D100Occasion["facts"]>): void {
    const known = this.occasion.facts;
    this.occasion.facts = known ? Object.assign({}, known, facts) : facts;
  }

  dealt(selector: string, book: Sum): Sum {
    return this.striker ? withAbilities(this.striker, selector, this.occasion, book) : book;
  }

  figure(selector: string, book: number): number {
    return this.striker ? figureOf(this.striker, selector, this.occasion, book) : book;
  }

  /** With a location, only the armour that covers it counts. */
  taken(selector: string, book: Sum, at?: Location): Sum {
    const { target } = this;
    if (!carries(target, "modifiers", this.occasion)) return book;
    return atLeast(0, withAbilities(at ? cladAt(target, at) : target, selector, this.met, book));
  }

  /** What is left after protection, as the target's abilities change it. They add nothing to a hit that was stopped. */
  through(damage: number): Sum {
    if (damage <= 0) return sum();
    this.occasion.dealt = damage;
    return this.taken("taken", sum({ label: text("d100.modifier.damage"), value: damage }));
  }

  /** The terms that take off some of the armour's protection, and never more than all of it. */
  ignoredArmour(protection: number): Modifier[] {
    const { total, terms } = this.dealt("ignoredArmour", sum());
    const value = -Math.min(total, protection);
    if (value >= 0) return [];
    return [{ label: terms.length === 1 && terms[0] ? terms[0].label : text("d100.modifier.abilities"), value }];
  }

  /** The same blow for weighing a choice, in which no ability's dice are thrown. */
  foreseen(): Blow {
    const { target, source, striker, occasion } = this;
    if (![target, striker].some((one) => one && carries(one, "modifiers", occasion))) return this;
    return new Blow(target, source, striker, { ...occasion, ctx: forecasting(occasion.ctx) });
  }

  grant(grant: string, value?: string): boolean {
    return this.striker !== undefined && grantOf(this.striker, grant, value, this.occasion) !== undefined;
  }

  /** The first of `values` that the striker is granted. */
  granted<V extends string>(grant: string, values: readonly V[]): V | undefined {
    const may = this.striker && carries(this.striker, "grants", this.occasion);
    return may ? values.find((value) => this.grant(grant, value)) : undefined;
  }

  kind(book: DamageKind): DamageKind {
    return (this.occasion.damageKind = this.granted("dealsAs", DAMAGE_KINDS) ?? book);
  }
}

/** The location that the striker's abilities name or let them pick, in place of the roll. */
export function chosenLocation(ctx: D100Context, blow: Blow): Location | undefined {
  const { striker, target, occasion } = blow;
  if (!striker || !carries(striker, "grants", occasion)) return undefined;
  if (!hasFlag(striker, "picksLocation", occasion)) return blow.granted("hitsAt", LOCATIONS);
  const answer = ctx.choose(striker, {
    purpose: "hitLocation",
    label: text("d100.abilityLog.pickLocation", { who: mention(striker), target: mention(target) }),
    options: optionsOf("d100.location", LOCATIONS),
    best: "head",
  });
  return LOCATIONS.find((at) => at === answer);
}

export function rollDamage(ctx: D100Context, blow: Blow, formula: Readonly<Formula>): Rolled {
  const { striker, source, target, occasion } = blow;
  const roller = source ?? target;
  const rules =
    striker && carries(striker, "modifiers", occasion)
      ? { worth: (face: number) => blow.figure("damageDie", face), tenFrom: 11 - blow.figure("crushing", 1) }
      : undefined;
  const first = rollDice(ctx, roller, "damage", formula, rules);
  if (!first.dice || !blow.grant("rerollDamage")) return first;
  const second = rollDice(ctx, roller, "damage", formula, { ...rules, again: true });
  const [kept, dropped] = second.total > first.total ? [second, first] : [first, second];
  note(ctx, roller, "d100.abilityLog.worseDamage", "damage", { dice: dropped.dice });
  return kept;
}

/** Fires the source's triggers and then the target's, once the damage and the wound are settled. */
export function raiseAftermath(ctx: D100Context, blow: Blow, stood: boolean): void {
  const { source, striker, target, occasion } = blow;
  if (source && source !== target) {
    if (striker) raise(ctx, source, "hit", occasion);
    if (stood && isOut(target)) raise(ctx, source, "kill", occasion);
  }
  if (target.system.dead || !carries(target, "triggers", occasion)) return;
  if (striker) raise(ctx, target, "struck", blow.met);
  if (occasion.dealt) raise(ctx, target, "hurt", blow.met);
}
