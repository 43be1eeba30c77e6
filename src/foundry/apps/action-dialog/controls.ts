/** An action's parameters as form controls, drawn by templates/action-dialog/partials/control.hbs. */
import type { Command, Value } from "../../../engine/command.ts";
import type { ParamView } from "../../../engine/offers.ts";
import type { Option } from "../../../engine/answers.ts";
import { say, tr } from "../../host/i18n.ts";

interface FieldOption {
  id: string;
  label: string;
  selected: boolean;
}

/** One control of a form that fills in a command. */
export interface CommandField {
  kind: ParamView["param"]["kind"];
  name: string;
  label: string;
  value?: Value;
  options?: FieldOption[];
  min?: number;
  max?: number;
  step?: number | "any";
}

/** Starts the name of a parameter's control. */
export const OPTION = "option:";

export const shownOptions = (options: readonly Option[], chosen: unknown): FieldOption[] =>
  options.map(({ id, label, hint }) => ({
    id,
    label: hint ? `${say(label)} — ${say(hint)}` : say(label),
    selected: id === chosen,
  }));

export const modifierControl = ({ modifier = 0 }: Command): CommandField => ({
  kind: "number",
  name: "modifier",
  label: tr("palette.dialog.modifier"),
  value: modifier,
  min: -1000,
  max: 1000,
  step: 1,
});

export function controlOf({ param, label, value, options }: ParamView): CommandField {
  return {
    ...(param.kind === "number" && { min: param.min, max: param.max, step: (param.step ?? 1) < 1 ? "any" : 1 }),
    kind: param.kind,
    name: OPTION + param.name,
    label: say(label),
    value,
    options: options && shownOptions(options, value),
  };
}

/** The values that the controls show. They are sent explicitly, because the GM's client might pick other defaults. */
export const shownValues = (params: readonly ParamView[]): Record<string, Value> =>
  Object.fromEntries(
    params.flatMap(({ param, value, options }) => {
      const shown = options && !options.some(({ id }) => id === value) ? options[0]?.id : value;
      return shown === undefined ? [] : [[param.name, shown]];
    }),
  );

/** The command's options without the first one that is no longer offered, or undefined if all are still offered. */
export function withoutStale({ options: given = {} }: Command, params: readonly ParamView[]): Command["options"] {
  const stale = params.find(
    ({ param, options }) => param.name in given && options?.every(({ id }) => id !== given[param.name]),
  );
  return stale && Object.fromEntries(Object.entries(given).filter(([name]) => name !== stale.param.name));
}

export function valueIn(input: HTMLInputElement): Value {
  if (input.type === "checkbox") return input.checked;
  return input.type === "number" ? input.valueAsNumber : input.value;
}
