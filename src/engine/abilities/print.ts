/** An ability as a sentence, for sheets, the editor and spreadsheet cells. */
import type { Written } from "../fields.ts";
import { isRecord } from "../json.ts";
import { type Ability, type Clause, readAbility } from "./compile.ts";
import {
  conditionPhrase,
  costPhrase,
  fieldPhrase,
  modifierPhrase,
  operationPhrase,
  RESIST_FIELDS,
  resistPhrase,
  usesPhrase,
  whoPhrase,
  wordPhrase,
} from "./grammar.ts";
import { withIdioms } from "./idioms.ts";
import { isForOpponent } from "./intended.ts";
import { GRANT_FIELDS, MODIFIER_FIELDS, OPERATION_FIELDS, type Slots, TRIGGER_FIELDS } from "./lexicon.ts";
import { plain, type Speech } from "./phrases.ts";
import type { List } from "./sources.ts";
import type { Word } from "./vocabulary.ts";

const fluent = (speech: Speech, clauses: readonly string[]): string => withIdioms(speech, clauses.join(", "));

const fieldClauses = (speech: Speech, slots: Slots | undefined, written: Written): string[] =>
  Object.entries(slots ?? {}).flatMap(([name, slot]) => {
    const value = written[name];
    return value === undefined || value === false
      ? []
      : speech.write(fieldPhrase(speech, name, slot, typeof value === "number"), { value });
  });

const conditionClauses = (speech: Speech, when: readonly Clause<Word>[]): string[] =>
  when.flatMap(({ word, written }) => [
    speech.write(conditionPhrase(speech, word, written.not === true, written.of === "other"), {
      value: written[word.id],
    }),
    ...fieldClauses(speech, word.fields, written),
  ]);

const operationClauses = (speech: Speech, steps: readonly Clause<Word>[], isElse: boolean): string[] =>
  steps.flatMap(({ word, written }, index) => [
    speech.write(operationPhrase(speech, word, isElse && index === 0), { value: written[word.id] }),
    ...fieldClauses(speech, { ...word.fields, ...OPERATION_FIELDS }, written),
  ]);

/** The one trait that a modifier to rolls begins with, unless its name could be taken for a selector's. */
function leadingTrait(speech: Speech, { word, when: [first] }: Ability): string | undefined {
  const trait = first?.written.trait;
  if (word.id !== "roll" || typeof trait !== "string" || first?.written.not) return undefined;
  const name = plain(speech.writeTerm("trait", trait));
  return [...speech.lexicon.selector.keys()].some((id) => plain(speech.lookup(`ability.selector.${id}`)) === name)
    ? undefined
    : trait;
}

function modifierSentence(speech: Speech, ability: Ability): string {
  const { add, times, ...rest } = ability.written;
  const trait = leadingTrait(speech, ability);
  const head = speech.write(modifierPhrase(speech, trait ? undefined : ability.word, add !== undefined), {
    ...(add !== undefined && { add }),
    ...(trait && { trait }),
  });
  const factor = fieldClauses(speech, MODIFIER_FIELDS, { times });
  return fluent(speech, [
    [head, ...factor].join(" "),
    ...fieldClauses(speech, MODIFIER_FIELDS, rest),
    ...conditionClauses(speech, ability.when.slice(trait ? 1 : 0)),
  ]);
}

function triggerSentence(speech: Speech, ability: Ability, onButton = false): string {
  const { written } = ability;
  const { who = "self", uses, cost, resist } = written;
  const [whom = "self", metres] = isRecord(who) ? (Object.entries(who)[0] ?? []) : [String(who)];
  // "The target resists" says who it is, and so does a blow's harm.
  const isAimed = [...ability.do, ...ability.else].some((step) =>
    isForOpponent(speech.lexicon, written.on, step.written),
  );
  const goesUnsaid = resist
    ? whom === (ability.hook.gives.includes("other") ? "other" : "self")
    : whom === "self" && !isAimed;
  const terms = [
    ...(onButton ? [] : [speech.write(wordPhrase(speech, "event", ability.word))]),
    ...conditionClauses(speech, ability.when),
    ...fieldClauses(speech, TRIGGER_FIELDS, onButton ? { ...written, name: false } : written),
    ...(isRecord(uses) ? [speech.write(usesPhrase(speech), uses)] : []),
    ...Object.entries(isRecord(cost) && !onButton ? cost : {}).map(([what, value]) =>
      speech.write(costPhrase(speech, what), { value }),
    ),
    ...(goesUnsaid ? [] : [speech.write(whoPhrase(speech, whom), { value: metres })]),
    ...(isRecord(resist)
      ? [speech.write(resistPhrase(speech, "add" in resist), resist), ...fieldClauses(speech, RESIST_FIELDS, resist)]
      : []),
  ];
  const steps = [...operationClauses(speech, ability.do, false), ...operationClauses(speech, ability.else, true)];
  const [when, what] = [fluent(speech, terms), fluent(speech, steps)];
  if (!when) return what;
  const hasColon = `${when.split(", ").at(-1)}${what.split(", ")[0]}`.includes(":");
  return `${when}${hasColon ? "," : ":"} ${what}`;
}

function grantSentence(speech: Speech, { word, written, when }: Ability): string {
  const head = speech.write(wordPhrase(speech, "grant", word), { value: written[word.id] });
  return fluent(speech, [
    head,
    ...fieldClauses(speech, { ...word.fields, ...GRANT_FIELDS }, written),
    ...conditionClauses(speech, when),
  ]);
}

const capitalised = (sentence: string): string => sentence.charAt(0).toUpperCase() + sentence.slice(1);

const SENTENCES = { modifiers: modifierSentence, grants: grantSentence, triggers: triggerSentence };

/** An ability that is off has no sentence. It is given as its JSON, which `parseAbility` reads too, so nothing is lost. */
export function printAbility(speech: Speech, list: List, written: Written): string {
  const { ability } = readAbility(speech.words, list, written);
  if (!ability) return JSON.stringify(written);
  return capitalised(SENTENCES[list](speech, ability));
}

/** What using an ability does, for a button that already shows its name and its cost. It is not read back. */
export const printUse = (speech: Speech, ability: Ability): string =>
  capitalised(triggerSentence(speech, ability, true));
