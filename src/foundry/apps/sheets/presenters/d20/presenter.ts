import { bodyName } from "../../../../../engine/bodies.ts";
import * as derived from "../../../../../rules/d20/derived/index.ts";
import { SAVES } from "../../../../../rules/d20/harm/dying.ts";
import {
  ATTRIBUTES,
  type D20,
  DAMAGE_TYPES,
  NATURES,
  POOLS,
  type Weapon,
} from "../../../../../rules/d20/fields/index.ts";
import { say, tr } from "../../../../host/i18n.ts";
import { iconPath } from "../../../../host/system.ts";
import { byKey } from "../../../../ui/form-view.ts";
import { type Drawing, DRAWINGS } from "../../common/figures.ts";
import type { Attack, FighterView, Presenter, ActionButton, SheetContext, Stat } from "../../common/presenter.ts";
import {
  ammunitionStat,
  dotted,
  figure,
  handStat,
  inMetres,
  metres,
  only,
  outOf,
  pick,
  pipsOf,
  plus,
  toneOf,
} from "../../common/formatting.ts";
import { patchFromDrop, damageTypes, durabilityOf, layouts, buttons, row, stats } from "./items.ts";

interface TechniqueGroup {
  title: string;
  rows: { button: ActionButton; rule: string }[];
}

interface SavesView {
  title: string;
  counts: { label: string; pips: boolean[]; left: number }[];
  threshold: number;
  falls: number;
}

interface BagView {
  limit: Stat;
  faults: ReturnType<typeof derived.bagOf>["faults"];
  rows: ActionButton[];
}

interface D20View {
  anatomy?: { title: string; drawing: Drawing; stats: Stat[] };
  skills: TechniqueGroup[];
  saves: SavesView | undefined;
  bag: BagView;
}

type Context = SheetContext<D20>;

const ATTACKS = {
  melee: ["strike", "preciseStrike", "strongStrike", "flurry"],
  ranged: ["shoot", "aimedShot", "piercingShot", "quickShot"],
  magic: ["magicAttack"],
};

function attackOf({ fighter, world: { settings }, button, pictureOf }: Context, weapon?: Weapon): Attack {
  const item = { id: weapon?.id ?? "unarmed", name: weapon?.name ?? tr("d20.unarmed") };
  const range = derived.rangeOf(weapon);
  const toHit = derived.attackModifier(fighter, settings, weapon);
  const shots = weapon ? derived.shotsLeft(weapon) : Infinity;
  const ammunition = weapon ? derived.ammunitionLeft(fighter, weapon) : Infinity;
  const coating = weapon?.system.coating ?? "none";
  const buttonFor = (action: string, index: number): ActionButton =>
    button(
      { action, options: { weapon: item.id } },
      { item, ...(index === 0 && shots > 0 && { value: plus(toHit.total), sum: toHit }) },
    );
  const figures: (Stat | false | undefined)[] = [
    figure(damageTypes(weapon), derived.damageOf(fighter, settings, weapon)),
    range !== "melee" && metres("sheet.range", derived.reachOf(weapon, settings, range)),
    ammunition < Infinity && ammunitionStat(ammunition),
    weapon && weapon.system.wear > 0 && durabilityOf(weapon, settings),
    coating !== "none" && { label: tr("d20.field.coating"), value: tr(`d20.effect.${coating}`) },
    shots === 0 && { label: "", value: tr("sheet.unloaded"), tone: "bad" },
  ];
  return {
    key: item.id,
    name: item.name,
    img: pictureOf(item) ?? iconPath("gi:fist"),
    stats: figures.flatMap((stat) => stat || []),
    buttons: (shots === 0 ? ["reload"] : ATTACKS[range]).map(buttonFor),
  };
}

function techniquesOf({ fighter, world, button }: Context): TechniqueGroup[] {
  return derived.readyWeapons(fighter, world.settings).flatMap((weapon) => {
    const rows = derived.techniquesOf(fighter, weapon).map((action) => ({
      button: button({ action, options: { weapon: weapon.id } }, { item: weapon }),
      rule: tr(`d20.action.${action}.rule`),
    }));
    return rows.length ? { title: weapon.name, rows } : [];
  });
}

function handsOf({ fighter }: Context): Stat[] {
  const hands = derived.handsInUse(fighter).map(({ hand, item }) => handStat(hand, item ? [item] : []));
  return hands.length === 1 ? hands.map((stat) => ({ ...stat, label: tr("d20.onlyHand") })) : hands;
}

function savesOf({ fighter: { system } }: Context): SavesView | undefined {
  const { state, saves } = system;
  if (state !== "dying" && state !== "maiming") return undefined;
  const rules = SAVES[state];
  return {
    title: dotted(tr(`d20.state.${state}`), saves.injury !== null && say(derived.injuryName(saves.injury))),
    counts: (["successes", "failures"] as const).map((what) => ({
      label: tr(`d20.field.saves.${what}`),
      pips: pipsOf(saves[what], rules[what]),
      left: saves[what],
    })),
    threshold: rules.threshold,
    falls: saves.falls,
  };
}

/** What a body other than the human one has left. */
function anatomyOf({ fighter }: Context): D20View["anatomy"] {
  const { body } = fighter.system;
  if (!body) return undefined;
  const left = {
    arms: derived.armsLeft(fighter),
    legs: derived.legsLeft(fighter),
    eyes: Math.max(0, body.eyes - derived.eyesGone(fighter)),
  };
  return {
    title: say(bodyName(body)),
    drawing: DRAWINGS[body.figure],
    stats: (["arms", "legs", "eyes"] as const).map((key) => {
      const label = tr(`d20.field.body.${key}`);
      return left[key] < body[key]
        ? { ...outOf(label, left[key], body[key]), tone: "bad" }
        : { label, value: say(left[key]) };
    }),
  };
}

function blocksOf({ fighter, world: { settings } }: Context): FighterView["blocks"] {
  const { resistances } = fighter.system;
  const unusual = DAMAGE_TYPES.filter((type) => resistances[type] !== "normal");
  return [
    {
      title: tr("sheet.defences"),
      stats: derived.defenceModifiers(fighter, settings).map(({ label, sum }) => figure(say(label), sum, plus)),
    },
    {
      title: tr("sheet.d20.armour"),
      stats: [
        figure(tr("sheet.d20.physical"), derived.physicalArmour(fighter, settings)),
        figure(tr("sheet.d20.magical"), derived.magicalArmour(fighter)),
        figure(tr("sheet.movement"), derived.movement(fighter, settings), inMetres),
      ],
    },
    {
      title: tr("d20.field.resistances.label"),
      stats: unusual.map((type) => ({
        label: tr(`d20.resistance.${resistances[type]}`),
        value: tr(`d20.damageType.${type}`),
      })),
    },
  ].filter((block) => block.stats.length > 0);
}

function bagOf(context: Context): BagView {
  const { kinds, mostKinds, faults } = derived.bagOf(context.fighter);
  return {
    limit: outOf(tr("sheet.d20.kinds"), kinds.length, mostKinds),
    faults,
    rows: kinds
      .flatMap(({ items }) => items)
      .flatMap((item) =>
        buttons(item, context, item.name).map((button) => ({ ...button, value: `×${item.system.quantity}` })),
      ),
  };
}

function fighterView(context: Context): FighterView<D20View> {
  const { fighter, world, fields, button } = context;
  const { settings } = world;
  const { system } = fighter;
  const weapons = derived.readyWeapons(fighter, settings);
  const gauges = ["health", ...POOLS] as const;
  return {
    subtitle: dotted(
      tr(`TYPES.Actor.${fighter.player ? "d20Character" : "d20Npc"}`),
      system.aspect !== "none" && tr(`d20.aspect.${system.aspect}`),
      ...NATURES.map((nature) => system.nature[nature] && tr(`d20.field.nature.${nature}`)),
    ),
    gauges: gauges.map((key) => ({
      key,
      label: tr(`d20.gauge.${key}`),
      max: key === "health" ? derived.maxHealth(fighter) : derived.maxPool(fighter, key),
    })),
    attributes: ATTRIBUTES.map((trait) => {
      const sum = derived.attributeModifier(fighter, settings, trait);
      const display = { ...figure(tr(`d20.attribute.${trait}`), sum, plus), tip: tr("sheet.rollHint") };
      return {
        control: byKey(fields.attributes)[trait],
        button: button({ action: "test", options: { trait } }, display),
        tone: toneOf(sum.total - system.attributes[trait]),
      };
    }),
    timers: derived.timersOf(fighter),
    pending: derived.pendingOf(fighter),
    hands: handsOf(context),
    attacks: weapons.length ? weapons.map((weapon) => attackOf(context, weapon)) : [attackOf(context)],
    blocks: blocksOf(context),
    injuries: {
      list: fields.injuries,
      stats: [],
      rows: system.injuries.map((injury, index) => ({
        name: say(derived.injuryName(injury)),
        text: injury.text,
        effects: dotted(...derived.describeInjury(fighter, injury).map((line) => say(line))),
        grade: "heavy",
        controls: fields.injuries?.children?.[index]?.children,
      })),
    },
    load: { carried: derived.load(fighter), limit: derived.loadLimit(fighter, settings) },
    profile: [
      ...gauges.flatMap((key) =>
        pick(byKey(fields[key]), "base").map((base) => ({
          ...base,
          label: tr("sheet.d20.most", { name: tr(`d20.gauge.${key}`) }),
        })),
      ),
      ...pick(fields, "baseDamage", "moveBonus", "aspect", ...(fighter.player ? [] : ["threat"])),
      ...pick(fields, "armour", "nature", "resistances"),
      ...only(fields.saves, "successes", "failures", "falls"),
      ...pick(fields, "effects", "pending"),
    ],
    own: { skills: techniquesOf(context), saves: savesOf(context), bag: bagOf(context), anatomy: anatomyOf(context) },
  };
}

export const d20Presenter: Presenter<D20> = { layouts, fighter: fighterView, patchFromDrop, stats, buttons, row };
