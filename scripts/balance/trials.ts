/** The fights by which the shipped defaults are judged. docs/balance.md gives the method and the results. */
import { readLibrary } from "../../src/content/shipped/entries.ts";
import { type Adventure, readAdventure } from "../../src/content/shipped/journals.ts";
import type { Sources } from "../../src/content/shipped/sources.ts";
import { filled } from "../../src/engine/fields.ts";
import { readPath } from "../../src/engine/json.ts";
import { seededDice } from "../../src/engine/random.ts";
import type { Ruleset } from "../../src/engine/ruleset.ts";
import type { Library } from "../../src/engine/scenario/fighters.ts";
import { readScenario } from "../../src/engine/scenario/read.ts";
import { FightRunner } from "../../src/engine/simulation/fight.ts";
import { type Report, Simulation } from "../../src/engine/simulation/simulate.ts";
import { type Fighter, newFight, newSeat, type State } from "../../src/engine/state.ts";
import { fighterFields, settingsFields } from "../../src/rules/d100/fields/index.ts";
import { policyOf } from "../../src/rules/policies.ts";
import { scenarioMapOf } from "./starter-map.ts";

const SEED = 1;
const MOST_RIVALS = 10;
/** A starting distance that allows a charge or a first shot. */
const THREAT_METRES = 8;
/** Within the range of every shipped weapon, so that only its effect on armour is compared. */
const SHOOTING_METRES = 6;
/** More ammunition than any duel spends. */
const SHOTS = 40;

interface Standard {
  /** The creature whose threat is 1. */
  yardstick: string;
  /** What ranged weapons are measured against. */
  bow: string;
  trained: object;
  /** Kits by armour class. */
  armours: Record<string, string[]>;
  inHand: object;
  worn: object;
}

const STANDARDS: Record<string, Standard> = {
  d100: {
    yardstick: "veteran",
    bow: "short-bow",
    trained: {
      class: "elite",
      attributes: { melee: 40, ranged: 40, strength: 40, agility: 40, toughness: 40, will: 40 },
      skills: { parry: "known", dodge: "known" },
    },
    armours: {
      none: [],
      light: ["gambeson", "riding-boots", "arming-cap"],
      medium: ["hauberk", "kettle-hat"],
      heavy: ["plate-armour", "close-helm"],
    },
    inHand: { hand: "right" },
    worn: {},
  },
  d20: {
    yardstick: "soldier",
    bow: "bow",
    trained: { attributes: { str: 5, ref: 5, end: 5, per: 5 } },
    armours: { none: [], light: ["leather-armour"], medium: ["mail"], heavy: ["plate"] },
    inHand: { held: "right" },
    worn: { worn: true },
  },
};

export class Trials {
  readonly library: Library;
  readonly standard: Standard;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly sources: Sources,
    private readonly runs: number,
  ) {
    const standard = STANDARDS[ruleset.id];
    if (!standard) throw new Error(`There is no standard fighter for ${ruleset.id}.`);
    this.standard = standard;
    this.library = readLibrary(sources);
  }

  private stateOf(fighters: object[], map?: object): State {
    const { ruleset } = this;
    const raw = { ruleset: ruleset.id, fighters: Object.fromEntries(fighters.map((one, index) => [`f${index}`, one])) };
    return readScenario({ ...raw, ...(map && { map }) }, [ruleset], () => this.library).state;
  }

  private play(fighters: object[], map?: object): Report {
    return new Simulation(this.ruleset, policyOf(this.ruleset), this.stateOf(fighters, map), SEED)
      .play(this.runs)
      .report();
  }

  /** The weapon in hand, with ammunition, or with spares if it is thrown. */
  private arms(from: string): object {
    const system = this.library.items.find(({ id }) => id === from)?.system;
    const ammunition = readPath(system, ["ammunition"]);
    const spares = readPath(system, ["kind"]) === "thrown" && { quantity: SHOTS };
    return {
      weapon: { from, ...this.standard.inHand, ...spares },
      ...(!!ammunition && { ammunition: { from: ammunition, quantity: SHOTS } }),
    };
  }

  /** Two trained fighters in the same armour. The first is the friendly one. */
  private duellists(weapons: [string, string], armour: string, metres = 1): object[] {
    const { trained, armours, worn } = this.standard;
    const kit = Object.fromEntries((armours[armour] ?? []).map((from) => [from, { from, ...worn }]));
    return weapons.map((from, index) => ({
      side: index === 0 ? "friendly" : "hostile",
      at: [index * metres, 0],
      stats: trained,
      items: { ...this.arms(from), ...kit },
    }));
  }

  duel(weapons: [string, string], armour: string): Report {
    return this.play(this.duellists(weapons, armour));
  }

  shootout(weapon: string, armour: string): Report {
    return this.play(this.duellists([weapon, this.standard.bow], armour, SHOOTING_METRES));
  }

  /** The share of d100 mirror duels in which someone takes a mortal wound. */
  mortalWounds(weapon: string, armour: string): number {
    const state = this.stateOf(this.duellists([weapon, weapon], armour));
    const start = { ...state, fight: newFight(state.fighters.map(({ id }) => newSeat(id))) };
    const arena = new FightRunner(this.ruleset, policyOf(this.ruleset), seededDice(SEED));
    const { mortalFrom } = filled(settingsFields);
    const isMortal = (fighter: Fighter): boolean =>
      filled(fighterFields, fighter.system).wounds.some(({ severity }) => severity >= mortalFrom);
    let mortal = 0;
    for (let run = 0; run < this.runs; run++) if (arena.play(start).fighters.some(isMortal)) mortal++;
    return mortal / this.runs;
  }

  /** The starter adventure's fight, as its scene sets it. */
  starter(): Report {
    const adventure = readAdventure(this.sources);
    const light = ({ actor, lit }: Adventure["tokens"][number]): object | undefined => {
      const { items = [] } = this.library.fighters.find(({ system }) => system.key === actor) ?? {};
      const bright = Math.max(0, ...items.map(({ system }) => Number(readPath(system, ["glow"]) ?? 0)));
      return lit ? { light: { bright, dim: 2 * bright } } : undefined;
    };
    const fighters = adventure.tokens.map((token) => ({
      from: token.actor,
      at: [token.x + 0.5, token.y + 0.5],
      ...light(token),
    }));
    return this.play(fighters, scenarioMapOf(this.ruleset, adventure));
  }

  /** How many creatures of threat 1 this one is an even match for, interpolated between two group sizes. */
  threat(key: string): number {
    const { yardstick } = this.standard;
    if (key === yardstick) return 1;
    const line = (from: string, count: number, side: string, x: number): object[] =>
      Array.from({ length: count }, (_, y) => ({ from, side, at: [x, y - Math.floor(count / 2)] }));
    const lead = (lone: string, many: string, count: number): number => {
      const { wins } = this.play([...line(lone, 1, "friendly", 0), ...line(many, count, "hostile", THREAT_METRES)]);
      return wins.friendly.chance - wins.hostile.chance;
    };
    const single = lead(key, yardstick, 1);
    const [stronger, weaker] = single >= 0 ? [key, yardstick] : [yardstick, key];
    let [matched, before] = [MOST_RIVALS, Math.abs(single)];
    for (let count = 2; count <= MOST_RIVALS; count++) {
      const now = lead(stronger, weaker, count);
      if (now < 0) {
        matched = count - 1 + before / (before - now);
        break;
      }
      before = now;
    }
    return Math.round(10 * (single >= 0 ? matched : 1 / matched)) / 10;
  }
}
