import Handlebars from "handlebars";
import type { Data, Loose } from "../../common/objects.ts";
import { game, notImplemented } from "../core/host.ts";
import { fetchText } from "../core/utils.ts";
import { groupHTML, inputHTML, optionsHTML } from "./form-fields.ts";

const CORE_TEMPLATES = import.meta.glob<string>("../templates/**/*.hbs", {
  query: "?raw",
  import: "default",
  eager: true,
});
const loading = new Map<string, Promise<Loose>>();

/** Compiles a template and registers it as a partial. */
export function getTemplate(path: string, id = path): Promise<Loose> {
  const load = async (): Promise<Loose> => {
    const template = Handlebars.compile(CORE_TEMPLATES[`../${path}`] ?? (await fetchText(path)), {
      preventIndent: true,
    });
    Handlebars.registerPartial(id, template);
    return template;
  };
  if (!loading.has(id)) loading.set(id, load());
  return loading.get(id) as Promise<Loose>;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Loose[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: Data = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const markup =
  (draw: (subject: Loose, config: Data) => string) =>
  (subject: Loose, { hash }: Data): Loose =>
    new Handlebars.SafeString(draw(subject, hash));

Handlebars.registerHelper({
  localize: (key: Loose, { hash }: Data) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  concat: (...parts: Loose[]) => new Handlebars.SafeString(parts.slice(0, -1).join("")),
  eq: (a: Loose, b: Loose) => a === b,
  ne: (a: Loose, b: Loose) => a !== b,
  lt: (a: Loose, b: Loose) => a < b,
  gt: (a: Loose, b: Loose) => a > b,
  gte: (a: Loose, b: Loose) => a >= b,
  not: (value: Loose) => !value,
  and: (...values: Loose[]) => values.slice(0, -1).every(Boolean),
  or: (...values: Loose[]) => values.slice(0, -1).some(Boolean),
  ifThen: (test: Loose, yes: Loose, no: Loose) => (test ? yes : no),
  checked: (value: Loose) => (value ? "checked" : ""),
  disabled: (value: Loose) => (value ? "disabled" : ""),
  object: ({ hash }: Data) => hash,
  numberFormat: (value: Loose, { hash }: Data) =>
    (hash.sign && value >= 0 ? "+" : "") + Number(value).toFixed(hash.decimals ?? 0),
  selectOptions: markup(optionsHTML),
  formInput: markup(inputHTML),
  formGroup: markup(groupHTML),
  formField: markup(groupHTML),
});

for (const name of ["numberInput", "editor", "timeSince"]) {
  Handlebars.registerHelper(name, () => {
    throw notImplemented(`The helper {{${name}}}`);
  });
}

export { Handlebars };
