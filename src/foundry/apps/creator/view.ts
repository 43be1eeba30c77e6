/** What templates/creator/character.hbs sees of a draft. */
import { writeFormula } from "../../../engine/dice.ts";
import type { Item as RulesItem } from "../../../engine/state.ts";
import { priceOf, type CreationStep } from "../../../rules/creation.ts";
import { language, say, tr } from "../../host/i18n.ts";
import { gist } from "../sheets/actor/items.ts";
import { presenterOf } from "../sheets/presenters/index.ts";
import { outOf, pick } from "../sheets/common/formatting.ts";
import { byKey } from "../../ui/form-view.ts";
import type { Draft } from "./draft.ts";

/** What a player may say about who the character is. */
const NATURES = ["mage", "counterspeller", "medic", "crafter"];

export const stepsOf = (draft: Draft): CreationStep[] =>
  "skills" in draft.system ? ["who", "attributes", "skills", "gear"] : ["who", "attributes", "gear"];

function shopOf(draft: Draft, search: string): object {
  const { ruleset, catalogue, creation, settings } = draft;
  const presenter = presenterOf(ruleset);
  const row = (item: RulesItem): object => {
    const { key, description } = item.system;
    const price = priceOf(item);
    const quantity = "quantity" in item.system ? Number(item.system.quantity) : 1;
    return {
      key,
      name: quantity > 1 ? `${item.name} ×${quantity}` : item.name,
      img: catalogue.get(key)?.document.img,
      tip: gist(description),
      stats: presenter.stats(item, settings).slice(0, 2),
      price: price === undefined ? "" : say(price),
      had: price === undefined && draft.kit.includes(key),
    };
  };
  const wanted = search.trim().toLowerCase();
  const stock = [...catalogue.values()]
    .map(({ item }) => item)
    .filter((item) => creation.offers(item) && item.name.toLowerCase().includes(wanted))
    .sort((a, b) => a.name.localeCompare(b.name, language()));
  const shelves = Object.keys(presenter.layouts).flatMap((type) => {
    const rows = stock.filter((item) => item.type === type).map(row);
    return rows.length ? { type, rows, title: tr(`sheet.list.${type.slice(ruleset.id.length)}`) } : [];
  });
  return { shelves, kit: draft.fighter.items.map(row), search };
}

export function draftView(draft: Draft, step: CreationStep, search: string): object {
  const { creation, settings, system, faults } = draft;
  const fields = byKey(draft.form.view());
  const [least, most] = creation.bounds(settings);
  const values = [...new Set(Object.values(system.attributes))].sort((a, b) => b - a);
  const steps = stepsOf(draft);
  return {
    step,
    steps: steps.map((key, index) => ({ key, number: index + 1, faulty: faults.some((fault) => fault.step === key) })),
    previous: steps[steps.indexOf(step) - 1],
    next: steps[steps.indexOf(step) + 1],
    roles: draft.roles.filter(({ wild }) => !wild),
    role: draft.role.id,
    identity: [...pick(fields, "homeland", "aspect"), ...pick(byKey(fields.nature), ...NATURES)],
    rolled: draft.rolled,
    least,
    most,
    dice: writeFormula(creation.dice(settings)),
    attributes: fields.attributes?.children?.map((control) => ({
      control,
      share: (system.attributes[control.key] ?? 0) / most,
      options: values.map((value) => ({ value, on: value === system.attributes[control.key] })),
    })),
    pain: system.pain && { die: draft.painRolled ? system.pain.die : undefined },
    skills: fields.skills?.children,
    knowledge: pick(fields, "knowledge"),
    ...(step === "gear" && shopOf(draft, search)),
    allowances: draft.allowances
      .filter((allowance) => allowance.step === step)
      .map(({ label, used, of }) => outOf(say(label), used, of)),
    faults: faults.filter((fault) => fault.step === step || step === steps.at(-1)).map(({ reason }) => say(reason)),
    barred: faults.length > 0 && !game.user.isGM,
  };
}
