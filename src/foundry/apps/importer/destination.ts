import type { PlannedWrite, StoredEntry } from "../../../content/updates.ts";
import { Problem, text } from "../../../engine/text.ts";
import { tr } from "../../host/i18n.ts";
import { createPack, type DocumentName, type Pack, storedIn, writablePacks } from "./packs.ts";

/** The world's compendiums that can be written to, with what each holds. */
export type Holdings = Map<string, StoredEntry[]>;

/** Where an import's items, or its creatures, go. */
export class Destination {
  /** A compendium's id, or empty for a new one called `label`. */
  target: string;
  label: string;
  /** Until the GM picks a compendium, an entry is updated in whichever one holds its key. */
  isPicked = false;

  constructor(readonly documentName: DocumentName) {
    this.target =
      writablePacks(documentName).find(({ collection }) => collection.startsWith("world.own-"))?.collection ?? "";
    this.label = tr(`importer.packLabel.${documentName}`);
  }

  /** The compendiums to look for existing entries in, the target first. */
  async holdings(): Promise<Holdings> {
    const isTarget = ({ collection }: Pack): boolean => collection === this.target;
    const all = writablePacks(this.documentName);
    const packs = [...all.filter(isTarget), ...all.filter((pack) => !this.isPicked && !isTarget(pack))];
    return new Map(await Promise.all(packs.map(async (pack) => [pack.collection, await storedIn(pack)] as const)));
  }

  /** The writes by compendium. New entries join the compendium in which most are updated. */
  divide(writes: readonly PlannedWrite[], holdings: Holdings): Map<string, PlannedWrite[]> {
    const homes = new Map([...holdings].flatMap(([id, entries]) => entries.map((entry) => [entry, id] as const)));
    const updatedIn = (id: string): PlannedWrite[] => writes.filter(({ old }) => old && homes.get(old) === id);
    const byPack = new Map([...holdings.keys()].map((id) => [id, updatedIn(id)]));
    const [fullest] = [...byPack].sort(([, a], [, b]) => b.length - a.length);
    if (fullest?.[1].length) this.target = fullest[0];
    byPack.set(this.target, [...(byPack.get(this.target) ?? []), ...writes.filter(({ old }) => !old)]);
    return new Map([...byPack].filter(([, own]) => own.length > 0));
  }

  /** The compendium with this id, or a new one for an empty id. */
  async open(id: string): Promise<Pack> {
    const { documentName } = this;
    const pack = id
      ? writablePacks(documentName).find(({ collection }) => collection === id)
      : await createPack(documentName, this.label.trim() || tr(`importer.packLabel.${documentName}`));
    if (id === this.target) this.target = pack?.collection ?? "";
    if (!pack) throw new Problem(text("importer.packGone"));
    return pack;
  }
}
