/** Everything on a fighter that carries abilities, and how it is named to others. */
import type { Fighter, Item } from "../state.ts";
import { type Label, secretOf, text } from "../text.ts";
import type { Quality } from "./shapes.ts";
import type { Hook, Occasion, Source, Words } from "./vocabulary.ts";

export const LISTS = ["modifiers", "grants", "triggers"] as const;
export type List = (typeof LISTS)[number];

const NONE: readonly never[] = Object.freeze([]);

export const qualitiesOf = ({ system }: Item): readonly Quality[] =>
  (system as { qualities?: Quality[] }).qualities ?? NONE;

export function sourcesIn(item: Item, list: List, scope: Source["scope"], counter: Source["counter"]): Source[] {
  const { id, name, system } = item;
  const { key, secret, value } = system as Item["system"] & { value?: number };
  const shared = { scope, item, counter };
  const all: Source[] = [{ id, name, key, secret, value, [list]: system[list], ...shared }];
  for (const one of qualitiesOf(item))
    all.push({ ...one, id: `${id}-${one.key}`, secret: secret || one.secret, ...shared });
  return all.filter((source) => source[list]?.length);
}

function carries(item: Item, list: List): boolean {
  if (item.system[list].length > 0) return true;
  for (const quality of qualitiesOf(item)) if (quality[list].length > 0) return true;
  return false;
}

const compare = (a = "", b = ""): number => (a < b ? -1 : a > b ? 1 : 0);

/** By key and then id, never by the order of items, which an undo changes. It makes nothing when there are none. */
export function sourcesOf(
  words: Words,
  fighter: Fighter,
  list: List,
  through: readonly Item[] = NONE,
): readonly Source[] {
  const { system } = fighter;
  let found: Source[] | undefined;
  for (const item of fighter.items) {
    if (!carries(item, list)) continue;
    const scope = words.scopeOf(item, fighter);
    if (scope !== "off" && !through.some(({ id }) => id === item.id))
      (found ??= []).push(...sourcesIn(item, list, scope, item.system));
  }
  // A definition is shared, so its uses are counted on the fighter.
  for (const item of through) if (carries(item, list)) (found ??= []).push(...sourcesIn(item, list, "always", system));
  const own = { scope: "always", counter: system } as const;
  if (system[list].length > 0)
    (found ??= []).push({
      id: "self",
      name: text("ability.innate"),
      secret: system.secret,
      [list]: system[list],
      ...own,
    });
  for (const borne of system.borne)
    if (borne[list].length > 0) (found ??= []).push({ ...borne, id: `borne-${borne.key}`, borne, ...own });
  for (const carrier of words.carriers?.(fighter) ?? NONE)
    if (carrier[list]?.length) (found ??= []).push({ ...carrier, ...own });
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
