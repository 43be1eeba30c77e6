import { describe, expect, test } from "vitest";

import { packContents } from "../../scripts/build/packs/contents.ts";
import { SHIPPED_FILES } from "../../src/content/shipped/library.ts";
import { RULESETS } from "../../src/rules/index.ts";

/** Builds the real sources with one piece of one file replaced. */
function spoilt(path: string, from: string | RegExp, to: string) {
  const source = SHIPPED_FILES[`packs/${path}`]!;
  const changed = source.replace(from, to);
  expect(changed).not.toBe(source);
  const ruleset = RULESETS.find(({ id }) => path.startsWith(`${id}/`))!;
  return () => packContents({ ...SHIPPED_FILES, [`packs/${path}`]: changed }, ruleset, "ru");
}

const BLADES = "d100/items/blades.yaml";
const CUTS = "d100/tables/cutting.yaml";
const INJURIES = "d20/tables/injuries.yaml";
const ROLES = "d100/roles.yaml";
const PAWNS = "d100/actors/pawns.yaml";

describe("the build rejects", () => {
  test.each<[string, string, string | RegExp, string, string]>([
    ["a key used in two files", BLADES, "key: sabre", "key: dagger", "dagger is used twice"],
    ["a repeated actor", PAWNS, "key: wolf", "key: bandit", "bandit is used twice"],
    ["a repeated page", "d100/rules.yaml", "key: turns", "key: tests", "tests is used twice"],
    ["an item carried twice", PAWNS, "- knife", "- hatchet", "bandit: hatchet is used twice"],
    ["a key that is not plain", BLADES, "key: sabre", "key: Sabre/1", "a key of small Latin letters"],
    ["a link to no page", "d100/rules.yaml", "rules:defence", "rules:defense", "a broken link to rules:defense"],
    ["a link to no item", "d20/rules.yaml", "items:staff", "items:stick", "a broken link to items:stick"],
    [
      "a link to someone not on the scene",
      "d100/adventure.yaml",
      "cast:witch",
      "cast:ogre",
      "broken link to cast:ogre",
    ],
    ["a zone with two corners", "d100/adventure.yaml", "19, 13, 18, 13]", "]", "three or more corners"],
    ["a zone’s unknown ground", "d100/adventure.yaml", "fog:", "mud:", "surroundings.mud: no such field"],
    ["gear that does not exist", PAWNS, "- knife", "- spoon", "bandit: no item has the key spoon"],
    ["ammunition that does not exist", "d100/items/bows.yaml", ": arrows", ": darts", "no item has the key darts"],
    ["a token of nobody", "d100/adventure.yaml", "actor: poacher", "actor: elk", "no actor has the key elk"],
    ["a token off the map", "d100/adventure.yaml", "x: 17", "x: 24", "poacher stands off the map"],
    ["half a wall", "d20/adventure.yaml", "[4, 0, 4, 7]", "[4, 0, 4]", "the wall 4, 0, 4 needs"],
    ["a string that is not in lang/", INJURIES, "injury.limp", "injury.hobble", "no string d20.injury.hobble"],
    ["a missing English name", BLADES, ", en: Sabre", "", "entries.2.name: the en text is missing"],
    ["a name in one language", BLADES, /\{ ru: Сабля.*/, "Сабля", "entries.2.name: the ru text is missing"],
    ["an injury with no English text", CUTS, / +en: The edge skims.*\n/, "", "rows.1.text: the en text is missing"],
    ["a text cut short by a comma", BLADES, "en: Sabre", "en: Sabre, curved", "quote the text’s commas"],
    ["no description", BLADES, / +description:\n.*\n.*\n/, "", "sword: the description is missing"],
    ["no icon", BLADES, /icon: .*broadsword/, "", "sword: the icon is missing"],
    ["an unknown icon", BLADES, "broadsword", "broadswrod", "sword: there is no icon broadswrod"],
    ["a gap in a table", CUTS, "from: 6", "from: 7", "wounds-cutting-head: a gap at 6"],
    ["an overlap in a table", INJURIES, "from: 4\n        to: 6", "from: 3\n        to: 6", "an overlap at 3"],
    ["a wound table with an end", CUTS, "to: null", "to: 30", "a gap at 31"],
    ["a d20 table that stops short", INJURIES, "to: 20", "to: 19", "injuries-lasting: a gap at 20"],
    ["dice that cannot be rolled", BLADES, "1d10+3", "1d10+x", "sword: damage: “1d10+x” is not a formula"],
    ["a field that does not exist", BLADES, "penetration:", "pierce:", "sword: pierce: no such field"],
    ["an unknown type", BLADES, "d100Weapon", "d20Weapon", "sword: the type must be one of d100Weapon"],
    ["a fighter’s impossible figure", PAWNS, "melee: 33", "melee: -1", "bandit: attributes.melee: -1 is below"],
    ["a carried item’s impossible state", PAWNS, "hand: right", "hand: third", "bandit: hatchet: hand: “third”"],
    ["a kit of something unknown", ROLES, "[spear,", "[spoon,", "soldier: no item has the key spoon"],
    ["a role with a kit too few", ROLES, "    - [fangs]\n", "", "beast: 3 kits are needed"],
    [
      "a role that leaves an attribute out",
      ROLES,
      "[melee, toughness,",
      "[melee,",
      "soldier: the order lacks toughness",
    ],
    ["a role’s unknown skill", ROLES, "[block,", "[blocking,", "soldier: skills.1: “blocking”"],
    ["a role’s repeated skill", ROLES, "[block,", "[parry,", "soldier: parry is used twice"],
    ["broken YAML", BLADES, "entries:", "entries: [", "packs/d100/items/blades.yaml: "],
  ])("%s", (_fault, path, from, to, message) => {
    expect(spoilt(path, from, to)).toThrow(message);
  });
});
