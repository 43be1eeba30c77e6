/** The document behind a sheet, whether an actor or an item. */
import { definitionOf } from "../../../../engine/abilities/borne.ts";
import { filled } from "../../../../engine/fields.ts";
import { gaugeNames } from "../../../documents/models/models.ts";
import { FieldForm } from "../../../ui/form.ts";
import { fieldNaming } from "../../../ui/naming.ts";
import { findText } from "../../../ui/find-text.ts";
import { rulesetFor } from "../../../world/fighters.ts";
import { definitionsOf } from "../../../world/tables.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;

export interface Sheet {
  readonly id: string;
  readonly document: SheetDocument;
  readonly isEditable: boolean;
  editing: boolean;
  render(): Promise<unknown>;
}

/** The methods that actors and items share. The compiler cannot call them on the union of the two. */
interface Writable {
  update(changes: object): Promise<unknown>;
  createEmbeddedDocuments(kind: "ActiveEffect", data: object[]): Promise<ActiveEffect.Implementation[] | undefined>;
}
export const writable = (document: SheetDocument): Writable => document as Writable;

/** A form on a document's stored values. `root` tells its controls from those of other documents on the same sheet. */
export function formOf(document: SheetDocument, id: string, root = "system"): FieldForm {
  const ruleset = rulesetFor(document);
  const field = ruleset.items[document.type] ?? ruleset.fighter;
  return new FieldForm({
    id,
    root,
    field,
    naming: fieldNaming(findText, ruleset.id, document.type),
    definitionName: (type, key) => definitionOf({ definitions: definitionsOf(ruleset) }, type, key)?.name,
    read: () => filled(field, document._source.system),
    write: (system) => writable(document).update({ system }),
    counters: [...gaugeNames(ruleset).map((gauge) => `${gauge}.value`), "money", "quantity", "wear"],
  });
}

export const openSheet = (document: { sheet: unknown } | undefined): void =>
  void (document?.sheet as foundry.applications.api.ApplicationV2 | null | undefined)?.render({ force: true });
