/** Using what is in the bag, on oneself or on another. */
import { ONE_TARGET } from "../../../engine/params.ts";
import { text } from "../../../engine/text.ts";
import { checkMayHarm, checkOther, checkReach } from "../combat/targets.ts";
import { hasNature, isHarmful, KIND_RULES, readyWeapons, suits, usableConsumables, usesOf } from "../derived/index.ts";
import { checkArms, COATING, draw, spendCharge, wipe } from "../hands.ts";
import { note } from "../log.ts";
import { consume } from "../harm/item-effects.ts";
import type { Consumable, D20Action, D20Fighter, D20Context, D20Use, Weapon } from "../fields/index.ts";
import { defineAction } from "./define.ts";
import { itemChoice } from "./params.ts";

export function coat(ctx: D20Context, self: D20Fighter, weapon: Weapon, poison: Consumable): void {
  draw(ctx, self, weapon);
  const { effect, tags, secret } = poison.system;
  const triggers = usesOf(poison).map((trigger) => ({ who: "other", ...trigger, on: "hit" }));
  weapon.system.coating = effect === "none" && triggers.length === 0 ? "poisoned" : effect;
  const coating = {
    key: COATING,
    name: poison.name,
    value: 0,
    tags: [...tags],
    modifiers: [],
    grants: [],
    triggers,
    secret,
  };
  wipe(weapon);
  if (triggers.length > 0) weapon.system.qualities.push(coating);
  spendCharge(self, poison);
  note(ctx, self, "d20.log.coats", "consumables", { args: { item: weapon.name, poison: poison.name } });
}

const weaponToCoat = ({ ctx, self }: D20Use): Weapon =>
  readyWeapons(self, ctx.settings).find(
    ({ system }) =>
      system.kind !== "focus" && system.coating === "none" && !system.qualities.some(({ key }) => key === COATING),
  ) ?? ctx.refuse(text("d20.refused.nothingToCoat"));

/** Defines using a consumable on oneself or on another. Poison can only coat the user's own weapon. */
function usingItem(id: string, onOther: boolean): D20Action {
  const consumable = itemChoice("item", text("d20.refused.emptyBag"), ({ self }) =>
    usableConsumables(self).filter(({ system }) => !onOther || system.kind !== "poison"),
  );
  const patientOf = (use: D20Use): D20Fighter => (onOther ? use.target : use.self);
  return defineAction({
    id,
    group: "item",
    rule: "consumables",
    ...(onOther && {
      targets: ONE_TARGET,
      intent: (use) => (isHarmful(consumable.of(use), use.ctx.settings) ? "harm" : "help"),
    }),
    params: [consumable.spread],
    price(use) {
      const { skill } = KIND_RULES[consumable.of(use).system.kind];
      return { cost: skill && !hasNature(use.self, skill) ? "full" : "attack" };
    },
    offered: consumable.any,
    check(use) {
      const { ctx, self } = use;
      const { kind, range } = consumable.of(use).system;
      checkArms(ctx, self);
      if (kind === "poison") weaponToCoat(use);
      const patient = patientOf(use);
      if (!suits(consumable.of(use), patient)) ctx.refuse(text("d20.refused.onlyConstructs"));
      if (patient === self) return;
      checkOther(ctx, self, patient);
      if (isHarmful(consumable.of(use), ctx.settings)) checkMayHarm(ctx, self, patient);
      checkReach(ctx, self, patient, range ?? ctx.settings.reach.melee);
    },
    run(use) {
      const item = consumable.of(use);
      if (item.system.kind === "poison") coat(use.ctx, use.self, weaponToCoat(use), item);
      else consume(use.ctx, use.self, patientOf(use), item);
    },
  });
}

export const consumableActions = [usingItem("useItem", false), usingItem("useItemOn", true)];
