/** A creature's gear and talents, named in a cell: «Меч; Стрелы ×20; Толстая шкура (2)». */
import { copy, readPath, same } from "../../engine/json.ts";
import { line } from "../../engine/fields.ts";
import { listIn, saysNone } from "../cells.ts";
import { type Entry, identityOf, isBody, isCreature, isTable, kindOf } from "../kinds.ts";
import type { CellContext, Mapping } from "../layout.ts";
import { about, checkValue } from "../refuse.ts";

const NUMBER_AFTER =
  /^(.+?)\s*(?:(?:\s[xх]|[×*])\s*(\d+)|\(\s*([+−-]?\d+)\s*(?:шт\.?)?\)|\s([+−-]?\d+)(?:\s*шт\.?)?)$/i;
const NUMBER_BEFORE = /^(\d+)\s*(?:[×*]|[xх]\s|\s)\s*(.+)$/i;

export const isCarried = ({ system }: Entry): boolean => "quantity" in system;

/** The field that a number beside a name goes to. */
const numberField = (item: Entry): string => (isCarried(item) ? "quantity" : "value");

function withNumber(item: Entry, written: string | undefined, cell: string): Entry {
  const { type, name, img, system } = item;
  const field = kindOf(type).fields.shape[numberField(item)];
  const own = { type, name, ...(img ? { img } : {}), system: copy(system) };
  if (written === undefined || !field) return own;
  const value = Number(written.replace("−", "-"));
  checkValue(field, value, cell);
  own.system[numberField(item)] = value;
  return own;
}

export function itemNamed(written: string, carried: boolean, { catalogue, layout }: CellContext): Entry | undefined {
  const find = (name = ""): Entry | undefined => {
    const fitting = (catalogue?.named(name) ?? []).filter(({ type }) => {
      const kind = kindOf(type);
      return kind.ruleset === layout.kind.ruleset && !isTable(kind) && !isCreature(kind) && !isBody(kind);
    });
    return fitting.find((item) => isCarried(item) === carried) ?? fitting[0];
  };
  const whole = find(written);
  if (whole) return withNumber(whole, undefined, written);
  const short = written.slice(0, 200);
  const [, name, ...numbers] = NUMBER_AFTER.exec(short) ?? [];
  const [, count, counted] = NUMBER_BEFORE.exec(short) ?? [];
  const item = find(name ?? counted);
  return item && withNumber(item, name ? numbers.find(Boolean) : count, written);
}

export function readItems(cell: string, carried: boolean, context: CellContext): Entry[] {
  if (!context.catalogue) return [];
  const items = new Map<string, Entry>();
  // A name may hold a comma, so commas divide only what is not a name as it stands.
  const names = listIn(cell, context, /[;\n]/).flatMap((part) =>
    itemNamed(part, carried, context) ? part : listIn(part, context, /,/),
  );
  for (const name of names.filter((one) => !saysNone(one))) {
    const item = itemNamed(name, carried, context);
    const earlier = item && items.get(identityOf(item));
    if (!item) context.note(about("import.creature.unknownItem", name));
    else if (!earlier) items.set(identityOf(item), item);
    else if (isCarried(item)) earlier.system.quantity = Number(earlier.system.quantity) + Number(item.system.quantity);
  }
  return [...items.values()];
}

const isInUse = ({ system: { hand, held, worn } }: Entry): boolean =>
  [hand, held].some((one) => one === "right" || one === "left" || one === "both") || worn === true;

function writeItem(item: Entry): string {
  const { quantity, value } = item.system;
  if (isCarried(item)) return quantity === 1 ? item.name : `${item.name} ×${Number(quantity)}`;
  return value ? `${item.name} (${Number(value)})` : item.name;
}

const sorted = (items: readonly Entry[]): Entry[] => items.toSorted((a, b) => (identityOf(a) < identityOf(b) ? -1 : 1));

/** The column of what is carried, or that of talents, traits, spells and techniques. Either may name both. */
function itemsColumn(id: string, carried: boolean): Mapping<Entry[]> {
  const get = ({ items = [] }: Entry): Entry[] => items.filter((item) => isCarried(item) === carried);
  return {
    id,
    field: line(),
    namesEntries: true,
    get,
    set(entry, named) {
      if (same(sorted(get(entry)), sorted(named))) return;
      entry.items = [...(entry.items ?? []).filter((item) => isCarried(item) !== carried), ...named];
    },
    read: (cell, context) => readItems(cell, carried, context),
    // An import puts the first weapon, shield and armour to use.
    write: (items) =>
      items
        .toSorted((a, b) => Number(isInUse(b)) - Number(isInUse(a)))
        .map(writeItem)
        .join("; "),
  };
}

export const GEAR = itemsColumn("gear", true);
export const TALENTS = itemsColumn("talents", false);

/** Everything that a row names in these columns and among its abilities, each thing once. */
export function itemsOfRow({ gear, talents, abilities }: Record<string, unknown>): Entry[] {
  const named = [gear, talents, readPath(abilities, ["items"])].flatMap(
    (items) => (items as Entry[] | undefined) ?? [],
  );
  return [...new Map(named.map((item) => [identityOf(item), item])).values()];
}
