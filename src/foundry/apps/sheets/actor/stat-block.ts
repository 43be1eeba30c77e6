/** What templates/sheets/partials/stat-block.hbs adds to an actor's view, to fit an NPC on one page. */
import { type Offer, offersTo } from "../../../../engine/offers.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import { say, tr } from "../../../host/i18n.ts";
import { excerpt } from "../../../ui/excerpt.ts";
import { describer } from "../../palette/describe.ts";
import { sentencesOf } from "../common/abilities.ts";
import type { ActionButton, SheetContext, Stat } from "../common/presenter.ts";
import type { ActorView } from "./view-types.ts";

/** A spell, a technique or an ability that takes an action. */
interface Power {
  button: ActionButton;
  weapon?: string;
  does: string;
}

interface Trait {
  id?: string;
  name?: string;
  does: string;
  tip?: string;
  /** A d20 skill is a trait that can be rolled. */
  buttons?: ActionButton[];
}

interface Belonging {
  id: string;
  name: string;
  img: string | undefined;
  tip: string;
  quantity: number;
  /** There is more than one, or none left. */
  counted: boolean;
  buttons: ActionButton[];
}

export interface StatBlock {
  powers: Power[];
  traits: Trait[];
  belongings: Belonging[];
  /** The standing orders that differ from an NPC's usual one. */
  orders: Stat[];
}

const isPower = ({ action }: Offer): boolean => action.id === "useAbility" || action.group === "technique";

/** The spells, techniques and abilities that the rules offer the fighter now. */
function powersOf(ruleset: Ruleset, context: SheetContext, view: ActorView): Power[] {
  const { fighter, world, button } = context;
  const describe = describer(ruleset, world, fighter);
  const isSpell = ({ command }: Offer): boolean => command.options?.spell !== undefined;
  const offers = offersTo(ruleset, world, { actor: fighter.id, targets: [] });
  return [...offers.filter(isSpell), ...offers.filter(isPower)].map((offer) => {
    const { action, options } = offer.command;
    const weapon = offer.params.find(({ param }) => param.name === "weapon");
    const label = say(offer.variant ?? offer.name);
    const item = fighter.items.find(({ id }) => id === options?.spell);
    return {
      button: button({ action, options }, { label, item }),
      weapon: view.attacks.length > 1 ? say(weapon?.options?.find(({ id }) => id === weapon.value)?.label ?? "") : "",
      does: describe(offer) || say(offer.rule),
    };
  });
}

/** What works by itself. Abilities that take an action are left out while they have a button. */
function traitsOf(ruleset: Ruleset, view: ActorView, powers: Power[]): Trait[] {
  const unlisted = (sentence: string): boolean => !powers.some(({ does }) => does.includes(sentence));
  const hasButton = (name: string): boolean => powers.some(({ button }) => button.label === name);
  const innate = (view.abilities?.rows ?? []).filter(({ fault, sentence }) => !fault && unlisted(sentence));
  const items = view.powers
    .flatMap(({ rows }) => rows)
    .flatMap(({ id, name, system, buttons }): Trait[] => {
      const sentences = sentencesOf(ruleset, system, true).filter(unlisted);
      if (sentences.length === 0 && hasButton(name)) return [];
      const description = excerpt(system.description);
      const does = sentences.join(". ");
      return [{ id, name, does: does || description, tip: does && description, buttons }];
    });
  return [...items, ...innate.map(({ sentence }) => ({ does: sentence }))];
}

export function statBlockOf(ruleset: Ruleset, context: SheetContext, view: ActorView): StatBlock {
  const powers = powersOf(ruleset, context, view);
  return {
    powers,
    traits: traitsOf(ruleset, view, powers),
    belongings: view.gear
      .flatMap(({ rows }) => rows)
      .map(({ id, name, img, tip, stats, system, buttons }) => {
        const { quantity = 1 } = system as { quantity?: number };
        const figures = stats.map(({ label, value }) => `${label} ${value ?? ""}`.trim()).join(" · ");
        return {
          id,
          name,
          img,
          buttons,
          tip: [figures, tip].filter(Boolean).join("\n"),
          quantity,
          counted: quantity !== 1,
        };
      }),
    orders: view.orders.flatMap(({ topic, given, options }) => {
      const order = options.find(({ id }) => id === given);
      return order ? { label: tr(`${ruleset.id}.topic.${topic}`), value: say(order.label) } : [];
    }),
  };
}
