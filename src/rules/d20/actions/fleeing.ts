/** Running from the fight: a contest against each enemy who can stop it. */
import { angleBetween, bearing } from "../../../engine/map/geometry.ts";
import { modifier } from "../../../engine/modifiers.ts";
import { optionsOf } from "../../../engine/answers.ts";
import { inFight } from "../../../engine/params.ts";
import { areEnemies } from "../../../engine/state.ts";
import { mention, text } from "../../../engine/text.ts";
import { isWalledOff } from "../../../engine/map/walls.ts";
import { surroundingsAt } from "../../../engine/map/zones.ts";
import { onMap } from "../distance.ts";
import { endGrapple, isHeld, stopGuarding } from "../links.ts";
import { contest, roll } from "../rolls.ts";
import { canFire, hasNature, isAble, isGrounded, movement, reachOf, weaponsInHand } from "../derived/index.ts";
import { note } from "../log.ts";
import type { D20Fighter, D20Context, D20Use } from "../fields/index.ts";
import { checkMobile } from "../combat/travel.ts";
import { defineAction } from "./define.ts";

const COMPASS = ["north", "northEast", "east", "southEast", "south", "southWest", "west", "northWest"];
/** Degrees either side of the runner's line within which an enemy is in the way. */
const IN_THE_WAY = 45.5;
const DISTANCE_MODIFIER = 5;

interface Pursuer {
  enemy: D20Fighter;
  attribute: "ref" | "per" | "mag";
}

/** The attribute that an enemy rolls to stop the runner from afar. With both a shot and magic, it is the higher one. */
function aimOf(ctx: D20Context, enemy: D20Fighter, runner: D20Fighter): "per" | "mag" | undefined {
  const can = (range: "ranged" | "magic"): boolean =>
    weaponsInHand(enemy, ctx.settings, range).some(
      (weapon) => canFire(enemy, weapon) && ctx.inReach(enemy, runner, reachOf(weapon, ctx.settings, range)),
    );
  const { per, mag } = enemy.system.attributes;
  if (can("magic") && (mag > per || !can("ranged"))) return "mag";
  return can("ranged") ? "per" : undefined;
}

function inTheWay(use: D20Use, enemies: D20Fighter[]): D20Fighter[] {
  const { self, targets } = use;
  const direction = use.pick("direction");
  if (direction === "through") return targets.length > 0 ? enemies.filter((one) => targets.includes(one)) : enemies;
  const [from, nearest] = [self.place, enemies[0]?.place];
  if (!from || !nearest) return [];
  const heading = direction === "away" ? bearing(nearest, from) : COMPASS.indexOf(direction) * 45;
  return enemies.filter(({ place }) => place && angleBetween(heading, bearing(from, place)) <= IN_THE_WAY);
}

/** Behind glass, say, an enemy can neither follow nor shoot. */
const isSealedOff = (ctx: D20Context, enemy: D20Fighter, self: D20Fighter): boolean =>
  isWalledOff(ctx, enemy, self) && isWalledOff(ctx, enemy, self, "move");

function pursuersOf(use: D20Use): Pursuer[] {
  const { ctx, self, targets } = use;
  const enemies = ctx
    .everyone()
    .filter((other) => areEnemies(self, other) && isAble(other) && !isHeld(ctx, other) && ctx.isFighting(other))
    .filter((enemy) => !isWalledOff(ctx, enemy, self, "sight") && !isSealedOff(ctx, enemy, self))
    .sort(
      (a, b) =>
        ctx.distance(self, a) - ctx.distance(self, b) || Number(targets.includes(b)) - Number(targets.includes(a)),
    );
  const upright = enemies.filter((enemy) => !isGrounded(enemy));
  const blocking = inTheWay(use, upright);
  const chasing = hasNature(self, "flying") ? [] : blocking.length > 0 ? blocking : upright.slice(0, 1);
  return enemies.flatMap((enemy) => {
    const chases = chasing.includes(enemy);
    // An enemy who blocks the runner's way has no time to aim.
    const aim =
      (chases && blocking.includes(enemy)) || isWalledOff(ctx, enemy, self) ? undefined : aimOf(ctx, enemy, self);
    return [chases && ("ref" as const), aim].flatMap((attribute) => (attribute ? [{ enemy, attribute }] : []));
  });
}

function outruns(use: D20Use, { enemy, attribute }: Pursuer): boolean {
  const { ctx, self } = use;
  const moves = ctx.distance(self, enemy) / movement(self, ctx.settings, ctx).total;
  const band = moves <= 1 ? -1 : moves <= 2 ? 0 : 1;
  const term =
    attribute === "ref"
      ? modifier(text("d20.term.distance"), band * DISTANCE_MODIFIER)
      : band > 0 && use.flag("cover") && modifier(text("d20.surroundings.denseCover.name"), DISTANCE_MODIFIER);
  const run = roll(ctx, self, {
    purpose: "flee",
    label: text("d20.action.flee.name"),
    rule: "fleeing",
    basis: { kind: "other", attribute: "ref", action: true, terms: [term] },
  });
  const basis = { kind: "other", attribute, activity: attribute === "per" ? "sight" : undefined } as const;
  const { won } = contest(ctx, run, enemy, {
    purpose: "pursue",
    label: text("d20.roll.pursue"),
    rule: "fleeing",
    basis,
  });
  note(ctx, self, won ? "d20.log.outruns" : "d20.log.stopped", "fleeing", {
    args: { enemy: mention(enemy) },
    tone: won ? "good" : "bad",
  });
  return won;
}

export const flee = defineAction({
  id: "flee",
  group: "movement",
  rule: "fleeing",
  price: "full",
  targets: [0, Infinity],
  needsDistance: true,
  params: [
    {
      name: "direction",
      kind: "pick",
      prompt: true,
      options: ({ ctx, self }) => optionsOf("d20.direction", ["away", "through", ...(onMap(ctx, self) ? COMPASS : [])]),
    },
    { name: "cover", kind: "flag", initial: ({ ctx, self }) => surroundingsAt(ctx, self.place).denseCover },
  ],
  offered: inFight,
  check: ({ ctx, self }) => checkMobile(ctx, self),
  run(use) {
    const { ctx, self } = use;
    endGrapple(ctx, self);
    if (!pursuersOf(use).every((pursuer) => outruns(use, pursuer))) return;
    stopGuarding(ctx, self);
    self.system.bout.fled = true;
    note(ctx, self, "d20.log.flees", "fleeing", { tone: "good" });
  },
});
