import { type Data, expandObject, type Loose, mergeObject } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game, host } from "../core/host.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./dialog.ts";
import { DragDrop } from "./drag-drop.ts";
import { TextEditor } from "./text-editor.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: {
      editImage(this: Loose, _event: Event, target: Loose): void {
        const callback = (path: string): unknown => this.document.update({ [target.dataset.edit]: path });
        void new FilePicker({ current: target.getAttribute("src"), callback }).browse();
      },
    },
    form: {
      async handler(this: Loose, event: Event, form: HTMLFormElement, data: Data, options: Data = {}): Promise<void> {
        if (this.isEditable)
          await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, options.updateData));
      },
    },
  };

  override _initializeApplicationOptions(given: Data): Data {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }
  get document(): Loose {
    return this.options.document;
  }
  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${game.i18n.localize(CONFIG[documentName].typeLabels[type] ?? `DOCUMENT.${documentName}`)}: ${name}`;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable(): boolean {
    return (
      !this.document.compendium?.locked && this.document.testUserPermission(game.user, this.options.editPermission)
    );
  }

  override _canRender(): void {
    if (!this.isVisible) throw new Error(game.i18n.localize("SHEETS.DocumentSheetPrivate"));
  }
  override _configureRenderOptions(options: Data): void {
    super._configureRenderOptions(options);
    if ([options.renderData].flat().some((change) => change?.name))
      options.window = { title: this.title, ...options.window };
  }
  override async _prepareContext(options: Data): Promise<Data> {
    const { document } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable: this.isEditable };
    return { ...(await super._prepareContext(options)), ...own, user: game.user, rootId: this.id };
  }
  override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }
  override async _onRender(): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
  /** Buttons are form controls too, so a sheet that cannot be edited loses them all. */
  _toggleDisabled(disabled: boolean): void {
    for (const field of (this.form?.elements ?? []) as Loose)
      if (field.closest(".window-content")) field.disabled = disabled;
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: Data): Data {
    return expandObject(data.object);
  }
  _prepareSubmitData(event: Event, form: HTMLFormElement, data: Data, more: Data = {}): Data {
    const changes = mergeObject(this._processFormData(event, form, data), more);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Loose {
    return this.document;
  }
  get actor(): Loose {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Loose {
    return this.document;
  }
  get token(): Loose {
    return this.document.token;
  }

  override async _onRender(): Promise<void> {
    await super._onRender();
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }
  _canDragStart(): boolean {
    return this.isEditable;
  }
  _canDragDrop(): boolean {
    return this.isEditable;
  }
  _onDragOver(_event: DragEvent): void {}
  async _onDragStart(event: Loose): Promise<void> {
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }
  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (data.type in CONFIG)
      await this._onDropDocument(event, await CONFIG[data.type].documentClass.fromDropData(data));
  }
  async _onDropDocument(event: DragEvent, document: Loose): Promise<Loose> {
    return (await this[`_onDrop${document.documentName}`]?.(event, document)) ?? null;
  }
  async _onDropItem(_event: DragEvent, item: Loose): Promise<Loose> {
    if (!this.actor.isOwner || item.parent?.uuid === this.actor.uuid) return null;
    const data = item.pack ? game.items.fromCompendium(item, { keepId: true }) : item.toObject();
    return CONFIG.Item.documentClass.create(data, { parent: this.actor, keepId: !this.actor.items.has(item.id) });
  }
  async _onDropActiveEffect(_event: DragEvent, effect: Loose): Promise<Loose> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    return CONFIG.ActiveEffect.documentClass.create(effect.toObject(), { parent: this.actor });
  }
  async _onDropActor(): Promise<null> {
    return null;
  }
}

export const DocumentSheetConfig = {
  registerSheet(type: Loose, scope: string, sheet: Loose, { types, makeDefault = false, label }: Data = {}): void {
    const id = `${scope}.${sheet.name}`;
    for (const subtype of types ?? game.documentTypes[type.documentName] ?? ["base"]) {
      (CONFIG[type.documentName].sheetClasses[subtype] ??= {})[id] = { id, cls: sheet, default: makeDefault, label };
    }
  },
};

/** `Actors` and `Items`, as far as a system registers its sheets through them. */
export const sheetRegistry = (documentName: string): Data => ({
  registerSheet: (scope: string, sheet: Loose, options?: Data) =>
    DocumentSheetConfig.registerSheet({ documentName }, scope, sheet, options),
  unregisterSheet(scope: string, sheet: Loose): void {
    for (const sheets of Object.values<Data>(CONFIG[documentName].sheetClasses))
      Reflect.deleteProperty(sheets, `${scope}.${sheet.name}`);
  },
});

host.sheetClassFor = (document: Loose): Loose => {
  const { sheetClasses } = CONFIG[document.documentName];
  const sheets = Object.values<Data>(sheetClasses[document.type] ?? sheetClasses.base ?? {});
  return (sheets.find((sheet) => sheet.default) ?? sheets.at(-1))?.cls;
};
