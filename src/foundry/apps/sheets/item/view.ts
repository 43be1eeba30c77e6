import { coverageFaults, type Range, writeRange } from "../../../../content/ranges.ts";
import { shippedId } from "../../../../content/shipped/names.ts";
import { hasGaps } from "../../../../content/table-gaps.ts";
import { carriedFields, commonItemFields } from "../../../../engine/common-fields.ts";
import { type FieldSpec, fieldAt } from "../../../../engine/fields.ts";
import { shippedPackId } from "../../../world/compendiums/shipped.ts";
import { rulesetSettings } from "../../../host/settings.ts";
import type { FieldForm } from "../../../ui/form.ts";
import { byKey, type Control } from "../../../ui/form-view.ts";
import { itemOf, rulesetFor } from "../../../world/fighters.ts";
import { abilitiesView, type AbilitiesView } from "../common/abilities.ts";
import type { ItemLayout, Presenter, Stat } from "../common/presenter.ts";
import { type BodyFormView, bodyFormView } from "../common/body.ts";
import { presenterOf } from "../presenters/index.ts";
import { notable } from "../common/formatting.ts";

type Row = Range & { name: string; text: string };

interface TableRowView extends Row {
  effects: string;
  row: number;
  label?: string;
  range: string;
  cells: Record<string, Control>;
  controls?: Control[];
}

interface TableView {
  list: Control;
  last: number | null;
  rows: TableRowView[];
  /** The rows whose range ends before it starts. */
  backwards: TableRowView[];
  faults: ReturnType<typeof coverageFaults>;
}

interface ItemView {
  type: string;
  /** A wound or injury table with gaps, which the rules do not use. */
  isOutOfPlay: boolean;
  house: boolean;
  sections: { key: string; controls: Control[] }[];
  stats: Stat[];
  qualities: Control[];
  details: Control[];
  abilities?: AbilitiesView;
  /** By the row's place in the table. */
  rowAbilities?: (AbilitiesView | undefined)[];
  table?: TableView;
}

const CELLS = ["from", "to", "name", "text"];
const SECTIONS = ["main", "qualities", "effects", "goods", "state", "origin"] as const;

const rowsOf = (form: FieldForm): Row[] => (form.source.read() as { rows: Row[] }).rows;

/** A new row starts where the table ends. */
export function nextRow(document: Item.Implementation, form: FieldForm): Range {
  const last = presenterOf(rulesetFor(document)).layouts[document.type]?.last ?? Infinity;
  const from = Math.min(last, Math.max(0, ...rowsOf(form).map((row) => row.to ?? row.from)) + 1);
  return { from, to: from };
}

export function patchFrom(
  document: Item.Implementation,
  dropped: Item.Implementation,
): Record<string, unknown> | undefined {
  const ruleset = rulesetFor(document);
  const [item, part] = [itemOf(ruleset, document, "source"), itemOf(ruleset, dropped)];
  return item && part && presenterOf(ruleset).patchFromDrop(item, part);
}

/** A shipped item's name in place of its key; anything else stays as it was typed. */
const nameOfKey = (ruleset: string, key: string): string =>
  game.packs.get(shippedPackId(ruleset, "items"))?.index.get(shippedId(ruleset, "items", key))?.name ?? key;

function sectionsOf(controls: Control[], layout: ItemLayout, carried: boolean): ItemView["sections"] {
  const effects = controls.findIndex(({ key }) => key === layout.effectsFrom);
  const place = ({ key, kind }: Control, index: number): string => {
    // A body has a form of its own. The `body` of armour is a flag.
    if (["description", "rows", "lies"].includes(key) || (key === "body" && kind === "group")) return "elsewhere";
    if (key in commonItemFields) return "origin";
    if (key in carriedFields) return "goods";
    if (layout.state?.includes(key)) return carried ? "state" : "elsewhere";
    if (effects >= 0 && index >= effects) return "effects";
    return kind === "boolean" ? "qualities" : "main";
  };
  return SECTIONS.map((key) => ({
    key,
    controls: controls.filter((control, index) => place(control, index) === key),
  })).filter((section) => section.controls.length > 0);
}

function tableView(list: Control, field: FieldSpec, rows: Row[], last: number | null, presenter: Presenter): TableView {
  const drawn = rows.map((stored, index) => {
    const group = list.children?.[index];
    return {
      ...stored,
      ...presenter.row(stored, notable(group, field, stored, CELLS)),
      row: index + 1,
      label: group?.label,
      range: writeRange(stored),
      cells: byKey(group),
      controls: group?.children?.filter(({ key }) => !CELLS.includes(key)),
    };
  });
  return {
    list,
    last,
    rows: drawn,
    backwards: drawn.filter(({ from, to }) => to !== null && to < from),
    faults: coverageFaults(drawn, last),
  };
}

export function itemView(document: Item.Implementation, form: FieldForm): Partial<ItemView> {
  const ruleset = rulesetFor(document);
  const presenter = presenterOf(ruleset);
  const layout = presenter.layouts[document.type] ?? {};
  const item = itemOf(ruleset, document, "source");
  if (!item) return {};
  const { field } = form.source;
  const group = form.view();
  const { rows, weight, price } = byKey(group);
  const rowField = fieldAt(field, ["rows", "0"]);

  const inSummary = [...Object.keys(commonItemFields), "rows", "lies", "weight", "price", ...(layout.inSummary ?? [])];
  const said = notable(
    group,
    field,
    item.system,
    document.parent ? inSummary : [...inSummary, ...(layout.state ?? [])],
  );
  return {
    isOutOfPlay: hasGaps(item),
    type: item.type,
    house: item.system.house,
    sections: sectionsOf(group.children ?? [], layout, document.parent !== null),
    stats: presenter.stats(item, rulesetSettings(ruleset)),
    qualities: said.filter(({ kind }) => kind === "boolean"),
    details: [...said.filter(({ kind }) => kind !== "boolean"), ...[weight, price].flatMap((one) => one ?? [])]
      .map((control) =>
        control.key === "ammunition" ? { ...control, shown: nameOfKey(ruleset.id, control.shown) } : control,
      )
      .sort((a, b) => Number(a.kind === "choices") - Number(b.kind === "choices")),
    abilities: rows || item.type === ruleset.bodies?.type ? undefined : abilitiesView(document, form),
    rowAbilities: rows && rowsOf(form).map((_, index) => abilitiesView(document, form, ["rows", String(index)])),
    table: rows && rowField && tableView(rows, rowField, rowsOf(form), layout.last ?? null, presenter),
  };
}

export const bodyFormOf = (
  document: Item.Implementation,
  form: FieldForm,
  editing: boolean,
): Promise<BodyFormView | undefined> => bodyFormView(document, form, editing, presenterOf(rulesetFor(document)));
