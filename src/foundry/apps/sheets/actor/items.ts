/** The lists of what an actor carries and knows. */
import type { Ruleset } from "../../../../engine/ruleset.ts";
import type { Item as RulesItem } from "../../../../engine/state.ts";
import { tr } from "../../../host/i18n.ts";
import { byKey, type Control } from "../../../ui/form-view.ts";
import type { Sitter } from "../common/presenter.ts";
import { presenterOf } from "../presenters/index.ts";
import { pick } from "../common/formatting.ts";
import type { Forms } from "./controls.ts";

const TIP_LENGTH = 300;

/** An inert document runs no script and loads no picture. */
export function gist(html: string): string {
  const words = html && new DOMParser().parseFromString(html.replaceAll("</p>", "</p> "), "text/html").body.textContent;
  return words.length > TIP_LENGTH ? `${words.slice(0, TIP_LENGTH)}…` : words;
}

export function itemLists(actor: Actor.Implementation, ruleset: Ruleset, sitter: Sitter, forms: Forms): object {
  const presenter = presenterOf(ruleset);
  const order = ({ id }: RulesItem): number => actor.items.get(id)?.sort ?? 0;
  const items = sitter.fighter.items.toSorted((a, b) => order(a) - order(b));

  const rowOf = (item: RulesItem, inline: readonly string[]): object => {
    const fields = byKey(forms.item(item.id)?.view());
    const named = (control: Control): object => ({
      ...control,
      caption: control.label,
      label: `${control.label}: ${item.name}`,
    });
    // Claws are in no hand, and what lies on the ground must be picked up first.
    const keys = fields.natural?.value ? [] : fields.dropped?.value ? ["dropped"] : inline;
    return {
      id: item.id,
      name: item.name,
      img: sitter.pictureOf(item),
      tip: gist(item.system.description),
      stats: presenter.stats(item, sitter.world.settings).slice(0, 3),
      presses: presenter.presses(item, sitter),
      controls: pick(fields, ...keys).map(named),
      quantity: fields.quantity && named(fields.quantity),
      system: item.system,
    };
  };

  const listsOn = (page: string): object[] =>
    Object.entries(presenter.layouts)
      .filter(([, layout]) => layout.page === page)
      .map(([type, { inline = [] }]) => ({
        type,
        title: tr(`sheet.list.${type.slice(ruleset.id.length)}`),
        rows: items.filter((item) => item.type === type).map((item) => rowOf(item, inline)),
      }));
  const spells = items
    .filter(({ type }) => presenter.layouts[type]?.page === "traits")
    .flatMap((item) => presenter.presses(item, sitter, item.name));
  return { gear: listsOn("gear"), powers: listsOn("traits"), spells };
}
