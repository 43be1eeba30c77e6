import { templatePath } from "../../../host/system.ts";
import { type FieldForm, listenToForms } from "../../../ui/form.ts";
import { redraw } from "../../../ui/redraw.ts";
import type { PassedOn, RenderOptions } from "../../../ui/window.ts";
import { rulesetOf } from "../../../world/fighters.ts";
import { listenToAbilities } from "../common/ability-controls.ts";
import { listenToBody } from "../common/body-controls.ts";
import { formOf } from "../common/document.ts";
import { listenToSheet, lockControls, SHEET_ACTIONS, SHEET_OPTIONS, sheetView } from "../common/sheet.ts";
import { ACTOR_ACTIONS, type Forms, listenToActorSheet, PAGES } from "./controls.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

abstract class ActorSheetBase<C extends Context> extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
)<C> {}

export class DoomedCharacterSheet extends ActorSheetBase<Context> {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    position: { width: 850, height: 700 },
    actions: { ...SHEET_ACTIONS, ...ACTOR_ACTIONS },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/actor") } };

  editing = false;
  page: string = PAGES[0];
  protected readonly compact: boolean = false;
  readonly #itemForms = new WeakMap<object, FieldForm>();

  readonly forms: Forms = {
    actor: formOf(this.document, this.id),
    item: (id) => {
      const item = this.document.items.get(id);
      if (!item || !rulesetOf(item)) return undefined;
      if (!this.#itemForms.has(item)) this.#itemForms.set(item, formOf(item, this.id, id));
      return this.#itemForms.get(item);
    },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document, compact } = this;
    const context = await super._prepareContext(options);
    if (document.limited) return Object.assign(context, { limited: true, name: document.name, img: document.img });
    const common = await sheetView(this, "notes");
    const { actorView, bodyFormOf } = await import("./view.ts");
    const view = actorView(document, this.forms, this.page, this.editing && this.isEditable, compact);
    const bodyForm = await bodyFormOf(document, this.forms.actor, common.editing);
    return Object.assign(context, common, view, { compact, bodyForm });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToSheet(this, this.element);
    listenToForms(this.element, (root) => (root === "system" ? this.forms.actor : this.forms.item(root)));
    listenToActorSheet(this, this.element);
    listenToBody(this.element, this.document, this.forms.actor);
    listenToAbilities(this.element, this.document, this.forms.actor);
  }

  protected override _replaceHTML(parts: unknown, content: HTMLElement, options: PassedOn): void {
    super._replaceHTML(redraw(parts, content), content, options);
  }

  protected override async _onRender(context: PassedOn, options: PassedOn): Promise<void> {
    await super._onRender(context, options);
    lockControls(this, this.element);
  }

  /** Handing over and looting are commands, so neither needs the right to edit the other's sheet. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.document.pack;
  }

  protected override _canDragStart(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { receive } = await import("./drops.ts");
    const foreign = item.parent?.uuid !== this.document.uuid;
    return foreign && (await receive(this.document, item)) ? item : super._onDropItem(event, item);
  }
}

export class DoomedNpcSheet extends DoomedCharacterSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 690, height: 700 } };

  protected override readonly compact = true;
}
