/** Each technique as an action, offered by the weapons in hand. */
import type { Param } from "../../../engine/action.ts";
import { optionsOf } from "../../../engine/oracle.ts";
import { text } from "../../../engine/text.ts";
import { runAssault } from "../attack/assault.ts";
import type { Blow } from "../attack/blow.ts";
import { type Assault, checkAssault, targetsOf } from "../attack/reach.ts";
import type { Price } from "../budget.ts";
import {
  knowsTechnique,
  movement,
  rangeOfTechnique,
  reachOf,
  readyWeapons,
  techniquesOf,
  usableConsumables,
  weaponsInHand,
} from "../derived/index.ts";
import { addPending } from "../effects.ts";
import { draw } from "../hands.ts";
import { note } from "../note.ts";
import {
  type Consumable,
  type D20,
  type D20Action,
  type D20Table,
  type D20Use,
  MELEE_TECHNIQUES,
  type MeleeTechnique,
  type TechniqueId,
  TECHNIQUES,
  type Weapon,
} from "../shapes/index.ts";
import { TECHNIQUE_RULES } from "../technique-rules.ts";
import { assaultOf, weaponOf } from "./attacks.ts";
import { coat } from "./consumables.ts";
import { besideParam, deed, type Deed, inFight, itemOption, picked } from "./define.ts";
import { demoralising } from "./special.ts";

/** The most that a carried technique can take. */
const CARRIED_TARGETS = [1, 3] as const;

const blowOf = (technique: TechniqueId): Blow => ({
  ...TECHNIQUE_RULES[technique].blow,
  technique,
  name: text(`d20.technique.${technique}`),
  range: rangeOfTechnique(technique),
});

const weaponsFor = ({ t, self }: D20Use, id: TechniqueId): Weapon[] =>
  readyWeapons(self, t.settings, rangeOfTechnique(id)).filter((weapon) => knowsTechnique(self, weapon, id));

const poisonOf = ({ self }: Assault): Consumable | undefined =>
  usableConsumables(self).find(({ system }) => system.kind === "poison");

function checkTechnique(t: D20Table, assault: Assault): void {
  if (assault.blow.coats && !poisonOf(assault)) t.refuse(text("d20.refused.noPoison"));
  checkAssault(t, assault);
}

function runTechnique(t: D20Table, assault: Assault): void {
  const poison = assault.blow.coats && poisonOf(assault);
  if (poison && assault.weapon) coat(t, assault.self, assault.weapon, poison);
  runAssault(t, assault);
}

const attacking = (assault: (use: D20Use) => Assault): Pick<Deed, "attack" | "check" | "run"> => ({
  attack: true,
  check: (use) => checkTechnique(use.t, assault(use)),
  run: (use) => runTechnique(use.t, assault(use)),
});

const carriedParam: Param<D20> = {
  name: "technique",
  kind: "pick",
  prompt: true,
  none: text("d20.refused.nothingToCarry"),
  options(use) {
    const weapon = weaponOf(use);
    const known = weapon ? techniquesOf(use.self, weapon) : [];
    return optionsOf(
      "d20.technique",
      known.filter((id) => rangeOfTechnique(id) === "melee" && TECHNIQUE_RULES[id].blow),
    );
  },
};
const carriedOf = (use: D20Use): MeleeTechnique => picked(use, "technique", MELEE_TECHNIQUES);

function reaching(use: D20Use): Assault {
  const { t, self } = use;
  const reach = Math.max(reachOf(weaponOf(use), t.settings, "melee"), movement(self, t.settings).total / 2);
  return assaultOf(use, { ...blowOf(carriedOf(use)), reach });
}

type Particulars = Pick<Deed, "run"> & Partial<Deed>;

const reachStrike: Particulars = {
  ...attacking(reaching),
  targets: CARRIED_TARGETS,
  params: [carriedParam],
  run(use) {
    runTechnique(use.t, reaching(use));
    addPending(use.t, use.self, "reachStrike");
  },
};

const delayedSwing: Particulars = {
  params: [carriedParam],
  offered: inFight,
  run(use) {
    const { t, self } = use;
    const technique = carriedOf(use);
    draw(t, self, weaponOf(use));
    self.system.stance.delayed = { technique, weapon: use.pick("weapon"), round: t.fight?.round ?? 0 };
    note(t, self, "delays", "reactions", { args: { name: text(`d20.technique.${technique}`) } });
  },
};

/** A technique that strikes no blow still needs its weapon in hand. */
const drawing = (particulars: Particulars): Particulars => ({
  ...particulars,
  run(use) {
    draw(use.t, use.self, weaponOf(use));
    particulars.run(use);
  },
});

function particularsOf(id: TechniqueId): Particulars {
  if (id === "reachStrike") return reachStrike;
  if (id === "delayedSwing") return delayedSwing;
  if (id === "menacingBlows") return drawing(demoralising);
  const { readies } = TECHNIQUE_RULES[id];
  if (readies) return drawing({ run: ({ t, self }) => addPending(t, self, readies) });
  const blow = blowOf(id);
  const params = blow.range === "ranged" ? [besideParam] : [];
  return { ...attacking((use) => assaultOf(use, blow)), targets: targetsOf(blow), params };
}

function technique(id: TechniqueId): D20Action {
  const { cost } = TECHNIQUE_RULES[id];
  const { params = [], offered, ...particulars } = particularsOf(id);
  const carries = params.includes(carriedParam);
  const weapon: Param<D20> = {
    name: "weapon",
    kind: "pick",
    none: text("d20.refused.noWeaponFor"),
    options: (use) => weaponsFor(use, id).map(itemOption),
  };
  const pool = rangeOfTechnique(id) === "melee" ? "stamina" : "focus";
  return deed({
    id,
    group: "technique",
    rule: "techniques",
    params: [weapon, ...params],
    price: (use): Price => ({
      cost: "attack",
      pool,
      amount: cost + (carries ? TECHNIQUE_RULES[carriedOf(use)].cost : 0),
    }),
    offered: (use) => weaponsFor(use, id).length > 0 && (offered?.(use) ?? true),
    ...particulars,
  });
}

function delayedAssault(use: D20Use): Assault {
  const { t, self } = use;
  const { delayed } = self.system.stance;
  if (!delayed || delayed.round !== t.fight?.round) return t.refuse(text("d20.refused.nothingDelayed"));
  const weapon = weaponsInHand(self, t.settings, "melee").find(({ id }) => id === delayed.weapon);
  return assaultOf(use, blowOf(delayed.technique), weapon ?? t.refuse(text("d20.refused.noWeaponFor")));
}

export const releaseSwing = deed({
  id: "releaseSwing",
  group: "attack",
  rule: "reactions",
  attack: true,
  targets: CARRIED_TARGETS,
  price: "reaction",
  offered: ({ t, self }) => t.fight !== null && self.system.stance.delayed?.round === t.fight.round,
  check(use) {
    if (use.self.system.turn.defendsAll) use.t.limit(text("d20.refused.defendsAll"));
    checkTechnique(use.t, delayedAssault(use));
  },
  run(use) {
    const assault = delayedAssault(use);
    use.self.system.stance.delayed = null;
    runTechnique(use.t, assault);
  },
});

export const techniques = TECHNIQUES.map(technique);
