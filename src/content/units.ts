/** Units of weight and length, and coins, as people write them in headings and cells. */
import { folded } from "./spelling.ts";

/** The units that are stored. */
export type Unit = "kg" | "m";

/** Each unit's worth in the stored one. Five feet are 1.5 m, as on the map. */
const UNITS: Record<Unit, [spellings: RegExp, worth: number][]> = {
  kg: [
    [/^(?:кг|кило(?:грамм\p{L}*)?|kgs?|kilo(?:gram)?s?)$/u, 1],
    [/^(?:гр?|грамм\p{L}*|gr?|grams?)$/u, 0.001],
    [/^(?:фнт?|фунт\p{L}*|lbs?|pounds?)$/u, 0.45359237],
    [/^(?:унци\p{L}+|oz|ounces?)$/u, 0.028349523],
    [/^(?:т|тонн\p{L}*|t|tonnes?)$/u, 1000],
    [/^пуд\p{L}*$/u, 16.38],
  ],
  m: [
    [/^(?:м|метр\p{L}*|m|met(?:re|er)s?)$/u, 1],
    [/^(?:см|сантиметр\p{L}*|cm)$/u, 0.01],
    [/^(?:км|километр\p{L}*|km)$/u, 1000],
    [/^(?:фт|фут\p{L}*|ft|feet|foot)$/u, 0.3],
    [/^(?:ярд\p{L}*|yds?|yards?)$/u, 0.9],
  ],
};

/** How many of `unit` one of the written unit is; undefined if it is not a unit of that measure. */
export function worthOf(written: string, unit: Unit): number | undefined {
  const word = /^['′’]$/.test(written.trim()) ? "ft" : folded(written.replace(/^\s*(?:в|in)\s/i, ""));
  return UNITS[unit].find(([spellings]) => spellings.test(word))?.[1];
}

const COINS: [coin: string, spellings: RegExp][] = [
  ["gold", /^(?:з|зм|зол|золот\p{L}*|g|gp|gc|gold\p{L}*)$/u],
  ["silver", /^(?:с|см|сер|серебр\p{L}*|s|sp|ss|silver\p{L}*)$/u],
  ["copper", /^(?:мм|мед|мед[ьиня]\p{L}*|c|cp|copper\p{L}*)$/u],
  ["platinum", /^(?:пм|платин\p{L}*|pp|platinum\p{L}*)$/u],
  ["electrum", /^(?:эм|ep)$/u],
  ["crown", /^(?:кр|крон\p{L}*|cr|crowns?)$/u],
  ["shilling", /^(?:шиллинг\p{L}*|shillings?)$/u],
  ["penny", /^(?:пенни|грош\p{L}*|d|bp|penny|pennies|pence)$/u],
  ["₽", /^(?:р|руб|рубл\p{L}*|rub)$/u],
  ["coin", /^(?:м|мон|монет\p{L}*|coins?)$/u],
];

/** The same name for every spelling of a coin or a currency. */
export function coinOf(written: string): string | undefined {
  const word = folded(written.replace(/^\s*(?:в|in)\s/i, ""));
  return /^\s*(\p{Sc})\s*$/u.exec(written)?.[1] ?? COINS.find(([, spellings]) => spellings.test(word))?.[0];
}

/** «Вес, г», «Вес (г)» and «Вес в граммах» as the heading proper and what is added to it. */
export function splitHeading(heading: string): [name: string, aside: string] {
  const bracketed = /^([^,([]*)[,([]([^]*)$/.exec(heading);
  if (bracketed) return [bracketed[1] ?? "", (bracketed[2] ?? "").replace(/[)\]]/g, "").trim()];
  const [, name = "", preposition, last = ""] = /^([^]+?)[\s_/]+((?:в|in)\s+)?([^\s_/]+)$/i.exec(heading) ?? [];
  const isUnit = preposition ?? worthOf(last, "kg") ?? worthOf(last, "m") ?? coinOf(last);
  return isUnit ? [name, last] : [heading, ""];
}

/** Words that may stand beside a measure's heading without being its unit. */
const NOT_A_UNIT = /^(?:за\s+)?(?:1\s*)?(?:шт|штук[уи]|ед|единиц[уы]|each|per item|макс|max|примерно|approx)\.?$/i;

/** What a column's figures are multiplied by; undefined if its heading names a unit that cannot be converted. */
export function headingWorth(heading: string, unit: Unit): number | undefined {
  const parts = splitHeading(heading)[1].split(/[,;/(]/);
  const [named, ...more] = parts.map((part) => part.trim()).filter((part) => part && !NOT_A_UNIT.test(part));
  if (named === undefined) return 1;
  return more.length ? undefined : worthOf(named, unit);
}
