/** Stores a world in the present format. An interrupted run is simply repeated. */
import { copy, isRecord, readPath, same } from "../../../engine/json.ts";
import { exchangeIn, storedForm } from "../../world/messages.ts";
import { saveSetting, setting } from "../../host/settings.ts";
import { OWN_WRITE, SYSTEM_ID } from "../../host/system.ts";
import { isContainer } from "../../world/containers.ts";
import { rulesetOf } from "../../world/fighters.ts";
import { FORMAT, migrationsFrom, worldFormat } from "../../world/migrations/format.ts";
import type { Migration } from "../../world/migrations/steps.ts";

export interface Skipped {
  uuid: string;
  error: string;
}

/** What the runner needs of any document. */
interface Stored {
  uuid: string;
  documentName: string;
  toObject(): Record<string, unknown>;
  update(data: object, options: object): Promise<unknown>;
}

/** Replaces what is stored, so that no old key is left behind to be migrated over a new value. */
const REPLACE = { diff: false, recursive: false, render: false, ...OWN_WRITE };
const MESSAGES_AT_ONCE = 200;

/** Modules may add types of their own, whose data is not the system's to rewrite. */
const isOurs = (document: Actor.Implementation | Item.Implementation): boolean =>
  rulesetOf(document) !== undefined || isContainer(document);

class Run {
  readonly skipped: Skipped[] = [];

  constructor(private readonly steps: readonly Migration[]) {}

  async attempt(uuid: string, job: () => Promise<unknown>): Promise<void> {
    try {
      await job();
    } catch (error) {
      this.skipped.push({ uuid, error: error instanceof Error ? error.message : String(error) });
    }
  }

  /** Reports the documents that failed validation. Foundry leaves them out of the collection, and unchanged on disk. */
  noteUnreadable(prefix: string, collection: { invalidDocumentIds: Set<string> }): void {
    for (const id of collection.invalidDocumentIds) this.skipped.push({ uuid: `${prefix}.${id}`, error: "" });
  }

  /** Stores an actor or an item, which its data model has already migrated in memory. */
  async actorOrItem(document: Actor.Implementation | Item.Implementation): Promise<void> {
    if (!isOurs(document)) return;
    if ("items" in document) this.noteUnreadable(`${document.uuid}.Item`, document.items);
    const stored: Stored = document;
    await this.attempt(stored.uuid, () => stored.update(stored.toObject(), { ...REPLACE }));
  }

  async flagged(document: Stored & { flags: object }): Promise<void> {
    const flags: Record<string, unknown> = copy({ ...document.flags });
    const own = flags[SYSTEM_ID];
    await this.attempt(document.uuid, async () => {
      if (isRecord(own)) for (const step of this.steps) step.flags?.(document.documentName, own);
      if (!same(flags, document.flags)) await document.update({ flags }, { ...REPLACE });
    });
  }

  /** Migrates only an unlinked token's delta, so that the rest keeps following its base actor. */
  async token(token: TokenDocument.Implementation): Promise<void> {
    const deltaOf = (): unknown => copy(readPath(token.toObject(), ["delta"]));
    const [delta, { actor }] = [deltaOf(), token];
    if (token.actorLink || !actor || !isOurs(actor) || !isRecord(delta)) return;
    const items: unknown[] = Array.isArray(delta.items) ? delta.items : [];
    if (items.length === 0 && same(delta.system ?? {}, {})) return;
    for (const part of [delta, ...items]) {
      if (!isRecord(part) || !isRecord(part.system)) continue;
      for (const step of this.steps) step.system?.(String(part.type ?? actor.type), part.system);
    }
    const stored: Stored = token;
    await stored.update({ delta }, { ...REPLACE });
    // Nothing confirms that Foundry replaces a delta. If it has merged, the whole actor is stored in the token.
    if (!same(readPath(deltaOf(), ["system"]), delta.system)) await this.actorOrItem(actor);
  }

  async scene(scene: Scene.Implementation): Promise<void> {
    await this.flagged(scene);
    for (const token of scene.tokens) await this.attempt(token.uuid, () => this.token(token));
  }

  async pack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<void> {
    // The pack is recorded before it is unlocked, so that a run after an interruption locks it again.
    const noted = setting("unlockedPacks");
    const locked = pack.locked || noted.includes(pack.collection);
    if (pack.locked) await saveSetting("unlockedPacks", [...noted, pack.collection]);
    if (locked) await pack.configure({ locked: false });
    try {
      const documents: unknown[] = await pack.getDocuments();
      this.noteUnreadable(`Compendium.${pack.collection}.${pack.documentName}`, pack);
      for (const document of documents) {
        if (document instanceof Scene.implementation) await this.scene(document);
        else if (document instanceof Actor.implementation || document instanceof Item.implementation)
          await this.actorOrItem(document);
      }
    } finally {
      if (locked) await pack.configure({ locked });
    }
  }

  /** A card's `system` in the present format, or nothing if it cannot be read. */
  card(message: ChatMessage.Implementation): Record<string, unknown> | undefined {
    const exchange = exchangeIn(message);
    if (message.type !== "request") return exchange && storedForm(exchange);
    const system = { ...copy(message._source.system), format: FORMAT };
    for (const step of this.steps) step.request?.(system);
    return system;
  }

  async messages(): Promise<void> {
    const updates: object[] = [];
    for (const message of game.messages.filter(({ type }) => type === "exchange" || type === "request")) {
      await this.attempt(message.uuid, async () => {
        const system = this.card(message);
        if (!system) this.skipped.push({ uuid: message.uuid, error: "" });
        else if (!same(system, message._source.system)) updates.push({ _id: message.id, system });
      });
    }
    for (let start = 0; start < updates.length; start += MESSAGES_AT_ONCE) {
      await ChatMessage.implementation.updateDocuments(updates.slice(start, start + MESSAGES_AT_ONCE), {
        ...OWN_WRITE,
      });
    }
  }

  async houseRules(): Promise<void> {
    const rules = copy(setting("houseRules"));
    for (const step of this.steps) step.houseRules?.(rules);
    await saveSetting("houseRules", rules);
  }
}

/** Migrates every document, and returns those that it had to skip. */
export async function migrateWorld(): Promise<Skipped[]> {
  const steps = migrationsFrom(worldFormat());
  const run = new Run(steps);
  for (const collection of [game.actors, game.items, game.scenes, game.combats, game.messages])
    run.noteUnreadable(collection.documentName, collection);
  if (steps.length > 0) {
    for (const document of [...game.actors, ...game.items]) await run.actorOrItem(document);
    for (const scene of game.scenes) await run.scene(scene);
    for (const combat of game.combats)
      for (const document of [combat, ...combat.combatants]) await run.flagged(document);
    // Babele hands out translated actors and items, which must not be stored. The models convert them as they load.
    const kinds = game.modules.get("babele")?.active ? ["Scene"] : ["Actor", "Item", "Scene"];
    const packs = game.packs.filter(
      ({ metadata, documentName }) => metadata.packageType === "world" && kinds.includes(documentName),
    );
    for (const pack of packs) await run.attempt(`Compendium.${pack.collection}`, () => run.pack(pack));
    await saveSetting("unlockedPacks", []);
    await run.messages();
    await run.attempt("houseRules", () => run.houseRules());
  }
  return run.skipped;
}
