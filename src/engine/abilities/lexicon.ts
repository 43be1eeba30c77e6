/** All the words of one ruleset, and which of them fit where. */
import { AURAS, WIDEST_AURA } from "./auras.ts";
import { CONDITIONS, QUANTITIES } from "./conditions.ts";
import { EVENTS, GRANTS, SELECTORS } from "./hooks.ts";
import { OPERATIONS } from "./operations.ts";
import { ENDINGS, PERIODS } from "./shapes.ts";
import {
  AMOUNT,
  between,
  type Condition,
  type Fact,
  FLAG,
  type Hook,
  METRES,
  type Operation,
  optional,
  type Quantity,
  type Slot,
  term,
  type Terms,
  type Word,
  type Words,
} from "./vocabulary.ts";

export type Slots = Readonly<Record<string, Slot>>;

export interface Lexicon {
  selector: ReadonlyMap<string, Hook>;
  event: ReadonlyMap<string, Hook>;
  condition: ReadonlyMap<string, Condition>;
  grant: ReadonlyMap<string, Word>;
  quantity: ReadonlyMap<string, Quantity>;
  operation: ReadonlyMap<string, Operation>;
  terms: Readonly<Record<string, Terms>>;
  /** What a trigger's `cost` may hold. */
  cost: Slots;
}
export type Part = Exclude<keyof Lexicon, "terms" | "cost">;

const own = (labels: string, values: readonly string[]): Terms => ({ labels, values });
const TERMS: Record<string, Terms> = {
  tag: { ...own("ability.tag", []), open: true },
  range: own("ability.range", ["melee", "ranged", "magic"]),
  result: own("ability.result", ["success", "failure"]),
  side: own("ability.side", ["allies", "enemies", "all"]),
  gear: own("ability.gear", ["armour", "weapon", "shield"]),
  period: own("ability.period", PERIODS),
  ending: own("ability.ending", ENDINGS),
};

const AURA_FIELDS: Slots = Object.fromEntries(AURAS.map((name) => [name, optional(between(0.5, WIDEST_AURA, 0.5))]));

/** The plain fields of each kind of ability, in the order of its sentence. */
export const MODIFIER_FIELDS: Slots = {
  add: optional(AMOUNT),
  times: optional(between(0, 2, 0.5)),
  atLeast: optional(between(0, 1000)),
  atMost: optional(between(0, 1000)),
  group: optional(term("tag")),
  always: FLAG,
  ...AURA_FIELDS,
};
export const GRANT_FIELDS: Slots = { always: FLAG, ...AURA_FIELDS };
export const TRIGGER_FIELDS: Slots = {
  name: { kind: "text", optional: true },
  always: FLAG,
  chance: optional(between(1, 99)),
  ask: FLAG,
  recharge: optional(between(2, 6)),
  range: optional(METRES),
  aroundOther: FLAG,
  cone: FLAG,
  line: FLAG,
  withSelf: FLAG,
  nearest: optional(between(1, 100)),
  ...AURA_FIELDS,
};
export const OPERATION_FIELDS: Slots = { onSelf: FLAG };
export const USES: Slots = { n: between(1, 100), per: term("period") };
export const AREA: Slots = { allies: optional(METRES), enemies: optional(METRES), all: optional(METRES) };
export const RESIST: Slots = {
  trait: term("trait"),
  add: optional(AMOUNT),
  threshold: optional(AMOUNT),
  against: optional(term("trait")),
};

type Offered = Omit<Words, "scopeOf" | "is" | "gauge">;

const lexicons = new WeakMap<Offered, Lexicon>();

function gather(words: Offered): Lexicon {
  const terms = { ...TERMS, ...words.terms };
  const part = <W extends Word>(name: Part, common: readonly W[], added: readonly W[] = []): Map<string, W> => {
    const offered = common.filter(
      ({ id, value }) => !words.without?.includes(`${name}.${id}`) && (value?.kind !== "term" || value.of in terms),
    );
    return new Map([...offered, ...added].map((word) => [word.id, word]));
  };
  const gauges = (words.terms.gauge?.values ?? []).map((gauge) => [gauge, optional(between(1, 1000))] as const);
  return {
    selector: part("selector", SELECTORS, words.selectors),
    event: part("event", EVENTS, words.events),
    condition: part("condition", CONDITIONS, words.conditions),
    grant: part("grant", GRANTS, words.grants),
    quantity: part("quantity", QUANTITIES, words.quantities),
    operation: part("operation", OPERATIONS, words.operations),
    terms,
    cost: { action: optional(term("actionCost")), item: optional(between(1, 100)), ...Object.fromEntries(gauges) },
  };
}

export function lexiconOf(words: Offered): Lexicon {
  let lexicon = lexicons.get(words);
  if (!lexicon) lexicons.set(words, (lexicon = gather(words)));
  return lexicon;
}

export const fits = ({ needs = [] }: Word, facts: readonly Fact[]): boolean =>
  needs.every((fact) => facts.includes(fact));

/** The words that a form offers under a selector or an event. */
export function wordsFitting(
  words: Words,
  { gives }: Hook,
): { conditions: Word[]; quantities: Word[]; operations: Word[] } {
  const { condition, quantity, operation } = lexiconOf(words);
  const fitting = (part: ReadonlyMap<string, Word>): Word[] => [...part.values()].filter((word) => fits(word, gives));
  return { conditions: fitting(condition), quantities: fitting(quantity), operations: fitting(operation) };
}
