/** Spells and their energy. The book names the two actions; their numbers are house defaults. */
import { aimedArea, caughtIn, checkAim, logCaught, placeArea, type PlacedArea } from "../../../engine/map/areas.ts";
import { areaFrom } from "../../../engine/map/fields.ts";
import type { Place } from "../../../engine/map/geometry.ts";
import type { Area } from "../../../engine/map/scene-map.ts";
import { hasLineTo } from "../../../engine/map/walls.ts";
import { areEnemies } from "../../../engine/state.ts";
import { about, text } from "../../../engine/text.ts";
import { noticeEachOther } from "../awareness.ts";
import { asMuchAsFits, FULL } from "../budget.ts";
import { defend } from "../combat/defence.ts";
import { bonus, energyLimit, energyOf, figureOf, half, isMage, priceOf } from "../derived/index.ts";
import { applyEffects, intentOf, isHarmful } from "../harm/item-effects.ts";
import { changeEnergy } from "../harm/energy.ts";
import { outcomeOf, testOn } from "../rolls.ts";
import type { D100Context, D100Fighter, D100Occasion, D100Use, Spell } from "../fields/index.ts";
import { note } from "../log.ts";
import { defineAction } from "./define.ts";
import { effortOf, effortParam, itemChoice } from "./params.ts";
import { amended } from "../harm/gauges.ts";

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

const areaOf = ({ system }: Spell): Area | undefined => areaFrom(system, system.range);

/** A circle with no range lies around the caster, and is not aimed. */
const isAroundCaster = ({ system }: Spell): boolean => system.range === 0 && system.areaShape === "circle";

function placedArea(use: D100Use): PlacedArea | undefined {
  const { ctx, self } = use;
  const area = areaOf(spell.of(use));
  if (!isAroundCaster(spell.of(use))) return aimedArea(ctx, self, area);
  return area && ctx.map && self.place ? placeArea(area, self.place, { bearing: 0 }) : undefined;
}

/** A harmful area spares its caster, and any other passes over enemies. With no map the targets are named. */
function targetsOf(use: D100Use): D100Fighter[] {
  const { ctx, self, targets } = use;
  const item = spell.of(use);
  const placed = placedArea(use);
  const isReached = (one: D100Fighter): boolean => (isHarmful(item) ? one !== self : !areEnemies(self, one));
  if (placed) return caughtIn(ctx, self, placed).filter((one) => !one.system.dead && isReached(one));
  if (item.system.range === 0 && item.system.area === 0) return [self];
  return targets.length > 0 ? targets : [isHarmful(item) ? use.target : self];
}

function checkTargets(use: D100Use): void {
  const { ctx, self } = use;
  const { system } = spell.of(use);
  const area = areaOf(spell.of(use));
  if (area && (ctx.command.aim || placedArea(use)))
    return isAroundCaster(spell.of(use)) ? undefined : checkAim(ctx, self, area);
  const targets = targetsOf(use);
  if (!area && targets.length > system.targets)
    ctx.limit(about("d100.refused.spellTargets", self, { n: system.targets }));
  const cast = figureOf(self, "range", { ...castingOf(spell.of(use)), ctx }, system.range);
  const range = system.area + (system.areaShape === "circle" || !area ? cast : 0);
  for (const target of targets) {
    if (target === self) continue;
    if (!ctx.inReach(self, target, 1) && ctx.distance(self, target) > range)
      ctx.limit(about("d100.refused.outOfRange", target, { n: ctx.distance(self, target) }));
    if (!hasLineTo(ctx, self, target)) ctx.limit(text("d100.refused.wall"));
  }
}

const castingOf = (item: Spell): D100Occasion => ({
  item,
  range: "magic",
  action: "castSpell",
  damageKind: item.system.damageKind,
});

const costOf = (use: D100Use): number =>
  priceOf(use.ctx, use.self, "energy", spell.of(use).system.cost, castingOf(spell.of(use)));

function applySpell(
  ctx: D100Context,
  self: D100Fighter,
  target: D100Fighter,
  item: Spell,
  cast: D100Occasion,
  from?: Place,
): void {
  const missile = item.system.missile && target !== self;
  ctx.tally("hit", target);
  const occasion = { ...cast, other: target };
  const reaction = missile ? defend(ctx, { attacker: self, target, ranged: true, occasion }) : undefined;
  if (!reaction?.stopped) applyEffects(ctx, self, target, item, { missile, from, shield: reaction?.shield, occasion });
}

const castSpell = defineAction({
  id: "castSpell",
  group: "magic",
  rule: "magic",
  attack: true,
  intent: (use) => (spell.of(use).system.range + spell.of(use).system.area === 0 ? undefined : intentOf(spell.of(use))),
  affects: targetsOf,
  area: (use) => (isAroundCaster(spell.of(use)) ? undefined : areaOf(spell.of(use))),
  keeps: "casting",
  halves: halvesNow,
  targets: [0, 20],
  params: [spell.spread],
  offered: spell.any,
  check(use) {
    const { ctx, self } = use;
    if (energyOf(self, ctx.settings) < costOf(use)) ctx.limit(about("d100.refused.noEnergy", self));
    if (halvesNow(use) >= halvesLeft(use)) checkTargets(use);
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
    changeEnergy(ctx, self, -Math.min(costOf(use), self.system.energy.value));
    const occasion = { ...castingOf(item), ctx };
    const tested = testOn(ctx, self, "will", "spell", occasion, { label: item.name, value: item.system.modifier });
    if (!tested.passed) return;
    const from = placedArea(use)?.origin;
    const targets = targetsOf(use);
    if (from) logCaught(ctx, targets);
    for (const target of targets) {
      if (from && isHarmful(item)) noticeEachOther(ctx, self, target);
      applySpell(ctx, self, target, item, outcomeOf(occasion, tested), from);
    }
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
    const gathered = amended(ctx, self, "gained", "energy", Math.max(1, paid === FULL ? full : half(full)));
    changeEnergy(ctx, self, Math.min(missingEnergy(use), gathered));
  },
});

export const magicActions = [castSpell, gatherEnergy];
