/** Lighting a torch or putting it out. A ruleset adds what it costs. */
import type { Action } from "../action.ts";
import type { Fighter, RulesetTypes } from "../state.ts";
import { about, text } from "../text.ts";
import { canShine, type Lamp } from "./fields.ts";

type Named = Lamp & { id: string; name: string };

export function lampAction<R extends RulesetTypes>(
  gearOf: (fighter: Fighter<R>) => Named[],
): Pick<Action<R>, "id" | "params" | "offered" | "run"> {
  const lampsOf = (fighter: Fighter<R>): Named[] => gearOf(fighter).filter(canShine);
  return {
    id: "toggleLight",
    params: [
      {
        name: "item",
        kind: "pick",
        spread: true,
        options: ({ self }) => lampsOf(self).map(({ id, name }) => ({ id, label: name })),
      },
    ],
    offered: ({ self }) => lampsOf(self).length > 0,
    run(use) {
      const { ctx, self } = use;
      const lamp = lampsOf(self).find(({ id }) => id === use.pick("item")) ?? ctx.refuse(text("refused.itemGone"));
      lamp.system.lit = !lamp.system.lit;
      ctx.log({ text: about(lamp.system.lit ? "lamp.lit" : "lamp.out", self, { item: lamp.name }) });
    },
  };
}
