import { derivedId } from "../../engine/ids.ts";
import type { Language } from "../../engine/text.ts";

/** The packs that each ruleset has in each language, and the document that each holds. */
export const PACK_TYPES = {
  adventure: "Adventure",
  rules: "JournalEntry",
  actors: "Actor",
  items: "Item",
  tables: "Item",
  random: "RollTable",
} as const;
export type PackKind = keyof typeof PACK_TYPES;
export const PACK_KINDS = Object.keys(PACK_TYPES) as PackKind[];

export const packName = (rulesetId: string, kind: PackKind, language: Language): string =>
  `${rulesetId}-${kind}-${language}`;

/** A shipped document's id: the same in both languages and in every release, so that links to it last. */
export const shippedId = (rulesetId: string, kind: PackKind, ...keys: string[]): string =>
  derivedId([rulesetId, kind, ...keys].join("/"));

export const rulesJournalId = (rulesetId: string): string => shippedId(rulesetId, "rules");
export const starterId = (rulesetId: string): string => shippedId(rulesetId, "adventure");
export const starterSceneId = (rulesetId: string): string => shippedId(rulesetId, "adventure", "scene");
export const starterJournalId = (rulesetId: string): string => shippedId(rulesetId, "adventure", "journal");

/** The path of a ruleset's roles, within the system's folder. */
export const rolesFile = (rulesetId: string): string => `roles/${rulesetId}.json`;
