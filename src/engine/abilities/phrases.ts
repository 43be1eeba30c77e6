/** Puts the values of a word into its phrase, and reads them back out of it. */
import { writeFormula } from "../dice.ts";
import type { Item } from "../state.ts";
import { format, formatNumber, type Reader, text } from "../text.ts";
import { signedDice } from "./amounts.ts";
import { keyOf } from "./borne.ts";
import { type Lexicon, lexiconOf, type Slots } from "./lexicon.ts";
import { type Amount, listed, type Slot, type Words } from "./vocabulary.ts";

/** A phrase in one language, with what each of its placeholders holds. */
export interface Phrase {
  template: string;
  slots: Slots;
}

/** A value that could not be read, with what could have stood there. */
export class Miss {
  constructor(
    readonly word: string,
    readonly known: readonly string[] = [],
  ) {}
}

export type Values = Record<string, unknown>;

const QUOTED = /«((?:[^»]|»»)*)»|“((?:[^”]|””)*)”|"([^"]*)"/g;
const PLACEHOLDER = /\{(\+?)(\w+)(?:\|([^}]*))?\}/g;
/** Private-use characters stand in for quotations while a sentence is cut up. */
const FIRST_MASK = 0xe000;
const MASK = /[\ue000-\uf8ff]/g;
const PUNCTUATED = /[,;:«»“”"×]|\s[+−–-]|^\s|\s$/;

export const plain = (words: string): string =>
  words.trim().toLowerCase().replaceAll("ё", "е").replaceAll("'", "’").replace(/\s+/g, " ");

const ENDING = /(?<=\p{L}{2})(?:[аяиы]ми|[ое]го|[ое]му|[иь][еийюя]м?|[аеиоуыяю][вейюямх]?|ь|ing|ed|e?s|e)(?!\p{L})/gu;

/** Without endings, so that «мечами» finds «меч», and "stun" finds "Stunned". */
const stem = (words: string): string =>
  plain(words)
    .replace(ENDING, "")
    .replace(/(\p{L})\1(?!\p{L})/gu, "$1");

const literal = (words: string, colon = "\\s*:\\s*"): string =>
  words
    .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
    .replace(/[её]/g, "[её]")
    .replace(/['’]/g, "['’]")
    .replace(/\s*:\s*/g, "\0")
    .replace(/ /g, "\\s*")
    .replaceAll("\0", colon);

const patterns = new Map<string, { pattern: RegExp; names: string[] }>();

function patternOf(template: string, loosely: boolean): { pattern: RegExp; names: string[] } {
  const [key, colon] = loosely ? [`~${template}`, "(?:\\s*:\\s*|\\s+)"] : [template];
  const known = patterns.get(key);
  if (known) return known;
  const names: string[] = [];
  let [source, from] = ["", 0];
  for (const { 0: whole, 1: sign, 2: name = "", 3: forms, index } of template.matchAll(PLACEHOLDER)) {
    source += literal(template.slice(from, index), colon);
    source += forms
      ? `(?:${forms
          .split("|")
          .map((form) => literal(form))
          .join("|")})`
      : sign
        ? "((?:(?<=\\s)[+−–-]|[+−–-](?=\\d)).+)"
        : "(.+?)";
    if (!forms) names.push(name);
    from = index + whole.length;
  }
  const made = { pattern: new RegExp(`^${source}${literal(template.slice(from), colon)}$`, "i"), names };
  patterns.set(key, made);
  return made;
}

/** A phrase without its placeholders, for suggesting it. */
export const stemOf = (template: string): string => template.replace(PLACEHOLDER, "…");

function readNumber(typed: string): number | undefined {
  const digits = typed
    .trim()
    .replace(/[−–]\s*/, "-")
    .replace(",", ".")
    .replace("½", "0.5");
  return /^[+-]?\d+(\.\d+)?$/.test(digits) ? Number(digits) : undefined;
}

/** The words of one ruleset in one language. `definitions` let a GM's own conditions go by their names. */
export class Speech {
  readonly lexicon: Lexicon;
  private quotations: string[] = [];
  private loosely = false;

  constructor(
    readonly words: Words,
    readonly reader: Reader,
    readonly definitions?: readonly Item[],
  ) {
    this.lexicon = lexiconOf(words);
  }

  lookup(key: string): string {
    return this.reader.lookup(key);
  }

  /** The values of a set of terms, each with its name. */
  named(set: string): [value: string, name: string][] {
    if (set === "quantity")
      return [...this.lexicon.quantity.values()].map(({ id, label }) => [
        id,
        this.reader.lookup(label ?? `ability.quantity.${id}`),
      ]);
    const { values = [], labels, definitions: type } = this.lexicon.terms[set] ?? {};
    const own = (this.definitions ?? []).filter((item) => item.type === type);
    return [
      ...values.map((value): [string, string] => [value, this.reader.lookup(`${labels}.${value}`)]),
      ...own.map((item): [string, string] => [keyOf(item), item.name]),
    ];
  }

  private quoted(words: string): string {
    const line = words.replace(/\s*\n\s*/g, " ");
    return this.reader.language === "ru" ? `«${line.replaceAll("»", "»»")}»` : `“${line.replaceAll("”", "””")}”`;
  }

  private alternatives(typed: string): string[] {
    return typed.split(new RegExp(`\\s${this.lookup("ability.or")}\\s`, "i"));
  }

  /** Its name where that reads back as the same term, and otherwise its key in quotes. */
  writeTerm(set: string, value: string): string {
    const name = this.named(set).find(([one]) => one === value)?.[1] ?? value;
    const isBare = !PUNCTUATED.test(name) && this.alternatives(name).length === 1;
    if (this.termNamed(set, name, !isBare) !== value) return this.quoted(value);
    return isBare ? name : this.quoted(name);
  }

  private termNamed(set: string, name: string, isQuoted: boolean): string | Miss {
    const all = this.named(set);
    const { open, definitions } = this.lexicon.terms[set] ?? {};
    if (isQuoted && (open || all.some(([value]) => value === name))) return name;
    const found =
      all.find(([, one]) => plain(one) === plain(name)) ?? all.find(([value]) => plain(value) === plain(name));
    if (found) return found[0];
    const alike = this.loosely ? all.filter((names) => names.some((one) => stem(one) === stem(name))) : [];
    if (alike.length === 1 && alike[0]) return alike[0][0];
    return !this.loosely && (open || (definitions && !this.definitions))
      ? name
      : new Miss(
          name,
          all.map(([, one]) => one),
        );
  }

  /** The tag that a name stands for. */
  tagNamed(name: string): string {
    const tag = this.termNamed("tag", name, false);
    return tag instanceof Miss ? name : tag;
  }

  private readTerm(set: string, typed: string): string | Miss {
    const name = this.unmasked(typed.trim());
    return this.termNamed(set, name, name !== typed.trim());
  }

  private writeAmount(amount: Amount): string {
    if (typeof amount === "number") return formatNumber(amount, this.reader.language);
    if (typeof amount === "string") return amount.replaceAll("-", "−");
    const factor = amount.times === undefined ? "" : `${this.writeAmount(amount.times)} × `;
    return `${amount.plus === undefined ? "" : `${this.writeAmount(amount.plus)} + `}${factor}${this.writeTerm("quantity", amount.of)}`;
  }

  private readAmount(signed: string): Amount | Miss {
    const typed = signed.trim().replace(/^\+\s*/, "");
    const dice = signedDice(typed);
    const simple = readNumber(typed) ?? (dice?.count ? `${dice.sign < 0 ? "-" : ""}${writeFormula(dice)}` : undefined);
    if (simple !== undefined) return simple;
    const [, first, factor, name = ""] = /^(?:(.+)\+\s*)?(?:([−–-]?[\d.,½]+)\s*[×*]\s*)?(.+)$/.exec(typed) ?? [];
    const [of, plus, times] = [
      this.readTerm("quantity", name),
      first && this.readAmount(first),
      factor && readNumber(factor),
    ];
    if (of instanceof Miss) return /^[\d−–-]/.test(name) ? new Miss(typed) : of;
    if (typeof plus === "object" || (factor && times === undefined)) return new Miss(typed);
    return { of, ...(typeof times === "number" && { times }), ...(plus !== undefined && { plus }) };
  }

  private writeSlot(slot: Slot | undefined, value: unknown): string | number {
    if (typeof value === "number") return value;
    if (slot?.kind === "amount") return this.writeAmount(value as Amount);
    if (slot?.kind !== "term") return this.quoted(String(value));
    return listed(value)
      .map((one) => this.writeTerm(slot.of, String(one)))
      .join(` ${this.lookup("ability.or")} `);
  }

  private readSlot(slot: Slot | undefined, typed: string): unknown {
    if (slot?.kind === "number") return readNumber(typed) ?? new Miss(this.unmasked(typed));
    if (slot?.kind === "amount") return this.readAmount(typed);
    if (slot?.kind !== "term") return this.unmasked(typed.trim());
    const terms = (slot.many ? this.alternatives(typed) : [typed]).map((one) => this.readTerm(slot.of, one));
    return terms.find((one) => one instanceof Miss) ?? (terms.length === 1 ? terms[0] : terms);
  }

  write({ template, slots }: Phrase, values: Values = {}): string {
    const args = Object.entries(values).flatMap(([name, value]) => {
      if (!(name in slots)) return [];
      const written = this.writeSlot(slots[name], value);
      const needsSign = typeof written === "string" && template.includes(`{+${name}}`) && !written.startsWith("−");
      return [[name, needsSign ? `+${written}` : written] as const];
    });
    return format(text("", Object.fromEntries(args)), { language: this.reader.language, lookup: () => template });
  }

  /** Nothing if the clause is not this phrase at all. */
  read({ template, slots }: Phrase, clause: string): Values | Miss | undefined {
    const { pattern, names } = patternOf(template, this.loosely);
    const match = pattern.exec(clause.trim());
    if (!match) return undefined;
    const values = names.map((name, index) => [name, this.readSlot(slots[name], match[index + 1] ?? "")] as const);
    return values.map(([, value]) => value).find((value) => value instanceof Miss) ?? Object.fromEntries(values);
  }

  /** Within `read`, colons may be left out and names may have any ending; but a new tag must be in quotes. */
  leniently<T>(read: () => T): T {
    this.loosely = true;
    try {
      return read();
    } finally {
      this.loosely = false;
    }
  }

  /** The sentence with one character for each quotation, whose commas and colons then cut nothing. */
  masked(sentence: string): string {
    this.quotations = [];
    return sentence.replace(QUOTED, (_, russian?: string, english?: string, straight?: string) => {
      this.quotations.push(russian?.replaceAll("»»", "»") ?? english?.replaceAll("””", "”") ?? straight ?? "");
      return String.fromCharCode(FIRST_MASK + this.quotations.length - 1);
    });
  }

  /** Rewrites a sentence, but nothing that it quotes. */
  outsideQuotations(sentence: string, rewrite: (masked: string) => string): string {
    const kept: string[] = [];
    const masked = sentence.replace(QUOTED, (whole) => String.fromCharCode(FIRST_MASK + kept.push(whole) - 1));
    return rewrite(masked).replace(MASK, (mask) => kept[mask.charCodeAt(0) - FIRST_MASK] ?? mask);
  }

  unmasked(typed: string): string {
    return typed.replace(MASK, (mask) => this.quotations[mask.charCodeAt(0) - FIRST_MASK] ?? mask);
  }
}
