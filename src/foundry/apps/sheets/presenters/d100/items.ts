/** How d100 items are laid out and summed up. */
import {
  covers,
  durabilityLeft,
  fullDurability,
  hasOwnAbilities,
  type Holdable,
  isBroken,
  isMelee,
  qualityOf,
  shieldProtection,
} from "../../../../../rules/d100/derived/index.ts";
import {
  type Armour,
  type D100,
  type D100Item,
  type Gear,
  LOCATIONS,
  OWN_STATE,
  BODIES,
  type Spell,
} from "../../../../../rules/d100/fields/index.ts";
import { say, tr } from "../../../../host/i18n.ts";
import type { ItemLayout, Presenter, ActionButton, SheetContext, Stat } from "../../common/presenter.ts";
import { metres, plus, worn } from "../../common/formatting.ts";
import { keyOf } from "../../../../../engine/abilities/borne.ts";
import { withQuality } from "../../../../../engine/abilities/qualities.ts";

export const layouts: Record<string, ItemLayout> = {
  d100Weapon: {
    page: "gear",
    inline: ["hand"],
    inSummary: ["damage", "damageKind", "penetration", "durability", "reach", "range", "wear"],
    state: OWN_STATE.d100Weapon,
  },
  d100Shield: {
    page: "gear",
    inline: ["hand"],
    inSummary: ["protection", "durability", "wear"],
    state: OWN_STATE.d100Shield,
  },
  d100Armour: {
    page: "gear",
    inline: ["worn"],
    inSummary: ["protection", "durability", "head", "arms", "body", "legs"],
    state: OWN_STATE.d100Armour,
  },
  d100Gear: {
    page: "gear",
    stacks: true,
    effectsFrom: "damage",
    inSummary: ["damage", "damageKind"],
    state: OWN_STATE.d100Gear,
  },
  d100Feature: { page: "traits", inSummary: ["kind", "mechanic", "value", "attribute", "rank"] },
  d100Condition: { page: "traits" },
  d100Spell: {
    page: "traits",
    effectsFrom: "damage",
    inSummary: ["cost", "castingTime", "range", "area", "areaShape", "damage", "damageKind"],
  },
  d100Body: { inSummary: ["body"] },
  d100WoundTable: { inSummary: ["damageKind", "location"] },
};

const stat = (field: string, value: string | number): Stat => ({ label: tr(`d100.field.${field}`), value: say(value) });

export const durabilityOf = (item: Holdable): Stat =>
  worn(tr("d100.field.durability"), durabilityLeft(item) / 10, fullDurability(item) / 10, isBroken(item));

const harm = ({ system }: Spell | Gear): Stat[] =>
  system.damage === "0" ? [] : [{ label: tr(`d100.damageKind.${system.damageKind}`), value: system.damage }];

function coverage(armour: Armour): string {
  const parts = new Set(LOCATIONS.filter((at) => covers(armour, at)).map((at) => BODIES.human[at].part));
  const names = { head: "head", arm: "arms", body: "d100Armour.body", leg: "legs" };
  return (
    [...parts]
      .map((part) => tr(`d100.field.${names[part]}`))
      .join(", ")
      .toLowerCase() || tr("ui.nothing")
  );
}

export function stats(item: D100Item): Stat[] {
  switch (item.type) {
    case "d100Weapon": {
      const { damage, damageKind, penetration, reach, range } = item.system;
      return [
        { label: tr(`d100.damageKind.${damageKind}`), value: damage },
        stat("penetration", penetration),
        durabilityOf(item),
        isMelee(item) ? metres("sheet.reach", reach) : metres("sheet.range", range),
      ];
    }
    case "d100Shield":
      return [stat("protection", shieldProtection(item)), durabilityOf(item)];
    case "d100Armour":
      return [
        stat("protection", item.system.protection),
        { label: tr("sheet.d100.covers"), value: coverage(item) },
        { ...stat("durability", fullDurability(item) / 10), tip: tr("sheet.d100.durabilityHint") },
      ];
    case "d100Spell":
      return [
        ...harm(item),
        stat("energy.label", item.system.cost),
        { label: tr("d100.field.turn.halves"), value: say(item.system.castingTime) },
        metres("sheet.range", item.system.range),
        ...(item.system.area > 0 ? [metres(`area.shape.${item.system.areaShape}`, item.system.area)] : []),
      ];
    case "d100Gear":
      return harm(item);
    case "d100Feature": {
      const { kind, mechanic, value, attribute, rank } = item.system;
      if (attribute !== "none") return [{ label: tr(`d100.trait.${attribute}`), value: tr(`d100.rank.${rank}`) }];
      if (mechanic === "none") return [{ label: "", value: tr(`d100.featureKind.${kind}`) }];
      const does = `${tr(`d100.mechanic.${mechanic}`)} ${value ? plus(value) : ""}`;
      return [{ label: tr(`d100.featureKind.${kind}`), value: does }];
    }
    case "d100Condition":
    case "d100Body":
      return [];
    case "d100WoundTable":
      return [
        stat("damageKind", tr(`d100.damageKind.${item.system.damageKind}`)),
        stat("location", tr(`d100.part.${item.system.location}`)),
      ];
  }
}

export function buttons(item: D100Item, { button }: SheetContext<D100>, label = tr("sheet.use")): ActionButton[] {
  const display = { item, label };
  if (item.type === "d100Spell") return [button({ action: "castSpell", options: { spell: item.id } }, display)];
  if (item.type === "d100Gear" && item.system.glow > 0) {
    const label = tr(item.system.lit ? "lamp.putOut" : "lamp.light");
    return [button({ action: "toggleLight", options: { item: item.id } }, { ...display, label })];
  }
  if (item.type === "d100Feature" && item.system.attribute !== "none")
    return [button({ action: "test", options: { trait: keyOf(item) } }, display)];
  const usable = item.type === "d100Gear" && (item.system.kind === "consumable" || item.system.kind === "reusable");
  return usable ? [button({ action: "useItem", options: { item: item.id } }, display)] : [];
}

export const patchFromDrop: Presenter<D100>["patchFromDrop"] = (item, part) => {
  if (part.type !== "d100Feature") return undefined;
  const field = item.type === "d100Weapon" ? qualityOf(part) : undefined;
  const isOwn = "qualities" in item.system && part.system.kind === "quality" && (!field || hasOwnAbilities(part));
  return isOwn ? { ...field, qualities: withQuality(item, part) } : field;
};
