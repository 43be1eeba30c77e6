import { line } from "../../engine/fields.ts";
import { LANGUAGES, type Reader } from "../../engine/text.ts";
import { ATTRIBUTES, type Rank, RANK_MODIFIER, RANKS, SKILLS, type D100System } from "../../rules/d100/fields/index.ts";
import { d100 } from "../../rules/d100/index.ts";
import { listIn } from "../cells.ts";
import type { CellContext, Mapping } from "../layout.ts";
import { about, refuse } from "../refuse.ts";
import { stemmed } from "../spelling.ts";
import { fieldColumn } from "../field-column.ts";
import { commonColumns } from "./common.ts";

const isCalled = (word: string, key: string, { readers }: CellContext): boolean =>
  LANGUAGES.some((language) => stemmed(readers[language].lookup(key)) === stemmed(word));

/** A rank by its name or by its modifier, such as +10. */
function rankOf(word: string, context: CellContext): Rank | undefined {
  const modifier = /^[+−-]?\d+$/.test(word) ? Number(word.replace("−", "-")) : undefined;
  return RANKS.find((rank) => RANK_MODIFIER[rank] === modifier || isCalled(word, `d100.rank.${rank}`, context));
}

/** «Уклонение», «Уклонение +10» or «Уклонение (тренирован)». With no rank, the skill is known. */
function readRanked(written: string, context: CellContext): { name: string; rank: Rank } {
  const [, name, word = ""] = /^(.+?)\s*(?:[(:]\s*|(?=[+−]\d))([^():]+?)\)?$/.exec(written.slice(0, 200)) ?? [];
  const rank = rankOf(word, context);
  if (name && rank) return { name, rank };
  return /\d/.test(word) ? refuse("import.creature.rank", written) : { name: written, rank: "known" };
}

const writeRanked = (name: string, rank: Rank, { lookup }: Reader): string =>
  rank === "known" ? name : `${name} (${lookup(`d100.rank.${rank}`)})`;

const SKILL_LIST: Mapping<Partial<D100System["skills"]>> = {
  id: "skills",
  field: line(),
  get: ({ system }) => system.skills as D100System["skills"],
  set: ({ system }, ranks) => {
    system.skills = Object.fromEntries(SKILLS.map((skill) => [skill, ranks[skill] ?? "untrained"]));
  },
  read(cell, context) {
    const ranks: Partial<D100System["skills"]> = {};
    for (const part of listIn(cell, context)) {
      const { name, rank } = readRanked(part, context);
      const skill = SKILLS.find((id) => stemmed(id) === stemmed(name) || isCalled(name, `d100.trait.${id}`, context));
      if (skill) ranks[skill] = rank;
      else context.note(about("import.creature.unknownSkill", part));
    }
    return ranks;
  },
  write: (ranks, reader) =>
    Object.entries(ranks)
      .flatMap(([id, rank]) =>
        rank === "untrained" ? [] : writeRanked(reader.lookup(`d100.trait.${id}`), rank, reader),
      )
      .join("; "),
};

const KNOWLEDGE: Mapping<D100System["knowledge"]> = {
  id: "knowledge",
  field: line(),
  get: ({ system }) => system.knowledge as D100System["knowledge"],
  set: ({ system }, skills) => void (system.knowledge = skills),
  read: (cell, context) =>
    listIn(cell, context)
      .map((part) => readRanked(part, context))
      .map((skill) => ({ ...skill, medicine: isCalled(skill.name, "d100.trait.medicine", context) })),
  write: (skills, reader) =>
    skills.map(({ name, rank }) => writeRanked(name || reader.lookup("d100.trait.medicine"), rank, reader)).join("; "),
};

function skillColumn(skill: string): Mapping {
  return fieldColumn(d100.fighter, `skills.${skill}`, {
    label: `d100.trait.${skill}`,
    importOnly: true,
    read: (cell, context, plainly) => rankOf(cell, context) ?? plainly(cell),
  });
}

export const D100_COLUMNS: Mapping[] = [
  fieldColumn(d100.fighter, "class"),
  ...ATTRIBUTES.map((id) => fieldColumn(d100.fighter, `attributes.${id}`, { label: `d100.trait.${id}` })),
  SKILL_LIST,
  ...SKILLS.map(skillColumn),
  KNOWLEDGE,
  ...["homeland", "pain.die", "pain.homeland", "pain.bonus", "fatigue.bonus", "energy.value", "energy.bonus"].map(
    (id) => fieldColumn(d100.fighter, id),
  ),
  ...commonColumns(d100),
];
