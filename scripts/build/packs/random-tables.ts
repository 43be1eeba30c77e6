/** Loot, encounters and names, as Foundry's RollTables. */
import { shippedId } from "../../../src/content/shipped/names.ts";
import { sourceError, type Sources } from "../../../src/content/shipped/sources.ts";
import { stamp } from "../../../src/content/shipped/stamp.ts";
import { integer, line, list, object } from "../../../src/engine/fields.ts";
import { type Document, sortAt } from "./documents.ts";

const TABLE = object({
  name: line(),
  description: line(),
  results: list(object({ name: line(), item: line(), actor: line(), count: line(), weight: integer(1, { min: 1 }) })),
});

/** The shipped document that a result points at. */
export type Linked = (
  kind: "items" | "actors",
  key: string,
) => { uuid: string; name: unknown; img: unknown } | undefined;

export function randomTables(sources: Sources, find: Linked): Document[] {
  const tables = sources
    .read("random")
    .flatMap(([path, data]) => Object.entries(data).map((entry) => [path, ...entry] as const));
  return tables.map(([path, key, given], place) => {
    const { name, description, results } = sources.checked(TABLE, given, `${path}: ${key}`);
    const idOf = (...parts: string[]): string => shippedId(sources.ruleset.id, "random", key, ...parts);
    let faces = 0;
    const rows = results.map(({ name, item, actor, count, weight }, index) => {
      const linked = name ? undefined : find(item ? "items" : "actors", item || actor);
      if (!name && !linked) throw sourceError(`${path}: ${key}`, `nothing has the key ${item || actor}`);
      return {
        ...stamp(idOf(String(index))),
        ...(linked
          ? { type: "document", name: linked.name, img: linked.img, documentUuid: linked.uuid }
          : { type: "text", name }),
        description: count ? `<p>× [[/r ${count}]]</p>` : "",
        range: [faces + 1, (faces += weight)],
        weight,
        drawn: false,
      };
    });
    // A table in a compendium cannot mark a result as drawn.
    const options = { formula: `1d${faces}`, replacement: true, displayRoll: true, sort: sortAt(place) };
    return {
      ...stamp(idOf()),
      name,
      description: `<p>${description}</p>`,
      img: "icons/svg/d20-grey.svg",
      ...options,
      results: rows,
    };
  });
}
