/** What actors' and items' sheets share. Foundry gives the two different base classes, so this is a part of each. */
import { filled } from "../../../../engine/fields.ts";
import { derivedId } from "../../../../engine/ids.ts";
import { readPath } from "../../../../engine/json.ts";
import { text } from "../../../../engine/text.ts";
import { DoomedItem } from "../../../documents/item.ts";
import { notify, say, tr } from "../../../host/i18n.ts";
import { iconPath } from "../../../host/system.ts";
import { confirmed } from "../../../ui/confirm.ts";
import { FieldForm } from "../../../ui/form.ts";
import { fieldNaming } from "../../../ui/naming.ts";
import { findText } from "../../../ui/find-text.ts";
import { equip } from "../../../ui/window.ts";
import { faultsOf, isIdle } from "../../../world/effects.ts";
import { rulesetFor, rulesetOf } from "../../../world/fighters.ts";
import { conditionOf, isConditionEffect } from "../../../world/statuses.ts";

export type Shown = Actor.Implementation | Item.Implementation;

export interface Sheet {
  readonly id: string;
  readonly document: Shown;
  readonly isEditable: boolean;
  editing: boolean;
  render(): Promise<unknown>;
}

/** Actors and items agree on all that a sheet does to them, which the compiler cannot tell from their union. */
interface Writable {
  update(changes: object): Promise<unknown>;
  createEmbeddedDocuments(kind: "ActiveEffect", data: object[]): Promise<ActiveEffect.Implementation[] | undefined>;
}
const writable = (document: Shown): Writable => document as Writable;

/** A form on a document's stored values. `root` tells its controls from those of other documents on the same sheet. */
export function formOf(document: Shown, id: string, root = "system"): FieldForm {
  const ruleset = rulesetFor(document);
  const field = ruleset.items[document.type] ?? ruleset.fighter;
  return new FieldForm({
    id,
    root,
    field,
    naming: fieldNaming(findText, ruleset.id, document.type),
    read: () => filled(field, document._source.system),
    write: (system) => writable(document).update({ system }),
  });
}

/** The mirrors of conditions are left out: the sheet shows the conditions themselves. */
function effectsOn(document: Shown): ActiveEffect.Implementation[] {
  const all = document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  return all.filter((effect) => !isConditionEffect(effect));
}

/** Why the effect does less than its author may think. */
function notesOn(effect: ActiveEffect.Implementation): string[] {
  const ruleset = rulesetOf(effect.parent);
  const mimics = ruleset && [...effect.statuses].some((status) => conditionOf(ruleset, status));
  return [
    ...(isIdle(effect) ? [text("effect.notInUse")] : []),
    ...(mimics ? [text("effect.onlyIcon")] : []),
    ...faultsOf(effect),
  ].map((note) => say(note));
}

const effectAt = (sheet: Sheet, target: HTMLElement): ActiveEffect.Implementation | undefined =>
  effectsOn(sheet.document).find(({ uuid }) => uuid === target.closest<HTMLElement>("[data-effect]")?.dataset.effect);

export const openSheet = (document: { sheet: unknown } | undefined): void =>
  void (document?.sheet as foundry.applications.api.ApplicationV2 | null | undefined)?.render({ force: true });

/** What both kinds of template see. `prose` names the field of rich text. */
export async function sheetView(sheet: Sheet, prose: string): Promise<object> {
  const { document, id, isEditable: editable } = sheet;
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
    effects: effectsOn(document).map((effect) => ({
      uuid: effect.uuid,
      name: effect.name,
      img: effect.img,
      on: !effect.disabled,
      source: effect.parent === document ? "" : effect.parent?.name,
      notes: notesOn(effect),
    })),
  };
}

export async function showItem(item: Shown | undefined): Promise<void> {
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
  async createEffect(this: Sheet): Promise<void> {
    const data = { name: tr("sheet.newEffect"), img: iconPath("gi:aura") };
    openSheet((await writable(this.document).createEmbeddedDocuments("ActiveEffect", [data]))?.[0]);
  },
  openEffect(this: Sheet, _event: Event, target: HTMLElement): void {
    openSheet(effectAt(this, target));
  },
  async toggleEffect(this: Sheet, _event: Event, target: HTMLElement): Promise<void> {
    const effect = effectAt(this, target);
    await effect?.update({ disabled: !effect.disabled });
  },
  async deleteEffect(this: Sheet, _event: Event, target: HTMLElement): Promise<void> {
    const effect = effectAt(this, target);
    if (effect && (await confirmed(tr("sheet.deleteQuestion", { name: effect.name })))) await effect.delete();
  },
};

/** Each control is written on its own, so Enter must not send the whole form after it. */
function holdBack(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function equipSheet(sheet: Sheet, frame: HTMLElement): void {
  equip(frame);
  frame.addEventListener("submit", holdBack, true);
  frame.addEventListener("change", ({ target }) => {
    const box = target as HTMLInputElement;
    if (box.name !== "name") return;
    if (box.value.trim()) return void writable(sheet.document).update({ name: box.value });
    notify("warn", text("sheet.needsName"));
    box.value = sheet.document.name;
  });
}

/** Foundry disables every control for someone who may only look; turning pages must still work. */
export function lockControls(sheet: Sheet, frame: HTMLElement): void {
  if (sheet.isEditable) return;
  for (const control of frame.querySelectorAll<HTMLInputElement>(".dw-sheet :is(input, select, textarea, button)")) {
    control.disabled = !control.hasAttribute("data-reading");
  }
}
