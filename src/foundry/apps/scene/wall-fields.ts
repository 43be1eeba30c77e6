/** The system's fields in Foundry's own window for a wall. They are saved with the rest of its form. */
import { MOST_PROTECTION, type WallMarks, wallMarks } from "../../../engine/scene-marks.ts";
import { tr } from "../../host/i18n.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { el } from "../../ui/elements.ts";
import { marksOf } from "../../world/scene/walls.ts";

const [OPEN, BLOCKED] = ["0", "20"];

interface WallWindow {
  id: string;
  document: WallDocument.Implementation;
  setPosition(position: object): unknown;
}

function controlFor(key: keyof WallMarks, marks: WallMarks, id: string): HTMLElement {
  const [field, name] = [wallMarks.shape[key], `flags.${SYSTEM_ID}.${key}`];
  if (key === "protection")
    return el("input", { type: "number", id, name, value: marks[key], min: 0, max: MOST_PROTECTION, step: 1 });
  const options = (field?.kind === "choice" ? field.values : []).map((value) =>
    el("option", { value, selected: value === marks[key] && "" }, tr(`wall.${key}Choice.${value}`)),
  );
  return el("select", { id, name }, ...options);
}

/** A low wall is seen over. Foundry's own controls change, so the GM sees it before saving and can change it back. */
function lower(form: HTMLElement): void {
  for (const select of form.querySelectorAll<HTMLSelectElement>('select[name="sight"], select[name="light"]'))
    if (select.value === BLOCKED) select.value = OPEN;
}

export function addWallFields(window: WallWindow, form: HTMLElement): void {
  // This code is loaded on demand, and the window may have closed meanwhile.
  if (!form.isConnected) return;
  const marks = marksOf(window.document);
  const groups = (["cover", "protection", "shots"] as const).map((key) => {
    const id = `${window.id}-dw-${key}`;
    return el(
      "div.form-group",
      {},
      el("label", { for: id }, tr(`wall.${key}.name`)),
      el("div.form-fields", {}, controlFor(key, marks, id)),
      el("p.hint", {}, tr(`wall.${key}.hint`)),
    );
  });
  const fieldset = el("fieldset.dw-wall-fields", {}, el("legend", {}, tr("wall.legend")), ...groups);
  fieldset.addEventListener("change", ({ target }) => {
    if ((target as HTMLSelectElement).value === "half") lower(form);
  });
  form.querySelector(".dw-wall-fields")?.remove();
  const last = [...form.querySelectorAll("fieldset")].at(-1);
  const body = form.querySelector("div.standard-form") ?? last?.parentElement ?? form.querySelector(".window-content");
  (body ?? form).insertBefore(fieldset, body?.querySelector(":scope > footer") ?? null);
  window.setPosition({});
}
