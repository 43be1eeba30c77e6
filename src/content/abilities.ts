/** The columns for what a GM's own rules are made of: abilities, their tags, and an item's qualities. */
import { parseAbility } from "../engine/abilities/parse.ts";
import { plain, Speech } from "../engine/abilities/phrases.ts";
import { printAbility } from "../engine/abilities/print.ts";
import { type Abilities, qualities, type Quality } from "../engine/abilities/shapes.ts";
import { type List, LISTS } from "../engine/abilities/sources.ts";
import type { Words } from "../engine/abilities/vocabulary.ts";
import { filled, line, type Written } from "../engine/fields.ts";
import { type Language, LANGUAGES, Problem, type Reader } from "../engine/text.ts";
import { RULESETS } from "../rules/index.ts";
import { listIn } from "./cells.ts";
import { itemNamed, readItems } from "./creatures/gear.ts";
import { fieldColumn } from "./field-column.ts";
import { isBody, type Entry, isCreature, isTable, type Kind } from "./kinds.ts";
import { type CellContext, type Mapping, rowShape } from "./layout.ts";
import { refuse } from "./refuse.ts";

/** `items` are the talents that a creature's cell names in place of sentences. */
type AbilityLists = Pick<Abilities, List> & { items?: Entry[] };

const wordsOf = ({ ruleset }: Kind): Words | undefined => RULESETS.find(({ id }) => id === ruleset)?.vocabulary;

export function listsOf(holder: Record<string, unknown>): AbilityLists {
  const { modifiers = [], grants = [], triggers = [] } = holder as Partial<Abilities>;
  return { modifiers, grants, triggers };
}

type Reading = Pick<CellContext, "layout" | "readers" | "catalogue">;

function speechIn(language: Language, words: Words, { readers, catalogue }: Reading): Speech {
  const types = Object.values(words.terms).flatMap(({ definitions }) => definitions ?? []);
  return new Speech(words, readers[language], catalogue && types.flatMap((type) => catalogue.ofType(type)));
}

/** A sentence may be in either language, whatever the header's is. The fault that is reported is its alphabet's. */
function readSentence(sentence: string, context: Reading): { list: List; written: Written } {
  const words = wordsOf(context.layout.kind) ?? refuse("import.cell.unknown", sentence);
  const faults: Problem[] = [];
  for (const language of /[а-я]/i.test(/\p{L}{2}/u.exec(sentence)?.[0] ?? "") ? LANGUAGES : LANGUAGES.toReversed()) {
    try {
      return parseAbility(speechIn(language, words, context), sentence);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push(error);
    }
  }
  return refuse("import.cell.ability", sentence, { label: faults.slice(0, 1).map(({ reason }) => reason) });
}

/** Whether a line is an ability in the words of the layout's ruleset. */
export function isSentence(sentence: string, context: Reading): boolean {
  try {
    readSentence(sentence, context);
    return true;
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

function readAbilities(cell: string, context: CellContext): AbilityLists {
  const lists: Required<AbilityLists> = { modifiers: [], grants: [], triggers: [], items: [] };
  const mayNameItems = isCreature(context.layout.kind);
  // Which kind a section holds is told before the names that its cells may use are known.
  if (!context.catalogue) return lists;
  for (const sentence of listIn(cell, context, /\n/)) {
    const namesItems =
      mayNameItems && listIn(sentence, context, /[,;]/).some((name) => itemNamed(name, false, context));
    if (namesItems && !sentence.includes(":")) lists.items.push(...readItems(sentence, false, context));
    else {
      const { list, written } = readSentence(sentence, context);
      lists[list].push(written);
    }
  }
  return lists;
}

function writeAbilities(kind: Kind, lists: AbilityLists, reader: Reader): string {
  const words = wordsOf(kind);
  const sentence = (list: List, written: Written): string =>
    words ? printAbility(new Speech(words, reader), list, written) : JSON.stringify(written);
  return LISTS.flatMap((list) => lists[list].map((written) => sentence(list, written))).join("\n");
}

const abilitiesColumn = (kind: Kind): Mapping<AbilityLists> => ({
  id: "abilities",
  label: "import.column.abilities",
  field: line(),
  namesEntries: true,
  get: ({ system }) => listsOf(system),
  set: ({ system }, lists) => void Object.assign(system, listsOf(lists)),
  read: readAbilities,
  write: (lists, reader) => writeAbilities(kind, lists, reader),
});

/** A wound or injury table's rows are replaced whole, so this column has nothing of its own to copy. */
const rowAbilitiesColumn = (kind: Kind): Mapping<AbilityLists> => ({
  ...abilitiesColumn(kind),
  id: "rows.abilities",
  get: () => listsOf({}),
  set: () => undefined,
});

function tagsColumn(kind: Kind): Mapping<string[]> {
  const namesIn = (reader: Reader): [tag: string, name: string][] => {
    const words = wordsOf(kind);
    return words ? new Speech(words, reader).named("tag") : [];
  };
  return {
    id: "abilityTags",
    field: line(),
    get: ({ system }) => system.tags as string[],
    set: ({ system }, tags) => void (system.tags = tags),
    read(cell, context) {
      const known = LANGUAGES.flatMap((language) => namesIn(context.readers[language]));
      const tagOf = (word: string): string => known.find(([, name]) => plain(name) === plain(word))?.[0] ?? word;
      return [...new Set(listIn(cell, context, /[,;\n]/).map(tagOf))];
    },
    write: (tags, reader) => tags.map((tag) => new Map(namesIn(reader)).get(tag) ?? tag).join(", "),
  };
}

/** A quality is copied into the item from the feature that the cell names. */
const QUALITIES: Mapping<Quality[]> = {
  id: "ownQualities",
  field: line(),
  namesEntries: true,
  get: ({ system }) => system.qualities as Quality[],
  set: ({ system }, named) => void (system.qualities = named),
  read: (cell, context) =>
    filled(
      qualities,
      readItems(cell, false, context).map(({ name, system }) => ({ ...system, name })),
    ),
  write: (named) => named.map(({ name, value }) => (value ? `${name} (${value})` : name)).join("; "),
};

export function abilityColumns(kind: Kind): Mapping[] {
  if (isBody(kind)) return [];
  if (isTable(kind)) return "modifiers" in rowShape(kind) ? [rowAbilitiesColumn(kind)] : [];
  const own = "qualities" in kind.fields.shape ? [QUALITIES] : [];
  return [abilitiesColumn(kind), tagsColumn(kind), ...own, fieldColumn(kind.fields, "secret")];
}
