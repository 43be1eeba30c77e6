/** States that no action leads to, but that an edit by hand can store. Each says what the rules make of it. */
import { type Label, text } from "../../../engine/text.ts";
import { type Body, POOLS } from "../shapes/index.ts";
import { maxHealth } from "./body.ts";
import { itemsOf } from "./gear.ts";
import { claimedItems, heldItems } from "./hands.ts";
import { injuryTotal } from "./injuries.ts";
import { eyesGone, isProofAgainst } from "./nature.ts";

export const suitsWorn = (body: Body): string[] =>
  itemsOf(body, "d20Armour").flatMap(({ name, system }) => (system.worn ? [name] : []));

export function warningsOf(body: Body): Label[] {
  const { system } = body;
  const [suit = "", ...spare] = suitsWorn(body);
  const held = heldItems(body);
  const unheld = claimedItems(body).flatMap((item) => (held.includes(item) ? [] : [item.name]));
  const overfull = (["health", ...POOLS] as const).filter(
    (id) => system[id].value > (id === "health" ? maxHealth(body).total : system[id].base),
  );
  const lost = Math.max(injuryTotal(body, "lostArm"), injuryTotal(body, "lostLeg"), eyesGone(body));
  return [
    spare.length > 0 && text("d20.warning.armour", { item: suit, items: spare }),
    unheld.length > 0 && text("d20.warning.hands", { items: unheld }),
    ...overfull.map((id) => text("d20.warning.gauge", { gauge: text(`d20.gauge.${id}`) })),
    lost > 2 && text("d20.warning.limbs"),
    ...system.effects.map(
      ({ id }) => isProofAgainst(body, id) && text("d20.warning.proof", { effect: text(`d20.effect.${id}`) }),
    ),
  ].flatMap((line) => line || []);
}
