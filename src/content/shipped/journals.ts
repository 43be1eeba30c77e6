/** The rules journal and the starter adventure. Their pages are Markdown, with links by key. */
import { Marked } from "marked";

import { count, decimal, line, list, object, type ValueOf } from "../../engine/fields.ts";
import { mustBeUnique, sourceError, type Sources } from "./sources.ts";

const pages = list(object({ key: line(), name: line(), text: line() }));
/** Corners in metres, as x, y, x, y and so on. */
const outlines = list(list(decimal()));

const JOURNAL = object({ name: line(), pages });
const ADVENTURE = object({
  name: line(),
  description: line(),
  scene: line(),
  width: count(),
  height: count(),
  walls: outlines,
  /** Walls that block movement but not sight. */
  barriers: outlines,
  tokens: list(object({ actor: line(), x: count(), y: count() })),
  /** Standing orders that the adventure's actors have in addition to their own. */
  orders: list(object({ actor: line(), topic: line(), order: line() })),
  pages,
});

export type Page = ValueOf<typeof pages>[number];
export type Journal = ValueOf<typeof JOURNAL>;
export type Adventure = ValueOf<typeof ADVENTURE>;

function readOne<T extends Journal>(sources: Sources, file: string, read: (data: unknown, path: string) => T): T {
  const [found] = sources.read(file);
  if (!found) throw sourceError(`packs/${sources.ruleset.id}/${file}`, "the file is missing");
  const [path, data] = found;
  const journal = read(data, path);
  mustBeUnique(
    journal.pages.map(({ key }) => key),
    path,
  );
  return journal;
}

export const readRules = (sources: Sources): Journal =>
  readOne(sources, "rules.yaml", (data, path) => sources.checked(JOURNAL, data, path));

export const readAdventure = (sources: Sources): Adventure =>
  readOne(sources, "adventure.yaml", (data, path) => {
    const adventure = sources.checked(ADVENTURE, data, path);
    const outside = adventure.tokens.find(({ x, y }) => x >= adventure.width || y >= adventure.height);
    if (outside) throw sourceError(path, `${outside.actor} stands off the map`);
    const broken = [...adventure.walls, ...adventure.barriers].find(({ length }) => length < 4 || length % 2 === 1);
    if (broken) throw sourceError(path, `the wall ${broken.join(", ")} needs an x and a y for two or more corners`);
    return adventure;
  });

/** A page as HTML. `uuids` gives the document for each link target, such as `items:dagger`. */
export function pageHtml(page: Page, uuids: ReadonlyMap<string, string>): string {
  const linked = page.text.replace(/\[([^\]]+)\]\(([^)]*)\)/g, (_, label: string, target: string) => {
    const uuid = uuids.get(target);
    if (!uuid) throw sourceError(`page ${page.key}`, `a broken link to ${target}`);
    return `@UUID[${uuid}]{${label.replace(/\s+/g, " ")}}`;
  });
  return new Marked().parse(linked, { async: false });
}
