/** One import on its way from a file to the compendiums. */
import { readSource } from "../../../content/files/index.ts";
import { documentOf, type Entry, isTable, type Kind, kindOf, KINDS } from "../../../content/kinds.ts";
import type { Readers } from "../../../content/layout.ts";
import { LIMITS, MEGABYTE } from "../../../content/limits.ts";
import type { ImportResult } from "../../../content/read.ts";
import { planImport, type PlannedWrite } from "../../../content/updates.ts";
import { offeredRulesets, setting } from "../../host/settings.ts";
import { Copies } from "./copies.ts";
import { Destination } from "./destination.ts";
import { countsOf, type FinishedImport } from "./finished-import.ts";
import { allItems, DOCUMENT_NAMES, type Progress, shippedItems } from "./packs.ts";
import { Questions } from "./questions.ts";
import { bothLanguages } from "./readers.ts";
import { useTables } from "./table-packs.ts";
import { writeChanges } from "./write-pack.ts";

const TYPING_PAUSE = 150;

/** The writes that go to one compendium. */
export interface PackPlan {
  destination: Destination;
  /** Empty for a new one. */
  packId: string;
  writes: PlannedWrite[];
}

export const offeredKinds = (): Kind[] =>
  KINDS.filter((kind) => offeredRulesets().some(({ id }) => id === kind.ruleset));

const hasTables = (writes: readonly PlannedWrite[]): boolean => writes.some(({ item }) => isTable(kindOf(item.type)));

export class ImportJob {
  source: Uint8Array | string = "";
  fileName = "";
  /** Empty while the header is to tell. */
  kind = "";
  usesTables = true;
  readonly destinations = DOCUMENT_NAMES.map((name) => new Destination(name));
  questions = new Questions();
  readers?: Readers;
  result?: ImportResult;
  /** One for each of the result's entries, unless it has problems. */
  writes: PlannedWrite[] = [];
  plans: PackPlan[] = [];
  #library?: Promise<Entry[]>;
  #checks = 0;

  get isSound(): boolean {
    return this.result?.problems.length === 0;
  }

  get hasTables(): boolean {
    return hasTables(this.writes);
  }

  async load(file: File): Promise<void> {
    // One byte over the limit is enough to have it refused.
    this.source = new Uint8Array(await file.slice(0, LIMITS.megabytes * MEGABYTE + 1).arrayBuffer());
    if (file.name !== this.fileName) this.questions = new Questions();
    this.fileName = file.name;
    this.#library = undefined;
  }

  paste(cells: string): void {
    if (this.fileName || !cells) this.questions = new Questions();
    this.source = cells;
    this.fileName = "";
  }

  async check(): Promise<void> {
    const check = ++this.#checks;
    // Typing starts a check with every key, and a slow one must not replace the result of a later one.
    const isOvertaken = (): boolean => check !== this.#checks;
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
    if (isOvertaken()) return;
    const { source, fileName, destinations, questions } = this;
    const kinds = this.kind ? [kindOf(this.kind)] : offeredKinds();
    const readers = (this.readers = await bothLanguages());
    const holdings = await Promise.all(destinations.map((destination) => destination.holdings()));
    const existing = holdings.flatMap((byPack) => [...byPack.values()].flat());
    const joined = destinations.flatMap(({ target }, at) => holdings[at]?.get(target) ?? []);
    const library = (): Promise<Entry[]> => (this.#library ??= allItems());
    const options = { readers, kinds, fileName, existing, joined, library, meanings: questions.meanings };
    const result = source === "" ? undefined : await readSource(source, options);
    if (isOvertaken()) return;
    this.result = result;
    questions.update(result, kinds, readers);
    this.writes = result?.problems.length === 0 ? planImport(result.found, existing) : [];
    this.plans = destinations.flatMap((destination, at) => {
      const own = this.writes.filter(({ item }) => documentOf(kindOf(item.type)) === destination.documentName);
      const byPack = destination.divide(own, holdings[at] ?? new Map());
      return [...byPack].map(([packId, writes]) => ({ destination, packId, writes }));
    });
  }

  async write(progress: Progress): Promise<FinishedImport | undefined> {
    // The compendiums may have changed since the preview.
    this.#library = undefined;
    await this.check();
    if (!this.isSound) return undefined;
    const copies = new Copies(this.writes, await shippedItems());
    const outcome: FinishedImport = { written: [], counts: countsOf(this.writes), copies };
    for (const { destination, packId, writes } of this.plans) {
      const pack = await destination.open(packId);
      const due = writes.flatMap(({ status, old, item }) => (status === "same" ? [] : { before: old, after: item }));
      outcome.written.push({ pack, changes: await writeChanges(pack, due, progress) });
      if (!this.usesTables || !hasTables(writes)) continue;
      outcome.tablePacks ??= [...setting("tablePacks")];
      await useTables(pack.collection, true);
    }
    for (const destination of this.destinations) destination.isPicked = false;
    this.paste("");
    this.#library = this.result = undefined;
    this.writes = [];
    this.plans = [];
    return outcome;
  }
}
