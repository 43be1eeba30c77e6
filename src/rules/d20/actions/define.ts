/** What the actions share: paying for one, and the common parameters. */
import type { Param } from "../../../engine/action.ts";
import { type Option, optionsOf } from "../../../engine/answers.ts";
import { areEnemies } from "../../../engine/state.ts";
import { mention, text } from "../../../engine/text.ts";
import { onMap } from "../links.ts";
import { checkPrice, type Cost, pay, type Price, priceLabel } from "../budget.ts";
import { isAble, isStanding } from "../derived/index.ts";
import type { Page } from "../log.ts";
import type { D20, D20Action, D20Fighter, D20Use } from "../fields/index.ts";

export interface ActionDefinition extends Omit<D20Action, "cost"> {
  rule: Page;
  price: Cost | ((use: D20Use) => Price);
}

/** An action of someone on their feet, which is paid for before it runs. */
export function defineAction({ price, offered, check, run, ...rest }: ActionDefinition): D20Action {
  const priceOf = typeof price === "string" ? (): Price => ({ cost: price }) : price;
  return {
    ...(rest.attack && { intent: "harm" }),
    ...rest,
    offered: (use) => isStanding(use.self) && (offered?.(use) ?? true),
    cost: (use) => priceLabel(priceOf(use)),
    check(use) {
      checkPrice(use.ctx, use.self, priceOf(use));
      check?.(use);
    },
    run(use) {
      if (pay(use.ctx, use.self, priceOf(use))) run(use);
    },
  };
}

export const inFight = ({ ctx, self }: D20Use): boolean => ctx.isFighting(self);

export const itemOption = ({ id, name }: { id: string; name: string }): Option => ({ id, label: name });

/** The value of a pick, as one of the closed list that its options came from. */
export const picked = <V extends string>(use: D20Use, name: string, values: readonly V[]): V =>
  values.find((value) => value === use.pick(name)) ?? use.ctx.refuse(text("refused.nothingToPick"));

export const pickedItem = <I extends { id: string }>(use: D20Use, name: string, items: readonly I[]): I =>
  items.find(({ id }) => id === use.pick(name)) ?? use.ctx.refuse(text("refused.nothingToPick"));

/** For what takes either action; the move is offered first while there is one. */
export const spendParam: Param<D20> = {
  name: "spend",
  kind: "pick",
  options: ({ self }) => optionsOf("d20.cost", self.system.turn.move ? ["move", "attack"] : ["attack", "move"]),
};
export const eitherAction = (use: D20Use): Price => ({ cost: picked(use, "spend", ["move", "attack"]) });

const NOBODY: Option = { id: "none", label: text("d20.nobody") };

/** With no map, the user says which enemy stands adjacent. */
export const besideParam: Param<D20> = {
  name: "beside",
  kind: "pick",
  options({ ctx, self }) {
    const enemies = onMap(ctx, self) ? [] : ctx.everyone().filter((other) => areEnemies(self, other) && isAble(other));
    return [NOBODY, ...enemies.map((enemy) => ({ id: enemy.id, label: mention(enemy) }))];
  },
};
export const besideOf = (use: D20Use): D20Fighter | undefined =>
  use.pick("beside") === NOBODY.id ? undefined : use.ctx.find(use.pick("beside"));
