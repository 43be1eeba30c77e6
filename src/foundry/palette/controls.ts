/** An action's parameters as form controls, drawn by templates/palette/partials/control.hbs. */
import type { Command, Value } from "../../engine/command.ts";
import type { ParamView } from "../../engine/offers.ts";
import type { Option } from "../../engine/oracle.ts";
import { say, tr } from "../i18n.ts";

/** Starts the name of a parameter's control. */
export const OPTION = "option:";

export const shownOptions = (options: readonly Option[], chosen: unknown): object[] =>
  options.map(({ id, label, hint }) => ({
    id,
    label: hint ? `${say(label)} — ${say(hint)}` : say(label),
    selected: id === chosen,
  }));

export const modifierControl = ({ modifier = 0 }: Command): object => ({
  kind: "number",
  name: "modifier",
  label: tr("palette.dialog.modifier"),
  value: modifier,
  min: -1000,
  max: 1000,
  step: 1,
});

export function controlOf({ param, label, value, options }: ParamView): object {
  return {
    ...(param.kind === "number" && { min: param.min, max: param.max, step: (param.step ?? 1) < 1 ? "any" : 1 }),
    kind: param.kind,
    name: OPTION + param.name,
    label: say(label),
    value,
    options: options && shownOptions(options, value),
  };
}

export function valueIn(input: HTMLInputElement): Value {
  if (input.type === "checkbox") return input.checked;
  return input.type === "number" ? input.valueAsNumber : input.value;
}
