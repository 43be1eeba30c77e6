import { merged } from "../../../src/engine/json.ts";
import { d100 } from "../../../src/rules/d100/index.ts";
import { ATTRIBUTES } from "../../../src/rules/d100/fields/index.ts";
import { play } from "../../support/play.ts";

export const sword = { type: "d100Weapon", damage: "1d10+3", penetration: 2, hand: "right" };
export const dagger = { type: "d100Weapon", damage: "1d5+1", damageKind: "piercing", dagger: true, hand: "left" };
export const greatsword = { type: "d100Weapon", damage: "2d10", twoHanded: true, hand: "right" };
export const bow = { type: "d100Weapon", kind: "bow", damage: "1d10", range: 30, twoHanded: true, hand: "right" };
export const crossbow = { ...bow, kind: "crossbow", damage: "1d10+5", penetration: 3, reload: 3 };
export const shield = { type: "d100Shield", protection: 2, hand: "left" };
export const mail = { type: "d100Armour", protection: 3, arms: true };
export const helmet = { type: "d100Armour", protection: 2, head: true, body: false };
export const feature = (mechanic, value = 0) => ({ type: "d100Feature", mechanic, value });

/** Location dice, whose digits are swapped: 50 → 5, 51 → 15, 52 → 25, 5 → 50, 58 → 85, 59 → 95. */
export const [HEAD, RIGHT_ARM, LEFT_ARM, BODY, RIGHT_LEG, LEFT_LEG] = [50, 51, 52, 5, 58, 59];

/** Every attribute is 40, so every bonus is 4 and the fatigue limit is 8. The pain pool is 3 + 23 + 4 = 30. */
const stats = {
  class: "elite",
  attributes: Object.fromEntries(ATTRIBUTES.map((id) => [id, 40])),
  skills: { dodge: "known", parry: "known", block: "known" },
  pain: { homeland: 23 },
};

export const fighter = (own = {}) => merged({ stats }, own);

/** A table of one row, for every severity. */
export const table = (location, row, damageKind = "cutting") => ({
  type: "d100WoundTable",
  damageKind,
  location,
  rows: [{ from: 1, to: null, name: "Test", ...row }],
});

/** Ann, an ally, and Bob, an enemy, side by side. Unless `started` is false, the fight is on and it is Ann's turn. */
export function duel({ ann = {}, bob = {}, others = {}, map = true, started = true, ...rest } = {}) {
  const at = (x) => (map ? { at: [x, 0] } : {});
  const fighters = {
    ann: fighter({ side: "friendly", ...at(0), items: { sword }, ...ann }),
    bob: fighter({ ...at(1), ...bob }),
    ...Object.fromEntries(Object.entries(others).map(([id, own]) => [id, fighter(own)])),
  };
  const scenario = { fighters, order: Object.keys(fighters), ...(typeof map === "object" && { map }), ...rest };
  const game = play(d100, { ...scenario, steps: started ? [{ do: "startFight" }] : [] });
  return {
    ...game,
    ann: game.fighter("ann").system,
    bob: game.fighter("bob").system,
    /** Ann acts on Bob. */
    act: (action, dice = [], more = {}) => game.step({ do: action, by: "ann", on: "bob", dice, ...more }),
    /** Bob acts on Ann. */
    answer: (action, dice = [], more = {}) => game.step({ do: action, by: "bob", on: "ann", dice, ...more }),
    /** Ann acts with no target. */
    own: (action, dice = [], more = {}) => game.step({ do: action, by: "ann", dice, ...more }),
    refused: (action, more = {}) => game.refusal({ do: action, by: "ann", on: "bob", ...more }).replace(/.*\./, ""),
    next: (...dice) => game.step({ do: "nextTurn", dice }),
    set: (on, status, rounds = 0) => game.step({ do: "setStatus", on, with: { status, rounds } }),
    /** Damage to the body that nothing protects from. */
    harm: (on, amount, dice = [], more = {}) =>
      game.step({
        do: "harm",
        on,
        with: { amount, location: "body", ignores: "everything", kind: "cutting" },
        dice,
        ...more,
      }),
    statuses: (id) => d100.statusesOf(game.fighter(id)),
    x: (id) => game.fighter(id).place.x,
    current: () => game.state.fight.current,
  };
}

/** The target number of each test, in order. */
export const targets = ({ steps }) =>
  steps.filter(({ text }) => /^d100\.step\.(passed|failed)$/.test(text.key)).map(({ sum }) => sum.total);

export const said = ({ steps }, key) => steps.filter(({ text }) => text.key === `d100.step.${key}`);
export const UNDEFENDED = { choose: ["none"] };
