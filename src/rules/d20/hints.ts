import type { Hints } from "../../engine/ruleset.ts";
import { type Label, text } from "../../engine/text.ts";
import { gaugesOf } from "./derived/summary.ts";
import { type D20, POOLS, type Spell, type Technique } from "./fields/index.ts";

type Part = Label | false;

const applies = (id: string): Part => id !== "none" && text("does.applies", { what: text(`d20.effect.${id}`) });

function spellEffects({ system }: Spell): Part[] {
  const { kind, noDamage, damage, accuracy, health, cures, area, range } = system;
  const type = text(`d20.damageType.${system.damageType}`);
  return [
    kind === "attack" && !noDamage && text(damage ? "does.magicPlus" : "does.magic", { kind: type, n: damage }),
    kind === "attack" && accuracy !== 0 && text("does.accuracy", { n: accuracy }),
    health > 0 && text("does.heals", { n: health }),
    applies(system.effect),
    cures !== "none" && text("does.cures", { what: text(`d20.effect.${cures}`) }),
    area > 0 && text("does.area", { shape: text(`area.shape.${system.areaShape}`), n: area }),
    range !== null && range > 0 && text("does.range", { n: range }),
  ];
}

const techniqueEffects = ({ system: { blow } }: Technique): Part[] => [
  blow.hit !== 0 && text("does.accuracy", { n: blow.hit }),
  blow.bonus !== 0 && text("does.bonus", { n: blow.bonus }),
  blow.targets > 1 && text("does.targets", { n: blow.targets }),
  applies(blow.effect),
];

export const hints: Hints<D20> = {
  pools(fighter) {
    const gauges = gaugesOf(fighter);
    return POOLS.flatMap((pool) => {
      const gauge = gauges[pool];
      return gauge?.max ? { label: text(`d20.gauge.${pool}`), left: gauge.value, of: gauge.max } : [];
    });
  },
  likelyActions({ system: { grapple } }) {
    if (!grapple) return [];
    return grapple.role === "held" ? ["breakFree"] : ["strikeHeld", "keepHold"];
  },
  effectsOf(item) {
    const parts =
      item.type === "d20Spell" ? spellEffects(item) : item.type === "d20Technique" && techniqueEffects(item);
    return parts ? parts.filter((part) => part !== false) : undefined;
  },
};
