import { fieldAt, filled } from "../../../../engine/fields.ts";
import type { FieldForm } from "../../../ui/form.ts";
import { bodiesOpenToUser } from "../../../world/bodies.ts";
import { rulesetFor } from "../../../world/fighters.ts";
import type { SheetDocument } from "./document.ts";

export function listenToBody(frame: HTMLElement, document: SheetDocument, form: FieldForm): void {
  const ruleset = rulesetFor(document);
  const field = fieldAt(form.source.field, ["body"]);
  if (!field || field.kind === "boolean") return;
  const wear = (body: unknown): Promise<boolean> => form.apply({ path: ["body"], value: filled(field, body) });
  frame.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || !target.hasAttribute("data-body-choice")) return;
    const { value } = target;
    const choice = (await bodiesOpenToUser(ruleset)).find(({ id }) => id === value);
    if (choice) await wear(choice.body);
  });
  frame.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("[data-body-adjust]")) void wear(ruleset.bodies?.shipped.human);
  });
}
