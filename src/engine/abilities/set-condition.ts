/** Puts a GM's own condition on fighters by hand, or takes it off, as `setStatus` does with those of the book. */
import type { Action, Use } from "../action.ts";
import type { Option } from "../answers.ts";
import { text } from "../text.ts";
import { bear, definitionOf, keyOf, shed } from "./borne.ts";

const typeOf = ({ ctx }: Use): string | undefined => ctx.ruleset.vocabulary?.terms.status?.definitions;

/** What a target bears can be taken off even when its definition has been deleted. */
function conditionsFor(use: Use): Option[] {
  const defined = (use.ctx.world.definitions ?? []).filter(({ type }) => type === typeOf(use));
  const all = [
    ...defined.map((item) => ({ id: keyOf(item), label: item.name })),
    ...use.targets.flatMap(({ system }) => system.borne.map(({ key, name }) => ({ id: key, label: name }))),
  ];
  return all.filter(({ id }, index) => all.findIndex((one) => one.id === id) === index);
}

export const setCondition: Action = {
  id: "setCondition",
  gm: true,
  impersonal: true,
  targets: [1, Infinity],
  params: [
    { name: "condition", kind: "pick", prompt: true, options: conditionsFor },
    { name: "active", kind: "flag", initial: () => true },
    { name: "turns", kind: "number", min: 0, max: 1000 },
  ],
  run(use) {
    const { ctx, targets } = use;
    const key = use.pick("condition");
    if (!use.flag("active")) return targets.forEach((target) => shed(ctx, target, key));
    const definition = definitionOf(ctx.world, typeOf(use), key) ?? ctx.refuse(text("ability.log.undefined", { key }));
    for (const target of targets) bear(ctx, target, definition, { turns: use.number("turns") || undefined });
  },
};
