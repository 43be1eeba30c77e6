/** Reads back the sentence that `printAbility` writes and, failing that, what a GM would naturally type. */
import { asWritten, type Written } from "../fields.ts";
import { copy } from "../json.ts";
import { Problem, text } from "../text.ts";
import { readAbility } from "./compile.ts";
import {
  conditionPhrase,
  costPhrase,
  COUNTED,
  fieldPhrase,
  modifierPhrase,
  operationPhrase,
  RESIST_FIELDS,
  resistPhrase,
  usesPhrase,
  whoPhrase,
  wordPhrase,
} from "./grammar.ts";
import { withoutIdioms } from "./idioms.ts";
import { isForOpponent } from "./intended.ts";
import { AREA, GRANT_FIELDS, MODIFIER_FIELDS, OPERATION_FIELDS, type Slots, TRIGGER_FIELDS } from "./lexicon.ts";
import { unknownWord } from "./nearest.ts";
import { Miss, type Phrase, type Speech, stemOf, type Values } from "./phrases.ts";
import type { List } from "./sources.ts";
import type { Word } from "./vocabulary.ts";
import { meaningsOf } from "./wordings.ts";

const LONGEST_SENTENCE = 2000;
/** In words. They keep the search for a loose clause's meaning short. */
const [LONGEST_WORDING, LONGEST_RUN] = [9, 30];

interface Draft {
  list?: List;
  written: Values & { when?: Values[]; do?: Values[]; else?: Values[]; cost?: Values; resist?: Values };
  /** The word read last, whose own fields may follow. */
  last?: { among: "when" | "do" | "else"; fields: Slots };
}

interface Rule {
  phrase: Phrase;
  put(draft: Draft, values: Values): unknown;
}

const BOTH = [false, true];

const fieldRules = (speech: Speech, slots: Slots, target: (draft: Draft) => Values | undefined): Rule[] =>
  Object.entries(slots).flatMap(([name, slot]) =>
    (COUNTED.includes(name) ? BOTH : [true]).map((isNumber) => ({
      phrase: fieldPhrase(speech, name, slot, isNumber),
      put: (draft, { value = true }) => Object.assign(target(draft) ?? {}, { [name]: value }),
    })),
  );

function headRules(speech: Speech): Rule[] {
  const { selector, event, grant } = speech.lexicon;
  const head = (phrase: Phrase, list: List, written: (values: Values) => Values): Rule => ({
    phrase,
    put: (draft, values) => Object.assign(draft, { list, written: written(values) }),
  });
  return [
    ...[...event.values()].map((word) => head(wordPhrase(speech, "event", word), "triggers", () => ({ on: word.id }))),
    ...[...grant.values()].map((word) =>
      head(wordPhrase(speech, "grant", word), "grants", ({ value = true }) => ({ [word.id]: value })),
    ),
    ...[...selector.values(), undefined].flatMap((word) =>
      [true, false].map((adds) =>
        head(modifierPhrase(speech, word, adds), "modifiers", ({ trait, ...rest }) => ({
          to: word?.id ?? "roll",
          ...rest,
          ...(!word && { when: [{ trait }] }),
        })),
      ),
    ),
  ];
}

function add(draft: Draft, among: "when" | "do" | "else", word: Word, written: Values): void {
  (draft.written[among] ??= []).push(written);
  draft.last = { among, fields: { ...word.fields, ...(among !== "when" && OPERATION_FIELDS) } };
}

const conditionRules = (speech: Speech): Rule[] =>
  [...speech.lexicon.condition.values()].flatMap((word) =>
    BOTH.flatMap((not) =>
      (word.personal ? BOTH : [false]).map((other): Rule => ({
        phrase: conditionPhrase(speech, word, not, other),
        put: (draft, { value = true }) =>
          add(draft, "when", word, { [word.id]: value, ...(not && { not }), ...(other && { of: "other" }) }),
      })),
    ),
  );

function triggerRules(speech: Speech): Rule[] {
  const rule = (phrase: Phrase, put: (written: Draft["written"], values: Values) => unknown): Rule => ({
    phrase,
    put: ({ written }, values) => put(written, values),
  });
  return [
    ...[...speech.lexicon.operation.values()].flatMap((word) =>
      BOTH.map((opensElse): Rule => ({
        phrase: operationPhrase(speech, word, opensElse),
        put: (draft, { value = true }) =>
          add(draft, opensElse || draft.written.else ? "else" : "do", word, { [word.id]: value }),
      })),
    ),
    rule(usesPhrase(speech), (written, uses) => (written.uses = uses)),
    ...Object.keys(speech.lexicon.cost).map((what) =>
      rule(costPhrase(speech, what), (written, { value }) => ((written.cost ??= {})[what] = value)),
    ),
    ...["self", "other", ...Object.keys(AREA)].map((who) =>
      rule(
        whoPhrase(speech, who),
        (written, { value }) => (written.who = value === undefined ? who : { [who]: value }),
      ),
    ),
    ...[true, false].map((adds) => rule(resistPhrase(speech, adds), (written, resist) => (written.resist = resist))),
  ];
}

function rulesFor(speech: Speech, { list, last, written }: Draft): Rule[] {
  if (!list) return headRules(speech);
  const { add: _, ...bounds } = MODIFIER_FIELDS;
  const granted = list === "grants" ? speech.lexicon.grant.get(Object.keys(written)[0] ?? "")?.fields : {};
  const own = { modifiers: bounds, grants: { ...granted, ...GRANT_FIELDS }, triggers: TRIGGER_FIELDS }[list];
  return [
    ...(last ? fieldRules(speech, last.fields, (draft) => draft.written[last.among]?.at(-1)) : []),
    ...(written.resist ? fieldRules(speech, RESIST_FIELDS, (draft) => draft.written.resist) : []),
    ...fieldRules(speech, own, (draft) => draft.written),
    ...conditionRules(speech),
    ...(list === "triggers" ? triggerRules(speech) : []),
  ];
}

/** A loose clause is tried against one draft many times. */
const rulesOfDrafts = new WeakMap<Draft, Rule[]>();

/** The draft with one more clause, or the likeliest reason why the clause cannot be read. */
function withWhole(speech: Speech, draft: Draft, clause: string): Draft | Miss {
  const rules = rulesOfDrafts.get(draft) ?? rulesFor(speech, draft);
  rulesOfDrafts.set(draft, rules);
  let best: { miss: Miss; matched: number } | undefined;
  for (const rule of rules) {
    const values = speech.read(rule.phrase, clause);
    if (values instanceof Miss) {
      const matched = stemOf(rule.phrase.template).replace(/[…\s]/g, "").length;
      if (!best || matched > best.matched) best = { miss: values, matched };
    } else if (values) {
      const next = copy(draft);
      rule.put(next, values);
      return next;
    }
  }
  if (best?.matched) return best.miss;
  const stems = rules.map(({ phrase }) => stemOf(phrase.template)).filter((stem) => /\p{L}/u.test(stem));
  return new Miss(best?.miss.word ?? speech.unmasked(clause.trim()), [...stems, ...(best?.miss.known ?? [])]);
}

/** A colon either belongs to a phrase or stands before the first operation. */
function withClause(speech: Speech, draft: Draft, clause: string): Draft | Miss {
  let result = withWhole(speech, draft, clause);
  for (const { index } of [...clause.matchAll(/:/g)].slice(0, 3)) {
    if (!(result instanceof Miss)) break;
    const before = withWhole(speech, draft, clause.slice(0, index));
    if (!(before instanceof Miss)) result = withWhole(speech, before, clause.slice(index + 1));
  }
  return result;
}

const clausesOf = (sentence: string): string[] =>
  sentence.split(/,(?!\d)|(?<!\d),|;| (?=×[\d½])/).filter((one) => one.trim());

/** The words as they stand, or through an everyday wording, whose meaning may use another. */
function withWording(speech: Speech, draft: Draft, typed: string, depth = 2): Draft | undefined {
  const whole = withWhole(speech, draft, typed);
  if (!(whole instanceof Miss)) return whole;
  for (const meaning of depth > 0 ? meaningsOf(speech, typed.trim()) : []) {
    let next: Draft | undefined = draft;
    // A colon marks a phrase of the vocabulary itself.
    for (const clause of clausesOf(meaning))
      next &&= withWording(speech, next, clause, clause.includes(":") ? 0 : depth - 1);
    if (next) return next;
  }
  return undefined;
}

/** Several clauses with no commas between them. Every word must be accounted for; `miss` is the exact reading's. */
function withRun(speech: Speech, start: Draft, clause: string, miss: Miss): Draft | Miss {
  const words = clause.split(/[\s:]+/).filter(Boolean);
  const deadEnds = new Set<number>();
  let furthest = { draft: start, at: 0 };
  const from = (draft: Draft, at: number): Draft | undefined => {
    if (at > furthest.at) furthest = { draft, at };
    if (at === words.length) return draft;
    for (let end = Math.min(words.length, at + LONGEST_WORDING); end > at; end--) {
      const next = deadEnds.has(end) ? undefined : withWording(speech, draft, words.slice(at, end).join(" "));
      const done = next && from(next, end);
      if (done) return done;
    }
    deadEnds.add(at);
    return undefined;
  };
  const done = words.length > LONGEST_RUN ? undefined : speech.leniently(() => from(start, 0));
  if (done) return done;
  if (furthest.at === 0 || miss.word !== speech.unmasked(clause.trim())) return miss;
  const rest = withWhole(speech, furthest.draft, words.slice(furthest.at).join(" "));
  return rest instanceof Miss ? rest : miss;
}

function draftOf(speech: Speech, clauses: readonly string[]): Draft | Miss {
  let draft: Draft = { written: {} };
  for (const clause of clauses) {
    const exact = withClause(speech, draft, clause);
    const next = exact instanceof Miss ? withRun(speech, draft, clause, exact) : exact;
    if (next instanceof Miss) return next;
    draft = next;
  }
  return draft;
}

/** "Once a fight, reroll a failed test" has its head second. */
function draftInAnyOrder(speech: Speech, clauses: readonly string[]): Draft | Miss {
  const [first = "", second, ...rest] = clauses;
  const draft = draftOf(speech, clauses);
  const turned = draft instanceof Miss && second ? draftOf(speech, [second, first, ...rest]) : draft;
  return turned instanceof Miss ? draft : turned;
}

/** What looks like an idiom may be a part of a name, or an everyday wording that means something else here. */
function draftOfSentence(speech: Speech, masked: string): Draft | Miss {
  const exact = withoutIdioms(speech, masked);
  const draft = draftInAnyOrder(speech, clausesOf(exact));
  const asTyped = draft instanceof Miss && exact !== masked ? draftInAnyOrder(speech, clausesOf(masked)) : draft;
  return asTyped instanceof Miss ? draft : asTyped;
}

function settleRecipient({ lexicon }: Speech, written: Draft["written"]): void {
  const steps = [...(written.do ?? []), ...(written.else ?? [])];
  const isAimed = (step: Values): boolean => isForOpponent(lexicon, written.on, step);
  if (written.resist && lexicon.event.get(String(written.on))?.gives.includes("other")) written.who ??= "other";
  if (written.who === undefined && steps.some(isAimed)) {
    written.who = "other";
    for (const step of steps) if (!isAimed(step) && !("say" in step)) step.onSelf = true;
  }
  if (written.who === "self") delete written.who;
}

function fromJson(sentence: string): { list: List; written: Written } {
  try {
    const written = asWritten(JSON.parse(sentence));
    return { list: "on" in written ? "triggers" : "to" in written ? "modifiers" : "grants", written };
  } catch {
    throw new Problem(unknownWord(sentence, []));
  }
}

/** One sentence as the ability that it states, or a Problem that names the wrong word and the nearest right one. */
export function parseAbility(speech: Speech, sentence: string): { list: List; written: Written } {
  if (sentence.length > LONGEST_SENTENCE) throw new Problem(text("ability.fault.long", { most: LONGEST_SENTENCE }));
  if (sentence.trimStart().startsWith("{")) return fromJson(sentence);
  const masked = speech
    .masked(sentence)
    .replace(/\s+/g, " ")
    .replace(/[. ]+$/, "");
  const draft = draftOfSentence(speech, masked);
  if (draft instanceof Miss) throw new Problem(unknownWord(draft.word, draft.known));
  const { list, written } = draft;
  if (!list) throw new Problem(text("ability.fault.idle"));
  settleRecipient(speech, written);
  const [fault] = readAbility(speech.words, list, written, speech.definitions).faults;
  if (fault) throw new Problem(fault.reason);
  return { list, written };
}
