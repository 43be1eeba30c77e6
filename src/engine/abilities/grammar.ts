/** The clauses that a sentence is made of. Printing and parsing both take them from here, so they cannot disagree. */
import { AREA, MODIFIER_FIELDS, type Part, RESIST, type Slots, USES } from "./lexicon.ts";
import type { Phrase, Speech } from "./phrases.ts";
import { AMOUNT, between, type Slot, term, type Word } from "./vocabulary.ts";

/** The fields whose phrase agrees with a number, and so needs another for dice or a quantity. */
export const COUNTED = ["turns", "rolls", "hours"];

const phrase = (speech: Speech, key: string, slots: Slots = {}): Phrase => ({ template: speech.lookup(key), slots });
const valued = (value: Slot | undefined): Slots => (value ? { value } : {});

export const wordPhrase = (speech: Speech, part: Part, { id, value }: Word): Phrase =>
  phrase(speech, `ability.${part}.${id}`, valued(value));

export const fieldPhrase = (speech: Speech, name: string, slot: Slot, isNumber = true): Phrase =>
  phrase(
    speech,
    `ability.${isNumber || !COUNTED.includes(name) ? "field" : "fieldOf"}.${name}`,
    slot.kind === "flag" ? {} : { value: slot },
  );

/** A modifier to every roll of one trait is headed by that trait, which has no selector. */
export function modifierPhrase(speech: Speech, selector: Word | undefined, adds: boolean): Phrase {
  const head = selector ? speech.lookup(`ability.selector.${selector.id}`) : "{trait}";
  return { template: adds ? `${head} {+add}` : head, slots: { ...MODIFIER_FIELDS, trait: term("trait") } };
}

function wrapped(speech: Speech, key: string, { template, slots }: Phrase): Phrase {
  return { template: speech.lookup(`ability.clause.${key}`).replace("{clause}", () => template), slots };
}

export const conditionPhrase = (speech: Speech, word: Word, not: boolean, other: boolean): Phrase =>
  wrapped(speech, `${not ? "unless" : "if"}${other ? "Other" : ""}`, wordPhrase(speech, "condition", word));

export const operationPhrase = (speech: Speech, word: Word, opensElse: boolean): Phrase =>
  opensElse ? wrapped(speech, "else", wordPhrase(speech, "operation", word)) : wordPhrase(speech, "operation", word);

export const usesPhrase = (speech: Speech): Phrase => phrase(speech, "ability.clause.uses", USES);

export const whoPhrase = (speech: Speech, who: string): Phrase =>
  phrase(speech, `ability.who.${who}`, valued(AREA[who]));

export function costPhrase(speech: Speech, what: string): Phrase {
  const slots = valued(speech.lexicon.cost[what]);
  if (what === "action" || what === "item") return phrase(speech, `ability.price.${what}`, slots);
  return {
    template: speech
      .lookup("ability.price.gauge")
      .replace("{gauge}", () => speech.named("gauge").find(([id]) => id === what)?.[1] ?? what),
    slots: { value: between(1, 1000) },
  };
}

export function resistPhrase(speech: Speech, adds: boolean): Phrase {
  return {
    template: speech.lookup("ability.clause.resist") + (adds ? " {+add}" : ""),
    slots: { ...RESIST, add: AMOUNT },
  };
}

/** The clauses that follow "resists". */
export const RESIST_FIELDS: Slots = Object.fromEntries(
  Object.entries(RESIST).filter(([name]) => name !== "trait" && name !== "add"),
);
