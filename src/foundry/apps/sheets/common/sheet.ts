/** Code shared by actor and item sheets, which cannot share a base class because Foundry gives them different ones. */
import { derivedId } from "../../../../engine/ids.ts";
import { readPath } from "../../../../engine/json.ts";
import { text } from "../../../../engine/text.ts";
import { DoomedItem } from "../../../documents/item.ts";
import { notify } from "../../../host/i18n.ts";
import { listenToFrame } from "../../../ui/window.ts";
import { rulesetFor } from "../../../world/fighters.ts";
import { loadTables } from "../../../world/tables.ts";
import { type Sheet, type SheetDocument, writable } from "./document.ts";
import { EFFECT_ACTIONS, type EffectRow, effectRows } from "./effects.ts";

export interface SheetView {
  id: string;
  editable: boolean;
  editing: boolean;
  uuid: string;
  name: string;
  img: string | null | undefined;
  prose: { key: string; name: string; source: string; html: string };
  effects: EffectRow[];
}

/** The view data common to actor and item sheets. `prose` names the rich-text field. */
export async function sheetView(sheet: Sheet, prose: string): Promise<SheetView> {
  const { document, id, isEditable: editable } = sheet;
  // Abilities name the GM's own conditions by their definitions.
  await loadTables(rulesetFor(document));
  const source = String(readPath(document._source.system, [prose]) ?? "");
  const { TextEditor } = foundry.applications.ux;
  const html = await TextEditor.implementation.enrichHTML(source, {
    relativeTo: document,
    secrets: document.isOwner,
    rollData: document.getRollData(),
  });
  return {
    id,
    editable,
    editing: editable && sheet.editing,
    uuid: document.uuid,
    name: document.name,
    img: document.img,
    prose: { key: derivedId(source), name: `system.${prose}`, source, html },
    effects: effectRows(document),
  };
}

export async function showItem(item: SheetDocument | undefined): Promise<void> {
  if (item instanceof DoomedItem) await item.toChat();
}

export const SHEET_OPTIONS = {
  classes: ["doomed-world", "dw-framed"],
  window: { resizable: true },
  form: { submitOnChange: false },
};

export const SHEET_ACTIONS = {
  async toggleMode(this: Sheet): Promise<void> {
    this.editing = !this.editing;
    await this.render();
  },
  async pickImage(this: Sheet): Promise<void> {
    const callback = (img: string): void => void writable(this.document).update({ img });
    const current = this.document.img ?? "";
    await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
  },
  ...EFFECT_ACTIONS,
};

/** Each control saves itself when it changes, so Enter must not submit the whole form. */
export function blockSubmit(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function listenToSheet(sheet: Sheet, frame: HTMLElement): void {
  listenToFrame(frame);
  frame.addEventListener("submit", blockSubmit, true);
  frame.addEventListener("change", ({ target }) => {
    const box = target as HTMLInputElement;
    if (box.name !== "name") return;
    if (box.value.trim()) return void writable(sheet.document).update({ name: box.value });
    notify("warn", text("sheet.needsName"));
    box.value = sheet.document.name;
  });
}

/** For a user who may not edit, disables every control except those marked `data-reading`, such as the tabs. */
export function lockControls(sheet: Sheet, frame: HTMLElement): void {
  if (sheet.isEditable) return;
  for (const control of frame.querySelectorAll<HTMLInputElement>(".dw-sheet :is(input, select, textarea, button)")) {
    control.disabled = !control.hasAttribute("data-reading");
  }
}
