/** Warnings about stored states that only a manual edit can cause. Each says how the rules treat the state. */
import { bodyOf } from "./body.ts";
import { type Label, text } from "../../../engine/text.ts";
import { type FighterData, POOLS } from "../fields/index.ts";
import { maxHealth, maxPool } from "./fighter.ts";
import { itemsOf } from "./equipment.ts";
import { claimedItems, heldItems } from "./held.ts";
import { injuryTotal } from "./injuries.ts";
import { eyesGone, isProofAgainst } from "./nature.ts";

export const suitsWorn = (fighter: FighterData): string[] =>
  itemsOf(fighter, "d20Armour").flatMap(({ name, system }) => (system.worn ? [name] : []));

export function warningsOf(fighter: FighterData): Label[] {
  const { system } = fighter;
  const [suit = "", ...spare] = suitsWorn(fighter);
  const held = heldItems(fighter);
  const unheld = claimedItems(fighter).flatMap((item) => (held.includes(item) ? [] : [item.name]));
  const overfull = (["health", ...POOLS] as const).filter(
    (id) => system[id].value > (id === "health" ? maxHealth(fighter).total : maxPool(fighter, id).total),
  );
  const { arms, legs, eyes } = bodyOf(fighter);
  const overdrawn =
    injuryTotal(fighter, "lostArm") > arms || injuryTotal(fighter, "lostLeg") > legs || eyesGone(fighter) > eyes;
  return [
    spare.length > 0 && text("d20.warning.armour", { item: suit, items: spare }),
    unheld.length > 0 && text("d20.warning.hands", { items: unheld }),
    ...overfull.map((id) => text("d20.warning.gauge", { gauge: text(`d20.gauge.${id}`) })),
    overdrawn && text("d20.warning.limbs"),
    ...system.effects.map(
      ({ id }) => isProofAgainst(fighter, id) && text("d20.warning.proof", { effect: text(`d20.effect.${id}`) }),
    ),
  ].flatMap((line) => line || []);
}
