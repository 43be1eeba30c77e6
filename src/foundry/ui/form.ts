import type { FieldSpec } from "../../engine/fields.ts";
import { merged, same } from "../../engine/json.ts";
import { Problem, text } from "../../engine/text.ts";
import { notify, reader } from "../host/i18n.ts";
import { confirmed } from "./confirm.ts";
import { type Edit, type Input, patchFor, valueAt } from "./form-edits.ts";
import { type Control, controlOf, type FormStyle } from "./form-view.ts";

export interface FormSource extends Omit<FormStyle, "reader"> {
  field: FieldSpec;
  /** The stored values, without effects. */
  read(): unknown;
  /** Takes a nested patch: objects merge, lists are whole. */
  write(patch: Record<string, unknown>): unknown;
  /** The dotted paths where "+5" adds 5. */
  counters?: readonly string[];
  /** Throws a Problem if the values, each of them valid, would not fit together. */
  check?(values: unknown): void;
}

/**
 * Returns the result of `read`. If it throws a Problem, warns the user about the field `label` and returns
 * undefined.
 */
export function unlessRefused<T>(label: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return void notify("warn", text("invalid.at", { path: label, reason: error.reason }));
  }
}

function inputOf(control: HTMLInputElement): Input {
  if (control.type !== "checkbox") return control.value;
  const group = control.closest(".dw-choices");
  return group ? [...group.querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value) : control.checked;
}

/** A form drawn from a field. Each edit is checked and written on its own, so it never overwrites someone else's. */
export class FieldForm {
  /** An edit waits for the one before it, which may be to the same list. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly source: FormSource) {}

  /** The root group; give its `children` to templates/ui/partials/form.hbs. */
  view(): Control {
    return controlOf({ ...this.source, reader: reader() }, this.source.field, this.source.read());
  }

  /** False if the edit was refused; the user has been told why. */
  apply(edit: Edit): Promise<boolean> {
    const { field, read, write, naming, check } = this.source;
    const done = this.#queue.then(async () => {
      const { label } = naming(edit.path.filter((key) => !/^\d+$/.test(key)));
      const patch = unlessRefused(label, () => {
        const wanted = patchFor(field, read(), edit);
        check?.(merged(read(), wanted));
        return wanted;
      });
      if (patch) await write(patch);
      return patch !== undefined;
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }
}

/** Asks first if there is a `question`. Someone else may change the list while it is open. */
async function removeEntry(form: FieldForm, path: string[], index: number, question?: string): Promise<void> {
  const entry = (): unknown => valueAt(form.source.read(), [...path, String(index)]);
  const meant = entry();
  if (question && !(await confirmed(question))) return;
  if (same(entry(), meant)) await form.apply({ path, remove: index });
  else notify("warn", text("ui.gone"));
}

/** Routes a frame's edits to the form whose root starts the control's name. */
export function listenToForms(frame: HTMLElement, formFor: (root: string) => FieldForm | undefined): void {
  const find = (name?: string | null): { form?: FieldForm; path: string[] } => {
    const [root = "", ...path] = name?.split(".") ?? [];
    return { form: path.length ? formFor(root) : undefined, path };
  };
  frame.addEventListener("change", async ({ target }) => {
    const control = target as HTMLInputElement;
    const { form, path } = find(control.getAttribute("name"));
    if (!form) return;
    const counter = form.source.counters?.includes(path.join("."));
    if (!(await form.apply({ path, input: inputOf(control), counter })))
      return control.setAttribute("aria-invalid", "true");
    control.removeAttribute("aria-invalid");
  });
  frame.addEventListener("click", async ({ target }) => {
    const { list, remove, question } = (target as Element).closest<HTMLElement>("button[data-list]")?.dataset ?? {};
    const { form, path } = find(list);
    if (remove === undefined) await form?.apply({ path, add: undefined });
    else if (form) await removeEntry(form, path, Number(remove), question);
  });
}
