/** The list of Active Effects on a sheet, and its buttons. */
import { text } from "../../../../engine/text.ts";
import { say, tr } from "../../../host/i18n.ts";
import { iconPath } from "../../../host/system.ts";
import { confirmed } from "../../../ui/confirm.ts";
import { faultsOf, isIdle } from "../../../world/effects.ts";
import { rulesetOf } from "../../../world/fighters.ts";
import { conditionOf, isConditionEffect } from "../../../world/statuses.ts";
import { openSheet, type Sheet, type SheetDocument, writable } from "./document.ts";

export interface EffectRow {
  uuid: string;
  name: string;
  img: string | null | undefined;
  on: boolean;
  /** The name of the item that grants it, if any. */
  source: string | undefined;
  notes: string[];
}

/**
 * The effects to list. Those that only show a condition's icon are left out, because the sheet lists conditions
 * itself.
 */
function effectsOn(document: SheetDocument): ActiveEffect.Implementation[] {
  const all = document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  return all.filter((effect) => !isConditionEffect(effect));
}

/** Warnings about parts of the effect that do nothing. */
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

export const effectRows = (document: SheetDocument): EffectRow[] =>
  effectsOn(document).map((effect) => ({
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img,
    on: !effect.disabled,
    source: effect.parent === document ? "" : effect.parent?.name,
    notes: notesOn(effect),
  }));

export const EFFECT_ACTIONS = {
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
