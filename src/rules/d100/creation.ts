import { total } from "../../engine/numbers.ts";
import { text } from "../../engine/text.ts";
import { allot, type Creation, gearAllowances, type Role } from "../creation.ts";
import { isHoldable, isTwoHanded, itemsWithoutHand, knowledgeLimit } from "./derived/index.ts";
import {
  type Attribute,
  CLASSES,
  type D100,
  type Rank,
  RANKS,
  type Skill,
  SKILLS,
  type D100System,
} from "./fields/index.ts";

type D100Role = Role<Attribute, Skill>;

/** The points of a generated creature, by class. `rank` is the highest that its skills reach. */
const STRENGTHS = [
  { base: 22, points: 55, skillPoints: 4, rank: "known" },
  { base: 24, points: 95, skillPoints: 9, rank: "trained" },
  { base: 28, points: 125, skillPoints: 15, rank: "expert" },
] as const;

const BEST_AT_START: Rank = "trained";
const priceOfRank = (rank: Rank): number => RANKS.indexOf(rank);
const ranksOf = ({ skills, knowledge }: D100System): Rank[] => [
  ...Object.values(skills),
  ...knowledge.map(({ rank }) => rank),
];

interface PointBudget {
  base: number;
  points: number;
  most?: number;
  skillPoints: number;
  rank: Rank;
}

function fill(
  system: D100System,
  role: D100Role,
  { base, points, most = Infinity, skillPoints, rank }: PointBudget,
): void {
  for (const [attribute, given] of allot(role.order, points, most - base)) system.attributes[attribute] = base + given;
  for (const skill of SKILLS) system.skills[skill] = "untrained";
  for (const [skill, given] of allot(role.skills, skillPoints, priceOfRank(rank)))
    system.skills[skill] = RANKS[given] ?? rank;
}

export const creation: Creation<D100, D100Role> = {
  strengths: [text("d100.class.pawn"), text("d100.class.elite"), text("d100.class.master")],
  dice: ({ creation: { base } }) => ({ count: 2, faces: 10, bonus: base }),
  bounds: ({ creation: { base, most } }) => [base, most],
  suggest(system, role, settings) {
    const spent = total(system.knowledge.map(({ rank }) => priceOfRank(rank)));
    fill(system, role, {
      ...settings.creation,
      skillPoints: settings.creation.skillPoints - spent,
      rank: BEST_AT_START,
    });
  },
  npc(system, role, strength) {
    system.class = CLASSES[strength] ?? "pawn";
    fill(system, role, STRENGTHS[strength] ?? STRENGTHS[0]);
  },
  offers(item) {
    if (item.type === "d100Feature") return item.system.kind !== "trait" && item.system.kind !== "quality";
    return item.type === "d100Weapon"
      ? !item.system.natural
      : !["d100WoundTable", "d100Body", "d100Condition"].includes(item.type);
  },
  allowances(fighter, { creation: rules }, rolled) {
    const { attributes, knowledge } = fighter.system;
    const points = total(Object.values(attributes).map((value) => value - rules.base));
    const ranks = total(ranksOf(fighter.system).map(priceOfRank));
    return [
      ...(rolled
        ? []
        : [{ step: "attributes", label: text("creator.points"), used: points, of: rules.points } as const]),
      { step: "skills", label: text("creator.skillPoints"), used: ranks, of: rules.skillPoints },
      {
        step: "skills",
        label: text("d100.field.knowledge.label"),
        used: knowledge.length,
        of: knowledgeLimit(fighter).total,
      },
      ...gearAllowances(fighter, rules),
    ];
  },
  faults({ system }) {
    const reasons = [
      ranksOf(system).some((rank) => priceOfRank(rank) > priceOfRank(BEST_AT_START)) &&
        text("creator.fault.rank", { rank: text(`d100.rank.${BEST_AT_START}`) }),
      system.knowledge.some(({ name, medicine }) => !name.trim() && !medicine) &&
        text("creator.fault.unnamedKnowledge"),
    ];
    return reasons.flatMap((reason) => (reason ? { step: "skills", reason } : []));
  },
  equip(fighter) {
    const holdable = fighter.items.filter(isHoldable);
    const main = holdable.find(({ type }) => type === "d100Weapon");
    const other = holdable.find(({ type }) => type === "d100Shield");
    if (main) main.system.hand = "right";
    if (other && !(main && isTwoHanded(main))) other.system.hand = "left";
    for (const item of itemsWithoutHand(fighter)) item.system.hand = "none";
  },
};
