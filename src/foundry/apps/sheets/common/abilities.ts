/** The abilities of an item, a creature or a table's row, as a sheet lists and edits them. */
import { readAbility } from "../../../../engine/abilities/compile.ts";
import { Speech } from "../../../../engine/abilities/phrases.ts";
import { printAbility } from "../../../../engine/abilities/print.ts";
import type { Abilities, Quality } from "../../../../engine/abilities/shapes.ts";
import { type List, LISTS } from "../../../../engine/abilities/sources.ts";
import { asWritten } from "../../../../engine/fields.ts";
import { same } from "../../../../engine/json.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import { reader, say } from "../../../host/i18n.ts";
import type { FieldForm } from "../../../ui/form.ts";
import { valueAt } from "../../../ui/form-edits.ts";
import { rulesetFor } from "../../../world/fighters.ts";
import { definitionsOf, loadTables } from "../../../world/tables.ts";
import type { Draft } from "../../ability-editor/form.ts";
import type { SheetDocument } from "./document.ts";

export interface AbilityRow {
  list: List;
  index: number;
  sentence: string;
  /** Why it is switched off. */
  fault?: string;
}

export interface AbilitiesView {
  /** The dotted name of what holds them, as the form knows it, such as `system` or `system.rows.2`. */
  at: string;
  rows: AbilityRow[];
  takesQualities: boolean;
  qualities?: { name: string; value: number; sentences: string }[];
  tags: string;
  secret: boolean;
  /** They are secret, and this user is not told them. */
  withheld: boolean;
}

type Holder = Abilities & { qualities?: Quality[] };

function speechOf(ruleset: Ruleset): Speech | undefined {
  return ruleset.vocabulary && new Speech(ruleset.vocabulary, reader(), definitionsOf(ruleset));
}

export function abilityRows(ruleset: Ruleset, holder: Partial<Abilities>): AbilityRow[] {
  const speech = speechOf(ruleset);
  if (!speech) return [];
  return LISTS.flatMap((list) =>
    (holder[list] ?? []).map((stored, index) => {
      const written = asWritten(stored);
      const [fault] = readAbility(speech.words, list, written, speech.definitions).faults;
      return { list, index, sentence: printAbility(speech, list, written), fault: fault && say(fault.reason) };
    }),
  );
}

/** Every ability of an item and of its qualities, a line each, but for the secret ones unless `withSecrets`. */
export function sentencesOf(ruleset: Ruleset, holder: Holder, withSecrets: boolean): string[] {
  const open = ({ secret }: Abilities): boolean => withSecrets || !secret;
  const own = (one: Abilities): string[] => abilityRows(ruleset, one).flatMap((row) => (row.fault ? [] : row.sentence));
  const qualities = (holder.qualities ?? []).filter(open).map((one) => [one.name, ...own(one)].join(": "));
  return open(holder) ? [...own(holder), ...qualities] : [];
}

/** Whoever may observe a fighter sees its secrets. Those of an item that nobody carries are its owners'. */
export const maySeeSecrets = (document: SheetDocument): boolean =>
  document.testUserPermission(
    game.user,
    document instanceof Item.implementation && !document.parent ? "OWNER" : "OBSERVER",
  );

export const abilitiesView = (document: SheetDocument, form: FieldForm, path?: string[]): AbilitiesView | undefined =>
  abilityListView(rulesetFor(document), form, maySeeSecrets(document), path);

export function abilityListView(
  ruleset: Ruleset,
  form: FieldForm,
  withSecrets: boolean,
  path: string[] = [],
): AbilitiesView | undefined {
  const [speech, holder] = [speechOf(ruleset), valueAt(form.source.read(), path) as Holder | undefined];
  if (!speech || !holder?.modifiers) return undefined;
  const withheld = holder.secret && !withSecrets;
  const qualities = holder.qualities?.map((one) => {
    const sentences = sentencesOf(ruleset, one, withSecrets).join("; ");
    return { name: one.name, value: one.value, sentences };
  });
  return {
    at: [form.source.root, ...path].join("."),
    rows: withheld ? [] : abilityRows(ruleset, holder),
    takesQualities: qualities !== undefined,
    qualities: withheld ? [] : qualities,
    tags: holder.tags.map((tag) => speech.named("tag").find(([id]) => id === tag)?.[1] ?? tag).join(", "),
    secret: holder.secret,
    withheld,
  };
}

/** What carries the abilities. */
export interface Owner {
  ruleset: Ruleset;
  name: string;
}

export async function openEditor(
  { ruleset, name: owner }: Owner,
  form: FieldForm,
  path: string[],
  list?: List,
  index = 0,
): Promise<void> {
  const [{ AbilityEditor }] = await Promise.all([import("../../ability-editor/window.ts"), loadTables(ruleset)]);
  const listAt = (name: List): unknown[] =>
    (valueAt(form.source.read(), [...path, name]) as unknown[] | undefined) ?? [];
  const stored = list && { list, written: asWritten(listAt(list)[index]) };

  async function save({ list: to, written }: Draft): Promise<boolean> {
    // Someone else may have reordered the list, or removed this one, while the editor was open.
    const place = stored ? listAt(stored.list).findIndex((one) => same(asWritten(one), stored.written)) : -1;
    if (stored?.list === to && place >= 0) return form.apply({ path: [...path, to, String(place)], value: written });
    const added = await form.apply({ path: [...path, to], add: written });
    if (added && stored && place >= 0) await form.apply({ path: [...path, stored.list], remove: place });
    return added;
  }

  const speech = speechOf(ruleset);
  if (speech) await new AbilityEditor({ speech, owner, stored, save }).render({ force: true });
}

/** A shipped tag may be typed by its name in the user's language. Any other word is a tag as it stands. */
export function readTags(ruleset: Ruleset, typed: string): string[] {
  const speech = speechOf(ruleset);
  const words = typed.split(/[,;]/).flatMap((word) => word.trim() || []);
  return [...new Set(words.map((word) => speech?.tagNamed(word) ?? word))];
}
