import type { Item } from "../engine/state.ts";
import { type Entry, identityOf } from "./kinds.ts";
import { folded, stemmed } from "./spelling.ts";

/** Items and creatures by their keys and names. Where several fit, the earliest comes first. */
export class Catalogue {
  readonly #byIdentity = new Map<string, Entry>();
  readonly #byName = new Map<string, Entry[]>();
  readonly #byType = new Map<string, Item[]>();

  constructor(readonly entries: readonly Entry[]) {
    for (const entry of entries) {
      if (!this.#byIdentity.has(identityOf(entry))) this.#byIdentity.set(identityOf(entry), entry);
      for (const word of new Set([stemmed(entry.name), stemmed(entry.system.key)])) {
        const namesakes = this.#byName.get(word) ?? [];
        this.#byName.set(word, namesakes);
        namesakes.push(entry);
      }
    }
  }

  withKey(type: string, key: string): Entry | undefined {
    return this.#byIdentity.get(identityOf({ type, system: { key } }));
  }

  /** With ids, as the rules take items. */
  ofType(type: string): Item[] {
    if (!this.#byType.has(type)) {
      const own = this.entries.filter((entry) => entry.type === type);
      this.#byType.set(
        type,
        own.map((entry) => ({ ...entry, id: entry.system.key }) as Entry & Item),
      );
    }
    return this.#byType.get(type) ?? [];
  }

  /** Those with exactly this name, case aside. */
  withName(name: string): Entry[] {
    return this.named(name).filter((entry) => entry.name.toLowerCase() === name.toLowerCase());
  }

  /** Those that a word may name, by name or by key, with any ending. Exact names come first. */
  named(word: string): Entry[] {
    const isExact = ({ name }: Entry): number => Number(folded(name) === folded(word));
    return (this.#byName.get(stemmed(word)) ?? []).toSorted((a, b) => isExact(b) - isExact(a));
  }
}
