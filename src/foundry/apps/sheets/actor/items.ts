/** The lists of what an actor carries and knows. */
import type { Ruleset } from "../../../../engine/ruleset.ts";
import type { Item as RulesItem } from "../../../../engine/state.ts";
import { say, tr } from "../../../host/i18n.ts";
import { byKey, type Control } from "../../../ui/form-view.ts";
import { sentencesOf } from "../common/abilities.ts";
import { excerpt } from "../../../ui/excerpt.ts";
import type { ActionButton, SheetContext, Stat } from "../common/presenter.ts";
import { presenterOf } from "../presenters/index.ts";
import { lines, pick } from "../common/formatting.ts";
import type { Forms } from "./controls.ts";
import { labelOf, type Trigger, usesLeft } from "../../../../engine/abilities/triggers.ts";
import { usableBy } from "../../../../engine/abilities/use-ability.ts";

/** A control in an item's row. Its `label` names the item too, for screen readers; `caption` is what is shown. */
type RowControl = Control & { caption: string };

interface ItemRow {
  id: string;
  name: string;
  img: string | undefined;
  tip: string;
  /** What it does, under its name. */
  does: string;
  stats: Stat[];
  buttons: ActionButton[];
  controls: RowControl[];
  quantity?: RowControl;
  system: RulesItem["system"];
}

interface ItemList {
  type: string;
  title: string;
  rows: ItemRow[];
}

export interface ItemLists {
  gear: ItemList[];
  powers: ItemList[];
  spells: ActionButton[];
}

export function itemLists(
  actor: Actor.Implementation,
  ruleset: Ruleset,
  context: SheetContext,
  forms: Forms,
): ItemLists {
  const presenter = presenterOf(ruleset);
  const order = ({ id }: RulesItem): number => actor.items.get(id)?.sort ?? 0;
  const items = context.fighter.items.toSorted((a, b) => order(a) - order(b));

  const abilities = ruleset.vocabulary ? usableBy(ruleset.vocabulary, context.fighter) : [];
  const abilityButton = (trigger: Trigger, label = say(labelOf(trigger, context.fighter))): ActionButton => {
    const uses = usesLeft(trigger);
    const display = { label, item: trigger.source.item, ...(uses && { value: `${uses.left}/${uses.of}` }) };
    return context.button({ action: "useAbility", options: { ability: trigger.id } }, display);
  };
  const abilityButtonsOf = (item: RulesItem): ActionButton[] =>
    abilities
      .filter(({ source }) => source.item === item)
      .map((trigger) => abilityButton(trigger, trigger.ability.written.name ? undefined : tr("sheet.use")));

  const rowOf = (item: RulesItem, inline: readonly string[]): ItemRow => {
    const fields = byKey(forms.item(item.id)?.view());
    const named = (control: Control): RowControl => ({
      ...control,
      caption: control.label,
      label: `${control.label}: ${item.name}`,
    });
    // A natural weapon has no hand to choose, and a dropped item must be picked up first.
    const keys = fields.natural?.value ? [] : fields.dropped?.value ? ["dropped"] : inline;
    const [about, sentences] = [excerpt(item.system.description), sentencesOf(ruleset, item.system, true)];
    return {
      id: item.id,
      name: item.name,
      img: context.pictureOf(item),
      tip: lines(about, ...sentences),
      does: sentences.join(" · ") || (presenter.layouts[item.type]?.page === "traits" ? about : ""),
      stats: presenter.stats(item, context.world.settings).slice(0, 3),
      buttons: [...presenter.buttons(item, context), ...abilityButtonsOf(item)],
      controls: pick(fields, ...keys).map(named),
      quantity: fields.quantity && named(fields.quantity),
      system: item.system,
    };
  };

  const listsOn = (page: string): ItemList[] =>
    Object.entries(presenter.layouts)
      .filter(([, layout]) => layout.page === page)
      .map(([type, { inline = [] }]) => ({
        type,
        title: tr(`sheet.list.${type.slice(ruleset.id.length)}`),
        rows: items.filter((item) => item.type === type).map((item) => rowOf(item, inline)),
      }));
  const spells = items
    .filter(({ type }) => presenter.layouts[type]?.page === "traits")
    .flatMap((item) => presenter.buttons(item, context, item.name))
    .concat(abilities.map((trigger) => abilityButton(trigger)));
  return { gear: listsOn("gear"), powers: listsOn("traits"), spells };
}
