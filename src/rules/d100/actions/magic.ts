/** Spells and their energy. The book names the two actions; their numbers are house defaults. */
import { about, text } from "../../../engine/text.ts";
import { asMuchAsFits, FULL } from "../budget.ts";
import { defend } from "../combat/defence.ts";
import { bonus, energyLimit, energyOf, half, isMage } from "../derived/index.ts";
import { applyEffects, intentOf, isHarmful } from "../harm/item-effects.ts";
import { changeEnergy } from "../harm/energy.ts";
import { test } from "../rolls.ts";
import type { D100Fighter, D100Context, D100Use, Spell } from "../fields/index.ts";
import { note } from "../log.ts";
import { defineAction } from "./define.ts";
import { checkNoWall, effortOf, effortParam, itemChoice } from "./params.ts";

const spell = itemChoice("spell", text("d100.refused.noSpell"), ({ self }) => {
  const begun = self.system.casting?.spell;
  return self.items
    .filter((item): item is Spell => item.type === "d100Spell")
    .sort((a, b) => Number(b.id === begun) - Number(a.id === begun));
});

function halvesLeft(use: D100Use): number {
  const { id, system } = spell.of(use);
  const { casting } = use.self.system;
  return casting?.spell === id ? casting.halves : system.castingTime;
}

/** A spell of up to one full action is cast in one go; a longer one is carried from turn to turn. */
const halvesNow = (use: D100Use): number =>
  spell.of(use).system.castingTime > FULL ? asMuchAsFits(use.ctx, use.self, halvesLeft(use)) : halvesLeft(use);

function targetsOf(use: D100Use): D100Fighter[] {
  const { self, targets } = use;
  if (spell.of(use).system.range === 0) return [self];
  return targets.length > 0 ? targets : [isHarmful(spell.of(use)) ? use.target : self];
}

function applySpell(ctx: D100Context, self: D100Fighter, target: D100Fighter, item: Spell): void {
  const missile = item.system.missile && target !== self;
  ctx.tally("hit", target);
  const reaction = missile ? defend(ctx, { attacker: self, target, ranged: true }) : undefined;
  if (!reaction?.stopped) applyEffects(ctx, self, target, item, { missile, shield: reaction?.shield });
}

const castSpell = defineAction({
  id: "castSpell",
  group: "magic",
  rule: "magic",
  attack: true,
  intent: (use) => (spell.of(use).system.range === 0 ? undefined : intentOf(spell.of(use))),
  keeps: "casting",
  halves: halvesNow,
  targets: [0, 20],
  params: [spell.spread],
  offered: spell.any,
  check(use) {
    const { ctx, self } = use;
    const { system } = spell.of(use);
    if (energyOf(self, ctx.settings) < system.cost) ctx.limit(about("d100.refused.noEnergy", self));
    if (halvesNow(use) < halvesLeft(use)) return;
    const targets = targetsOf(use);
    if (targets.length > system.targets) ctx.limit(about("d100.refused.spellTargets", self, { n: system.targets }));
    for (const target of targets) {
      if (target === self) continue;
      if (!ctx.inReach(self, target, 1) && ctx.distance(self, target) > system.range)
        ctx.limit(about("d100.refused.outOfRange", target, { n: ctx.distance(self, target) }));
      checkNoWall(use, target);
    }
  },
  run(use, paid) {
    const { ctx, self } = use;
    const item = spell.of(use);
    const halves = halvesLeft(use) - paid;
    self.system.casting = halves > 0 ? { spell: item.id, halves } : null;
    note(ctx, self, "d100.step.casts", "magic", {
      args: { item: item.name },
      detail: halves > 0 ? text("d100.detail.halvesLeft", { n: halves }) : undefined,
    });
    if (halves > 0) return;
    if (item.system.cost > 0) changeEnergy(ctx, self, -Math.min(item.system.cost, self.system.energy.value));
    if (!test(ctx, self, "will", "spell", { label: item.name, value: item.system.modifier }).passed) return;
    for (const target of targetsOf(use)) applySpell(ctx, self, target, item);
  },
});

const missingEnergy = ({ ctx, self }: D100Use): number =>
  energyLimit(self, ctx.settings).total - self.system.energy.value;

const gatherEnergy = defineAction({
  id: "gatherEnergy",
  group: "magic",
  rule: "magic",
  halves: effortOf,
  params: [effortParam],
  offered: ({ self }) => isMage(self),
  check(use) {
    if (!isMage(use.self)) use.ctx.refuse(text("d100.refused.noSpell"));
    if (missingEnergy(use) <= 0) use.ctx.refuse(about("d100.refused.energyFull", use.self));
  },
  run(use, paid) {
    const { ctx, self } = use;
    const full = Math.floor(bonus(self, "will") * ctx.settings.gatherPerWill);
    changeEnergy(ctx, self, Math.min(missingEnergy(use), Math.max(1, paid === FULL ? full : half(full))));
  },
});

export const magicActions = [castSpell, gatherEnergy];
