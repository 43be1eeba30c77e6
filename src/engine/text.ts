import { hundredths } from "./numbers.ts";

export const LANGUAGES = ["ru", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A text key with its arguments. Each user's client formats it in that user's language. */
export interface Text {
  key: string;
  args?: Record<string, Argument>;
}

/** A fighter by id, so that a reader who may not know the name is not told it. */
export interface Mention {
  fighter: string;
}

/** A plain string is a user's own text, such as an item's name, and is never translated. */
export type Label = Text | Mention | string;
export type Argument = Label | number | Label[];

export const text = (key: string, args?: Record<string, Argument>): Text => (args ? { key, args } : { key });
export const mention = (fighter: { id: string }): Mention => ({ fighter: fighter.id });

/** A text whose `{who}` is this fighter. */
export const about = (key: string, who: { id: string }, args?: Record<string, Argument>): Text =>
  text(key, { who: mention(who), ...args });

/** Reads as `secret` to whoever may see the fighter's numbers, and as the text `key` to everyone else. */
export const secretOf = (who: { id: string }, secret: Label, key: string): Text =>
  text(key, { secret, of: mention(who) });

/** Empty for a label that is not a `Text`. */
export const textKeyOf = (label: unknown): string =>
  typeof label === "object" && label !== null && "key" in label ? String(label.key) : "";

export const argumentsOf = (label: Label | undefined): NonNullable<Text["args"]> =>
  (typeof label === "object" && "key" in label && label.args) || {};

/** A text's argument, if it is a label. */
export function labelIn(label: Label | undefined, name: string): Label {
  const value = argumentsOf(label)[name];
  return value === undefined || typeof value === "number" || Array.isArray(value) ? "" : value;
}

/** The fighter that a text's argument mentions. */
export function fighterIn(label: Label, name: string): string | undefined {
  const value = labelIn(label, name);
  return typeof value === "object" && "fighter" in value ? value.fighter : undefined;
}

export interface Reader {
  language: Language;
  lookup(key: string): string;
  nameOf?(fighter: string): string;
  /** Without it, no secret is shown. */
  maySeeNumbers?(fighter: string): boolean;
}

const PLURAL_FORMS: Record<Language, Intl.LDMLPluralRule[]> = { ru: ["one", "few", "many"], en: ["one", "other"] };
const PLURALS = { ru: new Intl.PluralRules("ru"), en: new Intl.PluralRules("en") };

export function formatNumber(value: number, language: Language): string {
  const digits = String(hundredths(value)).replace("-", "−");
  return language === "ru" ? digits.replace(".", ",") : digits;
}

export const signed = (value: number, language: Language): string =>
  (value < 0 ? "" : "+") + formatNumber(value, language);

function pluralForm(count: number, forms: string[], language: Language): string {
  // Russian fractions take the same form as 2–4.
  const index = PLURAL_FORMS[language].indexOf(PLURALS[language].select(count));
  return forms[index < 0 ? 1 : index] ?? "";
}

/** Plain text, never HTML. `{n}` is a value, `{+n}` a signed one, `{n|рана|раны|ран}` the word that agrees with it. */
export function format(label: Argument, reader: Reader): string {
  if (typeof label === "string") return label;
  if (typeof label === "number") return formatNumber(label, reader.language);
  if (Array.isArray(label)) return label.map((part) => format(part, reader)).join(", ");
  if ("fighter" in label) return reader.nameOf?.(label.fighter) ?? label.fighter;
  const { secret, of } = label.args ?? {};
  if (secret !== undefined && typeof of === "object" && "fighter" in of && reader.maySeeNumbers?.(of.fighter))
    return format(secret, reader);
  return reader.lookup(label.key).replace(/\{(\+?)(\w+)(?:\|([^}]*))?\}/g, (whole, sign, name, forms?: string) => {
    const value = label.args?.[name as string];
    if (value === undefined) return whole;
    if (forms !== undefined) return pluralForm(Number(value), forms.split("|"), reader.language);
    return sign && typeof value === "number" ? signed(value, reader.language) : format(value, reader);
  });
}

/** A fault in what a user gave us, to be shown in their language. */
export class Problem extends Error {
  constructor(readonly reason: Text) {
    super(`${reason.key} ${JSON.stringify(reason.args ?? {})}`);
  }
}
