/** Sorts a fighter's offers into what the palette shows: a few main attacks, and the rest in groups. */
import type { Offer } from "../../../engine/offers.ts";
import { format, type Label, type Reader } from "../../../engine/text.ts";

export interface Row {
  /** Stays the same from one drawing to the next. */
  key: string;
  icon: string;
  name: string;
  /** What heads the row: a spell or an ability goes by its own name. */
  title: string;
  variant: string;
  /** The weapon that it uses, if the variant is not that. */
  weapon: string;
  /** That weapon has to be drawn first. */
  stowed: boolean;
  rule: string;
  /** Whether `rule` is drawn from the spell or the ability, and so is worth showing in full. */
  described: boolean;
  cost: string;
  /** Why it is refused, or the limits that it would break. */
  reason: string;
  availability: "allowed" | "limited" | "refused";
  hasOdds: boolean;
  offer: Offer;
}

export interface Group {
  id: string;
  label: string;
  rows: Row[];
  allowed: number;
}

export interface Layout {
  main: Row[];
  groups: Group[];
  endTurn: Row | undefined;
}

/** What the layout needs to know of the fighter. */
export interface Chooser {
  /** The ids of the items that can be used as they are: weapons in hand, and spells. */
  ready?: readonly string[];
  /** The ids of the items that are carried but not ready. */
  stowed?: readonly string[];
  /** The ids of the actions to put before any attack. */
  likely?: readonly string[];
  describe?(offer: Offer): string;
}

const MOST_MAIN = 2;
const AVAILABILITIES = ["allowed", "limited", "refused"];

function rowOf(offer: Offer, chooser: Chooser, reader: Reader): Row {
  const description = chooser.describe?.(offer) ?? "";
  const say = (label?: Label): string => (label === undefined ? "" : format(label, reader));
  const refusal = offer.needsTarget ? undefined : offer.refusal;
  const weapon = offer.params.find(({ param }) => param.name === "weapon" && param.kind === "pick" && !param.spread);
  return {
    key: [offer.action.id, ...Object.values(offer.command.options ?? {})].join(":"),
    icon: offer.icon,
    name: say(offer.name),
    title: (description && say(offer.variant)) || say(offer.name),
    variant: description ? "" : say(offer.variant),
    weapon: say(weapon?.options?.find(({ id }) => id === weapon.value)?.label),
    stowed: chooser.stowed?.some((id) => id === weapon?.value) ?? false,
    rule: description || say(offer.rule),
    described: description !== "",
    cost: say(offer.cost),
    reason: refusal ? say(refusal) : offer.limits.map(say).join(" "),
    availability: refusal ? "refused" : offer.limits.length > 0 ? "limited" : "allowed",
    hasOdds: offer.action.attack === true && offer.refusal === undefined,
    offer,
  };
}

const obstacles = ({ offer, availability }: Row): number =>
  offer.limits.length + (availability === "refused" ? 100 : 0);

/**
 * What the fighter's state calls for, then each weapon in hand even if it is out of range, then the readiest harmful
 * spell. A ruleset lists its plainest attack first, so a weapon's first attack is the one that a newcomer wants.
 */
function mainActions(rows: Row[], { ready = [], likely = [] }: Chooser): Row[] {
  const attacks = rows.filter(({ offer }) => offer.action.attack);
  const firstWith = (id: string): Row[] =>
    attacks.filter(({ offer }) => Object.values(offer.command.options ?? {}).includes(id)).slice(0, 1);
  const firsts = ready.flatMap(firstWith);
  const armed = attacks.filter((row) => firsts.includes(row)).sort((a, b) => obstacles(a) - obstacles(b));
  const weapons = armed.filter(({ offer }) => offer.command.options?.weapon !== undefined);
  const spells = armed.filter((row) => !weapons.includes(row) && row.offer.intent === "harm");
  const called = likely.flatMap((id) => rows.find(({ offer }) => offer.action.id === id) ?? []);
  const main = [...called, ...weapons, ...spells].slice(0, MOST_MAIN);
  return main.length > 0 ? main : attacks.slice(0, 1);
}

export function layOut(offers: readonly Offer[], chooser: Chooser, reader: Reader): Layout {
  const rows = offers.map((offer) => rowOf(offer, chooser, reader));
  const endTurn = rows.find(({ offer }) => offer.action.id === "endTurn");
  const groups = new Map<string, Group>();
  for (const row of rows) {
    const { action, group: label } = row.offer;
    if (row === endTurn || !action.group || !label) continue;
    const group = groups.get(action.group) ?? { id: action.group, label: format(label, reader), rows: [], allowed: 0 };
    groups.set(group.id, group);
    group.rows.push(row);
    if (row.availability === "allowed") group.allowed++;
  }
  for (const group of groups.values()) group.rows.sort(byAvailability);
  return { main: mainActions(rows, chooser), groups: [...groups.values()], endTurn };
}

const byAvailability = (a: Row, b: Row): number =>
  AVAILABILITIES.indexOf(a.availability) - AVAILABILITIES.indexOf(b.availability) ||
  Number(a.stowed) - Number(b.stowed);

const folded = (words: string): string => words.toLowerCase().replaceAll("ё", "е");

/** The rows that hold every word of `query`, those that hold them in their name first. */
export function search({ groups }: Layout, query: string): Row[] {
  const words = folded(query).split(/\s+/);
  const holds = (...parts: string[]): boolean => words.every((word) => folded(parts.join(" ")).includes(word));
  const rank = (row: Row): number => (holds(row.name, row.title, row.variant) ? 0 : 1);
  return groups
    .flatMap(({ label, rows }) =>
      rows.filter((row) => holds(row.name, row.title, row.variant, row.weapon, row.rule, label)),
    )
    .sort((a, b) => rank(a) - rank(b) || byAvailability(a, b));
}
