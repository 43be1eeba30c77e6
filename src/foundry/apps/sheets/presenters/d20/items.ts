/** How d20 items are laid out and summed up. */
import { withQuality } from "../../../../../engine/abilities/qualities.ts";
import { keyOf } from "../../../../../engine/abilities/borne.ts";
import { filled } from "../../../../../engine/fields.ts";
import * as derived from "../../../../../rules/d20/derived/index.ts";
import {
  type Consumable,
  COPY_FIELDS,
  type D20,
  type D20Item,
  fighterFields,
  type Settings,
} from "../../../../../rules/d20/fields/index.ts";
import { say, tr } from "../../../../host/i18n.ts";
import type { ItemLayout, Presenter, ActionButton, SheetContext, Stat } from "../../common/presenter.ts";
import { dotted, metres, plus, worn } from "../../common/formatting.ts";

const state = COPY_FIELDS;

export const layouts: Record<string, ItemLayout> = {
  d20Weapon: {
    page: "gear",
    inline: ["held"],
    state,
    inSummary: ["size", "damage", "damageType", "extraType", "range", "durability", "wear"],
  },
  d20Shield: { page: "gear", inline: ["held"], state, inSummary: ["size", "bonus", "durability", "wear"] },
  d20Armour: { page: "gear", inline: ["worn"], state, inSummary: ["size", "physical", "magical"] },
  d20Consumable: {
    page: "gear",
    stacks: true,
    state,
    effectsFrom: "health",
    inSummary: ["health", "turns", "charges", "used"],
  },
  d20Gear: { page: "gear", stacks: true, state },
  d20Spell: {
    page: "traits",
    effectsFrom: "damage",
    inSummary: ["mana", "damage", "damageType", "health", "area", "areaShape"],
  },
  d20Technique: { page: "traits", inSummary: ["technique"] },
  d20Feature: { page: "traits", state, inSummary: ["kind", "attribute", "bonus"] },
  d20Condition: { page: "traits" },
  d20Body: { inSummary: ["body"] },
  d20InjuryTable: { last: 20, inSummary: ["kind"] },
};

const stat = (field: string, value: string | number): Stat => ({ label: tr(`d20.field.${field}`), value: say(value) });

/** Adds a tooltip to a stat whose field is empty and so takes its value from the settings. */
const usual = (own: number | null, shown: Stat): Stat =>
  own === null ? { ...shown, tip: tr("sheet.d20.usual") } : shown;

export function durabilityOf(item: derived.Holdable, settings: Settings): Stat {
  const { value, max } = derived.durabilityOf(item, settings);
  const label = tr("d20.field.durability");
  return usual(
    item.system.durability,
    max ? worn(label, value, max, derived.isBroken(item, settings)) : { label, value: "∞" },
  );
}

export const damageTypes = (weapon?: D20Item & { type: "d20Weapon" }): string =>
  derived
    .damageTypesOf(weapon)
    .map((type) => tr(`d20.damageType.${type}`))
    .join(", ");

function consumableStats(item: Consumable, settings: Settings): Stat[] {
  const { health, turns } = derived.healingOf(item, settings);
  const { value, max } = derived.chargesOf(item);
  return [
    ...(health ? [stat("d20Consumable.health", turns ? `${health} × ${turns}` : health)] : []),
    ...(max > 1 ? [worn(tr("d20.field.charges"), value, max, false)] : []),
  ];
}

export function stats(item: D20Item, settings: Settings): Stat[] {
  const size = "size" in item.system ? [stat("size", tr(`d20.size.${item.system.size}`))] : [];
  switch (item.type) {
    case "d20Weapon": {
      const range = derived.rangeOf(item);
      return [
        usual(item.system.damage, { label: damageTypes(item), value: say(derived.weaponDamage(item, settings)) }),
        ...size,
        durabilityOf(item, settings),
        usual(
          item.system.range,
          metres(range === "melee" ? "sheet.reach" : "sheet.range", derived.reachOf(item, settings, range)),
        ),
      ];
    }
    case "d20Shield":
      return [
        usual(item.system.bonus, stat("bonus", plus(derived.shieldBonus(item, settings)))),
        ...size,
        durabilityOf(item, settings),
      ];
    case "d20Armour":
      return [
        usual(item.system.physical, stat("physical", derived.armourValue(item, settings))),
        ...size,
        stat("d20Armour.magical", item.system.magical),
      ];
    case "d20Consumable":
      return consumableStats(item, settings);
    case "d20Spell": {
      const { mana, kind, noDamage, damage, damageType, health, area, areaShape } = item.system;
      return [
        stat("d20Spell.mana", mana),
        ...(kind === "attack" && !noDamage ? [{ label: tr(`d20.damageType.${damageType}`), value: plus(damage) }] : []),
        ...(health ? [stat("d20Spell.health", health)] : []),
        ...(area > 0 ? [metres(`area.shape.${areaShape}`, area)] : []),
      ];
    }
    case "d20Technique": {
      const { technique, cost } = item.system;
      if (technique === "none") return [stat("cost", cost)];
      return [{ ...stat("technique", tr(`d20.technique.${technique}`)), tip: tr(`d20.action.${technique}.rule`) }];
    }
    case "d20Body":
      return [];
    case "d20InjuryTable":
      return [stat("kind", tr(`d20.injuryKind.${item.system.kind}`))];
    case "d20Feature": {
      const { kind, attribute, bonus } = item.system;
      const skill = attribute === "none" ? [] : [{ label: tr(`d20.attribute.${attribute}`), value: plus(bonus) }];
      return [{ label: "", value: tr(`d20.featureKind.${kind}`) }, ...skill];
    }
    case "d20Gear":
    case "d20Condition":
      return [];
  }
}

export function buttons(item: D20Item, { button }: SheetContext<D20>, label = tr("sheet.use")): ActionButton[] {
  if (item.type === "d20Spell") return [button({ action: "cast", options: { spell: item.id } }, { item, label })];
  if (item.type === "d20Gear" && item.system.glow > 0) {
    const switched = tr(item.system.lit ? "lamp.putOut" : "lamp.light");
    return [button({ action: "toggleLight", options: { item: item.id } }, { item, label: switched })];
  }
  if (item.type === "d20Feature" && item.system.attribute !== "none")
    return [button({ action: "test", options: { trait: keyOf(item) } }, { item, label })];
  return item.type === "d20Consumable"
    ? [button({ action: "useItem", options: { item: item.id } }, { item, label })]
    : [];
}

/** A row that names one of the book's injuries takes that one's name and effects. */
export function row(stored: derived.InjuryRow): { name: string; effects: string } {
  const anyone = { system: filled(fighterFields), items: [] };
  const { only } = derived.effectsOfInjury(anyone, stored);
  const effects = derived.describeInjury(anyone, stored).map((line) => say(line));
  return {
    name: say(derived.injuryName(stored)),
    effects: dotted(only !== "anyone" && tr(`d20.victim.${only}`), ...effects),
  };
}

export const patchFromDrop: Presenter<D20>["patchFromDrop"] = (item, part) => {
  if (item.type === "d20Weapon" && part.type === "d20Technique")
    return { techniques: [...new Set([...item.system.techniques, derived.techniqueKey(part)])] };
  if (!("qualities" in item.system) || part.type !== "d20Feature" || part.system.kind !== "quality") return undefined;
  return { qualities: withQuality(item, part) };
};
