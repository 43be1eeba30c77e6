/** Keeps what was read from a scene until the scene changes. The rules index each array once, by its identity. */
import { readPath } from "../../../engine/json.ts";

/** The V14 levels on which the fighters stand. */
export type Levels = () => readonly unknown[];

/** What one wall, region or light gives to the map. */
export interface Read<T> {
  document: object;
  found: T[];
}

const levelsOf = (document: object): ReadonlySet<unknown> | undefined => {
  const levels = readPath(document, ["levels"]);
  return levels instanceof Set && levels.size > 0 ? levels : undefined;
};

/** The rules' map is flat, so what exists on some levels only counts if it is on every fighter's level. */
function byLevels<T>(all: Read<T>[]): (levels: Levels) => readonly T[] {
  const isFlat = !all.some(({ document }) => levelsOf(document));
  const lists = new Map<string, T[]>();
  return (levels) => {
    const occupied = isFlat ? [] : levels();
    const key = occupied.toSorted().join();
    const counts = ({ document }: Read<T>): boolean => occupied.every((one) => levelsOf(document)?.has(one) ?? true);
    const list = lists.get(key) ?? all.filter(counts).flatMap(({ found }) => found);
    lists.set(key, list);
    return list;
  };
}

export class Kept<T> {
  readonly #scenes = new WeakMap<Scene.Implementation, (levels: Levels) => readonly T[]>();

  constructor(private readonly read: (scene: Scene.Implementation) => Read<T>[]) {}

  on(scene: Scene.Implementation, levels: Levels): readonly T[] {
    const known = this.#scenes.get(scene) ?? byLevels(this.read(scene));
    this.#scenes.set(scene, known);
    return known(levels);
  }

  forget(scene: Scene.Implementation | null | undefined): void {
    if (scene) this.#scenes.delete(scene);
  }
}
