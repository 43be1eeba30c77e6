/** Items, actors and journals as Foundry V13 stores them; V14 migrates these shapes when it opens a pack. */
import type { ShippedContainer, ShippedFighter, ShippedItem } from "../../../src/content/shipped/entries.ts";
import { type Page, pageHtml } from "../../../src/content/shipped/journals.ts";
import { stamp, SYSTEM_ID } from "../../../src/content/shipped/stamp.ts";
import { CONTAINER } from "../../../src/engine/container.ts";
import { filled } from "../../../src/engine/fields.ts";
import { derivedId } from "../../../src/engine/ids.ts";
import type { Ruleset } from "../../../src/engine/ruleset.ts";

export interface Document {
  _id: string;
  [field: string]: unknown;
}

const SORT_STEP = 100_000;
const HTML = 1;
const DISPOSITION = { friendly: 1, neutral: 0, hostile: -1 };
const SHOWN = { hover: 30, owner: 40, always: 50 };

export const served = (path: string): string => `systems/${SYSTEM_ID}/${path}`;

export const tokenArt = ({ icon, side }: ShippedFighter): string => `art/tokens/${icon}-${side}.svg`;

const picture = (icon: string): string => served(`icons/${icon}.svg`);

export const sortAt = (index: number): number => (index + 1) * SORT_STEP;

export const folderDocument = (id: string, name: string, type: string): Document => ({
  ...stamp(id),
  name,
  type,
  folder: null,
  sorting: "m",
});

export const itemDocument = (id: string, { name, type, icon, system }: ShippedItem): Document => ({
  ...stamp(id),
  name,
  type,
  img: picture(icon),
  system,
  effects: [],
});

/** What a fighter's prototype token and its tokens on a scene have in common. */
export function tokenLook(ruleset: Ruleset, fighter: ShippedFighter): Record<string, unknown> {
  const [first, second] = Object.keys(ruleset.gauges({ ...fighter, id: "", place: null }, filled(ruleset.settings)));
  return {
    name: fighter.name,
    actorLink: fighter.player,
    disposition: DISPOSITION[fighter.side],
    width: fighter.size,
    height: fighter.size,
    texture: { src: served(tokenArt(fighter)) },
    lockRotation: true,
    displayName: SHOWN.hover,
    displayBars: fighter.player ? SHOWN.always : SHOWN.owner,
    bar1: { attribute: first ?? null },
    bar2: { attribute: second ?? null },
    sight: { enabled: fighter.player },
  };
}

const embedded = (owner: string, items: readonly ShippedItem[]): Document[] =>
  items.map((item, index) => ({ ...itemDocument(derivedId(`${owner}/${item.id}`), item), sort: sortAt(index) }));

export const actorDocument = (id: string, ruleset: Ruleset, fighter: ShippedFighter): Document => ({
  ...stamp(id),
  name: fighter.name,
  type: fighter.type,
  img: picture(fighter.icon),
  system: fighter.system,
  prototypeToken: tokenLook(ruleset, fighter),
  items: embedded(id, fighter.items),
  effects: [],
});

export const containerDocument = (id: string, { name, icon, system, items }: ShippedContainer): Document => ({
  ...stamp(id),
  name,
  type: CONTAINER,
  img: picture(icon),
  system,
  prototypeToken: {
    name,
    actorLink: true,
    disposition: DISPOSITION.neutral,
    texture: { src: picture(icon) },
    lockRotation: true,
    displayName: SHOWN.hover,
  },
  items: embedded(id, items),
  effects: [],
});

export const pageId = (journalId: string, key: string): string => derivedId(`${journalId}/${key}`);

export const journalDocument = (
  id: string,
  { name, pages }: { name: string; pages: Page[] },
  uuids: ReadonlyMap<string, string>,
): Document => ({
  ...stamp(id),
  name,
  pages: pages.map((page, index) => ({
    ...stamp(pageId(id, page.key)),
    name: page.name,
    type: "text",
    title: { show: true, level: 1 },
    text: { content: pageHtml(page, uuids), format: HTML },
    sort: sortAt(index),
    flags: { [SYSTEM_ID]: { key: page.key } },
  })),
});
