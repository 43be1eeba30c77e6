/** Says where a usual value stands in for something that matters and that a row does not give. */
import { filled } from "../engine/fields.ts";
import { type Argument, type Text, text } from "../engine/text.ts";
import { STRENGTH_BONUS } from "./cells.ts";
import { choiceIn, type Column, flagsOf } from "./layout.ts";
import { itemsOfRow } from "./creatures/gear.ts";
import type { RowValues } from "./entries.ts";
import { has, placeIn, type Section } from "./header.ts";
import { about } from "./refuse.ts";
import type { ReadContext } from "./rows.ts";
import type { Row } from "./worksheet.ts";

interface ReadRow {
  section: Section;
  row: Row;
  values: RowValues;
  given: readonly string[];
  /** An entry that exists already keeps its own value where the file has no column. */
  isNew: boolean;
  context: ReadContext;
}

/** Farther than any melee weapon reaches, in metres. */
const LONGEST_REACH = 4;

const cellOf = ({ section, row }: ReadRow, id: string): string =>
  row.cells[section.columns.findIndex((column) => column?.id === id)] ?? "";

function note({ section, row, context }: ReadRow, id: string, key: string, args?: Record<string, Argument>): void {
  context.remarks.note(placeIn(section, row.number, id), text(key, args));
}

function usualValue({ field }: Column): Argument {
  const value = filled(field);
  const labels = choiceIn(field)?.labels;
  if (value === null) return text("import.default.fromSettings");
  return labels ? text(`${labels}.${String(value)}`) : String(value);
}

/** An empty cell, a dash where nothing is not an answer, or a missing column. A faulty cell has its own problem. */
function isLeftOut(read: ReadRow, id: string): boolean {
  if (read.values[id] !== undefined) return false;
  return has(read.section, id) ? /^(?:[\p{Pd}−]*|нет|none)$/iu.test(cellOf(read, id)) : read.isNew;
}

function noteUsual(read: ReadRow, ids: readonly string[]): void {
  const { layout, language } = read.section;
  const left = layout.columns.filter(({ id }) => ids.includes(id) && isLeftOut(read, id));
  const usual = (column: Column): Text =>
    text("import.default.value", { label: column.label[language], usual: usualValue(column) });
  for (const column of left.filter(({ id }) => has(read.section, id)))
    note(read, column.id, "import.default.emptyCell", { usual: usualValue(column) });
  const missing = left.filter(({ id }) => !has(read.section, id));
  if (missing.length) note(read, "", "import.default.noColumn", { label: missing.map(usual) });
}

/** A weapon with a range may be meant to shoot. Only the kind says so. */
function checkRange(read: ReadRow): void {
  if (Number(read.values.range) > LONGEST_REACH && isLeftOut(read, "kind")) {
    const kind = read.section.layout.columns.find(({ id }) => id === "kind");
    const { values = [], labels } = (kind && choiceIn(kind.field)) ?? {};
    const args = {
      label: kind?.label[read.section.language] ?? "",
      values: values.map((one) => text(`${labels}.${one}`)),
    };
    note(read, "range", "import.default.melee", args);
  }
}

function checkD100Weapon(read: ReadRow): void {
  const { kind = "melee" } = read.values;
  checkRange(read);
  if (kind !== "melee") noteUsual(read, ["range"]);
  if ((kind === "crossbow" || kind === "firearm") && STRENGTH_BONUS.test(cellOf(read, "damage")))
    note(read, "damage", "import.default.noStrength");
}

/** Armour covers what its row names and no more. Only where the row names nothing is it the body. */
function checkCover(read: ReadRow): void {
  const { values, section, given, isNew } = read;
  const parts = flagsOf(section.layout).flatMap(({ id }) => (["head", "arms", "body", "legs"].includes(id) ? id : []));
  const named = parts.filter((id) => given.includes(id));
  if (parts.some((id) => values[id])) values.body ??= false;
  else if (named.length === parts.length && !has(section, "flags")) note(read, "", "import.default.coversNothing");
  else if (isNew || has(section, "flags")) {
    if (!has(section, "body")) values.body = true;
    note(read, "flags", values.body ? "import.default.coversBody" : "import.default.coversNothing");
  }
}

/** A row that is not named like one of the book's techniques is the GM's own, if the rules allow for that. */
function checkTechnique(read: ReadRow): void {
  if (!isLeftOut(read, "technique")) return;
  const { section, row, values, context } = read;
  const place = placeIn(section, row.number, "name");
  const field = section.layout.kind.fields.shape.technique;
  if (field && choiceIn(field)?.values.includes("none")) {
    values.technique = "none";
    if (!has(section, "technique")) context.remarks.note(place, about("import.row.ownTechnique", String(values.name)));
  } else context.remarks.problem(place, about("import.row.unknownTechnique", String(values.name)));
}

function checkCreature(read: ReadRow): void {
  const ids = read.section.layout.columns.map(({ id }) => id);
  const casts = itemsOfRow(read.values).some(({ type }) => type === "d100Spell");
  noteUsual(read, [
    "class",
    "health",
    ...(casts ? ["energy.value"] : []),
    ...ids.filter((id) => id.startsWith("attributes.")),
  ]);
}

const CHECKS: Record<string, ((read: ReadRow) => void)[] | undefined> = {
  d100Weapon: [(read) => noteUsual(read, ["damage", "damageKind"]), checkD100Weapon],
  d100Armour: [(read) => noteUsual(read, ["protection"]), checkCover],
  d100Shield: [(read) => noteUsual(read, ["protection"])],
  d100Spell: [(read) => noteUsual(read, (read.values.damage ?? "0") === "0" ? ["cost"] : ["cost", "damageKind"])],
  d20Weapon: [(read) => noteUsual(read, ["size", "damageType"]), checkRange],
  d20Armour: [(read) => noteUsual(read, ["size"])],
  d20Shield: [(read) => noteUsual(read, ["size"])],
  d20Spell: [(read) => noteUsual(read, ["kind", "mana"])],
  d20Technique: [checkTechnique],
  d100Npc: [checkCreature],
  d20Npc: [checkCreature],
};

export function checkRow(read: ReadRow): void {
  for (const check of CHECKS[read.section.layout.kind.id] ?? []) check(read);
}
