/** Applying a hit: aspect, resistances and armour, and then health. */
import { amended } from "../../../engine/abilities/occasion.ts";
import { spendRoll } from "../../../engine/abilities/passive.ts";
import { fire } from "../../../engine/abilities/triggers.ts";
import { atLeast, modifier, type Sum, sum, type Term } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import {
  armourValue,
  bookMagicalArmour,
  bookPhysicalArmour,
  fromOtherSide,
  grantOf,
  hasAbilities,
  hasEffect,
  isDead,
  isProofAgainst,
  isStanding,
  suitsWorn,
  withAbilities,
  wornArmour,
} from "../derived/index.ts";
import { enterState, followHealth, harmFallen } from "./dying.ts";
import { fell } from "./injuries.ts";
import { note } from "../log.ts";
import type {
  D20Context,
  D20Fighter,
  D20Occasion,
  DamageType,
  Effect,
  FighterData,
  Settings,
  Size,
} from "../fields/index.ts";

export interface Hit {
  amount: number;
  /** What the card calls the amount. */
  source: Label;
  /** The damage types, including `magical` for a magical source. */
  types: readonly DamageType[];
  silver?: boolean;
  /** The kinds of armour that the hit ignores. */
  passes?: readonly (Size | "innate")[] | "all";
  critical?: boolean;
  /** The attacker, who chooses between killing, knocking out and maiming. With none, a target at 0 health is dying. */
  by?: D20Fighter;
  /** What abilities may ask about, from the attacker's side. */
  occasion?: D20Occasion;
  /** A loss of health, which nothing lessens. */
  unstoppable?: boolean;
}

export const CRITICAL_EFFECTS: Record<DamageType, Effect> = {
  blunt: "stunned",
  piercing: "pierced",
  slashing: "bleeding",
  magical: "manaWeakness",
  pure: "dazed",
  fire: "burning",
  ice: "frostbite",
  storm: "shock",
  holy: "weakened",
  dark: "weakened",
};

const EFFECTIVE_AGAINST: Record<Size, DamageType> = { light: "slashing", medium: "piercing", heavy: "blunt" };
const ELEMENTS: readonly DamageType[] = ["fire", "ice", "storm"];
const ASPECT_BONUS = 2;

function bookArmourTerms(target: FighterData, settings: Settings, { types, passes }: Hit): Term[] {
  if (passes === "all") return [];
  const suit = wornArmour(target);
  const passed = suit && passes?.includes(suit.system.size);
  if (types.includes("magical")) {
    const stopped = modifier(text("d20.field.armour.magical"), 0 - bookMagicalArmour(target).total);
    return [stopped, passed && modifier(text("d20.term.pastArmour"), suit.system.magical)];
  }
  if (settings.damage.elementsPassArmour && types.some((type) => ELEMENTS.includes(type))) return [];
  const terms: Term[] = bookPhysicalArmour(target, settings).terms.map(({ label, value }) =>
    modifier(label, 0 - value),
  );
  if (suit && !hasEffect(target, "sundered")) {
    const { size } = suit.system;
    const stops = armourValue(suit, settings);
    if (passed) terms.push(modifier(text("d20.term.pastArmour"), stops));
    else if (types.includes(EFFECTIVE_AGAINST[size]))
      terms.push(modifier(text(`d20.term.effective.${size}`), Math.min(stops, settings.damage.effective)));
  }
  if (passes?.includes("innate")) terms.push(modifier(text("d20.term.pastInnate"), target.system.armour.innate));
  return terms;
}

/** The hit as its victim's abilities meet it. */
const metBy = ({ by, occasion, types, critical }: Hit, ctx?: D20Context): D20Occasion =>
  amended(fromOtherSide(by, occasion), { ctx, damageKind: types, critical });

function armourTerms(target: FighterData, settings: Settings, hit: Hit, met: D20Occasion | undefined): Term[] {
  const book = bookArmourTerms(target, settings, hit);
  if (!met || hit.passes === "all") return book;
  const stopped = 0 - sum(...book).total;
  const { terms, total } = withAbilities(target, "protection", met, { total: stopped, terms: [] });
  // Protection that is taken below nothing adds no damage.
  return [
    ...book,
    ...terms.map(({ label, value }) => modifier(label, 0 - value)),
    modifier(text("d20.term.unarmoured"), Math.min(0, total)),
  ];
}

const GRANTS = { resistant: "resistance", immune: "invulnerability", vulnerable: "vulnerability" };

export const reactsTo = (target: FighterData, type: DamageType, how: keyof typeof GRANTS, met?: D20Occasion): boolean =>
  target.system.resistances[type] === how ||
  (met !== undefined && grantOf(target, GRANTS[how], type, met) !== undefined);

/** Immunity to magic stops a spell of any element. Otherwise the target must be immune to every type of the hit. */
function isImmune(target: FighterData, types: readonly DamageType[], met: D20Occasion | undefined): boolean {
  const immune = types.filter((type) => reactsTo(target, type, "immune", met));
  return (
    immune.length > 0 &&
    (immune.includes("magical") || types.every((type) => type === "magical" || immune.includes(type)))
  );
}

/** With `ctx`, the dice of the target's abilities are rolled. */
export function damageTaken(target: FighterData, settings: Settings, hit: Hit, ctx?: D20Context): Sum {
  const { aspect } = target.system;
  const { types } = hit;
  const dealt = modifier(hit.source, hit.amount);
  if (hit.unstoppable) return sum(dealt);
  const met = hasAbilities(target, { ctx }) ? metBy(hit, ctx) : undefined;
  const is = (how: keyof typeof GRANTS): boolean => types.some((type) => reactsTo(target, type, how, met));
  const pure = types.includes("pure");
  if (!pure && isImmune(target, types, met)) return sum(dealt, modifier(text("d20.resistance.immune"), -hit.amount));
  const opposed =
    aspect === "dark" ? hit.silver || types.includes("holy") : aspect === "light" && types.includes("dark");
  const taken = atLeast(
    0,
    sum(
      dealt,
      opposed && modifier(text(`d20.term.against.${aspect}`), ASPECT_BONUS),
      is("vulnerable") && modifier(text("d20.resistance.vulnerable"), settings.damage.resistance),
      !pure &&
        (is("resistant") || is("immune")) &&
        modifier(text("d20.resistance.resistant"), -settings.damage.resistance),
      ...(pure ? [] : armourTerms(target, settings, hit, met)),
    ),
  );
  return met ? atLeast(0, withAbilities(target, "taken", amended(met, { dealt: taken.total }), taken)) : taken;
}

function pastWard({ system }: D20Fighter, taken: Sum): Sum {
  const absorbed = Math.min(system.ward, taken.total);
  if (absorbed === 0) return taken;
  system.ward -= absorbed;
  return { total: taken.total - absorbed, terms: [...taken.terms, modifier(text("d20.field.ward"), -absorbed)] };
}

function goDown(ctx: D20Context, target: D20Fighter, hit: Hit, dealt: number): void {
  fire(ctx, target, "down", { ...metBy(hit), dealt });
  // An ability may have healed the target, or settled their state itself.
  if (target.system.health.value > 0 || target.system.state !== "standing") return;
  if (hit.by && hit.by !== target) fell(ctx, hit.by, target, hit.types, hit.silver ?? false);
  else enterState(ctx, target, "dying");
}

/** Returns the damage that got through. The caller fires the triggers that follow, with `fireHarm`. */
export function wound(ctx: D20Context, target: D20Fighter, hit: Hit): number {
  const { system } = target;
  if (system.state === "dead") return 0;
  followHealth(ctx, target);
  if (ctx.logging && suitsWorn(target).length > 1)
    note(ctx, target, "d20.log.oneArmour", "damage", { tone: "warning" });
  const taken = pastWard(target, damageTaken(target, ctx.settings, hit, ctx));
  if (system.borne.length > 0) spendRoll(ctx, target, ["protection", "taken"], { ...metBy(hit), dealt: taken.total });
  const before = system.health.value;
  const after = Math.max(0, before - taken.total);
  ctx.tally("damage", target, taken.total);
  if (taken.total === 0) {
    note(ctx, target, "d20.log.unhurt", "damage", { sum: taken, tone: "good" });
    return 0;
  }
  system.health.value = after;
  system.rested = 0;
  if (ctx.logging)
    note(ctx, target, "d20.log.hurt", "damage", {
      sum: taken,
      tone: "bad",
      detail: text("d20.detail.health", { before, after }),
    });
  if (before === 0) harmFallen(ctx, target, hit.critical ?? false);
  else if (after === 0) goDown(ctx, target, hit, taken.total);
  return taken.total;
}

/** Fires the triggers after a hit: the attacker's, then the victim's. `stood` is of the victim before it. */
export function fireHarm(ctx: D20Context, target: D20Fighter, hit: Hit, dealt: number, stood: boolean): void {
  const { by, types, critical } = hit;
  const isBlow = hit.occasion?.action !== undefined;
  if (by && by !== target && hasAbilities(by, hit.occasion, ctx)) {
    const occasion = amended(hit.occasion, { other: target, damageKind: types, critical, dealt });
    if (isBlow) fire(ctx, by, "hit", occasion);
    if (stood && !isStanding(target)) fire(ctx, by, "kill", occasion);
  }
  if (isDead(target) || !hasAbilities(target, { ctx })) return;
  if (isBlow) fire(ctx, target, "struck", amended(metBy(hit), { dealt }));
  if (dealt > 0) fire(ctx, target, "hurt", amended(metBy(hit), { dealt }));
}

/** Returns the damage that got through. */
export function applyHit(ctx: D20Context, target: D20Fighter, hit: Hit): number {
  const stood = isStanding(target);
  const dealt = wound(ctx, target, hit);
  fireHarm(ctx, target, hit, dealt, stood);
  return dealt;
}

/** Deals one turn of an effect's damage. A fighter at 0 health takes none. */
export function hurtByEffect(
  ctx: D20Context,
  bearer: D20Fighter,
  id: "bleeding" | "pierced" | "burning" | "poisoned",
): void {
  if (bearer.system.health.value === 0 || isProofAgainst(bearer, id)) return;
  const source = text(`d20.effect.${id}`);
  note(ctx, bearer, "d20.log.suffers", "effects", { args: { effect: source } });
  applyHit(ctx, bearer, {
    amount: ctx.settings.effects[id].damage,
    source,
    types: [id === "burning" ? "fire" : "pure"],
    passes: "all",
  });
}

/** Logs what an attacker deals, apart from what the target's armour makes of it. */
export function announceDamage(ctx: D20Context, by: D20Fighter, damage: Sum, types: readonly DamageType[]): void {
  if (!ctx.logging) return;
  note(ctx, by, "d20.log.deals", "damage", {
    sum: damage,
    args: { types: types.map((type) => text(`d20.damageType.${type}`)) },
  });
}
