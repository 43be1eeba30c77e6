/** What the controls of a list of abilities do. A sheet listens before it is drawn, so the words load apart. */
import { LISTS } from "../../../../engine/abilities/sources.ts";
import type { FieldForm } from "../../../ui/form.ts";
import { rulesetFor } from "../../../world/fighters.ts";
import type { Owner } from "./abilities.ts";
import type { SheetDocument } from "./document.ts";

export function listenToAbilities(frame: HTMLElement, document: SheetDocument, form: FieldForm): void {
  listenToAbilityList(frame, () => ({ ruleset: rulesetFor(document), name: document.name }), form);
}

export function listenToAbilityList(frame: HTMLElement, owner: () => Owner, form: FieldForm): void {
  const pathOf = (at = ""): string[] => at.split(".").slice(1);
  frame.addEventListener("click", async ({ target }) => {
    const { abilityAt, abilityList, index } =
      (target as Element).closest<HTMLElement>("[data-ability-at]")?.dataset ?? {};
    const list = LISTS.find((one) => one === abilityList);
    if (!abilityAt) return;
    const { openEditor } = await import("./abilities.ts");
    await openEditor(owner(), form, pathOf(abilityAt), list, Number(index));
  });
  frame.addEventListener("change", async ({ target }) => {
    const { dataset, value } = target as HTMLInputElement;
    if (!dataset.tagsAt) return;
    const { readTags } = await import("./abilities.ts");
    await form.apply({ path: [...pathOf(dataset.tagsAt), "tags"], value: readTags(owner().ruleset, value) });
  });
}
