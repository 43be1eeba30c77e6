/** What templates/sheets/actor.hbs sees, put together from the ruleset's presenter. */
import { entryName } from "../../../../engine/advancement.ts";
import { readPath } from "../../../../engine/json.ts";
import { modifier, sum } from "../../../../engine/modifiers.ts";
import { offerFor } from "../../../../engine/offers.ts";
import { optionsOf } from "../../../../engine/answers.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import type { Fighter } from "../../../../engine/state.ts";
import { say, tr } from "../../../host/i18n.ts";
import { rulesetSettings } from "../../../host/settings.ts";
import { iconPath } from "../../../host/system.ts";
import { byKey, type Control } from "../../../ui/form-view.ts";
import type { FieldForm } from "../../../ui/form.ts";
import { fighterOf, rulesetFor } from "../../../world/fighters.ts";
import { worldAround } from "../../../world/rules-world.ts";
import type { SheetContext } from "../common/presenter.ts";
import { type BodyFormView, bodyFormView } from "../common/body.ts";
import { presenterOf } from "../presenters/index.ts";
import { figure, lines, pipsOf, share } from "../common/formatting.ts";
import { abilitiesView } from "../common/abilities.ts";
import { hasBlankAttributes } from "./creator-button.ts";
import { conditionsOf } from "./conditions.ts";
import { type Forms, PAGES } from "./controls.ts";
import { itemLists } from "./items.ts";
import { type StatBlock, statBlockOf } from "./stat-block.ts";
import type { ActorView, ExperienceView, StandingOrderRow } from "./view-types.ts";

function contextOf(
  actor: Actor.Implementation,
  ruleset: Ruleset,
  fields: Record<string, Control>,
  editing: boolean,
): SheetContext {
  const around = worldAround(actor);
  const fighter = around.fighter(actor.uuid) ?? fighterOf(actor);
  // The World does not list an actor in a compendium, so the fighter is added to it.
  const world = { ...around, fighter: (id: string) => (id === fighter.id ? fighter : around.fighter(id)) };
  const pictureOf = ({ id }: { id: string }): string | undefined => actor.items.get(id)?.img ?? undefined;
  return {
    fighter,
    world,
    editing,
    fields,
    pictureOf,
    button(request, { item, ...display } = {}) {
      const command = { ...request, actor: fighter.id };
      const offer = offerFor(ruleset, world, command);
      if (!offer) throw new Error(`The ${ruleset.id} rules have no action ${request.action}.`);
      const label = display.label ?? say(offer.name);
      const name = item && item.name !== label ? `${label}: ${item.name}` : label;
      const img = (item && pictureOf(item)) ?? iconPath(offer.icon);
      const cost = offer.cost && say(offer.cost);
      return {
        tip: lines(cost, say(offer.rule)),
        ...display,
        label,
        cost,
        data: JSON.stringify({ command, name, img }),
      };
    },
  };
}

const ordersOf = (ruleset: Ruleset, { system }: Fighter): StandingOrderRow[] =>
  ruleset.topics.map(({ id, options }) => ({
    topic: id,
    given: system.orders.find(({ topic }) => topic === id)?.order,
    options: [...optionsOf("sheet.order", ["ask", "best"]), ...options],
  }));

function experienceOf(actor: Actor.Implementation, fighter: Fighter): ExperienceView {
  const [ruleset, { experience }] = [rulesetFor(actor), fighter.system];
  const bought = experience.some((entry) => entry.bought);
  const advances = (bought && ruleset.advancement?.advances(fighter, rulesetSettings(ruleset))) || [];
  const total = (sign: number): number =>
    experience.reduce((all, { amount }) => (Math.sign(amount) === sign ? all + amount : all), 0);
  const [earned, spent] = [tr("sheet.experience.earned"), tr("sheet.experience.spent")];
  return {
    totals: [
      { label: earned, value: say(total(1)) },
      { label: spent, value: say(Math.abs(total(-1))) },
      figure(tr("sheet.experience.left"), sum(modifier(earned, total(1)), modifier(spent, total(-1)))),
    ],
    log: experience.map((entry, index) => ({ ...entry, name: say(entryName(entry, advances)), index })).reverse(),
    mayAward: game.user.isGM,
    mayAdvance: !actor.pack,
  };
}

export function actorView(
  actor: Actor.Implementation,
  forms: Forms,
  page: string,
  editing: boolean,
  compact: boolean,
): ActorView & { statBlock?: StatBlock } {
  const ruleset = rulesetFor(actor);
  const fields = byKey(forms.actor.view());
  const context = contextOf(actor, ruleset, fields, editing);
  const { fighter, world } = context;
  const view = presenterOf(ruleset).fighter(context);
  const { carried, limit } = view.load;
  const fighting = world.fight?.phase === "running" && world.fight.seats.some(({ id }) => id === fighter.id);
  const whole: ActorView = {
    ...view,
    ...view.own,
    ...conditionsOf(ruleset, fighter, view),
    ...itemLists(actor, ruleset, context, forms),
    ruleset: ruleset.id,
    fields,
    abilities: abilitiesView(actor, forms.actor),
    // Foundry adds only tokens to a fight.
    mayJoin: game.user.isGM && !actor.pack && !actor.isToken && !world.fight && !world.placeOf(fighter.id),
    blank: actor.isOwner && actor.items.size === 0 && hasBlankAttributes(actor),
    tabs: PAGES.map((key) => ({ key, on: key === page })),
    budget: (fighting ? ruleset.budget(fighter) : []).map((part) => ({ ...part, pips: pipsOf(part.left, part.of) })),
    warnings: ruleset.warnings?.(fighter, world.settings).map((warning) => say(warning)),
    gauges: view.gauges.map((gauge) => {
      const value = Number(readPath(fighter.system, [gauge.key, "value"]));
      // The stored value may stand above a maximum that has fallen.
      return { ...gauge, control: { ...byKey(fields[gauge.key]).value, value }, share: share(value, gauge.max.total) };
    }),
    load: { carried, limit, share: share(carried.total, limit.total), over: carried.total > limit.total },
    player: fighter.player,
    orders: ordersOf(ruleset, fighter),
    experience: experienceOf(actor, fighter),
  };
  return compact && !editing ? { ...whole, statBlock: statBlockOf(ruleset, context, whole) } : whole;
}

export const bodyFormOf = (
  document: Actor.Implementation,
  form: FieldForm,
  editing: boolean,
): Promise<BodyFormView | undefined> => bodyFormView(document, form, editing, presenterOf(rulesetFor(document)));
