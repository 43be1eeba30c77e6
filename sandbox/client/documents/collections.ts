import { COLLECTIONS } from "../../common/hierarchy.ts";
import { type Data, getProperty, type Loose, setProperty } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import { request } from "../core/connection.ts";
import { CONST } from "../core/constants.ts";
import { canvas, game, host, ui } from "../core/host.ts";
import { Collection } from "../core/utils.ts";
import { DocumentCollection } from "../data/document-fields.ts";

export class WorldCollection extends DocumentCollection {
  fromCompendium(document: Loose, { keepId = false } = {}): Data {
    const { _id, ...data } = document.toObject?.() ?? document;
    for (const key of ["folder", "sort", "ownership"]) Reflect.deleteProperty(data, key);
    if (document.pack) data._stats = { ...data._stats, compendiumSource: document.uuid };
    return keepId ? { _id, ...data } : data;
  }
  async importFromCompendium(pack: Loose, id: string, changes: Data = {}, options: Data = {}): Promise<Loose> {
    return this.documentClass.create(
      { ...this.fromCompendium(await pack.getDocument(id), options), ...changes },
      options,
    );
  }
}

export class Users extends WorldCollection {
  get current(): Loose {
    return game.user;
  }
  get players(): Loose[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): Loose {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  getDesignatedUser(test: (user: Loose) => boolean): Loose {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active(): Loose {
    return this.find((scene) => scene.active);
  }
  get viewed(): Loose {
    return canvas.scene ?? undefined;
  }
  get current(): Loose {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection {
  get combats(): Loose[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }
  get active(): Loose {
    return this.combats.findLast((combat) => combat.active);
  }
  get viewed(): Loose {
    return this.active ?? this.combats[0] ?? null;
  }
}

const INDEXED = ["_id", "name", "img", "type", "folder", "sort"];

/** Holds the documents that have been loaded; `index` lists them all. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: Data;
  readonly index = new Collection();
  readonly folders: Collection;

  constructor({ metadata, index = [], folders = [] }: Data) {
    super(metadata.type);
    this.metadata = metadata;
    this.folders = new Collection(folders.map((folder: Data) => [folder._id, { ...folder, id: folder._id }]));
    for (const entry of index) this.#addToIndex(entry, INDEXED);
  }

  static async createCompendium(metadata: Data): Promise<Loose> {
    const name =
      metadata.name ??
      metadata.label
        .toLowerCase()
        .replace(/\s+/g, "-")
        .replace(/[^\w-]/g, "");
    return game.packs.get(await request({ kind: "createPack", metadata: { ...metadata, name } }));
  }
  async deleteCompendium(): Promise<this> {
    await request({ kind: "deletePack", pack: this.collection });
    return this;
  }

  get collection(): string {
    return this.metadata.id;
  }
  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }
  get config(): Data {
    return game.settings.get("core", "compendiumConfiguration")[this.collection] ?? {};
  }
  get locked(): boolean {
    return this.config.locked ?? this.metadata.packageType !== "world";
  }
  testUserPermission(user: Loose, permission: string): boolean {
    const { PLAYER = "NONE" } = this.config.ownership ?? this.metadata.ownership ?? { PLAYER: "OBSERVER" };
    const levels: Data = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return user.isGM || levels[PLAYER] >= levels[permission];
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
  async configure(config: Data): Promise<void> {
    const all = game.settings.get("core", "compendiumConfiguration");
    await game.settings.set("core", "compendiumConfiguration", {
      ...all,
      [this.collection]: { ...this.config, ...config },
    });
  }
  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }
  render(force?: Data | boolean): void {
    if (force) host.openPack(this);
  }

  #addToIndex(source: Data, fields: string[]): void {
    const entry = this.index.get(source._id) ?? { uuid: this.getUuid(source._id) };
    for (const path of fields)
      if (getProperty(source, path) !== undefined) setProperty(entry, path, getProperty(source, path));
    this.index.set(source._id, entry);
  }
  _indexWrite({ action, entries }: Operation): void {
    for (const entry of entries) {
      if (action === "delete") this.index.delete(entry._id);
      else this.#addToIndex(entry, INDEXED);
    }
  }
  #sources(): Promise<Data[]> {
    return request({ kind: "readPack", pack: this.collection });
  }

  async getIndex({ fields = [] }: Data = {}): Promise<Collection> {
    if (fields.length) for (const source of await this.#sources()) this.#addToIndex(source, fields);
    return this.index;
  }
  async getDocuments(query: Data = {}): Promise<Loose[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? wanted.includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    const sources = (await this.#sources()).filter(matches);
    return sources
      .map((source) => this.get(source._id) ?? this.load(source, { pack: this.collection }))
      .filter(Boolean);
  }
  async getDocument(id: string): Promise<Loose> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }
}

export function parseUuid(uuid: string): Data | null {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [primaryType = "", primaryId, ...embedded] = parts;
  const name = primaryType === "Setting" || primaryType === "Adventure" ? undefined : COLLECTIONS[primaryType];
  const collection = pack ? game.packs.get(pack) : name && game[name];
  const [type, id] = parts.slice(-2);
  return {
    uuid,
    type,
    id,
    collection,
    embedded,
    primaryType,
    primaryId,
    documentType: primaryType,
    documentId: primaryId,
  };
}

function descend(document: Loose, [type, id, ...rest]: string[]): Loose {
  if (!document || !type) return document ?? null;
  return descend(document.documentName === "Token" ? document.actor : document.getEmbeddedDocument(type, id), rest);
}

export async function fromUuid(uuid: string): Promise<Loose> {
  const { collection, primaryId, embedded } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  return descend(collection.index ? await collection.getDocument(primaryId) : collection.get(primaryId), embedded);
}

/** For a pack's document that is not loaded, this gives only the index entry. */
export function fromUuidSync(uuid: string, { strict = true } = {}): Loose {
  const { collection, primaryId, embedded } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  if (!collection.index || collection.has(primaryId)) return descend(collection.get(primaryId), embedded);
  if (embedded.length && strict)
    throw new Error(`${uuid} is embedded in a pack's document and cannot be retrieved synchronously`);
  const entry = collection.index.get(primaryId);
  return entry && !embedded.length ? { ...entry, pack: collection.collection } : null;
}

export function onPackChange({ id, metadata }: Data): void {
  if (metadata) game.packs.set(id, new CompendiumCollection({ metadata }));
  else game.packs.delete(id);
  ui.compendium.render();
}
