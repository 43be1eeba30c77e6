/** Checks abilities as they are written, and turns each list, once, into what the rules run. */
import { asWritten, decimal, type Written } from "../fields.ts";
import { isRecord } from "../json.ts";
import type { Item } from "../state.ts";
import { type Text, text } from "../text.ts";
import { type Fault, faultsIn, problemAt } from "../validation.ts";
import { signedDice } from "./amounts.ts";
import { definitionOf, keyOf } from "./borne.ts";
import { GRANT_HOOK } from "./hooks.ts";
import {
  AREA,
  fits,
  GRANT_FIELDS,
  type Lexicon,
  lexiconOf,
  MODIFIER_FIELDS,
  OPERATION_FIELDS,
  RESIST,
  type Slots,
  TRIGGER_FIELDS,
  USES,
} from "./lexicon.ts";
import { unknownWord } from "./nearest.ts";
import { type List, LISTS } from "./sources.ts";
import {
  type Condition,
  type Fact,
  FLAG,
  type Hook,
  listed,
  type Operation,
  type Reading,
  type Situation,
  type Slot,
  type Word,
  type Words,
} from "./vocabulary.ts";

export interface Clause<W extends Word> {
  word: W;
  written: Written;
}

export interface Ability {
  /** Its place in its list. */
  index: number;
  written: Written;
  hook: Hook;
  /** The selector, the event or the grant. */
  word: Word;
  when: Clause<Condition>[];
  do: Clause<Operation>[];
  else: Clause<Operation>[];
  reads: Reading[];
}

const MOST = 1000;

/** Reads one ability, and notes all that is wrong with it. */
class Check {
  readonly faults: Fault[] = [];
  readonly reads: Reading[] = [];
  facts: readonly Fact[] = [];

  constructor(
    private readonly lexicon: Lexicon,
    private readonly definitions?: readonly Item[],
  ) {}

  fault(path: string[], reason: Text): undefined {
    this.faults.push({ path, reason });
  }

  known<W extends Word>(part: ReadonlyMap<string, W>, id: unknown, path: string[]): W | undefined {
    if (id === undefined) return this.fault(path, text("invalid.missing"));
    const word = part.get(String(id));
    if (!word) return this.fault(path, unknownWord(String(id), part.keys()));
    if (!fits(word, this.facts)) this.fault(path, text("ability.fault.misplaced", { word: word.id }));
    this.reads.push(...(word.reads ?? []));
    return word;
  }

  number(value: unknown, path: string[], min: number, max: number, step = 1): void {
    const faults = faultsIn({ ...decimal(0, { min, max }), ...(step === 1 && { integer: true }) }, value, path);
    this.faults.push(...faults);
  }

  amount(value: unknown, path: string[], nested = false): void {
    if (typeof value === "string") {
      const dice = signedDice(value);
      if (!dice) this.fault(path, text("invalid.dice", { value }));
      else if (dice.count > 0 && !this.facts.includes("dice"))
        this.fault(path, text("ability.fault.misplaced", { word: value }));
    } else if (isRecord(value) && !nested) {
      this.record(value, { times: { kind: "number", min: -MOST, max: MOST, step: 0.25, optional: true } }, path, [
        "of",
        "plus",
      ]);
      this.known(this.lexicon.quantity, value.of, [...path, "of"]);
      if ("plus" in value) this.amount(value.plus, [...path, "plus"], true);
    } else this.number(value, path, -MOST, MOST);
  }

  term(set: string, value: unknown, path: string[]): void {
    const { values = [], open, definitions: type } = this.lexicon.terms[set] ?? {};
    const { definitions } = this;
    if (typeof value !== "string" || value === "")
      return this.fault(path, text("invalid.string", { value: JSON.stringify(value) }));
    if (open || values.includes(value) || (type && (!definitions || definitionOf({ definitions }, type, value))))
      return;
    this.fault(
      path,
      unknownWord(value, [...values, ...(definitions ?? []).filter((one) => one.type === type).map(keyOf)]),
    );
  }

  slot(slot: Slot, value: unknown, path: string[]): void {
    if (value === undefined || (Array.isArray(value) && value.length === 0)) {
      if (!slot.optional || value) this.fault(path, text("invalid.missing"));
    } else if (slot.kind === "number") this.number(value, path, slot.min, slot.max, slot.step);
    else if (slot.kind === "term") for (const one of slot.many ? listed(value) : [value]) this.term(slot.of, one, path);
    else if (slot.kind === "amount") this.amount(value, path);
    else if (typeof value !== (slot.kind === "flag" ? "boolean" : "string"))
      this.fault(
        path,
        text(slot.kind === "flag" ? "invalid.boolean" : "invalid.string", { value: JSON.stringify(value) }),
      );
  }

  /** `others` are the keys that the caller checks. */
  record(value: unknown, slots: Slots, path: string[], others: string[] = []): void {
    if (!isRecord(value)) return this.fault(path, text("invalid.object", { value: JSON.stringify(value) }));
    const names = [...Object.keys(slots), ...others];
    for (const name in value) if (!names.includes(name)) this.fault([...path, name], unknownWord(name, names));
    for (const [name, slot] of Object.entries(slots)) this.slot(slot, value[name], [...path, name]);
  }

  clause<W extends Word>(
    part: ReadonlyMap<string, W>,
    raw: unknown,
    shared: Slots,
    path: string[],
    others: string[] = [],
  ): Clause<W>[] {
    const written = asWritten(raw);
    const names = Object.keys(written).filter((name) => !(name in shared) && !others.includes(name));
    const word = this.known(part, names.find((name) => part.has(name)) ?? names[0], path);
    if (!word) return [];
    if (!word.value && written[word.id] === false) this.fault(path, text("ability.fault.misplaced", { word: "false" }));
    this.record(written, { [word.id]: word.value ?? FLAG, ...word.fields, ...shared }, path, others);
    return [{ word, written }];
  }

  conditions(when: unknown): Clause<Condition>[] {
    return listed(when).flatMap((raw, index) => {
      const path = ["when", String(index + 1)];
      const found = this.clause(this.lexicon.condition, raw, { not: FLAG }, path, ["of"]);
      for (const { word, written } of found) {
        const allowed = word.personal && this.facts.includes("other") ? ["self", "other"] : ["self"];
        if ("of" in written && !allowed.includes(String(written.of)))
          this.fault([...path, "of"], text("ability.fault.misplaced", { word: String(written.of) }));
      }
      return found;
    });
  }

  trigger(written: Written): Pick<Ability, "do" | "else"> {
    const { who = "self", uses, cost, resist } = written;
    this.reads.push("triggers");
    this.facts = [...this.facts, "dice"];
    this.record(written, TRIGGER_FIELDS, [], ["on", "when", "who", "uses", "cost", "resist", "do", "else"]);
    if (isRecord(who) && Object.keys(who).length === 1) this.record(who, AREA, ["who"]);
    else if (who !== "self" && who !== "other")
      this.fault(["who"], unknownWord(JSON.stringify(who), ["self", "other"]));
    if ((who === "other" || written.aroundOther) && !this.facts.includes("other"))
      this.fault(["who"], text("ability.fault.noOther"));
    if (uses !== undefined) this.record(uses, USES, ["uses"]);
    if (cost !== undefined) this.record(cost, this.lexicon.cost, ["cost"]);
    if (resist !== undefined) {
      this.record(resist, RESIST, ["resist"]);
      this.facts = [...this.facts, "outcome"];
    }
    const steps = (name: string): Clause<Operation>[] =>
      listed(written[name]).flatMap((raw, index) =>
        this.clause(this.lexicon.operation, raw, OPERATION_FIELDS, [name, String(index + 1)]),
      );
    const done = steps("do");
    this.facts = [...this.facts, "resisted"];
    const otherwise = steps("else");
    if (done.length + otherwise.length === 0) this.fault(["do"], text("ability.fault.idle"));
    if (otherwise.length > 0 && resist === undefined) this.fault(["else"], text("ability.fault.noResist"));
    return { do: done, else: otherwise };
  }

  ability(list: List, written: Written, index: number): Ability | undefined {
    const { selector, event, grant } = this.lexicon;
    const hook =
      list === "grants"
        ? GRANT_HOOK
        : list === "modifiers"
          ? this.known(selector, written.to, ["to"])
          : this.known(event, written.on, ["on"]);
    if (!hook) return undefined;
    this.facts = hook.gives;
    const word = list === "grants" ? this.clause(grant, written, GRANT_FIELDS, [], ["when"])[0]?.word : hook;
    const when = this.conditions(written.when);
    if (list === "modifiers") {
      this.record(written, MODIFIER_FIELDS, [], ["to", "when"]);
      if (!["add", "times", "atLeast", "atMost"].some((name) => name in written))
        this.fault(["add"], text("ability.fault.idle"));
      if ("times" in written && ![0, 0.5, 2].includes(Number(written.times)))
        this.fault(["times"], text("ability.fault.times"));
    }
    const steps = list === "triggers" ? this.trigger(written) : { do: [], else: [] };
    return word && this.faults.length === 0
      ? { index, written, hook, word, when, ...steps, reads: this.reads }
      : undefined;
  }
}

/** One ability, or why it is off. With `definitions`, the keys of a GM's own conditions are checked too. */
export function readAbility(
  words: Words,
  list: List,
  written: Written,
  definitions?: readonly Item[],
  index = 0,
): { ability?: Ability; faults: Fault[] } {
  const check = new Check(lexiconOf(words), definitions);
  return { ability: check.ability(list, written, index), faults: check.faults };
}

/** Throws a Problem for the first faulty ability anywhere in `data`, as scenarios and imports must. */
export function checkAbilities(words: Words, data: unknown, path: string[], definitions?: readonly Item[]): void {
  if (Array.isArray(data))
    data.forEach((one, index) => checkAbilities(words, one, [...path, String(index + 1)], definitions));
  if (!isRecord(data)) return;
  for (const [name, value] of Object.entries(data)) {
    const list = LISTS.find((one) => one === name);
    if (!list) checkAbilities(words, value, [...path, name], definitions);
    else
      listed(value).forEach((raw, index) => {
        const [fault] = readAbility(words, list, asWritten(raw), definitions).faults;
        if (fault) throw problemAt([...path, name, String(index + 1), ...fault.path], fault.reason);
      });
  }
}

const compiledLists = new WeakMap<Words, WeakMap<readonly Written[], readonly Ability[]>>();

/** The abilities of a list that are not off. A stored list is replaced whole and never edited, so it is its own key. */
export function compiled(words: Words, list: List, stored: readonly Written[] = []): readonly Ability[] {
  let lists = compiledLists.get(words);
  if (!lists) compiledLists.set(words, (lists = new WeakMap()));
  let abilities = lists.get(stored);
  if (!abilities) {
    abilities = stored.flatMap((written, index) => readAbility(words, list, written, undefined, index).ability ?? []);
    lists.set(stored, abilities);
  }
  return abilities;
}

/** Passes the lists that have an ability with one of these words. */
export const naming =
  (words: Words, list: List, ids: string | readonly string[]) =>
  (stored: readonly Written[]): boolean => {
    for (const { word } of compiled(words, list, stored))
      if (typeof ids === "string" ? word.id === ids : ids.includes(word.id)) return true;
    return false;
  };

export function holds({ when }: Ability, at: Situation): boolean {
  return when.every(({ word, written }) => {
    const subject = written.of === "other" ? at.occasion.other : at.bearer;
    return subject !== undefined && word.holds(written, subject, at) !== (written.not === true);
  });
}
