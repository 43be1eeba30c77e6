/** One import on its way from a file to a compendium. */
import { readSource } from "../../../content/files/index.ts";
import { isTable, type Kind, kindOf, KINDS } from "../../../content/kinds.ts";
import { LIMITS, MEGABYTE } from "../../../content/limits.ts";
import type { ImportResult } from "../../../content/read.ts";
import { planImport, type PlannedWrite } from "../../../content/updates.ts";
import { Problem, text } from "../../../engine/text.ts";
import { tr } from "../../host/i18n.ts";
import { offeredRulesets } from "../../host/settings.ts";
import { Copies } from "./copies.ts";
import { createPack, type Pack, type Progress, storedIn, writablePacks, writeSteps } from "./packs.ts";
import { bothLanguages } from "./readers.ts";
import { useTables } from "./table-packs.ts";

const TYPING_PAUSE = 150;

export type Counts = Record<PlannedWrite["status"], number>;

export interface Outcome {
  pack: Pack;
  counts: Counts;
  copies: Copies;
}

export const offeredKinds = (): Kind[] =>
  KINDS.filter((kind) => offeredRulesets().some(({ id }) => id === kind.ruleset));

export function countsOf(steps: readonly PlannedWrite[]): Counts {
  const counts = { new: 0, changed: 0, same: 0 };
  for (const { status } of steps) counts[status]++;
  return counts;
}

export class ImportJob {
  source: Uint8Array | string = "";
  fileName = "";
  /** Empty while the header is to tell. */
  kind = "";
  /** A compendium's id, or empty for a new one called `label`. */
  target = writablePacks().find(({ collection }) => collection.startsWith("world.own-"))?.collection ?? "";
  label = tr("importer.packLabel");
  usesTables = true;
  reading?: ImportResult;
  steps: PlannedWrite[] = [];
  #checks = 0;

  get isSound(): boolean {
    return this.reading?.problems.length === 0;
  }

  get hasTables(): boolean {
    return this.steps.some(({ item }) => isTable(kindOf(item.type)));
  }

  async load(file: File): Promise<void> {
    // One byte over the limit is enough to have it refused.
    this.source = new Uint8Array(await file.slice(0, LIMITS.megabytes * MEGABYTE + 1).arrayBuffer());
    this.fileName = file.name;
  }

  paste(cells: string): void {
    this.source = cells;
    this.fileName = "";
  }

  async check(): Promise<void> {
    const check = ++this.#checks;
    // Typing starts a check with every key, and a slow one must not replace the result of a later one.
    const isOvertaken = (): boolean => check !== this.#checks;
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
    if (isOvertaken()) return;
    const { source, fileName } = this;
    const kinds = this.kind ? [kindOf(this.kind)] : offeredKinds();
    const [readers, existing] = await Promise.all([bothLanguages(), storedIn(game.packs.get(this.target))]);
    const reading = source === "" ? undefined : await readSource(source, { readers, kinds, fileName, existing });
    if (isOvertaken()) return;
    this.reading = reading;
    this.steps = reading?.problems.length === 0 ? planImport(reading.found, existing) : [];
  }

  async write(progress: Progress): Promise<Outcome | undefined> {
    // The compendium may have changed since the preview.
    await this.check();
    if (!this.isSound) return undefined;
    const { steps, target, hasTables } = this;
    const label = this.label.trim() || tr("importer.packLabel");
    const pack = target ? writablePacks().find(({ collection }) => collection === target) : await createPack(label);
    if (!pack) {
      this.target = "";
      throw new Problem(text("importer.packGone"));
    }
    this.target = pack.collection;
    await writeSteps(pack, steps, progress);
    if (hasTables && this.usesTables) await useTables(pack.collection, true);
    this.paste("");
    this.reading = undefined;
    this.steps = [];
    return { pack, counts: countsOf(steps), copies: new Copies(steps.map(({ item }) => item)) };
  }
}
