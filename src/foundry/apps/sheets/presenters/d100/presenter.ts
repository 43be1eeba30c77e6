import { quantityOf } from "../../../../../engine/common-fields.ts";
import type { Sum } from "../../../../../engine/modifiers.ts";
import * as derived from "../../../../../rules/d100/derived/index.ts";
import {
  ATTRIBUTES,
  type D100,
  type Injury,
  RANKS,
  SKILL_GROUPS,
  type Weapon,
} from "../../../../../rules/d100/fields/index.ts";
import { pendingOf } from "../../../../../rules/d100/statuses.ts";
import { say, tr } from "../../../../host/i18n.ts";
import { iconPath } from "../../../../host/system.ts";
import { byKey, type Control } from "../../../../ui/form-view.ts";
import type { Attack, FighterView, Presenter, Press, Sitter, Stat } from "../../common/presenter.ts";
import {
  ammunitionStat,
  dotted,
  figure,
  handStat,
  inMetres,
  lines,
  metres,
  only,
  outOf,
  pick,
  pipsOf,
  toneOf,
} from "../../common/formatting.ts";
import { effectsOf, locationsOf, woundsOf } from "./body.ts";
import { absorb, durabilityOf, layouts, presses, stats } from "./items.ts";

type Own = Sitter<D100>;

function testOf({ fighter, world, press }: Own, trait: derived.Trait, tip = ""): Press & { sum: Sum } {
  const sum = derived.testTarget(fighter, trait, world.surroundings);
  const look = { ...figure(say(derived.traitName(fighter, trait)), sum), tip: lines(tip, tr("sheet.rollHint")) };
  return { ...press({ action: "test", options: { trait } }, look), sum };
}

function skillsOf(sitter: Own): object[] {
  const { fighter, fields } = sitter;
  const row = (trait: derived.Trait, rank: Control | undefined): object => {
    const level = RANKS.findIndex((one) => rank?.options?.some(({ value, on }) => on && value === one));
    return {
      rank,
      known: level > 0,
      pips: pipsOf(level, RANKS.length - 1),
      attribute: tr(`d100.trait.${derived.attributeOf(trait)}`),
      press: testOf(sitter, trait, rank?.shown),
    };
  };
  const ranks = byKey(fields.skills);
  const knowledge = (fields.knowledge?.children ?? []).map(byKey);
  const limit = derived.knowledgeLimit(fighter);
  return [
    ...Object.entries(SKILL_GROUPS).map(([group, skills]) => ({
      title: tr(`d100.skillGroup.${group}`),
      rows: skills.map((skill) => row(skill, ranks[skill])),
    })),
    {
      title: tr("d100.skillGroup.knowledge"),
      list: fields.knowledge,
      limit: { ...outOf("", knowledge.length, limit.total), sum: limit },
      rows: knowledge.map(({ name, rank, medicine }, index) => ({
        ...row(`knowledge:${index}`, rank),
        title: name,
        medicine,
      })),
    },
  ];
}

function attackOf({ fighter, world, press, pictureOf }: Own, weapon: Weapon): Attack {
  const { damageKind, penetration, range, loading, ammunition, natural } = weapon.system;
  const melee = derived.isMelee(weapon);
  const name = say(derived.itemName(weapon));
  const item = { id: weapon.id, name };
  const order = (action: string, look = {}): Press =>
    press({ action, options: { weapon: weapon.id } }, { item, ...look });
  const target = derived.attackTarget(fighter, melee ? "melee" : "ranged", world.surroundings);
  const { formula, bonus } = derived.weaponDamage(fighter, weapon);
  const shots = quantityOf(derived.ammunitionFor(fighter, weapon));
  const [main, ...others] = melee
    ? ["singleAttack", "measuredStrike", "powerAttack"]
    : ["quickShot", "aimedShot", "calledShot"];
  const figures: (Stat | false)[] = [
    { label: tr(`d100.damageKind.${damageKind}`), value: formula, sum: bonus, tip: tr("sheet.d100.damageHint") },
    penetration > 0 && { label: tr("d100.field.penetration"), value: say(penetration) },
    !melee && metres("sheet.range", range),
    ammunition.trim() !== "" && ammunitionStat(shots),
    !natural && weapon.system.wear > 0 && durabilityOf(weapon),
    loading > 0 && { label: "", value: tr("sheet.unloaded"), tone: "bad" },
  ];
  return {
    key: weapon.id,
    name,
    img: pictureOf(weapon) ?? iconPath("gi:fist"),
    stats: figures.filter((stat) => stat !== false),
    presses:
      loading > 0
        ? [order("reload")]
        : [order(main ?? "", { value: say(target.total), sum: target }), ...others.map((id) => order(id))],
  };
}

function gaugesOf({ fighter, world, editing }: Own): FighterView["gauges"] {
  const lasting = derived.lastingPain(fighter);
  const gauge = (key: string, max: Sum, tip?: string): FighterView["gauges"][number] => ({
    key,
    max,
    tip,
    label: tr(`d100.field.${key}.label`),
  });
  return [
    (editing || derived.feelsPain(fighter)) &&
      gauge("pain", derived.painPool(fighter), lasting ? tr("sheet.d100.lastingPain", { n: lasting }) : undefined),
    gauge("fatigue", derived.fatigueLimit(fighter), tr("sheet.d100.collapse", { n: derived.collapsesAt(fighter) })),
    derived.isMage(fighter) && gauge("energy", derived.energyLimit(fighter, world.settings)),
  ].filter((one) => one !== false);
}

function handsOf({ fighter }: Own): Stat[] {
  return derived.ownHands(fighter).map((hand) => {
    const held = derived.heldIn(fighter, hand);
    return handStat(hand, held ? [held] : [], derived.soundHands(fighter).includes(hand));
  });
}

function defencesOf({ fighter, world }: Own): Stat[] {
  const shield = derived.shieldOf(fighter);
  const { size, protection } = fighter.system.cover;
  const left = derived.coverDurability(fighter);
  const guard = (label: string, stops: number, name: string, durability = ""): Stat => ({
    label: tr(label),
    value: say(stops),
    tip: lines(name, `${tr("d100.field.durability")}: ${durability}`),
  });
  return [
    ...(["dodge", "parry", "block"] as const).map((id) =>
      figure(tr(`d100.trait.${id}`), derived.testTarget(fighter, id, world.surroundings)),
    ),
    shield && guard("sheet.d100.shield", derived.shieldProtection(shield), shield.name, durabilityOf(shield).value),
    size !== "none" && guard("d100.field.cover.label", protection, tr(`d100.cover.${size}`), say(left)),
  ].flatMap((stat) => stat || []);
}

function fighterView(sitter: Own): FighterView {
  const { fighter, world, fields } = sitter;
  const { settings, surroundings } = world;
  const { system } = fighter;
  const weapons = derived.weaponsInHand(fighter);
  const cover = byKey(fields.cover);
  const covered = system.cover.size !== "none";
  return {
    subtitle: dotted(
      fighter.player ? tr("TYPES.Actor.d100Character") : tr(`d100.class.${system.class}`),
      system.homeland,
    ),
    gauges: gaugesOf(sitter),
    attributes: ATTRIBUTES.map((id) => {
      const bonus = derived.attributeBonus(fighter, id).total;
      const press = testOf(sitter, id, tr("sheet.d100.bonus", { n: bonus }));
      return {
        control: byKey(fields.attributes)[id],
        press,
        bonus: say(bonus),
        tone: toneOf(press.sum.total - system.attributes[id]),
      };
    }),
    timers: Object.fromEntries(system.conditions.map(({ id, severe, rounds }) => [severe ? "severeStun" : id, rounds])),
    // The conditions are there already, as statuses.
    pending: pendingOf({ ...fighter, system: { ...system, conditions: [] } }),
    hands: handsOf(sitter),
    attacks: (weapons.length === 0 && derived.canStrike(fighter) ? [derived.fist(settings)] : weapons).map((weapon) =>
      attackOf(sitter, weapon),
    ),
    blocks: [
      { title: tr("sheet.defences"), stats: defencesOf(sitter) },
      {
        title: tr("sheet.movement"),
        stats: (["walk", "run", "charge", "sprint"] as const).map((pace) =>
          figure(tr(`sheet.d100.pace.${pace}`), derived.speed(fighter, pace, surroundings), inMetres),
        ),
      },
    ],
    injuries: woundsOf(sitter),
    load: { carried: derived.load(fighter), limit: derived.loadLimit(fighter, settings) },
    profile: [
      ...pick(fields, "homeland", "ignored", ...(fighter.player ? [] : ["class", "threat"])),
      ...only(fields.pain, "die", "homeland"),
      ...pick(fields, "conditions", "boosts"),
    ],
    own: {
      locations: locationsOf(sitter),
      skills: skillsOf(sitter),
      stance: [...pick(fields, "posture"), ...pick(cover, "size", ...(covered ? ["protection", "wear"] : []))],
    },
  };
}

export const d100Presenter: Presenter<D100> = {
  layouts,
  fighter: fighterView,
  absorb,
  stats,
  presses,
  row: (row: Injury, notable) => ({ name: row.name, effects: effectsOf(row, notable) }),
};
