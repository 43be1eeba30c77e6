/** An action's parameters as form controls, drawn by templates/palette/partials/control.hbs. */
import type { Command, Value } from "../../../engine/command.ts";
import type { ParamView } from "../../../engine/offers.ts";
import type { Option } from "../../../engine/answers.ts";
import { say, tr } from "../../host/i18n.ts";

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

/** What the controls of `params` show, which is what must be sent: the writer might settle on other initial values. */
export const shownValues = (params: readonly ParamView[]): Record<string, Value> =>
  Object.fromEntries(
    params.flatMap(({ param, value, options }) => {
      const shown = options && !options.some(({ id }) => id === value) ? options[0]?.id : value;
      return shown === undefined ? [] : [[param.name, shown]];
    }),
  );

/** The command's options less a choice that is not on offer any more; nothing if all of them are. */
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
