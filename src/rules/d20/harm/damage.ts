/** Applying a hit: aspect, resistances and armour, and then health. */
import { atLeast, modifier, type Sum, sum, type Term } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import {
  armourValue,
  hasEffect,
  isProofAgainst,
  magicalArmour,
  physicalArmour,
  suitsWorn,
  wornArmour,
} from "../derived/index.ts";
import { enterState, followHealth, harmFallen } from "./dying.ts";
import { fell } from "./injuries.ts";
import { note } from "../log.ts";
import type { FighterData, D20Fighter, D20Context, DamageType, Effect, Settings, Size } from "../fields/index.ts";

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

function armourTerms(target: FighterData, settings: Settings, { types, passes }: Hit): Term[] {
  if (passes === "all") return [];
  const suit = wornArmour(target);
  const passed = suit && passes?.includes(suit.system.size);
  if (types.includes("magical")) {
    const stopped = modifier(text("d20.field.armour.magical"), 0 - magicalArmour(target).total);
    return [stopped, passed && modifier(text("d20.term.pastArmour"), suit.system.magical)];
  }
  if (settings.damage.elementsPassArmour && types.some((type) => ELEMENTS.includes(type))) return [];
  const terms: Term[] = physicalArmour(target, settings).terms.map(({ label, value }) => modifier(label, 0 - value));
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

/** Immunity to magic stops a spell of any element. Otherwise the target must be immune to every type of the hit. */
function isImmune({ system: { resistances } }: FighterData, types: readonly DamageType[]): boolean {
  if (!types.some((type) => resistances[type] === "immune")) return false;
  if (types.includes("magical") && resistances.magical === "immune") return true;
  return types.every((type) => type === "magical" || resistances[type] === "immune");
}

export function damageTaken(target: FighterData, settings: Settings, hit: Hit): Sum {
  const { aspect, resistances } = target.system;
  const { types } = hit;
  const dealt = modifier(hit.source, hit.amount);
  const pure = types.includes("pure");
  if (!pure && isImmune(target, types)) return sum(dealt, modifier(text("d20.resistance.immune"), -hit.amount));
  const opposed =
    aspect === "dark" ? hit.silver || types.includes("holy") : aspect === "light" && types.includes("dark");
  const resists = !pure && types.some((type) => resistances[type] === "resistant" || resistances[type] === "immune");
  const taken = sum(
    dealt,
    opposed && modifier(text(`d20.term.against.${aspect}`), ASPECT_BONUS),
    types.some((type) => resistances[type] === "vulnerable") &&
      modifier(text("d20.resistance.vulnerable"), settings.damage.resistance),
    resists && modifier(text("d20.resistance.resistant"), -settings.damage.resistance),
    ...(pure ? [] : armourTerms(target, settings, hit)),
  );
  return atLeast(0, taken);
}

/** Returns the damage that got through. */
export function applyHit(ctx: D20Context, target: D20Fighter, hit: Hit): number {
  const { system } = target;
  if (system.state === "dead") return 0;
  followHealth(ctx, target);
  if (ctx.logging && suitsWorn(target).length > 1)
    note(ctx, target, "d20.log.oneArmour", "damage", { tone: "warning" });
  const taken = damageTaken(target, ctx.settings, hit);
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
  if (after > 0) return taken.total;
  if (before === 0) harmFallen(ctx, target, hit.critical ?? false);
  else if (hit.by && hit.by !== target) fell(ctx, hit.by, target, hit.types, hit.silver ?? false);
  else enterState(ctx, target, "dying");
  return taken.total;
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
