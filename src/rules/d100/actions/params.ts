/** Parameters and checks that many actions share. */
import { bearing } from "../../../engine/map/geometry.ts";
import { checkWithinReach } from "../../../engine/dropped-items.ts";
import { type Option, optionsOf } from "../../../engine/answers.ts";
import { type Term, term } from "../../../engine/modifiers.ts";
import { chooseItem, type ItemChoice } from "../../../engine/params.ts";
import { areEnemies } from "../../../engine/state.ts";
import { isBehind } from "../../../engine/map/facing.ts";
import { isWalledOff } from "../../../engine/map/walls.ts";
import { about, text, type Text } from "../../../engine/text.ts";
import { hasSneakedUp } from "../awareness.ts";
import type { Attack } from "../combat/attack.ts";
import {
  bodyAmong,
  bodyOf,
  canGrip,
  fist,
  freeHand,
  hasFlag,
  hasLocation,
  hasNaturalWeapon,
  hasSpareHand,
  heldItems,
  type Holdable,
  isHelpless,
  isMelee,
  isOverloaded,
  isReady,
  itemName,
  locationOptions,
  mustCrawl,
  notInHands,
  reachOf,
  soundHands,
  weaponsInHand,
} from "../derived/index.ts";
import { handsFor, takeInHand } from "../hands.ts";
import {
  type D100,
  type D100Fighter,
  type D100Item,
  type D100Param,
  type D100Use,
  type Location,
  type Weapon,
} from "../fields/index.ts";

const itemOrFist = (item: D100Item): Option => ({ id: item.id, label: itemName(item) });

/** The engine's choice of an item, in which the fist has a translated name. */
export const itemChoice = <T extends D100Item>(
  name: string,
  none: Text,
  list: (use: D100Use) => T[],
): ItemChoice<D100, T> => chooseItem(name, none, list, itemOrFist);

/** The weapons to offer: those in hand (unused this round first), then the fist, then the stowed ones. */
export function weaponChoices({ ctx, self }: D100Use, wanted: (weapon: Weapon) => boolean): Weapon[] {
  const { attacks } = self.system.turn;
  const held = heldItems(self);
  const ready = weaponsInHand(self, held).filter(wanted);
  if (attacks.length > 0 && ready.length > 1)
    ready.sort((a, b) => Number(attacks.includes(a.id)) - Number(attacks.includes(b.id)));
  const bare = fist(ctx.settings);
  if (wanted(bare) && (ready.length === 0 ? hasSpareHand(self) : freeHand(self, held))) ready.push(bare);
  for (const item of notInHands(self, held)) if (item.type === "d100Weapon" && wanted(item)) ready.push(item);
  return ready;
}

export const meleeWeapon = itemChoice("weapon", text("d100.refused.noWeapon"), (use) => weaponChoices(use, isMelee));

export function checkWeapon({ ctx, self }: D100Use, weapon: Weapon): void {
  if (isReady(self, weapon)) return;
  if (handsFor(self, weapon).length === 0) ctx.refuse(about("d100.refused.noHands", self));
  if (weapon.system.dropped) checkWithinReach(ctx, self, weapon);
  if (ctx.isFighting(self) && (weapon.system.dropped || !hasFlag(self, "quickDraw")))
    ctx.limit(about("d100.refused.notInHand", self, { item: weapon.name }));
}

/** Takes the weapon in hand at no cost. `checkWeapon` has already decided whether that is allowed. */
export function draw({ ctx, self }: D100Use, weapon: Weapon): Weapon {
  const hand = isReady(self, weapon) ? undefined : handsFor(self, weapon)[0];
  return hand ? takeInHand(ctx, self, weapon, hand) : weapon;
}

/** Requires one working hand, which need not be empty. */
export function checkHand({ ctx, self }: D100Use): void {
  if (soundHands(self).length === 0) ctx.refuse(about("d100.refused.noHands", self));
}

/** Requires something to grab with: a free hand, jaws or claws. */
export function checkGrip({ ctx, self }: D100Use): void {
  if (!canGrip(self)) ctx.refuse(about("d100.refused.noHands", self));
  if (!freeHand(self) && !hasNaturalWeapon(self)) ctx.limit(about("d100.refused.noFreeHand", self));
}

export function checkNeck({ ctx }: D100Use, victim: D100Fighter): void {
  if (!hasLocation(bodyOf(victim), "head")) ctx.refuse(about("d100.refused.noNeck", victim));
}

export function checkOther({ ctx, self, target }: D100Use): void {
  if (target === self) ctx.refuse(text("d100.refused.self"));
  if (target.system.dead) ctx.refuse(about("d100.refused.dead", target));
}

export function checkNoWall({ ctx, self }: D100Use, target: D100Fighter): void {
  if (isWalledOff(ctx, self, target)) ctx.limit(text("d100.refused.wall"));
}

export function checkReach(use: D100Use, reach = 1): void {
  const { ctx, self, target } = use;
  checkOther(use);
  if (!ctx.inReach(self, target, reach))
    ctx.limit(about("d100.refused.outOfReach", target, { n: ctx.distance(self, target) }));
  checkNoWall(use, target);
}

export function checkStrike(use: D100Use, weapon: Weapon): void {
  checkWeapon(use, weapon);
  checkReach(use, reachOf(use.self, weapon, use.ctx));
}

export function checkNotProne({ ctx, self }: D100Use): void {
  if (self.system.posture === "prone" || mustCrawl(self)) ctx.limit(about("d100.refused.notStanding", self));
}

export function checkStanding({ ctx, self }: D100Use): void {
  if (self.system.posture !== "standing" || mustCrawl(self)) ctx.limit(about("d100.refused.notStanding", self));
}

/** Checks that the fighter can charge or sprint. */
export function checkCanRun(use: D100Use): void {
  const { ctx, self } = use;
  checkStanding(use);
  if (self.system.turn.advancing) ctx.limit(text("d100.refused.advancing"));
  if (isOverloaded(self, ctx.settings)) ctx.limit(about("d100.refused.tooLaden", self));
}

/**
 * The fighter to help: the target, or else the actor. An active enemy is ignored, since they are usually just still
 * targeted from the last attack.
 */
export function patientOf({ ctx, self, targets: [target] }: D100Use): D100Fighter {
  return !target || (areEnemies(self, target) && ctx.isFighting(target) && !isHelpless(target)) ? self : target;
}

export function checkPatient(use: D100Use, patient = patientOf(use)): void {
  if (patient === use.self) return;
  if (use.ctx.isFighting(use.self)) checkReach(use);
  else checkOther(use);
}

/**
 * Builds the actor's attack on the target, and ends the actor's sneaking. The action needs `keeps: "sneak"`, or the
 * sneaking ends before this reads it.
 */
export function attackOf(use: D100Use, item: Holdable, ...terms: Term[]): Attack {
  const attack = {
    attacker: use.self,
    target: use.target,
    item,
    terms,
    unseen: hasSneakedUp(use.self, use.target),
    behind: use.flag("behind"),
  };
  use.self.system.sneak = null;
  return attack;
}

/** The id of the weapon that the fighter has already attacked with this round. Shields do not count. */
export function earlierWeapon({ ctx, self }: D100Use): string | undefined {
  const { attacks } = self.system.turn;
  if (attacks.length === 0 || !ctx.isFighting(self)) return undefined;
  return attacks.find((used) => !self.items.some(({ id, type }) => id === used && type === "d100Shield"));
}

export function countAttack({ ctx, self, target }: D100Use, item: D100Item): void {
  if (!ctx.isFighting(self)) return;
  self.system.turn.attacks.push(item.id);
  self.system.turn.target = target.id;
}

export const behindParam: D100Param = {
  name: "behind",
  kind: "flag",
  initial: ({ self, targets: [target] }) => (target && isBehind(self, target)) ?? false,
};

export const locationParam = (first: Location): D100Param => ({
  name: "location",
  kind: "pick",
  prompt: true,
  options: ({ targets }) =>
    locationOptions(bodyAmong(targets)).sort((a, b) => Number(b.id === first) - Number(a.id === first)),
});

const DIFFICULTIES = {
  trivial: 60,
  elementary: 50,
  simple: 40,
  easy: 30,
  routine: 20,
  ordinary: 10,
  standard: 0,
  tricky: -10,
  difficult: -20,
  hard: -30,
  arduous: -40,
  punishing: -50,
  hellish: -60,
};
const LADDER = Object.entries(DIFFICULTIES).map(([name, value]) => ({
  id: String(value),
  label: text("d100.difficulty.step", { name: text(`d100.difficulty.${name}`), value }),
}));
const STANDARD_FIRST = [...LADDER.filter(({ id }) => id === "0"), ...LADDER.filter(({ id }) => id !== "0")];

/** The id of each difficulty option is its modifier. */
export const difficultyParam: D100Param = { name: "difficulty", kind: "pick", options: () => STANDARD_FIRST };
export const difficultyTerm = (use: D100Use): Term => term("d100.modifier.difficulty", use.number("difficulty"));

export const directionParam = (towards: (use: D100Use) => D100Fighter | undefined): D100Param => ({
  name: "direction",
  kind: "number",
  min: 0,
  max: 360,
  initial(use) {
    const [from, to] = [use.self.place, use.ctx.command.aim ?? towards(use)?.place];
    if (to && "bearing" in to) return Math.round(to.bearing + 360) % 360;
    return from && to ? Math.round(bearing(from, to)) : 0;
  },
});

/** Picks a half or a full action. The default is the most that the turn still allows. */
export const effortParam: D100Param = {
  name: "effort",
  kind: "pick",
  options: ({ ctx, self }) =>
    optionsOf("d100.cost", ctx.isFighting(self) && self.system.turn.halves === 1 ? ["half", "full"] : ["full", "half"]),
};
export const effortOf = (use: D100Use): number => ["free", "half", "full"].indexOf(use.pick("effort"));
