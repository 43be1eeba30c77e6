/** Everything on a fighter that carries abilities, and how it is named to others. */
import type { Written } from "../fields.ts";
import type { Fighter, Item } from "../state.ts";
import { type Label, secretOf, text } from "../text.ts";
import type { Quality } from "./shapes.ts";
import type { Hook, Occasion, Source, Words } from "./vocabulary.ts";

export const LISTS = ["modifiers", "grants", "triggers"] as const;
export type List = (typeof LISTS)[number];

/** Whether a list of abilities is of interest. Most questions concern none, and then no source need be made. */
export type Sieve = (stored: readonly Written[]) => boolean;
export const EVERY: Sieve = () => true;

const NONE: readonly never[] = [];

type Holder = Partial<Record<List, readonly Written[]>>;

/** Spelt out, because reading a field by a variable name is several times slower. */
export const listIn = (holder: Holder, list: List): readonly Written[] =>
  (list === "modifiers" ? holder.modifiers : list === "grants" ? holder.grants : holder.triggers) ?? NONE;

function passes(holder: Holder, list: List, sieve: Sieve): boolean {
  const stored = listIn(holder, list);
  return stored.length > 0 && sieve(stored);
}

export const qualitiesOf = ({ system }: Item): readonly Quality[] =>
  (system as { qualities?: Quality[] }).qualities ?? NONE;

export function sourcesIn(
  item: Item,
  list: List,
  scope: Source["scope"],
  counter: Source["counter"],
  sieve = EVERY,
): Source[] {
  const { id, name, system } = item;
  const { key, secret, value, modifiers, grants, triggers } = system as Item["system"] & { value?: number };
  const found: Source[] = [];
  if (passes(system, list, sieve))
    found.push({ id, name, key, secret, value, modifiers, grants, triggers, scope, item, counter });
  for (const one of qualitiesOf(item))
    if (passes(one, list, sieve))
      found.push({ ...one, id: `${id}-${one.key}`, secret: secret || one.secret, scope, item, counter });
  return found;
}

function carries(item: Item, list: List, sieve: Sieve): boolean {
  if (passes(item.system, list, sieve)) return true;
  for (const quality of qualitiesOf(item)) if (passes(quality, list, sieve)) return true;
  return false;
}

const compare = (a = "", b = ""): number => (a < b ? -1 : a > b ? 1 : 0);

/** By key and then id, never by the order of items, which an undo changes. It makes nothing when there are none. */
export function sourcesOf(
  words: Words,
  fighter: Fighter,
  list: List,
  through: readonly Item[] = NONE,
  sieve = EVERY,
): readonly Source[] {
  const { system } = fighter;
  let found: Source[] | undefined;
  for (const item of fighter.items) {
    if (!carries(item, list, sieve)) continue;
    const scope = words.scopeOf(item, fighter);
    if (scope !== "off" && !through.some(({ id }) => id === item.id))
      (found ??= []).push(...sourcesIn(item, list, scope, item.system, sieve));
  }
  // A definition is shared, so its uses are counted on the fighter.
  for (const item of through)
    if (carries(item, list, sieve)) (found ??= []).push(...sourcesIn(item, list, "always", system, sieve));
  const own = { scope: "always", counter: system } as const;
  if (passes(system, list, sieve))
    (found ??= []).push({
      id: "self",
      name: text("ability.innate"),
      secret: system.secret,
      [list]: system[list],
      ...own,
    });
  for (const borne of system.borne)
    if (passes(borne, list, sieve)) (found ??= []).push({ ...borne, id: `borne-${borne.key}`, borne, ...own });
  for (const carrier of words.carriers?.(fighter) ?? NONE)
    if (passes(carrier, list, sieve)) (found ??= []).push({ ...carrier, ...own });
  return found?.sort((a, b) => compare(a.key, b.key) || compare(a.id, b.id)) ?? NONE;
}

/** Whether an ability of `source` counts here, given what is in use. */
export function isInPlay(source: Source, hook: Hook, always: boolean, { item }: Occasion): boolean {
  if (always || source.scope === "always" || source.item?.id === item?.id) return true;
  return source.scope === "wielded" && !hook.wielded;
}

export const nameOf = (
  { name, secret, aura }: Pick<Source, "name" | "secret" | "aura">,
  bearer: { id: string },
): Label => (secret ? secretOf(aura?.owner ?? bearer, name, "ability.hidden") : name);
