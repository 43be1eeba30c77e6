import { filled } from "../../../engine/fields.ts";
import { type Label, text } from "../../../engine/text.ts";
import { DAY } from "../../../engine/time.ts";
import { type FighterData, type Injury, type InjuryEffects, injuryEffects, type InjuryId } from "../fields/index.ts";

const BOOK: Record<InjuryId, Partial<InjuryEffects>> = {
  minorScar: {},
  festeringWound: { dailyLoss: 1 },
  horribleScar: { scar: true },
  brokenRibs: { actionCheck: 18 },
  internalInjury: { actionCheck: 24 },
  limp: { slow: 1 },
  lostLeg: { lostLeg: true },
  lostArm: { lostArm: true },
  lostEye: { lostEyes: 1 },
  burn: {},
  magicalDisorder: { magicBlock: true, willSave: true },
  horribleBurn: { scar: true },
  artificialBlindness: { lostEyes: 2, willSave: true },
  searing: { only: "undead", healthLoss: 10 },
  silverSearing: { only: "darkBySilver", scar: true },
};
/** Silver scars anyone dark, and eats away only the undead. */
const SILVER_ON_UNDEAD = { healthLoss: 12, dailyLoss: 1 };

const NOTHING = filled(injuryEffects);

export type InjuryRow = Omit<Injury, "age">;

/** What an injury does to this fighter: the book's effects, overridden by any that the row sets. */
export function effectsOfInjury(fighter: FighterData, row: InjuryRow): InjuryEffects {
  const own = Object.entries(row).filter(
    ([key, value]) => key in NOTHING && NOTHING[key as keyof InjuryEffects] !== value,
  );
  return {
    ...NOTHING,
    ...(row.injury !== "none" && BOOK[row.injury]),
    ...(row.injury === "silverSearing" && fighter.system.nature.undead && SILVER_ON_UNDEAD),
    ...Object.fromEntries(own),
  };
}

export const injuryName = (row: InjuryRow): Label => row.name || text(`d20.injury.${row.injury}`);

/** One figure or flag, added up over all that a fighter has suffered. */
export function injuryTotal(
  fighter: FighterData,
  key: "lostLeg" | "lostArm" | "lostEyes" | "scar" | "magicBlock",
): number {
  let total = 0;
  for (const injury of fighter.system.injuries) total += Number(effectsOfInjury(fighter, injury)[key]);
  return total;
}

/** Maximum health lost to one injury so far. */
export function healthLostTo(fighter: FighterData, injury: Injury): number {
  const { healthLoss, dailyLoss } = effectsOfInjury(fighter, injury);
  return healthLoss + dailyLoss * Math.floor(injury.age / DAY);
}

/** Each mechanical effect in a few words. */
export function describeInjury(fighter: FighterData, row: InjuryRow): Label[] {
  const { attribute, modifier, ...effects } = effectsOfInjury(fighter, row);
  const lines: Label[] = Object.entries(effects).flatMap(([key, value]) =>
    value && key !== "only" ? [text(`d20.injuryEffect.${key}`, { n: Number(value) })] : [],
  );
  if (attribute === "none" || modifier === 0) return lines;
  return [...lines, text("d20.signed", { name: text(`d20.attribute.${attribute}`), n: modifier })];
}
