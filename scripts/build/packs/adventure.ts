import type { ShippedFighter } from "../../../src/content/shipped/entries.ts";
import type { Adventure } from "../../../src/content/shipped/journals.ts";
import { shippedId, starterId, starterJournalId, starterSceneId } from "../../../src/content/shipped/names.ts";
import { sourceError } from "../../../src/content/shipped/sources.ts";
import { stamp } from "../../../src/content/shipped/stamp.ts";
import { readPath } from "../../../src/engine/json.ts";
import type { Ruleset } from "../../../src/engine/ruleset.ts";
import type { Language } from "../../../src/engine/text.ts";
import { textToHtml } from "../../../src/content/html.ts";
import {
  actorDocument,
  type Document,
  folderDocument,
  journalDocument,
  served,
  sortAt,
  tokenLook,
} from "./documents.ts";
import { PIXELS_PER_METRE, sceneryOf } from "./scenery.ts";

const METRES: Record<Language, string> = { ru: "м", en: "m" };
const SQUARE = 1;

export const mapArt = (rulesetId: string): string => `art/maps/${rulesetId}.svg`;

const castId = (ruleset: Ruleset, key: string): string => shippedId(ruleset.id, "adventure", "actor", key);

function tokenDocuments(
  ruleset: Ruleset,
  { tokens }: Adventure,
  fighterOf: (key: string) => ShippedFighter,
): Document[] {
  return tokens.map((token) => {
    const fighter = fighterOf(token.actor);
    const alike = tokens.filter(({ actor }) => actor === token.actor);
    const number = alike.indexOf(token) + 1;
    const _id = shippedId(ruleset.id, "adventure", "token", token.actor, String(number));
    return {
      _id,
      ...tokenLook(ruleset, fighter),
      name: alike.length > 1 ? `${fighter.name} ${number}` : fighter.name,
      actorId: castId(ruleset, token.actor),
      delta: { _id, system: {}, items: [], effects: [], flags: {} },
      x: token.x * PIXELS_PER_METRE,
      y: token.y * PIXELS_PER_METRE,
    };
  });
}

/** One record that holds the scene, everyone on it and the GM's pages. */
export function adventureDocument(
  ruleset: Ruleset,
  language: Language,
  adventure: Adventure,
  fighters: readonly ShippedFighter[],
  uuids: ReadonlyMap<string, string>,
): Document {
  const fighterOf = (key: string): ShippedFighter => {
    const fighter = fighters.find(({ system }) => system.key === key);
    if (!fighter) throw sourceError(`packs/${ruleset.id}/adventure.yaml`, `no actor has the key ${key}`);
    const own = adventure.orders.filter(({ actor }) => actor === key).map(({ topic, order }) => ({ topic, order }));
    const isLit = adventure.tokens.some(({ actor, lit }) => actor === key && lit);
    const items = fighter.items.map((item) =>
      isLit && readPath(item.system, ["glow"]) ? { ...item, system: { ...item.system, lit: true } } : item,
    );
    return { ...fighter, items, system: { ...fighter.system, orders: [...own, ...fighter.system.orders] } };
  };
  const cast = [...new Set(adventure.tokens.map(({ actor }) => actor))];
  const links = new Map([...uuids, ...cast.map((key) => [`cast:${key}`, `Actor.${castId(ruleset, key)}`] as const)]);
  const folder = shippedId(ruleset.id, "adventure", "folder");
  const map = served(mapArt(ruleset.id));
  const scene = {
    ...stamp(starterSceneId(ruleset.id)),
    name: adventure.scene,
    navigation: true,
    background: { src: map },
    thumb: map,
    backgroundColor: "#15110f",
    width: adventure.width * PIXELS_PER_METRE,
    height: adventure.height * PIXELS_PER_METRE,
    padding: 0,
    grid: { type: SQUARE, size: PIXELS_PER_METRE, distance: 1, units: METRES[language], color: "#000000", alpha: 0.15 },
    tokenVision: false,
    environment: { darknessLevel: adventure.darkness, globalLight: { enabled: true } },
    tokens: tokenDocuments(ruleset, adventure, fighterOf),
    ...sceneryOf(ruleset, adventure),
  };
  return {
    ...stamp(starterId(ruleset.id)),
    name: adventure.name,
    img: map,
    caption: textToHtml(adventure.scene),
    description: textToHtml(adventure.description),
    folders: [folderDocument(folder, adventure.name, "Actor")],
    actors: cast.map((key, index) => ({
      ...actorDocument(castId(ruleset, key), ruleset, fighterOf(key)),
      folder,
      sort: sortAt(index),
    })),
    journal: [journalDocument(starterJournalId(ruleset.id), adventure, links)],
    scenes: [scene],
  };
}
