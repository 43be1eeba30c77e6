/** The copies of imported items that actors carry. */
import type { Entry } from "../../../content/kinds.ts";
import { identityOf } from "../../../content/read.ts";
import { refreshFor } from "../../../content/updates.ts";
import { type Progress, storedOf } from "./packs.ts";

export interface Carrier {
  actor: Actor.Implementation;
  name: string;
  /** The names of its stale copies. */
  items: string[];
}

export class Copies {
  readonly #definitions: Map<string, Entry>;

  constructor(definitions: readonly Entry[]) {
    this.#definitions = new Map(definitions.map((entry) => [identityOf(entry), entry]));
  }

  #stale(actor: Actor.Implementation): { name: string; update: { _id: string } }[] {
    return actor.items.contents.flatMap(storedOf).flatMap((copy) => {
      const definition = this.#definitions.get(identityOf(copy));
      const refresh = definition && refreshFor(copy, definition);
      return refresh ? { name: copy.name, update: { _id: copy.id, ...refresh } } : [];
    });
  }

  /** World actors come first: an unlinked token follows its base actor in every item that it has not changed. */
  carriers(): Carrier[] {
    const tokens = game.scenes.contents.flatMap((scene) =>
      scene.tokens.contents.flatMap(({ actorLink, actor, name }) =>
        actor && !actorLink ? { actor, name: `${name} (${scene.name})` } : [],
      ),
    );
    return [...game.actors.contents.map((actor) => ({ actor, name: actor.name })), ...tokens]
      .map(({ actor, name }) => ({ actor, name, items: this.#stale(actor).map((copy) => copy.name) }))
      .filter(({ items }) => items.length > 0);
  }

  async refresh(progress: Progress): Promise<void> {
    const carriers = this.carriers();
    for (const [done, { actor }] of carriers.entries()) {
      progress(done, carriers.length);
      const updates = this.#stale(actor).map(({ update }) => update);
      if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
    }
  }
}
