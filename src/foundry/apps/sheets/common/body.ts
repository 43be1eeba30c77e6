/** The form for choosing and editing a body, on a fighter's sheet and on the item that defines one. */
import { bodyId, bodyName, type CommonAnatomy } from "../../../../engine/bodies.ts";
import { readPath, same } from "../../../../engine/json.ts";
import { say, tr } from "../../../host/i18n.ts";
import type { FieldForm } from "../../../ui/form.ts";
import { byKey, type Control } from "../../../ui/form-view.ts";
import { bodiesOpenToUser } from "../../../world/bodies.ts";
import { rulesetFor } from "../../../world/fighters.ts";
import type { SheetDocument } from "./document.ts";
import { type Drawing, DRAWINGS } from "./figures.ts";
import type { Presenter } from "./presenter.ts";

export interface BodyFormView {
  /** Whether this is a definition, which starts from a body and does not keep its name. */
  defines: boolean;
  choices: { value: string; label: string; on: boolean }[];
  /** A fighter with the human body stores nothing that a form could edit. */
  isPlain: boolean;
  controls: Control[];
  /** The locations, if the ruleset has them, as a table. */
  columns: Control[];
  rows: { label: string; cells: Control[] }[];
  warnings: string[];
  drawing: Drawing;
}

const stored = (form: FieldForm): CommonAnatomy | null =>
  readPath(form.source.read(), ["body"]) as CommonAnatomy | null;

async function choicesFor(document: SheetDocument, body: CommonAnatomy | null): Promise<BodyFormView["choices"]> {
  const all = await bodiesOpenToUser(rulesetFor(document));
  const isActor = document.documentName === "Actor";
  const source = all.find(({ id }) => id === bodyId(body));
  const isAsChosen = isActor && same(source?.body, body);
  const others = all.filter(({ label }) => isActor || label !== document.name);
  const options = others.map((one) => ({ value: one.id, label: say(one.label), on: isAsChosen && one === source }));
  if (isAsChosen) return options;
  const name = say(bodyName(body));
  return [{ value: "", label: isActor ? (source ? tr("body.changed", { name }) : name) : "—", on: true }, ...options];
}

export async function bodyFormView(
  document: SheetDocument,
  form: FieldForm,
  editing: boolean,
  presenter: Presenter,
): Promise<BodyFormView | undefined> {
  const ruleset = rulesetFor(document);
  const defines = document.type === ruleset.bodies?.type;
  if (!defines && !(editing && document.documentName === "Actor")) return undefined;
  const body = stored(form);
  const all = (byKey(form.view()).body?.children ?? []).filter(({ key }) => key !== "key" && key !== "name");
  const rows = all.flatMap(({ key, label, children }) => {
    if (!children || !body) return [];
    const usual = presenter.locationName?.(body, key) ?? label;
    const cells = children.map((cell) => ({
      ...cell,
      label: `${usual}: ${cell.label}`,
      ...(cell.key === "name" && { placeholder: usual, shown: cell.shown || usual }),
    }));
    // A body lacks a location that no roll reaches, so only the form lists it.
    return editing || readPath(body, [key, "to"]) ? { label: usual, cells } : [];
  });
  return {
    defines,
    choices: editing ? await choicesFor(document, body) : [],
    isPlain: !body,
    controls: all.filter(({ children }) => !children),
    columns: all.find(({ children }) => children)?.children ?? [],
    rows,
    warnings: defines && body ? (ruleset.bodies?.warnings?.(body) ?? []).map((warning) => say(warning)) : [],
    drawing: DRAWINGS[body?.figure ?? "human"],
  };
}
