/** Things thrown or dropped. Each stays in its owner's list, but lies somewhere and has to be reached. */
import { decimal, line, nullable, object, type ValueOf } from "./fields.ts";
import { distance, metresLeft, withinReach } from "./map/grid.ts";
import { copy } from "./json.ts";
import type { Fighter, Item } from "./state.ts";
import type { Context } from "./context.ts";
import { mention, text } from "./text.ts";

const ARMS_LENGTH = 1;
const coordinate = decimal(0, {});

/** What an item that can be dropped stores. A dropped item with no `lies` is at its owner's feet. */
export const lyingFields = {
  lies: nullable(
    object({
      /** Null with no map. */
      at: nullable(object({ x: coordinate, y: coordinate, elevation: coordinate })),
      /** With no map, how far its owner has to go for it. */
      metres: decimal(),
      /** The id of the stack that the item was thrown from, and rejoins when picked up. */
      stack: line(),
    }),
  ),
};

export type Droppable = Item & { system: { quantity: number; lies: ValueOf<typeof lyingFields.lies> } };

const isLying = <I extends Item>(item: I): item is I & Droppable => "lies" in item.system && item.system.lies !== null;

/** Puts the whole item where `beside` stands. The ruleset takes it out of the hands and logs why. */
export function layDown(ctx: Context, owner: Fighter, item: Droppable, beside = owner): void {
  const { place } = beside;
  item.system.lies = {
    at: place && { x: place.x, y: place.y, elevation: place.elevation },
    metres: place || beside === owner ? 0 : ctx.distance(owner, beside),
    stack: "",
  };
}

/** Puts one of a stack where `target` stands, and returns that one for the ruleset to mark as dropped. */
export function throwAt<I extends Droppable>(ctx: Context, owner: Fighter, item: I, target: Fighter): I {
  let thrown = item;
  if (item.system.quantity > 1) {
    let id = ctx.newId(item);
    while (owner.items.some((other) => other.id === id)) id = ctx.newId({ id });
    thrown = { ...copy(item), id, origin: { fighter: owner.id, item: item.id } };
    thrown.system.quantity = 1;
    item.system.quantity--;
    owner.items.push(thrown);
  }
  layDown(ctx, owner, thrown, target);
  if (thrown !== item && thrown.system.lies) thrown.system.lies.stack = item.id;
  if (ctx.logging) ctx.log({ text: text("lying.thrown", { who: mention(owner), item: item.name }) });
  return thrown;
}

/** The metres to an item that is out of the fighter's reach, and otherwise 0. It is always 0 outside a fight. */
export function metresTo(ctx: Context, fighter: Fighter, item: Item): number {
  const lies = isLying(item) ? item.system.lies : null;
  if (!lies || !ctx.isFighting(fighter)) return 0;
  const { map } = ctx;
  if (!map || !fighter.place || !lies.at) return lies.metres > ARMS_LENGTH ? lies.metres : 0;
  const spot = { ...lies.at, size: map.cell };
  return withinReach(map, fighter.place, spot, ARMS_LENGTH) ? 0 : distance(map, fighter.place, spot);
}

export function checkWithinReach(ctx: Context, fighter: Fighter, item: Item): void {
  const n = metresTo(ctx, fighter, item);
  if (n > 0) ctx.limit(text("lying.far", { item: item.name, n }));
}

/** With no map a move has no direction, so it is taken to lead towards what the mover has thrown. */
export function walkTowardsLying(mover: Fighter, metres: number): void {
  for (const { system } of mover.items.filter(isLying))
    if (system.lies) system.lies.metres = metresLeft(system.lies.metres - metres);
}

/** Takes an item off the ground and out of the hands. Returns the item that it is then part of: itself or its stack. */
export function pickUp<I extends Droppable>(ctx: Context, owner: Fighter, item: I): I {
  if (ctx.logging) ctx.log({ text: text("lying.pickedUp", { who: mention(owner), item: item.name }) });
  const { lies, quantity } = item.system;
  const stack = owner.items.find((other): other is I => other.id === lies?.stack);
  if (stack && !stack.system.lies) {
    stack.system.quantity += quantity;
    owner.items = owner.items.filter((other) => other !== item);
    return stack;
  }
  if (stack?.system.lies) {
    // The two change places, so that the others that were thrown still have a stack to go back to.
    Object.assign(item.system, { quantity: stack.system.quantity, lies: { ...stack.system.lies, stack: stack.id } });
    stack.system.quantity = quantity;
  }
  const taken = stack ?? item;
  taken.system.lies = null;
  ctx.ruleset.release(taken);
  return taken;
}

/** Picks up every dropped item. A fighter who leaves a running fight gets only those within reach. */
export function gatherUp<I extends Droppable>(
  ctx: Context,
  owner: Fighter,
  isDropped: (item: Item) => item is I,
  leaving: boolean,
): void {
  const next = (): I | undefined =>
    owner.items.filter(isDropped).find((item) => !leaving || metresTo(ctx, owner, item) === 0);
  for (let item = next(); item; item = next()) pickUp(ctx, owner, item);
}
