import { choice, count, decimal, dice, flag, integer, object } from "../../../engine/fields.ts";

const penalty = (initial: number): ReturnType<typeof integer> => integer(initial, { min: -60, max: 0 });

export const surroundingsFields = object({
  light: choice("d100.light", ["normal", "dusk", "twilight", "gloom", "dark"]),
  difficultGround: flag(),
  fog: flag(),
  fogMelee: penalty(-10),
  fogRanged: penalty(-20),
});

export const settingsFields = object({
  initiative: choice("d100.initiative", ["once", "everyRound", "everyThirdRound", "playersFirst"]),
  pawnsShareInitiative: flag(),
  bothFail: choice("d100.bothFail", ["reroll", "fewerDegrees"]),
  halfActionCharge: flag(),
  freeSecondWeapon: flag(),
  defenceStopsFlurry: flag(true),
  daggersParry: flag(),
  penetrationIgnoresArmour: flag(),
  everyHitWearsArmour: flag(),
  fist: dice("1d5-3"),
  heavyFrom: integer(6, { min: 1, max: 100 }),
  mortalFrom: integer(16, { min: 1, max: 100 }),
  ignoreLimit: choice("d100.ignoreLimit", ["halfBonus", "halfAttribute"]),
  woundsKeepOut: flag(true),
  bleedingOutlastsFight: flag(true),
  loadPerPoint: decimal(6, { min: 0, max: 1000 }),
  overloadHinders: flag(true),
  energyPerWill: count(2, 100),
  gatherPerWill: decimal(1, { min: 0, max: 100 }),
  knockoutMinutes: count(10, 10000),
  advancement: object({
    attribute: count(10),
    step: integer(5, { min: 1, max: 100 }),
    most: count(70, 200),
    rank: count(100),
    talent: count(300),
  }),
  creation: object({
    base: count(20, 100),
    points: count(100, 1000),
    most: count(45, 200),
    skillPoints: count(12, 100),
    picks: count(3),
    money: decimal(200),
  }),
});
