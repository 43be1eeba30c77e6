import { quantityOf } from "../../../../../engine/common-fields.ts";
import type { Sum } from "../../../../../engine/modifiers.ts";
import * as derived from "../../../../../rules/d100/derived/index.ts";
import { pendingOf } from "../../../../../rules/d100/derived/summary.ts";
import {
  ATTRIBUTES,
  type D100,
  type Injury,
  RANKS,
  SKILL_GROUPS,
  type Weapon,
} from "../../../../../rules/d100/fields/index.ts";
import { say, tr } from "../../../../host/i18n.ts";
import { iconPath } from "../../../../host/system.ts";
import { byKey, type Control } from "../../../../ui/form-view.ts";
import type { Attack, FighterView, Presenter, ActionButton, SheetContext, Stat } from "../../common/presenter.ts";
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
import type { Drawing } from "../../common/figures.ts";
import { drawingOf, effectsOf, locationsOf, type LocationView, usualName, woundsOf } from "./body.ts";
import { patchFromDrop, durabilityOf, layouts, buttons, stats } from "./items.ts";

interface SkillRow {
  rank: Control | undefined;
  known: boolean;
  pips: boolean[];
  attribute: string;
  button: ActionButton;
  /** A field of knowledge has an editable name, and may count as medicine. */
  title?: Control;
  medicine?: Control;
}

interface SkillGroup {
  title: string;
  rows: SkillRow[];
  list?: Control;
  limit?: Stat;
}

interface D100View {
  locations: LocationView[];
  drawing: Drawing;
  /** The figure is wider than it is tall. */
  isBeast: boolean;
  skills: SkillGroup[];
  /** The skills worth a line on an NPC's page. The defences have their own. */
  knownSkills: ActionButton[];
  stance: Control[];
}

type Context = SheetContext<D100>;

function testOf({ fighter, world, button }: Context, trait: derived.Trait, tip = ""): ActionButton & { sum: Sum } {
  const sum = derived.testTarget(fighter, trait, world.surroundings);
  const display = { ...figure(say(derived.traitName(fighter, trait)), sum), tip: lines(tip, tr("sheet.rollHint")) };
  return { ...button({ action: "test", options: { trait: derived.traitId(trait) } }, display), sum };
}

function skillsOf(context: Context): SkillGroup[] {
  const { fighter, fields } = context;
  const row = (trait: derived.Trait, rank: Control | undefined): SkillRow => {
    const level = RANKS.findIndex((one) => rank?.options?.some(({ value, on }) => on && value === one));
    return {
      rank,
      known: level > 0,
      pips: pipsOf(level, RANKS.length - 1),
      attribute: tr(`d100.trait.${derived.attributeOf(trait)}`),
      button: testOf(context, trait, rank?.shown),
    };
  };
  const ranks = byKey(fields.skills);
  const knowledge = (fields.knowledge?.children ?? []).map(byKey);
  const limit = derived.knowledgeLimit(fighter);
  const own = derived.ownSkillsOf(fighter).map((skill): SkillRow => ({
    ...row(skill, undefined),
    button: testOf(context, skill, tr(`d100.rank.${skill.rank}`)),
    known: skill.rank !== "untrained",
    pips: pipsOf(RANKS.indexOf(skill.rank), RANKS.length - 1),
  }));
  return [
    ...Object.entries(SKILL_GROUPS).map(([group, skills]) => ({
      title: tr(`d100.skillGroup.${group}`),
      rows: skills.filter((skill) => derived.suitsBody(fighter, skill)).map((skill) => row(skill, ranks[skill])),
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
    ...(own.length > 0 ? [{ title: tr("d100.skillGroup.own"), rows: own }] : []),
  ];
}

function attackOf({ fighter, world, button, pictureOf }: Context, weapon: Weapon): Attack {
  const { damageKind, penetration, loading, ammunition, natural } = weapon.system;
  const melee = derived.isMelee(weapon);
  const name = say(derived.itemName(weapon));
  const item = { id: weapon.id, name };
  const buttonFor = (action: string, display = {}): ActionButton =>
    button({ action, options: { weapon: weapon.id } }, { item, ...display });
  const target = derived.attackTarget(fighter, melee ? "melee" : "ranged", world.surroundings, weapon);
  const { formula, bonus } = derived.weaponDamage(fighter, weapon);
  const shots = quantityOf(derived.ammunitionFor(fighter, weapon));
  const [main, ...others] = melee
    ? ["singleAttack", "measuredStrike", "powerAttack"]
    : ["quickShot", "aimedShot", "calledShot"];
  const figures: (Stat | false)[] = [
    { label: tr(`d100.damageKind.${damageKind}`), value: formula, sum: bonus, tip: tr("sheet.d100.damageHint") },
    penetration > 0 && { label: tr("d100.field.penetration"), value: say(penetration) },
    !melee && metres("sheet.range", derived.weaponFigure(fighter, weapon, "range")),
    ammunition.trim() !== "" && ammunitionStat(shots),
    !natural && weapon.system.wear > 0 && durabilityOf(weapon),
    loading > 0 && { label: "", value: tr("sheet.unloaded"), tone: "bad" },
  ];
  return {
    key: weapon.id,
    name,
    img: pictureOf(weapon) ?? iconPath("gi:fist"),
    stats: figures.filter((stat) => stat !== false),
    buttons:
      loading > 0
        ? [buttonFor("reload")]
        : [buttonFor(main ?? "", { value: say(target.total), sum: target }), ...others.map((id) => buttonFor(id))],
  };
}

function gaugesOf({ fighter, world, editing }: Context): FighterView["gauges"] {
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

function handsOf({ fighter }: Context): Stat[] {
  return derived.ownHands(fighter).map((hand) => {
    const held = derived.heldIn(fighter, hand);
    return handStat(hand, held ? [held] : [], derived.soundHands(fighter).includes(hand));
  });
}

function defencesOf(context: Context): Stat[] {
  const { fighter } = context;
  const shield = derived.shieldOf(fighter);
  const { size, protection } = fighter.system.cover;
  const left = derived.coverDurability(fighter);
  const guard = (label: string, stops: number, name: string, durability = ""): Stat => ({
    label: tr(label),
    value: say(stops),
    tip: lines(name, `${tr("d100.field.durability")}: ${durability}`),
  });
  return [
    ...(["dodge", "parry", "block"] as const).map((id) => ({ ...testOf(context, id), tip: "" })),
    shield && guard("sheet.d100.shield", derived.shieldProtection(shield), shield.name, durabilityOf(shield).value),
    size !== "none" && guard("d100.field.cover.label", protection, tr(`d100.cover.${size}`), say(left)),
  ].flatMap((stat) => stat || []);
}

function fighterView(context: Context): FighterView<D100View> {
  const { fighter, world, fields } = context;
  const { settings, surroundings } = world;
  const { system } = fighter;
  const weapons = derived.weaponsInHand(fighter);
  const cover = byKey(fields.cover);
  const [skills, defences] = [skillsOf(context), defencesOf(context)];
  const [body, locations] = [derived.bodyOf(fighter), locationsOf(context)];
  const covered = system.cover.size !== "none";
  return {
    subtitle: dotted(
      fighter.player ? tr("TYPES.Actor.d100Character") : tr(`d100.class.${system.class}`),
      system.homeland,
    ),
    gauges: gaugesOf(context),
    attributes: ATTRIBUTES.map((id) => {
      const bonus = derived.attributeBonus(fighter, id).total;
      const button = testOf(context, id, tr("sheet.d100.bonus", { n: bonus }));
      return {
        control: byKey(fields.attributes)[id],
        button,
        bonus: say(bonus),
        tone: toneOf(button.sum.total - system.attributes[id]),
      };
    }),
    timers: Object.fromEntries(system.conditions.map(({ id, severe, rounds }) => [severe ? "severeStun" : id, rounds])),
    // Conditions are left out here, because the sheet shows them as statuses.
    pending: pendingOf({ ...fighter, system: { ...system, conditions: [] } }),
    hands: handsOf(context),
    attacks: (weapons.length === 0 && derived.canStrike(fighter) ? [derived.fist(settings)] : weapons).map((weapon) =>
      attackOf(context, weapon),
    ),
    blocks: [
      { title: tr("sheet.defences"), stats: defences },
      {
        title: tr("sheet.movement"),
        stats: (["walk", "run", "charge", "sprint"] as const).map((pace) =>
          figure(tr(`sheet.d100.pace.${pace}`), derived.speed(fighter, pace, surroundings), inMetres),
        ),
      },
    ],
    injuries: woundsOf(context),
    load: { carried: derived.load(fighter), limit: derived.loadLimit(fighter, settings) },
    profile: [
      ...pick(fields, "homeland", "ignored", ...(fighter.player ? [] : ["class", "threat"])),
      ...only(fields.pain, "die", "homeland"),
      ...pick(fields, "conditions", "boosts"),
    ],
    own: {
      locations,
      drawing: drawingOf(body, locations),
      isBeast: body.figure !== "human",
      skills,
      knownSkills: skills
        .flatMap(({ rows }) => rows)
        .filter(({ known, button }) => known && !defences.some(({ label }) => label === button.label))
        .map(({ button }) => button),
      stance: [...pick(fields, "posture"), ...pick(cover, "size", ...(covered ? ["protection", "wear"] : []))],
    },
  };
}

export const d100Presenter: Presenter<D100> = {
  layouts,
  fighter: fighterView,
  locationName: usualName,
  patchFromDrop,
  stats,
  buttons,
  row: (row: Injury, notable) => ({ name: row.name, effects: effectsOf(row, notable) }),
};
