import { BODY, duel, sword, table, UNDEFENDED } from "../support.ts";

export const blade = { ...sword, tags: ["sword"] };
const definitions = [
  { type: "d100Condition", key: "hex", stacks: 3 },
  { type: "d100Feature", key: "sailing", attribute: "agility" },
];
const tables = ["cutting", "blunt", "energy"].flatMap((kind) => ["head", "body"].map((part) => table(part, {}, kind)));
const side = (feat, { items, ...rest } = {}) => ({
  ...rest,
  items: { weapon: blade, feat: { type: "d100Feature", value: 2, ...feat }, ...items },
});

/** Ann and Bob with swords, each with a feature of these abilities. No wound has any effect. */
export const pair = (ann = {}, bob = {}, more = {}) =>
  duel({ definitions, tables, ...more, ann: side(ann, more.ann), bob: side(bob, more.bob) });

export const mod = (to, add, more) => ({ modifiers: [{ to, add, ...more }] });
export const grant = (one) => ({ grants: [one] });
export const on = (event, steps, more) => ({ triggers: [{ on: event, do: [steps].flat(), ...more }] });

/** 22 against 50 is three degrees. A 5 on the die deals 5 + 3 + 4 − 4 = 8 to the body. */
export const HIT = [22, BODY, 5];
export const strike = (game, dice = HIT, more = UNDEFENDED) => game.act("singleAttack", dice, more);
export const hurt = (game, ...args) => (strike(game, ...args), game.bob.pain.value);
export const parry = (game, dice = [22, 35], choose = ["parry"]) => strike(game, dice, { choose });
export const use = (game, dice = []) => game.act("useAbility", dice);
export const after = (game, act, read) => (act(game), read(game));
