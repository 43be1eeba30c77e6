/** Form controls made from a schema's fields, for `{{formInput}}` and `{{formGroup}}`. */
import type { Data, Loose } from "../../common/objects.ts";
import { game, notImplemented } from "../core/host.ts";
import { escapeHTML } from "../core/utils.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/fields.ts";

/** `choices` is an object of labels, or of records that hold one; a list gives its indices as the values. */
export function optionsHTML(choices: Loose, config: Data): string {
  const selected = (config.selected instanceof Set ? [...config.selected] : [config.selected].flat()).map(String);
  const options = Object.entries<Loose>(choices).map(([key, choice]) => {
    const isObject = typeof choice === "object";
    const value = isObject ? (choice[config.valueAttr ?? "value"] ?? key) : key;
    const label = isObject ? choice[config.labelAttr ?? "label"] : choice;
    return [String(value), config.localize ? game.i18n.localize(label) : label];
  });
  if (config.blank !== undefined) options.unshift(["", config.blank]);
  return options
    .map(
      ([value, label]) =>
        `<option value="${escapeHTML(value)}"${selected.includes(value) ? " selected" : ""}>${escapeHTML(label)}</option>`,
    )
    .join("");
}

/** A field's choices are stored by their keys, whatever else a record holds. */
function labelsOf({ choices }: Loose): Data {
  const given = typeof choices === "function" ? choices() : choices;
  if (Array.isArray(given)) return Object.fromEntries(given.map((choice) => [choice, String(choice)]));
  return Object.fromEntries(Object.entries<Loose>(given).map(([key, choice]) => [key, choice.label ?? choice]));
}

export function inputHTML(field: Loose, { name = field.fieldPath, value, localize, disabled }: Data): string {
  const common = `name="${escapeHTML(name)}"${disabled ? " disabled" : ""}`;
  const isNumber = field instanceof NumberField;
  if (field.choices) {
    const options = optionsHTML(labelsOf(field), { selected: value, localize, blank: field.blank ? "" : undefined });
    return `<select ${common}${isNumber ? ' data-dtype="Number"' : ""}>${options}</select>`;
  }
  if (field instanceof BooleanField) return `<input type="checkbox" ${common}${value ? " checked" : ""}>`;
  const filled = `${common} value="${escapeHTML(value ?? "")}"`;
  if (isNumber) return `<input type="number" step="any" ${filled}>`;
  if (field instanceof HTMLField) return `<prose-mirror ${filled}></prose-mirror>`;
  if (field instanceof StringField) return `<input type="text" ${filled}>`;
  throw notImplemented(`An input for ${field.constructor.name}`);
}

export function groupHTML(field: Loose, config: Data): string {
  const words = (text: string): string => escapeHTML(config.localize ? game.i18n.localize(text) : text);
  const { label = field.label || field.fieldPath, hint = field.hint } = config;
  return `<div class="form-group"><label>${words(label)}</label>
    <div class="form-fields">${inputHTML(field, config)}</div>${hint ? `<p class="hint">${words(hint)}</p>` : ""}</div>`;
}
