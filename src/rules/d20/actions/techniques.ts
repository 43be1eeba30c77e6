/** Each technique as an action, offered by the weapons in hand. */
import type { Param } from "../../../engine/action.ts";
import { optionsOf } from "../../../engine/answers.ts";
import { inFight, picked } from "../../../engine/params.ts";
import { text } from "../../../engine/text.ts";
import { runAttackAction } from "../combat/attack-action.ts";
import type { AttackAction, Blow } from "../combat/blow.ts";
import { checkAttackAction, targetsOf } from "../combat/targets.ts";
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
import { addPending } from "../harm/conditions.ts";
import { draw } from "../hands.ts";
import { note } from "../log.ts";
import {
  type Consumable,
  type D20,
  type D20Action,
  type D20Context,
  type D20Use,
  MELEE_TECHNIQUES,
  type MeleeTechnique,
  type TechniqueId,
  TECHNIQUES,
  type Weapon,
} from "../fields/index.ts";
import { TECHNIQUE_RULES } from "../combat/techniques.ts";
import { attackActionOf, weaponOf } from "./attacks.ts";
import { coat } from "./consumables.ts";
import { defineAction, type ActionDefinition } from "./define.ts";
import { besideParam, itemChoice } from "./params.ts";
import { demoralising } from "./special.ts";
import { occasionOfBlow } from "../combat/occasion.ts";

/** The targets of a technique that Reach Strike or Delayed Swing delivers. No such technique has more than three. */
const CARRIED_TARGETS = [1, 3] as const;

const blowOf = (technique: TechniqueId): Blow => ({
  ...TECHNIQUE_RULES[technique].blow,
  technique,
  action: "technique",
  name: text(`d20.technique.${technique}`),
  range: rangeOfTechnique(technique),
});

const weaponsFor = ({ ctx, self }: D20Use, id: TechniqueId): Weapon[] =>
  readyWeapons(self, ctx.settings, rangeOfTechnique(id)).filter((weapon) => knowsTechnique(self, weapon, id, ctx));

const poisonOf = ({ self }: AttackAction): Consumable | undefined =>
  usableConsumables(self).find(({ system }) => system.kind === "poison");

function checkTechnique(ctx: D20Context, attack: AttackAction): void {
  if (attack.blow.coats && !poisonOf(attack)) ctx.refuse(text("d20.refused.noPoison"));
  checkAttackAction(ctx, attack);
}

function runTechnique(ctx: D20Context, attack: AttackAction): void {
  const poison = attack.blow.coats && poisonOf(attack);
  if (poison && attack.weapon) coat(ctx, attack.self, attack.weapon, poison);
  runAttackAction(ctx, attack);
}

const attacking = (attack: (use: D20Use) => AttackAction): Pick<ActionDefinition, "attack" | "check" | "run"> => ({
  attack: true,
  check: (use) => checkTechnique(use.ctx, attack(use)),
  run: (use) => runTechnique(use.ctx, attack(use)),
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

function reaching(use: D20Use): AttackAction {
  const { ctx, self } = use;
  const reach = Math.max(reachOf(weaponOf(use), ctx.settings, "melee"), movement(self, ctx.settings, ctx).total / 2);
  return attackActionOf(use, { ...blowOf(carriedOf(use)), reach });
}

type TechniqueAction = Pick<ActionDefinition, "run"> & Partial<ActionDefinition>;

const reachStrike: TechniqueAction = {
  ...attacking(reaching),
  targets: CARRIED_TARGETS,
  params: [carriedParam],
  run(use) {
    runTechnique(use.ctx, reaching(use));
    addPending(use.ctx, use.self, "reachStrike");
  },
};

const delayedSwing: TechniqueAction = {
  params: [carriedParam],
  offered: inFight,
  run(use) {
    const { ctx, self } = use;
    const technique = carriedOf(use);
    draw(ctx, self, weaponOf(use));
    self.system.stance.delayed = { technique, weapon: use.pick("weapon"), round: ctx.fight?.round ?? 0 };
    note(ctx, self, "d20.log.delays", "reactions", { args: { name: text(`d20.technique.${technique}`) } });
  },
};

/** Draws the weapon first: a technique needs it in hand even if it makes no attack. */
const drawing = (definition: TechniqueAction): TechniqueAction => ({
  ...definition,
  run(use) {
    draw(use.ctx, use.self, weaponOf(use));
    definition.run(use);
  },
});

function actionOf(id: TechniqueId): TechniqueAction {
  if (id === "reachStrike") return reachStrike;
  if (id === "delayedSwing") return delayedSwing;
  if (id === "menacingBlows") return drawing(demoralising);
  const { readies } = TECHNIQUE_RULES[id];
  if (readies) return drawing({ run: ({ ctx, self }) => addPending(ctx, self, readies) });
  const blow = blowOf(id);
  const params = blow.range === "ranged" ? [besideParam] : [];
  return { ...attacking((use) => attackActionOf(use, blow)), targets: targetsOf(blow), params };
}

function technique(id: TechniqueId): D20Action {
  const { cost } = TECHNIQUE_RULES[id];
  const { params = [], offered, ...definition } = actionOf(id);
  const blow = blowOf(id);
  const carries = params.includes(carriedParam);
  const weapon = itemChoice("weapon", text("d20.refused.noWeaponFor"), (use) => weaponsFor(use, id));
  const pool = rangeOfTechnique(id) === "melee" ? "stamina" : "focus";
  return defineAction({
    id,
    group: "technique",
    rule: "techniques",
    params: [weapon.param, ...params],
    price: (use): Price => ({
      cost: "attack",
      pool,
      amount: cost + (carries ? TECHNIQUE_RULES[carriedOf(use)].cost : 0),
      occasion: occasionOfBlow(blow, weaponOf(use)),
    }),
    offered: (use) => weapon.any(use) && (offered?.(use) ?? true),
    ...definition,
  });
}

function delayedAttack(use: D20Use): AttackAction {
  const { ctx, self } = use;
  const { delayed } = self.system.stance;
  if (!delayed || delayed.round !== ctx.fight?.round) return ctx.refuse(text("d20.refused.nothingDelayed"));
  const weapon = weaponsInHand(self, ctx.settings, "melee").find(({ id }) => id === delayed.weapon);
  return attackActionOf(use, blowOf(delayed.technique), weapon ?? ctx.refuse(text("d20.refused.noWeaponFor")));
}

export const releaseSwing = defineAction({
  id: "releaseSwing",
  group: "attack",
  rule: "reactions",
  attack: true,
  targets: CARRIED_TARGETS,
  price: "reaction",
  offered: ({ ctx, self }) => ctx.fight !== null && self.system.stance.delayed?.round === ctx.fight.round,
  check(use) {
    if (use.self.system.turn.defendsAll) use.ctx.limit(text("d20.refused.defendsAll"));
    checkTechnique(use.ctx, delayedAttack(use));
  },
  run(use) {
    const attack = delayedAttack(use);
    use.self.system.stance.delayed = null;
    runTechnique(use.ctx, attack);
  },
});

export const techniqueActions = TECHNIQUES.map(technique);
