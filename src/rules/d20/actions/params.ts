/** Parameters that many actions share. */
import type { Param } from "../../../engine/action.ts";
import { type Option, optionsOf } from "../../../engine/answers.ts";
import { chooseItem, type ItemChoice, itemOption, picked } from "../../../engine/params.ts";
import { areEnemies } from "../../../engine/state.ts";
import { mention, text, type Text } from "../../../engine/text.ts";
import type { Price } from "../budget.ts";
import { isAble } from "../derived/index.ts";
import { onMap } from "../distance.ts";
import type { D20, D20Fighter, D20Item, D20Use } from "../fields/index.ts";

/** Picks the move action or the attack action to pay with. The move is the default while it is unspent. */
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

export const itemChoice = <T extends D20Item>(
  name: string,
  none: Text,
  list: (use: D20Use) => T[],
): ItemChoice<D20, T> => chooseItem(name, none, list, itemOption);
