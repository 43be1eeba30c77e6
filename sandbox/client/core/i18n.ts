import { type Data, expandObject, getProperty, type Loose, mergeObject } from "../../common/objects.ts";
import { host, strict } from "./host.ts";
import { STRINGS } from "./strings.ts";
import { fetchText } from "./utils.ts";

const own = (column: 0 | 1): Data =>
  expandObject(Object.fromEntries(Object.entries(STRINGS).map(([key, pair]) => [key, pair[column]])));
const lang = host.query.get("language") === "en" ? "en" : "ru";

function lookUp(key: string, fallback = true): string | undefined {
  const found = [getProperty(i18n.translations, key), fallback && getProperty(i18n._fallback, key)];
  return found.find((text) => typeof text === "string");
}

export const i18n: Data = strict("game.i18n", {
  lang,
  translations: {},
  _fallback: {},
  has: (key: string, fallback = true): boolean => lookUp(key, fallback) !== undefined,
  localize: (key: string): string => (key && lookUp(key)) ?? key,
  format: (key: string, data: Data = {}): string =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_: string, name: string) => data[name]),
  getListFormatter: (options: Data = {}): Loose => new Intl.ListFormat(lang, options),
});
host.localize = i18n.localize;

/** Gives a model's fields the labels and hints under its `LOCALIZATION_PREFIXES`. */
export function localizeModel({ schema, LOCALIZATION_PREFIXES: prefixes }: Loose): void {
  const visit = (field: Loose, path: string): void => {
    for (const part of ["label", "hint"]) field[part] = lookUp(`${path}.${part}`) ?? field[part];
    for (const [name, child] of Object.entries(field.fields ?? {})) visit(child, `${path}.${name}`);
  };
  for (const prefix of prefixes) visit(schema, `${prefix}.FIELDS`);
}

/** Until this has run, between `init` and `i18nInit`, every key localises to itself. */
export async function loadTranslations(packages: { route: string; manifest: Data }[]): Promise<void> {
  const load = async (language: string): Promise<Data> => {
    const paths = packages.flatMap(({ route, manifest }) =>
      (manifest.languages ?? [])
        .filter((entry: Data) => entry.lang === language)
        .map((entry: Data) => route + entry.path),
    );
    const files = await Promise.all(paths.map(fetchText));
    return files.reduce((all, file) => mergeObject(all, JSON.parse(file)), own(language === "ru" ? 1 : 0));
  };
  [i18n.translations, i18n._fallback] = await Promise.all([load(lang), lang === "en" ? {} : load("en")]);
  document.documentElement.lang = lang;
}
