/** The rules journal and the starter adventure. Their pages are Markdown, with links by key. */
import { Marked } from "marked";

import { choice, count, decimal, flag, line, list, object, type ValueOf } from "../../engine/fields.ts";
import { MOST_PROTECTION, type ZoneMarks, zoneMarks } from "../../engine/scene-marks.ts";
import { COVER_SIZES } from "../../engine/map/scene-map.ts";
import { mustBeUnique, sourceError, type Sources } from "./sources.ts";

const pages = list(object({ key: line(), name: line(), text: line() }));
/** Corners in metres, as x, y, x, y and so on. */
const corners = list(decimal());
const outlines = list(corners);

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
  /** Barriers that give cover. */
  cover: list(object({ at: corners, size: choice("cover.size", COVER_SIZES), protection: count(2, MOST_PROTECTION) })),
  /** They stand open. */
  doors: outlines,
  windows: outlines,
  /** Barriers that stop only whoever comes from the left, as seen from the first corner. */
  ledges: outlines,
  darkness: decimal(0, { min: 0, max: 1 }),
  lights: list(object({ x: decimal(), y: decimal(), bright: decimal(), dim: decimal(), color: line("#ff9b3d") })),
  /** With `lit`, the actor's torches and lanterns are burning. */
  tokens: list(object({ actor: line(), x: count(), y: count(), lit: flag() })),
  /** Standing orders that the adventure's actors have in addition to their own. */
  orders: list(object({ actor: line(), topic: line(), order: line() })),
  pages,
});
const ZONE = object({ name: line(), color: line("#ffffff"), at: corners, cost: decimal(1) });

export type Page = ValueOf<typeof pages>[number];
export type Journal = ValueOf<typeof JOURNAL>;
export type Adventure = ValueOf<typeof ADVENTURE> & { zones: (ValueOf<typeof ZONE> & { gives: ZoneMarks })[] };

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
    const zone = object({ ...ZONE.shape, gives: zoneMarks(sources.ruleset) });
    const adventure = sources.checked(object({ ...ADVENTURE.shape, zones: list(zone) }), data, path) as Adventure;
    const outside = adventure.tokens.find(({ x, y }) => x >= adventure.width || y >= adventure.height);
    if (outside) throw sourceError(path, `${outside.actor} stands off the map`);
    const { walls, barriers, cover, doors, windows, ledges, zones } = adventure;
    const lines = [...walls, ...barriers, ...cover.map(({ at }) => at), ...doors, ...windows, ...ledges];
    const broken = lines.find(({ length }) => length < 4 || length % 2 === 1);
    if (broken) throw sourceError(path, `the wall ${broken.join(", ")} needs an x and a y for two or more corners`);
    const flat = zones.find(({ at }) => at.length < 6 || at.length % 2 === 1);
    if (flat) throw sourceError(path, `the zone ${flat.name} needs an x and a y for three or more corners`);
    return adventure;
  });

/** In metres. Whoever stands nearer to a window than this sees and shoots through it. */
export const AT_THE_WINDOW = 1;

/** The straight pieces of a line, each as x, y, x, y. */
export const segmentsOf = (numbers: readonly number[]): number[][] =>
  Array.from({ length: numbers.length / 2 - 1 }, (_, index) => numbers.slice(2 * index, 2 * index + 4));

/** A page as HTML. `uuids` gives the document for each link target, such as `items:dagger`. */
export function pageHtml(page: Page, uuids: ReadonlyMap<string, string>): string {
  const linked = page.text.replace(/\[([^\]]+)\]\(([^)]*)\)/g, (_, label: string, target: string) => {
    const uuid = uuids.get(target);
    if (!uuid) throw sourceError(`page ${page.key}`, `a broken link to ${target}`);
    return `@UUID[${uuid}]{${label.replace(/\s+/g, " ")}}`;
  });
  return new Marked().parse(linked, { async: false });
}
