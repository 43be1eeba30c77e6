import { experienceLeft } from "../../../engine/common-fields.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { Fighter } from "../../../engine/state.ts";
import { type Label, text } from "../../../engine/text.ts";
import { say } from "../../host/i18n.ts";
import { rulesetSettings } from "../../host/settings.ts";
import type { PostSection } from "./markup.ts";

function section(key: string, entries: (Label | number)[]): PostSection["lines"] {
  return entries.length > 0 ? [{ text: say(text(key)), aside: entries.map((entry) => say(entry)).join(", ") }] : [];
}

export function characterSection(ruleset: Ruleset, fighter: Fighter): PostSection {
  const gauges = Object.entries(ruleset.gauges(fighter, rulesetSettings(ruleset))).filter(([, { max }]) => max > 0);
  const itemsOf = (type: string): Label[] =>
    fighter.items
      .filter((item) => item.type === type)
      .map(({ name, system }) =>
        "quantity" in system && system.quantity !== 1
          ? text("handover.several", { name, quantity: Number(system.quantity) })
          : name,
      );
  return {
    title: fighter.name,
    lines: [
      ...gauges.flatMap(([name, gauge]) =>
        section(`${ruleset.id}.field.${name}.label`, [text("post.gauge", { ...gauge })]),
      ),
      ...(ruleset.profile?.(fighter) ?? []).flatMap(({ title, entries }) => section(title, entries)),
      ...section(
        "post.conditions",
        ruleset.statusesOf(fighter).map((id) => text(`${ruleset.id}.status.${id}`)),
      ),
      ...Object.keys(ruleset.items).flatMap((type) => section(`TYPES.Item.${type}`, itemsOf(type))),
      ...section("field.money", [fighter.system.money]),
      ...section("field.experience", [experienceLeft(fighter.system)]),
    ],
  };
}
