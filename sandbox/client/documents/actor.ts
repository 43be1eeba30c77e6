import { type Data, expandObject, getProperty, type Loose, mergeObject } from "../../common/objects.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, CONFIG, game, isV14 } from "../core/host.ts";
import { EmbeddedCollectionField, group, listed, optionalText, typed } from "../data/document-fields.ts";
import { Document } from "./document.ts";
import { changesOf } from "./effect.ts";
import { tokenLooks } from "./token.ts";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;

  static override defineSchema(): Data {
    return {
      ...listed(),
      ...typed("Actor"),
      img: optionalText(CONST.DEFAULT_TOKEN),
      prototypeToken: group(tokenLooks()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  override _configure(options: Data): void {
    super._configure(options);
    Object.defineProperty(this, "_unlinkedTokens", { value: new Set() });
    Object.assign(this, { statuses: new Set(), overrides: {} });
  }

  override _initializeSource(data: Data, options?: Data): Data {
    const source = super._initializeSource(data, options);
    source.prototypeToken.name ||= source.name;
    if (!data.img) source.img = (this.constructor as Loose).getDefaultArtwork(source).img;
    if (source.prototypeToken.texture.src === CONST.DEFAULT_TOKEN) source.prototypeToken.texture.src = source.img;
    return source;
  }

  get isToken(): boolean {
    return Boolean(this.parent);
  }
  get token(): Loose {
    return this.parent;
  }
  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  get itemTypes(): Data {
    const types: string[] = game.documentTypes.Item;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item: Loose) => item.type === type)]));
  }
  get appliedEffects(): Loose[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects(): Loose[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  *allApplicableEffects(): Generator<Loose> {
    yield* this.effects;
    if (!isV14() && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter((effect: Loose) => effect.transfer);
  }

  override prepareData(): void {
    if (!isV14()) this._clearData();
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }
  /** On V14 this resets the effects' bookkeeping, so a subclass must call it. */
  override prepareBaseData(): void {
    if (isV14()) this._clearData();
  }
  _clearData(): void {
    this.overrides = {};
    this.statuses.clear();
    this._appliedPhases = new Set();
  }
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (isV14()) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  applyActiveEffects(phase?: string): void {
    if (isV14() && !phase) throw new Error("Actor#applyActiveEffects needs its phase on V14");
    if (this._appliedPhases.has(phase)) throw new Error(`The effect phase "${phase}" has already been applied`);
    this._appliedPhases.add(phase);
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => changesOf(effect, phase)).sort((a, b) => a.priority - b.priority);
    for (const change of changes) mergeObject(this.overrides, expandObject(change.effect.apply(this, change)));
  }

  getRollData(): Data {
    return this.system;
  }

  /** Only tokens of the viewed scene. */
  getActiveTokens(linked = false, document = false): Loose[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.parent === canvas.scene);
    return document ? tokens : tokens.map((token) => token.object);
  }
  getDependentTokens({ linked = false } = {}): Loose[] {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene: Loose) => scene.tokens.contents);
    return tokens.filter((token: Loose) => token.actorId === this.id && (token.actorLink || !linked));
  }

  async importFromJSON(json: string): Promise<Loose> {
    await this.update({ ...JSON.parse(json), _id: this.id }, { diff: false, recursive: false });
    return this;
  }

  async getTokenDocument(data: Data = {}, options: Data = {}): Promise<Loose> {
    const source = mergeObject({ ...this.toObject().prototypeToken, actorId: this.id }, data);
    return new CONFIG.Token.documentClass(source, options);
  }

  async toggleStatusEffect(statusId: string, { active, overlay = false }: Data = {}): Promise<Loose> {
    const status = CONFIG.statusEffects.find((entry: Data) => entry.id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect: Loose) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId),
    );
    if (existing.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map((effect: Loose) => effect.id),
      );
      return false;
    }
    if (active === false) return undefined;
    const type = CONFIG.ActiveEffect.documentClass;
    const effect = await type.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return type.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<Loose> {
    const stored = getProperty(this.system, attribute);
    const current = isBar ? stored.value : stored;
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(stored.max, Math.max(0, wanted)) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }
}

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Data {
    return { ...listed(), ...typed("Item"), img: optionalText(), effects: new EmbeddedCollectionField("ActiveEffect") };
  }
  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON };
  }
  static override cleanData(source: Data = {}, options: Data = {}): Data {
    const cleaned = super.cleanData(source, options);
    if (!options.partial) cleaned.img ??= this.getDefaultArtwork(cleaned).img;
    return cleaned;
  }
  get actor(): Loose {
    return this.parent;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  getRollData(): Data {
    return this.system;
  }
}
