/** The copies of imported items that actors carry. */
import { itemSource } from "../../../content/documents.ts";
import { valueIn, withColumns } from "../../../content/entries.ts";
import { type Entry, identityOf } from "../../../content/kinds.ts";
import { type Differences, differencesOf, type PlannedWrite, type StoredEntry } from "../../../content/updates.ts";
import { same } from "../../../engine/json.ts";
import { type Progress, storedOf } from "./packs.ts";

/** A copy that differs from its imported definition. */
export interface Copy extends Differences {
  uuid: string;
  actor: Actor.Implementation;
  owner: string;
  entry: StoredEntry;
  definition: Entry;
}

interface Refreshed {
  actor: Actor.Implementation;
  columns: string[];
  before: StoredEntry;
  after: StoredEntry;
}

/** Writes only the fields that differ, so that nothing else of the copy is touched. */
async function writeCopy(actor: Actor.Implementation, from: StoredEntry, to: StoredEntry): Promise<void> {
  const { _id, name, img } = itemSource(to.id, to);
  const changed = Object.entries(to.system).filter(([id, value]) => !same(value, from.system[id]));
  const update = { _id, name, img, system: Object.fromEntries(changed) } as Item.UpdateData;
  if (!same(from, to)) await actor.updateEmbeddedDocuments("Item", [update]);
}

const entryOn = (actor: Actor.Implementation | undefined, id: string): StoredEntry | undefined =>
  (actor?.items.contents ?? []).filter((item) => item.id === id).flatMap(storedOf)[0];

export class Copies {
  /** The UUIDs of the copies that the GM wants left alone. */
  readonly unticked = new Set<string>();
  overwritesOwn = false;
  readonly #writes: Map<string, PlannedWrite>;
  #refreshed: Refreshed[] = [];

  constructor(
    writes: readonly PlannedWrite[],
    private readonly shipped: readonly Entry[],
  ) {
    this.#writes = new Map(writes.map((write) => [identityOf(write.item), write]));
  }

  get refreshedCount(): number {
    return this.#refreshed.length;
  }

  /** An unlinked token's item that is just as its base actor has it follows that one, so it is not listed. */
  #copiesOn(actor: Actor.Implementation, owner: string, base?: Actor.Implementation): Copy[] {
    return actor.items.contents.flatMap((item) => {
      const [entry] = storedOf(item);
      const write = entry && this.#writes.get(identityOf(entry));
      if (!entry || !write || same(entry, entryOn(base, entry.id))) return [];
      const shipped = this.shipped.filter((one) => identityOf(one) === identityOf(entry));
      const { outdated, own } = differencesOf(entry, write, write.old ? [write.old, ...shipped] : shipped);
      const uuid = `${actor.uuid}.Item.${entry.id}`;
      return outdated.length + own.length ? { uuid, actor, owner, entry, definition: write.item, outdated, own } : [];
    });
  }

  list(): Copy[] {
    const onTokens = game.scenes.contents.flatMap((scene) =>
      scene.tokens.contents.flatMap(({ actorLink, actor, actorId, name }) =>
        actor && !actorLink ? this.#copiesOn(actor, `${name} (${scene.name})`, game.actors.get(actorId ?? "")) : [],
      ),
    );
    return [...game.actors.contents.flatMap((actor) => this.#copiesOn(actor, actor.name)), ...onTokens];
  }

  columnsToChange({ outdated, own }: Copy): string[] {
    return this.overwritesOwn ? [...outdated, ...own] : outdated;
  }

  async refresh(progress: Progress): Promise<void> {
    const due = this.list().filter((copy) => !this.unticked.has(copy.uuid) && this.columnsToChange(copy).length > 0);
    for (const [done, copy] of due.entries()) {
      progress(done, due.length);
      const { actor, entry: before, definition } = copy;
      const columns = this.columnsToChange(copy);
      await writeCopy(actor, before, withColumns(before, definition, columns));
      this.#refreshed.push({ actor, columns, before, after: entryOn(actor, before.id) ?? before });
    }
  }

  /** Restores each refreshed value that nobody has changed since. */
  async undo(progress: Progress): Promise<void> {
    const count = this.#refreshed.length;
    for (const { actor, columns, before, after } of this.#refreshed.toReversed()) {
      progress(count - this.#refreshed.length, count);
      const exists = (await foundry.utils.fromUuid(actor.uuid)) !== null;
      const current = exists ? entryOn(actor, before.id) : undefined;
      if (current) {
        const untouched = columns.filter((id) => same(valueIn(current, id), valueIn(after, id)));
        const img = untouched.includes("img") ? before.img : current.img;
        await writeCopy(actor, current, { ...withColumns(current, before, untouched), img });
      }
      this.#refreshed.pop();
    }
  }
}
