/** What templates/sheets/partials/stat-block.hbs adds to an actor's view, to fit an NPC on one page. */
import { usableBy } from "../../../../engine/abilities/use-ability.ts";
import { type Offer, offersTo } from "../../../../engine/offers.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import { say, tr } from "../../../host/i18n.ts";
import { excerpt } from "../../../ui/excerpt.ts";
import { describer } from "../../palette/describe.ts";
import { abilityRows, sentencesOf } from "../common/abilities.ts";
import { lines } from "../common/formatting.ts";
import type { ActionButton, Attack, SheetContext, Stat } from "../common/presenter.ts";
import type { ActorView, StandingOrderRow } from "./view-types.ts";

/** A spell, a technique or an ability that takes an action. */
interface Power {
  button: ActionButton;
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
  attacks: (Attack & { techniques: Power[] })[];
  powers: Power[];
  traits: Trait[];
  belongings: Belonging[];
  /** The one standing order that a GM changes in the middle of a fight. */
  defence: StandingOrderRow | undefined;
  /** The other standing orders that differ from an NPC's usual one. */
  orders: Stat[];
}

const isTechnique = ({ action }: Offer): boolean => action.group === "technique";
const isPower = ({ action, command }: Offer): boolean =>
  action.id === "useAbility" || command.options?.spell !== undefined;

type Describe = (offer: Offer) => string;

function powerOf({ fighter, button }: SheetContext, describe: Describe, offer: Offer): Power {
  const { action, options } = offer.command;
  const item = fighter.items.find(({ id }) => id === options?.spell);
  return {
    button: button({ action, options }, { label: say(offer.variant ?? offer.name), item }),
    does: describe(offer) || say(offer.rule),
  };
}

/** The techniques that can be done with one weapon. There are up to six, so what each does is left to its tooltip. */
function techniquesWith(context: SheetContext, describe: Describe, offers: Offer[], weapon: string): Power[] {
  const takes = ({ params }: Offer): boolean =>
    params.some(({ param, options }) => param.name === "weapon" && options?.some(({ id }) => id === weapon));
  return offers.filter(takes).map((offer) => {
    const command = { ...offer.command, options: { ...offer.command.options, weapon } };
    const { button, does } = powerOf(context, describe, { ...offer, command });
    return { button: { ...button, tip: lines(button.cost, does) }, does };
  });
}

/** What works by itself. Abilities that take an action are left out while they have a button. */
function traitsOf(ruleset: Ruleset, { fighter }: SheetContext, view: ActorView, powers: Power[]): Trait[] {
  const usable = ruleset.vocabulary ? usableBy(ruleset.vocabulary, fighter) : [];
  const triggers = usable.map(({ ability }) => ability.written);
  // A button words its ability more shortly than the sentence does.
  const onButtons = abilityRows(ruleset, { triggers }).map(({ sentence }) => sentence);
  const unlisted = (sentence: string): boolean =>
    !onButtons.includes(sentence) && !powers.some(({ does }) => does.includes(sentence));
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
  const { fighter, world } = context;
  const describe = describer(ruleset, world, fighter);
  const offers = offersTo(ruleset, world, { actor: fighter.id, targets: [] });
  const powers = offers.filter(isPower).map((offer) => powerOf(context, describe, offer));
  const attacks = view.attacks.map((attack) => ({
    ...attack,
    techniques: techniquesWith(context, describe, offers.filter(isTechnique), attack.key),
  }));
  const defence = view.orders.find(({ topic }) => topic === "defence");
  return {
    attacks,
    powers,
    traits: traitsOf(ruleset, context, view, [...powers, ...attacks.flatMap(({ techniques }) => techniques)]),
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
    defence,
    orders: view.orders.flatMap(({ topic, given, options }) => {
      const order = options.find(({ id }) => id === given);
      return order && topic !== defence?.topic
        ? { label: tr(`${ruleset.id}.topic.${topic}`), value: say(order.label) }
        : [];
    }),
  };
}
