import { readPath } from "../../../../engine/json.ts";
import { text } from "../../../../engine/text.ts";
import { notify } from "../../../host/i18n.ts";
import { templatePath } from "../../../host/system.ts";
import { listenToForms } from "../../../ui/form.ts";
import { redraw } from "../../../ui/redraw.ts";
import type { PassedOn, RenderOptions } from "../../../ui/window.ts";
import { listenToAbilities } from "../common/ability-controls.ts";
import { listenToBody } from "../common/body-controls.ts";
import { formOf } from "../common/document.ts";
import { listenToSheet, lockControls, SHEET_ACTIONS, SHEET_OPTIONS, sheetView, showItem } from "../common/sheet.ts";

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;

abstract class ItemSheetBase<C extends Context> extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2,
)<C> {}

export class DoomedItemSheet extends ItemSheetBase<Context> {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    position: { width: 520, height: "auto" },
    actions: { ...SHEET_ACTIONS, showItem: this.#showItem },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/item") } };

  editing = false;
  protected readonly fields = formOf(this.document, this.id);

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    // A new item is empty, so it opens in edit mode.
    if ("renderContext" in options && options.renderContext === "createItem") this.editing = true;
    const { bodyFormOf, itemView } = await import("./view.ts");
    const view = { ...(await sheetView(this, "description")), ...itemView(this.document, this.fields) };
    const bodyForm = await bodyFormOf(this.document, this.fields, view.editing);
    return Object.assign(await super._prepareContext(options), view, { bodyForm });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToSheet(this, this.element);
    listenToForms(this.element, () => this.fields);
    listenToBody(this.element, this.document, this.fields);
    listenToAbilities(this.element, this.document, this.fields);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  static #showItem(this: DoomedItemSheet): Promise<void> {
    return showItem(this.document);
  }

  /** A quality or a technique dropped on a weapon becomes part of it. */
  async #onDrop(event: DragEvent): Promise<void> {
    if (!this.isEditable || (event.target as Element).closest("prose-mirror")) return;
    const uuid = readPath(foundry.applications.ux.TextEditor.implementation.getDragEventData(event), ["uuid"]);
    const dropped: unknown = typeof uuid === "string" && (await foundry.utils.fromUuid(uuid));
    if (!(dropped instanceof Item.implementation)) return;
    const { patchFrom } = await import("./view.ts");
    const patch = patchFrom(this.document, dropped);
    if (patch) await this.fields.source.write(patch);
    else notify("warn", text("sheet.cannotAbsorb", { name: dropped.name }));
  }

  protected override _replaceHTML(parts: unknown, content: HTMLElement, options: PassedOn): void {
    super._replaceHTML(redraw(parts, content), content, options);
  }

  protected override async _onRender(context: PassedOn, options: PassedOn): Promise<void> {
    await super._onRender(context, options);
    lockControls(this, this.element);
    // Edit mode is taller, and would otherwise run off the screen.
    this.setPosition({});
  }
}

/** A wound or injury table. */
export class DoomedTableSheet extends DoomedItemSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 800 }, actions: { addRow: this.#addRow } };

  static async #addRow(this: DoomedTableSheet): Promise<void> {
    const { nextRow } = await import("./view.ts");
    await this.fields.apply({ path: ["rows"], add: nextRow(this.document, this.fields) });
  }
}
