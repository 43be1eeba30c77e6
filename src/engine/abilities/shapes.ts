/** How abilities are stored. Each is kept as it was written, so a word that this version lacks is never lost. */
import {
  choice,
  count,
  decimal,
  flag,
  integer,
  key,
  line,
  list,
  nullable,
  object,
  type ValueOf,
  variant,
} from "../fields.ts";

export const PERIODS = ["turn", "fight", "day"] as const;
export const ENDINGS = ["removed", "sourceTurn", "fightEnd", "actionEnd"] as const;

/** What anything that carries abilities stores: an item, a creature, a condition, or a row of a wound table. */
export const abilityFields = {
  tags: list(key("tag")),
  modifiers: list(variant("modifier")),
  grants: list(variant("grant")),
  triggers: list(variant("trigger")),
  /** Those who may not see its bearer's numbers are not told its name. */
  secret: flag(),
};

/** How often each limited trigger has fired. One that waits to `recharge` stays here until its die allows. */
export const usesSpent = list(
  object({ ability: line(), n: count(), per: choice("ability.period", [...PERIODS, "recharge"]) }),
);

/** The qualities copied into a weapon, shield or armour, for a ruleset to store as `qualities`. */
export const qualities = list(object({ key: key("quality"), name: line(), value: integer(), ...abilityFields }));

/** What a condition's definition adds to an item: the most stacks that it can reach. */
export const conditionFields = { stacks: integer(1, { min: 1, max: 100 }) };

/** A copy of a condition on a fighter. The first of its timers to run out ends it. */
const borne = object({
  key: key("condition"),
  name: line(),
  img: line(),
  /** The fighter who applied it. */
  source: line(),
  stacks: integer(1, { min: 1 }),
  turns: nullable(count()),
  rolls: nullable(count()),
  seconds: nullable(decimal()),
  until: choice("ability.ending", ENDINGS),
  ...abilityFields,
});

export const bearerFields = {
  ...abilityFields,
  usesSpent,
  borne: list(borne),
  /** The fighters who bear something until this one's next turn, so that a turn need not search the crowd. */
  sustains: list(line()),
  /** Those who have left this fighter's fight. A fight has no id, so this tells a return to it from a new one. */
  departed: list(line()),
};

/** The fields that the general forms and spreadsheet columns leave to the abilities' own. */
export const isAbilityField = (name: string): boolean => name === "qualities" || Object.hasOwn(bearerFields, name);

export type Abilities = ValueOf<ReturnType<typeof object<typeof abilityFields>>>;
export type Borne = ValueOf<typeof borne>;
export type Quality = ValueOf<typeof qualities>[number];
export type Spent = ValueOf<typeof usesSpent>[number];
