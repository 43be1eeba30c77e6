/** Prints the tables of docs/balance.md, for the rulesets named or for both. With `--write`, it also stores each creature's threat in packs/. */
import { readFileSync, writeFileSync } from "node:fs";

import { Sources } from "../../src/content/shipped/sources.ts";
import { readPath } from "../../src/engine/json.ts";
import type { Report } from "../../src/engine/simulation/simulate.ts";
import type { Item } from "../../src/engine/state.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { filesUnder } from "../build/files.ts";
import { sourceFiles } from "../build/packs.ts";
import { Trials } from "./trials.ts";

const RUNS = 1000;

const percent = (chance: number): string => `${(chance * 100).toFixed(chance > 0 && chance < 0.01 ? 1 : 0)}%`;

function printTable(title: string, head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

/** A weapon's size, among which it must not be best against everything. */
function sizeOf({ type, system }: Item, ranged: boolean): string | undefined {
  const field = (name: string): unknown => readPath(system, [name]);
  if (!type.endsWith("Weapon") || field("natural") || field("kind") === "focus") return undefined;
  if ((field("kind") !== "melee") !== ranged) return undefined;
  return String(field("size") ?? (field("dagger") ? "dagger" : field("twoHanded") ? "two-handed" : "one-handed"));
}

function printWeapons(id: string, trials: Trials, ranged: boolean): void {
  const armours = Object.keys(trials.standard.armours);
  const { items } = trials.library;
  const fight = (key: string, armour: string): Report =>
    ranged ? trials.shootout(key, armour) : trials.duel([key, "sword"], armour);
  const rows = [...new Set(items.flatMap((item) => sizeOf(item, ranged) ?? []))].flatMap((size) => {
    const rivals = items.filter((item) => sizeOf(item, ranged) === size);
    return rivals.map(({ id: key, name }) => [
      size,
      name,
      ...armours.map((armour) => percent(fight(key, armour).wins.friendly.chance)),
    ]);
  });
  printTable(`${id}: wins against a ${ranged ? "bow" : "sword"}`, ["Size", "Weapon", ...armours], rows);
}

function storeThreat(id: string, key: string, threat: number): void {
  for (const file of filesUnder(`packs/${id}/actors`)) {
    const entry = new RegExp(`(- key: ${key}\\n)(?:((?: {4}.*\\n)*?) {4}threat: .*\\n)?`);
    writeFileSync(file, readFileSync(file, "utf8").replace(entry, `$1    threat: ${threat}\n$2`));
  }
}

const named = RULESETS.filter(({ id }) => process.argv.includes(id));
for (const ruleset of named.length > 0 ? named : RULESETS) {
  const { id } = ruleset;
  const trials = new Trials(ruleset, new Sources(sourceFiles(), ruleset, "en"), RUNS);
  const mirrors = Object.keys(trials.standard.armours).map((armour) => {
    const { rounds, fighters } = trials.duel(["sword", "sword"], armour);
    return [armour, rounds.median, percent(fighters[0]?.death.chance ?? 0)];
  });
  printTable(`${id}: a mirror duel`, ["Armour", "Median rounds", "A duellist dies"], mirrors);
  if (id === "d100") {
    const armours = Object.keys(trials.standard.armours);
    const row = (weapon: string): string[] => [
      weapon,
      ...armours.map((one) => percent(trials.mortalWounds(weapon, one))),
    ];
    printTable(
      "d100: mirror duels with a mortal wound",
      ["Weapon", ...armours],
      ["sword", "flail", "greatsword"].map(row),
    );
  }

  const { wins, rounds, fighters } = trials.starter();
  printTable(
    `${id}: the starter fight, won in ${percent(wins.friendly.chance)} and lasting ${rounds.median} rounds`,
    ["Character", "Falls", "Dies"],
    fighters
      .filter(({ player }) => player)
      .map(({ name, down, death }) => [name, percent(down.chance), percent(death.chance)]),
  );

  for (const ranged of [false, true]) printWeapons(id, trials, ranged);

  const threats = trials.library.fighters
    .filter(({ player }) => !player)
    .map(({ name, system: { key } }) => ({ name, key, threat: trials.threat(key) }))
    .sort((a, b) => a.threat - b.threat);
  printTable(
    `${id}: threat`,
    ["Creature", "Threat"],
    threats.map(({ name, threat }) => [name, threat]),
  );
  if (process.argv.includes("--write")) for (const { key, threat } of threats) storeThreat(id, key, threat);
}
