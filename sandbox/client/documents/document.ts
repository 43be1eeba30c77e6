import { COLLECTIONS, embeddedField, embeddedIn } from "../../common/hierarchy.ts";
import { type Data, getProperty, type Loose } from "../../common/objects.ts";
import { ownershipLevel } from "../../common/protocol.ts";
import { CONST } from "../core/constants.ts";
import { CONFIG, game, host, isV14 } from "../core/host.ts";
import { DataModel, Operator, TypeDataModel } from "../data/model.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./requests.ts";

function checkScope(scope: string): void {
  if (["core", "world", game.system.id].includes(scope) || game.modules.has(scope)) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

export class Document extends DataModel {
  static documentName = "";

  static get implementation(): Loose {
    return CONFIG[this.documentName].documentClass;
  }
  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }
  static get metadata(): Data {
    return {
      name: this.documentName,
      collection: COLLECTIONS[this.documentName],
      label: `DOCUMENT.${this.documentName}`,
    };
  }

  static defaultName({ type }: Data = {}): string {
    return game.i18n.localize(CONFIG[this.documentName].typeLabels[type] ?? this.metadata.label);
  }

  override _configure({ pack = null }: Data): void {
    Object.defineProperties(this, { pack: { value: pack ?? this.parent?.pack ?? null }, apps: { value: {} } });
  }

  /** An embedded document is prepared by its parent. */
  override _initialize({ nested }: Data = {}): void {
    super._initialize();
    if (!nested && host.documentsReady) this._safePrepareData();
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}.`, error);
    }
  }

  prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : undefined;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const [field] of embeddedIn(this.documentName)) for (const child of this[field]) child._safePrepareData();
  }
  prepareDerivedData(): void {}

  get id(): string {
    return this._source._id;
  }
  get documentName(): string {
    return (this.constructor as Loose).documentName;
  }
  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get isEmbedded(): boolean {
    return Boolean(this.parent);
  }
  get inCompendium(): boolean {
    return Boolean(this.pack);
  }
  get compendium(): Loose {
    return game.packs.get(this.pack);
  }
  get sheet(): Loose {
    const Sheet = this._sheet ? undefined : host.sheetClassFor(this);
    if (Sheet) Object.defineProperty(this, "_sheet", { value: new Sheet({ document: this }) });
    return this._sheet ?? null;
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values<Loose>(this.apps)) app.render({ ...context, force });
  }

  getUserLevel(user: Loose): number {
    if (this.pack) return CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
    return this.parent && this.documentName !== "Actor"
      ? this.parent.getUserLevel(user)
      : ownershipLevel(this, user.id);
  }
  testUserPermission(user: Loose, permission: string | number, { exact = false } = {}): boolean {
    const level = user.isGM ? 3 : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? CONST.DOCUMENT_OWNERSHIP_LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }
  canUserModify(user: Loose): boolean {
    return this.testUserPermission(user, "OWNER");
  }
  static canUserCreate(user: Loose): boolean {
    return user.isGM || ["ChatMessage", "Macro"].includes(this.documentName);
  }
  get permission(): number {
    return game.user.isGM ? 3 : this.getUserLevel(game.user);
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user: Loose) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  getFlag(scope: string, key: string): Loose {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }
  async setFlag(scope: string, key: string, value: unknown): Promise<Loose> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async unsetFlag(scope: string, key: string): Promise<Loose> {
    checkScope(scope);
    const removal = isV14() ? { [key]: new Operator("-=") } : { [key.replace(/[^.]+$/, "-=$&")]: null };
    return this.update({ flags: { [scope]: removal } });
  }

  static createDocuments(data: Data[] = [], operation: Data = {}): Promise<Loose[]> {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates: Data[] = [], operation: Data = {}): Promise<Loose[]> {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Data = {}): Promise<Loose[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }
  static async create(data: Data | Data[], operation: Data = {}): Promise<Loose> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  async update(changes: Data = {}, operation: Data = {}): Promise<Loose> {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await (this.constructor as Loose).updateDocuments([{ ...changes, _id: this.id }], where))[0];
  }
  async delete(operation: Data = {}): Promise<Loose> {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await (this.constructor as Loose).deleteDocuments([this.id], where))[0];
  }

  getEmbeddedCollection(type: string): Loose {
    return this[embeddedField(this.documentName, type)];
  }
  getEmbeddedDocument(type: string, id: string, options: Data = {}): Loose {
    return this.getEmbeddedCollection(type).get(id, options);
  }
  async createEmbeddedDocuments(type: string, data: Data[] = [], operation: Data = {}): Promise<Loose[]> {
    return this.getEmbeddedCollection(type).documentClass.createDocuments(data, { ...operation, parent: this });
  }
  async updateEmbeddedDocuments(type: string, updates: Data[] = [], operation: Data = {}): Promise<Loose[]> {
    return this.getEmbeddedCollection(type).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }
  async deleteEmbeddedDocuments(type: string, ids: string[] = [], operation: Data = {}): Promise<Loose[]> {
    return this.getEmbeddedCollection(type).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  override clone(changes: Data = {}, { keepId = false, save = false, ...context }: Data = {}): Loose {
    const copy = super.clone(keepId ? changes : { ...changes, _id: null }, { pack: this.pack, ...context });
    return save ? copy.constructor.create(copy, { parent: this.parent, pack: this.pack, keepId }) : copy;
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
  static async fromDropData(data: Data): Promise<Loose> {
    const document = data.data ? new this.implementation(data.data) : await host.fromUuid(data.uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData");
    return document;
  }

  async _preCreate(...args: Loose[]): Promise<unknown> {
    return this.system?._preCreate?.(...args);
  }
  async _preUpdate(...args: Loose[]): Promise<unknown> {
    return this.system?._preUpdate?.(...args);
  }
  async _preDelete(...args: Loose[]): Promise<unknown> {
    return this.system?._preDelete?.(...args);
  }
  _onCreate(...args: Loose[]): void {
    this.system?._onCreate?.(...args);
  }
  _onUpdate(...args: Loose[]): void {
    this.system?._onUpdate?.(...args);
  }
  _onDelete(...args: Loose[]): void {
    for (const app of Object.values<Loose>(this.apps)) app.close();
    this.system?._onDelete?.(...args);
  }
  _onCreateDescendantDocuments(..._args: Loose[]): void {}
  _onUpdateDescendantDocuments(..._args: Loose[]): void {}
  _onDeleteDescendantDocuments(..._args: Loose[]): void {}
}
