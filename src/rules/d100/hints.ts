import type { Hints } from "../../engine/ruleset.ts";
import { type Label, text } from "../../engine/text.ts";
import { gaugesOf } from "./derived/summary.ts";
import type { D100, Gear, Spell } from "./fields/index.ts";

type Part = Label | false;

const TIMED = ["stun", "daze", "disorient", "blindness", "sleep"] as const;

function effects({ system }: Spell | Gear): Part[] {
  const { damage, penetration, bleeding, fatigue, painRelief, fatigueRelief, boost, resist } = system;
  const n = system.resistModifier;
  const trait = (id: string): Label => text(`d100.trait.${id}`);
  return [
    damage !== "0" && text("does.damage", { n: damage, kind: text(`d100.damageKind.${system.damageKind}`) }),
    damage !== "0" && penetration > 0 && text("does.penetration", { n: penetration }),
    bleeding !== "none" && text(`does.bleeding.${bleeding}`),
    ...TIMED.map((id) => system[id] > 0 && text("does.rounds", { what: text(`d100.field.${id}`), n: system[id] })),
    fatigue > 0 && text("does.fatigue", { n: fatigue }),
    system.prone && text("d100.field.prone"),
    painRelief !== "0" && text("does.painRelief", { n: painRelief }),
    fatigueRelief > 0 && text("does.fatigueRelief", { n: fatigueRelief }),
    system.stopsBleeding && text("d100.field.stopsBleeding"),
    system.clearsHead && text("d100.field.clearsHead"),
    boost !== "none" &&
      text("does.rounds", {
        what: text("does.boost", { what: trait(boost), n: system.boostValue }),
        n: system.boostRounds,
      }),
    resist !== "none" &&
      text("does.resist", { what: n === 0 ? trait(resist) : text("does.boost", { what: trait(resist), n }) }),
  ];
}

const casting = ({ system: { range, area, areaShape, targets, cost } }: Spell): Part[] => [
  area > 0 && text("does.area", { shape: text(`area.shape.${areaShape}`), n: area }),
  area === 0 && targets > 1 && text("does.targets", { n: targets }),
  range > 0 && text("does.range", { n: range }),
  range + area === 0 && text("does.self"),
  cost > 0 && text("does.energy", { n: cost }),
];

export const hints: Hints<D100> = {
  pools(fighter, settings) {
    const { energy } = gaugesOf(fighter, settings);
    return energy?.max ? [{ label: text("d100.field.energy.label"), left: energy.value, of: energy.max }] : [];
  },
  likelyActions({ system: { grapple } }) {
    if (!grapple) return [];
    return grapple.holding ? ["grappleHurt", grapple.chokes > 0 ? "choke" : "takeDown"] : ["breakFree", "slipFree"];
  },
  effectsOf(item) {
    if (item.type !== "d100Spell" && item.type !== "d100Gear") return undefined;
    return [...effects(item), ...(item.type === "d100Spell" ? casting(item) : [])].filter((part) => part !== false);
  },
};
