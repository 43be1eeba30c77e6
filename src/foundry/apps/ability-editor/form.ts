/** The editor's form, drawn from the words' own descriptions, so that a new word needs nothing here. No DOM. */
import {
  costPhrase,
  RESIST_FIELDS,
  resistPhrase,
  usesPhrase,
  whoPhrase,
  wordPhrase,
} from "../../../engine/abilities/grammar.ts";
import { GRANT_HOOK } from "../../../engine/abilities/hooks.ts";
import {
  AREA,
  GRANT_FIELDS,
  MODIFIER_FIELDS,
  OPERATION_FIELDS,
  RESIST,
  type Slots,
  TRIGGER_FIELDS,
  USES,
  wordsFitting,
} from "../../../engine/abilities/lexicon.ts";
import { type Speech, stemOf, type Values } from "../../../engine/abilities/phrases.ts";
import type { List } from "../../../engine/abilities/sources.ts";
import { AMOUNT, type Hook, listed, type Word } from "../../../engine/abilities/vocabulary.ts";
import { asWritten } from "../../../engine/fields.ts";
import { isRecord } from "../../../engine/json.ts";
import {
  captionOf,
  choice,
  type Choice,
  type Clause,
  fieldClauses,
  initialOf,
  initialsOf,
  menu,
  type Path,
  phraseClause,
  phrasePieces,
  type Piece,
  slotPieces,
} from "./clauses.ts";

export interface Draft {
  list: List;
  written: Values;
}

export interface Section {
  key: "effect" | "when" | "how" | "do" | "else";
  clauses: Clause[];
  add?: Piece;
}

export interface AbilityForm {
  /** What the ability can begin with: an event, a figure or a grant. Each choice replaces the draft. */
  starts: { list: List; choices: Choice[] }[];
  sections: Section[];
}

const WRITTEN: Path = ["written"];

const blank = (speech: Speech, word: Word): Values => ({
  [word.id]: initialOf(speech, word.value),
  ...initialsOf(speech, word.fields),
});

const wordIn = <W extends Word>(words: ReadonlyMap<string, W>, written: Values): W | undefined =>
  Object.keys(written).flatMap((name) => words.get(name) ?? [])[0];

function startsOf(speech: Speech, draft: Draft | undefined): AbilityForm["starts"] {
  const { event, selector, grant } = speech.lexicon;
  const start = (list: List, label: string, head: Values, rest: Values, on: boolean): Choice => {
    // Choosing another event or figure keeps the rest of what has been built.
    const kept = draft?.list === list && list !== "grants" ? draft.written : rest;
    return choice(label, { path: [], value: { list, written: { ...kept, ...head } } }, draft?.list === list && on);
  };
  const name = (part: "event" | "selector" | "grant", word: Word): string => captionOf(wordPhrase(speech, part, word));
  const held = draft?.written ?? {};
  const triggers = [...event.values()].map((word) =>
    start("triggers", name("event", word), { on: word.id }, {}, held.on === word.id),
  );
  const modifiers = [...selector.values()].map((word) =>
    start("modifiers", name("selector", word), { to: word.id }, { add: 1 }, held.to === word.id),
  );
  const grants = [...grant.values()].map((word) =>
    start("grants", name("grant", word), blank(speech, word), {}, word.id in held),
  );
  return [
    { list: "modifiers", choices: modifiers },
    { list: "triggers", choices: triggers },
    { list: "grants", choices: grants },
  ];
}

/** A condition, an operation or a grant, with its value and its fields. */
function wordClause(
  speech: Speech,
  part: "condition" | "operation" | "grant",
  path: Path,
  held: Values,
  shared: Slots,
): Clause {
  const word = wordIn<Word>(speech.lexicon[part], held);
  const [key, remove] = [path.join("."), JSON.stringify({ path })];
  // A word that this version lacks is shown as it is stored, and can only be removed.
  if (!word) return { key, remove, label: key, pieces: [{ kind: "words", words: JSON.stringify(held) }] };
  const clause = phraseClause(speech, wordPhrase(speech, part, word), path, () => [[...path, word.id], held[word.id]]);
  const [details, choices] = fieldClauses(speech, { ...word.fields, ...shared }, path, held);
  return { ...clause, details, more: menu(`${key}.more`, speech.lookup("abilityEditor.refine"), choices) };
}

/** "If", "unless", and the same of the opponent where the condition is about a fighter. */
function senseOf(speech: Speech, hook: Hook, path: Path, held: Values): Piece {
  const { not, of, ...rest } = held;
  const aboutOther = wordIn(speech.lexicon.condition, held)?.personal && hook.gives.includes("other");
  const choices = (aboutOther || of === "other" ? [false, true] : [false]).flatMap((other) =>
    [false, true].map((negated) => {
      const words = stemOf(speech.lookup(`ability.clause.${negated ? "unless" : "if"}${other ? "Other" : ""}`));
      const value = { ...rest, ...(negated && { not: true }), ...(other && { of: "other" }) };
      return choice(
        words.replace("…", "").trim(),
        { path, value },
        negated === (not === true) && other === (of === "other"),
      );
    }),
  );
  return {
    kind: "select",
    name: `${path.join(".")}.sense`,
    label: speech.lookup("abilityEditor.section.when"),
    choices,
  };
}

function wordSection(speech: Speech, key: "when" | "do" | "else", hook: Hook, written: Values): Section {
  const part = key === "when" ? "condition" : "operation";
  const held = listed(written[key]).map(asWritten);
  const clauses = held.map((one, index) => {
    const path = [...WRITTEN, key, index];
    if (key !== "when") return wordClause(speech, part, path, one, OPERATION_FIELDS);
    const clause = wordClause(speech, part, path, one, {});
    return { ...clause, pieces: [senseOf(speech, hook, path, one), ...clause.pieces] };
  });
  const choices = wordsFitting(speech.words, hook)[`${part}s`].map((word) =>
    choice(captionOf(wordPhrase(speech, part, word)), {
      path: [...WRITTEN, key],
      value: [...held, blank(speech, word)],
    }),
  );
  return { key, clauses, add: menu(`add.${key}`, speech.lookup(`abilityEditor.add.${key}`), choices) };
}

function whoClause(speech: Speech, hook: Hook, { who = "self" }: Values): Clause {
  const path = [...WRITTEN, "who"];
  const [whom = "self", metres] = isRecord(who) ? (Object.entries(who)[0] ?? []) : [String(who)];
  const kinds = ["self", ...(hook.gives.includes("other") || whom === "other" ? ["other"] : []), ...Object.keys(AREA)];
  const choices = kinds.map((kind) =>
    choice(
      captionOf(whoPhrase(speech, kind)),
      { path, value: kind in AREA ? { [kind]: metres ?? 5 } : kind },
      kind === whom,
    ),
  );
  const label = speech.lookup("abilityEditor.who");
  const radius = AREA[whom];
  const pieces: Piece[] = [
    { kind: "words", words: label },
    { kind: "select", name: "who", label, choices },
    ...(radius ? slotPieces(speech, radius, [...path, whom], metres, speech.lookup("abilityEditor.metres")) : []),
  ];
  return { key: "who", label, pieces };
}

/** Whom a trigger works on, what it costs, how often it works and how it is resisted. */
function howSection(speech: Speech, hook: Hook, written: Values): Section {
  const { uses, resist, who = "self" } = written;
  const cost = isRecord(written.cost) ? written.cost : {};
  const [clauses, choices] = fieldClauses(speech, TRIGGER_FIELDS, WRITTEN, written);
  const within =
    (path: Path, held: Values) =>
    (name: string): [Path, unknown] => [[...path, name], held[name]];

  const usesPath = [...WRITTEN, "uses"];
  if (isRecord(uses)) clauses.push(phraseClause(speech, usesPhrase(speech), usesPath, within(usesPath, uses)));
  else
    choices.unshift(
      choice(captionOf(usesPhrase(speech)), { path: usesPath, value: { ...initialsOf(speech, USES), per: "fight" } }),
    );

  const resistPath = [...WRITTEN, "resist"];
  if (isRecord(resist)) {
    const clause = phraseClause(speech, resistPhrase(speech, true), resistPath, within(resistPath, resist));
    const [details, more] = fieldClauses(speech, RESIST_FIELDS, resistPath, resist);
    clauses.push({ ...clause, details, more: menu("resist.more", speech.lookup("abilityEditor.refine"), more) });
  } else {
    // It is nearly always the target who resists.
    const whom = who === "self" && hook.gives.includes("other") ? "other" : who;
    const value = { ...written, who: whom, resist: initialsOf(speech, RESIST) };
    choices.unshift(choice(captionOf(resistPhrase(speech, false)), { path: WRITTEN, value }));
  }

  for (const [what, slot] of Object.entries(speech.lexicon.cost)) {
    const [phrase, path] = [costPhrase(speech, what), [...WRITTEN, "cost", what]];
    if (what in cost) clauses.push(phraseClause(speech, phrase, path, () => [path, cost[what]]));
    else choices.push(choice(captionOf(phrase), { path, value: initialOf(speech, slot) }));
  }
  const add = menu("add.how", speech.lookup("abilityEditor.add.how"), choices);
  return { key: "how", clauses: [whoClause(speech, hook, written), ...clauses], add };
}

function modifierSection(speech: Speech, written: Values): Section {
  const { add: _, ...others } = MODIFIER_FIELDS;
  const [clauses, choices] = fieldClauses(speech, others, WRITTEN, written);
  const phrase = { template: speech.lookup("abilityEditor.amount"), slots: { value: AMOUNT } };
  const pieces = phrasePieces(speech, phrase, () => [[...WRITTEN, "add"], written.add]);
  const add = menu("add.effect", speech.lookup("abilityEditor.refine"), choices);
  return { key: "effect", clauses: [{ key: "add", label: captionOf(phrase), pieces }, ...clauses], add };
}

function sectionsOf(speech: Speech, { list, written }: Draft): Section[] {
  if (list === "grants") {
    const clause = { ...wordClause(speech, "grant", WRITTEN, written, GRANT_FIELDS), remove: undefined };
    return [{ key: "effect", clauses: [clause] }, wordSection(speech, "when", GRANT_HOOK, written)];
  }
  const { selector, event } = speech.lexicon;
  const hook = list === "modifiers" ? selector.get(String(written.to)) : event.get(String(written.on));
  if (!hook) return [];
  const when = wordSection(speech, "when", hook, written);
  if (list === "modifiers") return [modifierSection(speech, written), when];
  const resisted: Hook = written.resist ? { ...hook, gives: [...hook.gives, "outcome"] } : hook;
  const branches = written.resist || written.else ? (["do", "else"] as const) : (["do"] as const);
  return [
    when,
    howSection(speech, hook, written),
    ...branches.map((key) =>
      wordSection(
        speech,
        key,
        key === "else" ? { ...resisted, gives: [...resisted.gives, "resisted"] } : resisted,
        written,
      ),
    ),
  ];
}

export const formOf = (speech: Speech, draft: Draft | undefined): AbilityForm => ({
  starts: startsOf(speech, draft),
  sections: draft ? sectionsOf(speech, draft) : [],
});
