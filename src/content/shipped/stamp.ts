/** Foundry refuses a document stamped by a newer build than its own, so ours claim the first stable V13. */
const CORE_VERSION = "13.341";

export const SYSTEM_ID = "doomed-world";

export interface Stamp {
  _id: string;
  _stats: { coreVersion: string; systemId: string; systemVersion: null; lastModifiedBy: null };
}

/** The id and version fields that every packed document needs, embedded ones too. */
export const stamp = (id: string): Stamp => ({
  _id: id,
  _stats: { coreVersion: CORE_VERSION, systemId: SYSTEM_ID, systemVersion: null, lastModifiedBy: null },
});
