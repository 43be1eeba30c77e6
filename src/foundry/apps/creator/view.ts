/** What templates/creator/character.hbs sees of a draft. */
import { bodyId } from "../../../engine/bodies.ts";
import { writeFormula } from "../../../engine/dice.ts";
import type { Item as RulesItem } from "../../../engine/state.ts";
import { type CreationStep, isHomeland, priceOf, type Role } from "../../../rules/creation.ts";
import { language, say, tr } from "../../host/i18n.ts";
import { sentencesOf } from "../sheets/common/abilities.ts";
import { excerpt } from "../../ui/excerpt.ts";
import type { Stat } from "../sheets/common/presenter.ts";
import { presenterOf } from "../sheets/presenters/index.ts";
import { lines, outOf, pick } from "../sheets/common/formatting.ts";
import { byKey, type Control } from "../../ui/form-view.ts";
import type { CharacterDraft } from "./draft.ts";

interface ShopRow {
  key: string;
  name: string;
  img: string | null | undefined;
  tip: string;
  stats: Stat[];
  price: string;
  /** A priceless item that the character already has, and cannot take twice. */
  had: boolean;
}

interface ShopView {
  shelves: { type: string; title: string; rows: ShopRow[] }[];
  chosenGear: ShopRow[];
  search: string;
}

export interface DraftView extends Partial<ShopView> {
  step: CreationStep;
  steps: { key: CreationStep; number: number; faulty: boolean }[];
  previous?: CreationStep;
  next?: CreationStep;
  roles: Role[];
  role: string;
  nature: Control[];
  /** Its name, for a homeland that is not on the list. */
  ownHomeland: Control | undefined;
  homelands: { key: string; name: string; tip: string; on: boolean }[];
  bodies: { id: string; name: string; on: boolean }[];
  rolled: boolean;
  least: number;
  most: number;
  dice: string;
  attributes?: { control: Control; share: number; options: { value: number; on: boolean }[] }[];
  pain?: { die?: number };
  skills?: Control[];
  knowledge: Control[];
  allowances: Stat[];
  faults: string[];
  /** Whether the Finish button is off. */
  barred: boolean;
}

/** The `nature` flags that a player may set in the creator. */
const NATURES = ["mage", "counterspeller", "medic", "crafter"];

export const stepsOf = (draft: CharacterDraft): CreationStep[] =>
  "skills" in draft.system ? ["who", "attributes", "skills", "gear"] : ["who", "attributes", "gear"];

const tipOf = ({ ruleset }: CharacterDraft, { system }: RulesItem): string =>
  lines(excerpt(system.description), ...sentencesOf(ruleset, system, game.user.isGM));

function shopOf(draft: CharacterDraft, search: string): ShopView {
  const { ruleset, catalogue, creation, settings } = draft;
  const presenter = presenterOf(ruleset);
  const row = (item: RulesItem): ShopRow => {
    const key = item.id;
    const price = priceOf(item);
    const quantity = "quantity" in item.system ? Number(item.system.quantity) : 1;
    return {
      key,
      name: quantity > 1 ? `${item.name} ×${quantity}` : item.name,
      img: catalogue.get(key)?.document.img,
      tip: tipOf(draft, item),
      stats: presenter.stats(item, settings).slice(0, 2),
      price: price === undefined ? "" : say(price),
      had: price === undefined && draft.chosenGear.includes(key),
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
  return { shelves, chosenGear: draft.fighter.items.filter((item) => !isHomeland(item)).map(row), search };
}

export function draftView(draft: CharacterDraft, step: CreationStep, search: string): DraftView {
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
    nature: [...pick(fields, "aspect"), ...pick(byKey(fields.nature), ...NATURES)],
    ownHomeland: fields.homeland,
    homelands: [...draft.catalogue.values()]
      .filter(({ item }) => isHomeland(item))
      .map(({ item }) => ({ key: item.id, name: item.name, tip: tipOf(draft, item), on: item.id === draft.homeland })),
    bodies: draft.bodies.map(({ id, label }) => ({ id, name: say(label), on: id === bodyId(system.body) })),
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
