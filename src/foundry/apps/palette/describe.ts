/** What a spell, an item or an ability does, from its own data, in place of its action's general rule. */
import { Speech } from "../../../engine/abilities/phrases.ts";
import { printAbility, printUse } from "../../../engine/abilities/print.ts";
import { keyOf } from "../../../engine/abilities/borne.ts";
import { LISTS } from "../../../engine/abilities/sources.ts";
import { triggersOf } from "../../../engine/abilities/triggers.ts";
import { asWritten } from "../../../engine/fields.ts";
import type { Offer } from "../../../engine/offers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { Fighter, Item, World } from "../../../engine/state.ts";
import type { Label } from "../../../engine/text.ts";
import { reader, say } from "../../host/i18n.ts";
import { excerpt } from "../../ui/excerpt.ts";

/** How far it reaches or what it costs, which says nothing of what it does. */
const isTerm = (part: Label): boolean =>
  typeof part === "object" && "key" in part && /^does\.(area|targets|range|self|energy)$/.test(part.key);

/** Only for a reader who may know the fighter's secrets. Its result is empty where the general rule says it all. */
export function describer(ruleset: Ruleset, world: World, self: Fighter): (offer: Offer) => string {
  const { vocabulary } = ruleset;
  const speech = vocabulary && new Speech(vocabulary, reader(), world.definitions);
  const sentences = ({ system }: Item): string[] =>
    speech ? LISTS.flatMap((list) => system[list].map((one) => printAbility(speech, list, asWritten(one)))) : [];

  return ({ action, params }) => {
    const picked = params.find(({ param }) => param.kind === "pick" && param.spread);
    if (!picked) return "";
    const { param, value } = picked;
    if (action.id === "useAbility" && speech) {
      const trigger = triggersOf(vocabulary, self, "use").find(({ id }) => id === value);
      return trigger ? printUse(speech, trigger.ability) : "";
    }
    const item =
      param.name === "technique"
        ? [...self.items, ...(world.definitions ?? [])].find((one) => keyOf(one) === value)
        : self.items.find(({ id }) => id === value);
    const effects = item && ruleset.hints?.effectsOf(item, world.settings);
    if (!item || !effects) return "";
    const parts = [...effects.map((effect) => say(effect)), ...sentences(item)];
    // An effect that is left to the GM has no figures, so its description is shown.
    const isBare = sentences(item).length === 0 && effects.every(isTerm);
    return [...(isBare ? [excerpt(item.system.description)] : []), ...parts].filter(Boolean).join(" · ");
  };
}
