/** Things and money changing hands, the same in every ruleset. */
import type { Action, Param, Use } from "./action.ts";
import { copy, same } from "./json.ts";
import { checkWithinReach, metresTo } from "./dropped-items.ts";
import { isFallen } from "./fallen.ts";
import { isWalledOff } from "./map/walls.ts";
import { hundredths } from "./numbers.ts";
import type { Option } from "./answers.ts";
import type { Fighter, Item } from "./state.ts";
import type { Context } from "./context.ts";
import { mention, text } from "./text.ts";

/** The most metres between giver and receiver during a fight. Outside one there is no limit. */
const ARMS_LENGTH = 1.5;
const EVERYTHING = "everything";
export const MOST = 1e9;

export type Carried = Item & { system: { quantity: number; price: number } };

export const carriedBy = (ctx: Context, { items }: Fighter): Carried[] =>
  items.filter((item): item is Carried => "quantity" in item.system && (ctx.ruleset.isPortable?.(item) ?? true));

const optionFor = ({ id, name, system: { quantity } }: Carried): Option => ({
  id,
  label: quantity > 1 ? text("handover.several", { name, quantity }) : name,
});

export const pickedFrom = (use: Use, owner: Fighter): Carried | undefined =>
  carriedBy(use.ctx, owner).find(({ id }) => id === use.pick("item"));

export function handOver(ctx: Context, from: Fighter, to: Fighter, item: Carried, quantity: number): void {
  const moved = { ...copy(item), id: ctx.newId(item), origin: { fighter: from.id, item: item.id } };
  moved.system.quantity = quantity;
  ctx.ruleset.release(moved);
  // An opened kit or a poisoned blade is one of its pile, and a split or a merger must not change that.
  const spare = copy(moved);
  ctx.ruleset.makeSpare?.(quantity < item.system.quantity ? moved : spare);
  const mayJoin = quantity < item.system.quantity || same(spare, moved);
  if (!to.container) ctx.ruleset.checkReceiving?.(ctx, to, moved);
  if (quantity < item.system.quantity) item.system.quantity -= quantity;
  else from.items = from.items.filter((other) => other !== item);
  // A fighter's two swords stay two, so that each can be held. In a container everything alike is one pile.
  const pile = carriedBy(ctx, to).find(
    ({ type, name, system }) =>
      mayJoin &&
      type === moved.type &&
      name === moved.name &&
      (to.container !== undefined || Math.max(system.quantity, quantity) > 1) &&
      same({ ...system, quantity }, moved.system),
  );
  if (pile) pile.system.quantity += quantity;
  else to.items.push(moved);
  ctx.log({ text: text("handover.item", { who: mention(to), item: optionFor(moved).label }) });
}

export function pay(ctx: Context, from: Fighter, to: Fighter, amount: number): void {
  from.system.money = hundredths(from.system.money - amount);
  to.system.money = hundredths(to.system.money + amount);
  ctx.log({ text: text("handover.money", { who: mention(to), amount }) });
}

export function checkMeeting({ ctx, self, target }: Use): void {
  if (self === target) ctx.refuse(text("handover.self"));
  if (ctx.ruleset.isOut(self)) ctx.limit(text("handover.out", { who: mention(self) }));
  if (!ctx.isFighting(self) && !ctx.isFighting(target)) return;
  if (!ctx.inReach(self, target, ARMS_LENGTH)) ctx.limit(text("handover.far"));
  else if (isWalledOff(ctx, self, target)) ctx.limit(text("path.wall"));
  if (ctx.isFighting(self) && !ctx.isTurnOf(self)) ctx.limit(text("handover.notYourTurn"));
}

export const itemParam = (owner: (use: Use) => Fighter): Param => ({
  name: "item",
  kind: "pick",
  prompt: true,
  options: (use) => carriedBy(use.ctx, owner(use)).map(optionFor),
});

export const quantityParam = (owner: (use: Use) => Fighter): Param => ({
  name: "quantity",
  kind: "number",
  min: 0,
  max: MOST,
  initial: (use) => pickedFrom(use, owner(use))?.system.quantity ?? 1,
});

export function checkQuantity(use: Use, owner: Fighter): void {
  const has = pickedFrom(use, owner)?.system.quantity;
  const wanted = use.number("quantity");
  if (has !== undefined && (wanted > has || (wanted === 0 && has > 0)))
    use.ctx.refuse(text("handover.quantity", { has }));
}

/** Neither book lets armour come off during a fight. */
const isStrappedOn = ({ ctx, self }: Use, { system }: Item): boolean =>
  ctx.isFighting(self) && "worn" in system && system.worn === true;

export function checkAtHand(use: Use, owner: Fighter): void {
  const item = pickedFrom(use, owner);
  if (!item) return;
  checkWithinReach(use.ctx, use.self, item);
  if (isStrappedOn(use, item)) use.ctx.limit(text("handover.worn"));
}

export const handoverActions: Action[] = [
  {
    id: "give",
    group: "belongings",
    intent: "help",
    targets: [1, 1],
    params: [itemParam(({ self }) => self), quantityParam(({ self }) => self)],
    offered: ({ ctx, self }) => carriedBy(ctx, self).length > 0,
    check(use) {
      checkQuantity(use, use.self);
      checkAtHand(use, use.self);
      checkMeeting(use);
    },
    run(use) {
      const item = pickedFrom(use, use.self);
      if (item) handOver(use.ctx, use.self, use.target, item, use.number("quantity"));
    },
  },
  {
    id: "pay",
    group: "belongings",
    intent: "help",
    targets: [1, 1],
    params: [{ name: "amount", kind: "number", prompt: true, min: 0.01, max: MOST, step: 0.01, initial: () => 1 }],
    check(use) {
      const { money } = use.self.system;
      if (use.number("amount") > money) use.ctx.refuse(text("handover.poor", { money }));
      checkMeeting(use);
    },
    run: (use) => pay(use.ctx, use.self, use.target, use.number("amount")),
  },
  {
    id: "loot",
    group: "belongings",
    targets: [1, 1],
    params: [
      {
        name: "item",
        kind: "pick",
        prompt: true,
        // A fighter's items are listed only once that fighter is down.
        options: ({ ctx, target }) => [
          { id: EVERYTHING, label: text("handover.everything") },
          ...(isFallen(ctx, target) ? carriedBy(ctx, target).map(optionFor) : []),
        ],
      },
    ],
    check(use) {
      const { ctx, target } = use;
      if (!isFallen(ctx, target)) ctx.refuse(text("handover.standing", { who: mention(target) }));
      if (carriedBy(ctx, target).length === 0 && target.system.money === 0) ctx.refuse(text("handover.nothing"));
      checkAtHand(use, target);
      checkMeeting(use);
    },
    run(use) {
      const { ctx, self, target } = use;
      const one = pickedFrom(use, target);
      const near = carriedBy(ctx, target).filter((item) => metresTo(ctx, self, item) === 0 && !isStrappedOn(use, item));
      for (const item of one ? [one] : near) handOver(ctx, target, self, item, item.system.quantity);
      if (!one && target.system.money > 0) pay(ctx, target, self, target.system.money);
    },
  },
];
