/** What templates/ui/partials/control.hbs draws for a field. No DOM here. */
import { isAbilityField } from "../../engine/abilities/shapes.ts";
import type { FieldSpec } from "../../engine/fields.ts";
import { format, formatNumber, type Reader, text } from "../../engine/text.ts";

export interface Naming {
  label: string;
  hint?: string;
}

export interface Control extends Naming {
  kind: "text" | "number" | "html" | "boolean" | "choice" | "choices" | "group" | "list";
  key: string;
  /** The dotted path, with list indexes. */
  name: string;
  id: string;
  value?: string | boolean;
  /** The value in words, for a read view; empty where there is nothing to say. */
  shown: string;
  options?: { value: string; label: string; on: boolean }[];
  /** An option would not fit a single column. */
  long?: boolean;
  /** It may be left empty, and the rules then supply the value. */
  omissible?: boolean;
  /** What stands for the value while it is left empty. */
  placeholder?: string;
  children?: Control[];
  /** For a group that may be absent: whether it is there. */
  optional?: { on: boolean };
}

export interface FormStyle {
  /** Makes element ids unique on the page. */
  id: string;
  /** What every control's name starts with, such as `system`. */
  root: string;
  reader: Reader;
  /** Finds a field's label and hint by its path, without list indexes. */
  naming(path: string[]): Naming;
  definitionName?(type: string, key: string): string | undefined;
}

const isLong = ({ label }: { label: string }): boolean => label.length > 15;

const spoken = (controls: Control[], each: (control: Control) => string, between: string): string =>
  controls
    .filter(({ shown }) => shown)
    .map(each)
    .join(between);

export const withLabel = ({ kind, label, shown }: Control): string =>
  kind === "boolean" ? label : `${label}: ${shown}`;

type Choice = FieldSpec & { kind: "choice" };

/** The stored keys of a GM's own definitions. Each needs a box, even with no definition, or the next edit drops it. */
function ownOptions(style: FormStyle, { values, definitions }: Choice, on: unknown[]): Control["options"] & {} {
  if (!definitions) return [];
  return on
    .filter((key) => typeof key === "string")
    .filter((key) => !values.includes(key))
    .map((key) => ({ value: key, label: style.definitionName?.(definitions, key) ?? key, on: true }));
}

export function controlOf(style: FormStyle, field: FieldSpec, value: unknown, path: string[] = []): Control {
  const say = (key: string): string => format(text(key), style.reader);
  const name = [style.root, ...path].join(".");
  const named = path.filter((key) => !/^\d+$/.test(key));
  const base = {
    ...(named.length ? style.naming(named) : { label: "" }),
    key: path.at(-1) ?? "",
    name,
    id: `${style.id}-${name}`,
  };
  const options = (choice: Choice, on: unknown[]): Control["options"] & {} => [
    ...choice.values.map((one) => ({ value: one, label: say(`${choice.labels}.${one}`), on: on.includes(one) })),
    ...ownOptions(style, choice, on),
  ];
  const ticked = (all: Control["options"] & {}): string => all.flatMap(({ on, label }) => (on ? label : [])).join(", ");

  switch (field.kind) {
    case "number": {
      const shown = typeof value === "number" ? formatNumber(value, style.reader.language) : "";
      const exact = String(value ?? "").replace(".", style.reader.language === "ru" ? "," : ".");
      return { ...base, kind: "number", value: exact, shown };
    }
    case "string": {
      const shown = String(value ?? "");
      return { ...base, kind: field.format === "html" ? "html" : "text", value: shown, shown };
    }
    case "key":
      return { ...base, kind: "text", value: String(value ?? ""), shown: String(value ?? "") };
    case "variant":
      return { ...base, kind: "group", children: [], shown: "" };
    case "boolean":
      return { ...base, kind: "boolean", value: value === true, shown: value ? say("answer.yes") : "" };
    case "choice": {
      const all = options(field, [value]);
      return { ...base, kind: "choice", options: all, shown: ticked(all), long: all.some(isLong) };
    }
    case "object": {
      const children = Object.entries(value === null ? {} : field.shape)
        .filter(([key]) => !isAbilityField(key))
        .map(([key, inner]) => controlOf(style, inner, (value as Record<string, unknown>)[key], [...path, key]));
      return { ...base, kind: "group", children, shown: spoken(children, withLabel, " · ") };
    }
    case "list": {
      const entries: unknown[] = Array.isArray(value) ? value : [];
      if (field.element.kind === "choice") {
        const all = options(field.element, entries);
        return { ...base, kind: "choices", options: all, shown: ticked(all) };
      }
      const children = entries.map((entry, index) => ({
        ...controlOf(style, field.element, entry, [...path, String(index)]),
        label: format(text("ui.numbered", { name: base.label, n: index + 1 }), style.reader),
      }));
      return { ...base, kind: "list", children, shown: spoken(children, ({ shown }) => shown, "\n") };
    }
    case "nullable": {
      const control = controlOf(style, field.inner, value, path);
      control.options?.unshift({ value: "", label: "—", on: value === null });
      return field.inner.kind === "object"
        ? { ...control, optional: { on: value !== null } }
        : { ...control, omissible: true };
    }
  }
}

export const byKey = (group?: Control): Record<string, Control> =>
  Object.fromEntries((group?.children ?? []).map((control) => [control.key, control]));
