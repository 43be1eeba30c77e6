/** The Import page's view of a job, or of its outcome. */
import { layoutOf } from "../../../content/columns.ts";
import { writeCell } from "../../../content/export.ts";
import { valueIn } from "../../../content/entries.ts";
import { documentOf, type Entry, kindLabel, kindOf } from "../../../content/kinds.ts";
import type { Column, Readers } from "../../../content/layout.ts";
import { language, say, tr } from "../../host/i18n.ts";
import type { Copies, Copy } from "./copies.ts";
import type { Destination } from "./destination.ts";
import { type ImportJob, offeredKinds } from "./import-job.ts";
import { countsOf, type FinishedImport } from "./finished-import.ts";
import { type Pack, writablePacks } from "./packs.ts";
import { previewOf } from "./preview.ts";
import type { Question } from "./questions.ts";
import type { CopyView, DestinationView, ImportPage, OutcomeView, QuestionView, SelectOption } from "./view.ts";

const COPIES_SHOWN = 300;
const VALUE_SHOWN = 30;

export type Choice = [value: string, label: string];

export const optionsOf = (choices: Choice[], chosen: string): SelectOption[] =>
  choices.map(([value, label]) => ({ value, label, on: value === chosen }));
export const packChoices = (packs: Pack[]): Choice[] => packs.map(({ collection, title }) => [collection, title]);
export const kindChoices = (): Choice[] => offeredKinds().map((kind) => [kind.id, say(kindLabel(kind))]);

function questionView([id, { heading, word, options, answer }]: [string, Question]): QuestionView {
  const choices: Choice[] = [
    ["", tr("importer.questions.open")],
    ["—", tr(word === undefined ? "importer.questions.skip" : "importer.questions.nothing")],
    ...options.map((label): Choice => [label, label]),
  ];
  return {
    id,
    label:
      word === undefined
        ? tr("importer.questions.heading", { heading })
        : tr("importer.questions.word", { heading, word }),
    answer,
    choices: options.length ? optionsOf(choices, answer) : undefined,
  };
}

function destinationView({ documentName, target, label }: Destination): DestinationView {
  return {
    name: `target${documentName}`,
    labelName: `label${documentName}`,
    caption: `importer.target.${documentName}`,
    choices: optionsOf([...packChoices(writablePacks(documentName)), ["", tr("importer.newPack")]], target),
    isNew: target === "",
    label,
  };
}

function copyView(copy: Copy, copies: Copies, columns: Column[], readers: Readers): CopyView {
  const kind = kindOf(copy.entry.type);
  const shown = (entry: Entry, column: Column): string => {
    const cell = say(writeCell(kind, column, valueIn(entry, column.id), readers[language()])) || "—";
    return cell.length > VALUE_SHOWN ? `${cell.slice(0, VALUE_SHOWN)}…` : cell;
  };
  const changing = copies.columnsToChange(copy);
  const changes = columns
    .filter(({ id }) => changing.includes(id))
    .map((column) => `${column.label[language()]}: ${shown(copy.entry, column)} → ${shown(copy.definition, column)}`);
  const kept = columns.filter(({ id }) => copy.own.includes(id) && !changing.includes(id));
  return {
    uuid: copy.uuid,
    owner: copy.owner,
    name: copy.entry.name,
    changes: changes.join(" · "),
    kept: kept.map(({ label }) => label[language()]).join(" · "),
    on: changes.length > 0 && !copies.unticked.has(copy.uuid),
  };
}

function outcomeView({ written, counts, copies }: FinishedImport, readers: Readers): OutcomeView {
  const all = copies.list();
  const shown = all.slice(0, COPIES_SHOWN);
  const types = new Set(shown.map(({ entry }) => entry.type));
  const columns = new Map([...types].map((type) => [type, layoutOf(kindOf(type), readers).columns]));
  const changing = all.filter((copy) => copies.columnsToChange(copy).length > 0);
  const ticked = changing.filter(({ uuid }) => !copies.unticked.has(uuid)).length;
  return {
    packs: written.map(({ pack }) => tr("import.quoted", { value: pack.title })).join(", "),
    summary: tr("importer.counts", counts),
    canUndo: counts.new + counts.changed + copies.refreshedCount > 0,
    refreshed: copies.refreshedCount,
    copies: shown.map((copy) => copyView(copy, copies, columns.get(copy.entry.type) ?? [], readers)),
    more: all.length - shown.length,
    ticked,
    allTicked: ticked > 0 && ticked === changing.length,
    hasOwn: all.some(({ own }) => own.length > 0),
    overwritesOwn: copies.overwritesOwn,
  };
}

export function importPage(job: ImportJob, outcome: FinishedImport | undefined): ImportPage {
  const { source, fileName, result, readers, writes, plans } = job;
  const needed = result?.sections.map(({ layout }) => documentOf(layout.kind)) ?? [];
  const elsewhere = plans.filter(({ packId, destination }) => packId !== destination.target);
  return {
    fileName,
    pasted: typeof source === "string" ? source : "",
    kinds: optionsOf([["", tr("importer.anyKind")], ...kindChoices()], job.kind),
    destinations: job.destinations
      .filter(({ documentName }) => (needed.length ? needed.includes(documentName) : documentName === "Item"))
      .map(destinationView),
    elsewhere: elsewhere.map(({ packId, writes: { length: n } }) =>
      tr("importer.elsewhere", { n, pack: game.packs.get(packId)?.title ?? packId }),
    ),
    questions: [...job.questions.all].map(questionView),
    hasTables: job.hasTables,
    usesTables: job.usesTables,
    isSound: job.isSound,
    summary: tr("importer.counts", countsOf(writes)),
    preview: result && readers && previewOf(result, writes),
    outcome: outcome && readers && outcomeView(outcome, readers),
  };
}
