/** Every event, condition, quantity and operation that the editor offers for d100, at work. */
import { describe, expect, it } from "vitest";

import { lexiconOf } from "../../../../src/engine/abilities/lexicon.ts";
import { d100 } from "../../../../src/rules/d100/index.ts";
import { BODY, crossbow, HEAD, mail, said, targets } from "../support.ts";
import { after, HIT, hurt, mod, on, pair, parry, strike, use } from "./support.ts";

const SAY = { say: "Now" };
const fired = ({ steps }) => steps.filter(({ text }) => text === "Now").length;
const mine = (event, more) => pair(on(event, SAY), {}, more);
const theirs = (event, more) => pair({}, on(event, SAY), more);
const frail = { bob: { stats: { class: "pawn", pain: { value: 29 } } } };
const spell = (own) => ({ ann: { stats: { energy: { value: 4 } }, items: { spell: { type: "d100Spell", ...own } } } });

const EVENTS = {
  use: () => use(mine("use")),
  fightStart: () => mine("fightStart", { started: false }).step({ do: "startFight" }),
  turnStart: () => theirs("turnStart").next(),
  turnEnd: () => mine("turnEnd").next(),
  fightEnd: () => mine("fightEnd").step({ do: "endFight" }),
  moved: () => mine("moved", { map: false }).own("move"),
  enter: () =>
    pair({}, on("enter", SAY, { auraAll: 2 }), { bob: { at: [4, 0] } }).own("move", [], { path: [{ x: 2, y: 0 }] }),
  rolled: () => strike(mine("rolled")),
  attacking: () => strike(mine("attacking"), [99], {}),
  attacked: () => strike(theirs("attacked"), [99], {}),
  hit: () => strike(mine("hit")),
  kill: () => strike(mine("kill", frail)),
  missed: () => parry(mine("missed")),
  defended: () => parry(theirs("defended")),
  struck: () => strike(theirs("struck", { bob: { items: { mail: { ...mail, protection: 9 } } } })),
  hurt: () => theirs("hurt").harm("bob", 2),
  down: () => strike(theirs("down", frail)),
  died: () => theirs("died").set("bob", "dead"),
  afflicted: () => theirs("afflicted", spell({ stun: 1 })).act("castSpell", [10]),
};
it.each(Object.entries(EVENTS))("the event %s fires once", (_, run) => expect(fired(run())).toBe(1));

/** Each is true of Ann's blow on Bob, and then false of it. A third entry sets the scene. */
const CONDITIONS = {
  trait: ["melee", "ranged"],
  purpose: ["attack", "shot"],
  action: ["singleAttack", "charge"],
  range: ["melee", "magic"],
  damageKind: ["cutting", "blunt"],
  result: ["success", "failure"],
  location: ["body", "head"],
  face: [22, 23],
  faceAtMost: [22, 21],
  degrees: [3, 4],
  dealt: [8, 9],
  weapon: ["sword", "axe"],
  equipped: ["sword", "shield"],
  has: ["inspired", "prone", { ann: { stats: { conditions: [{ id: "inspired" }] } } }],
  is: ["elf", "undead", { ann: { stats: { tags: ["elf"] } } }],
  armour: ["unarmoured", "helmet"],
  state: ["elite", "mounted"],
  below: ["pain", "energy", { ann: { stats: { energy: { value: 99 } } } }],
  full: ["energy", "pain", { ann: { stats: { energy: { value: 99 } } } }],
  empty: ["pain", "fatigue", { ann: { stats: { fatigue: { value: 1 } } } }],
  within: [3, 1, { bob: { at: [3, 0] }, ann: { items: { long: { type: "d100Feature", ...mod("reach", 2) } } } }],
  near: ["enemies", "allies"],
  round: [1, 2],
  stacks: [1, 2],
  light: ["dusk", "normal", { surroundings: { light: "dusk" } }],
  inflicted: ["heavy", "light", { settings: { heavyFrom: 8 } }],
};
const holds = (when, more, dice, how) => {
  const event = "purpose" in when || "trait" in when ? "rolled" : "hit";
  return fired(strike(pair(on(event, SAY, { when: [when] }), {}, more), dice, how)) === 1;
};
it.each(Object.entries(CONDITIONS))("the condition %s", (id, [yes, no, more]) => {
  expect([holds({ [id]: yes }, more), holds({ [id]: no }, more)]).toEqual([true, false]);
});

const bare = (id, more) => ({ [id]: true, ...more });
const during = (when, act) => fired(act(pair({}, on("hurt", SAY, { when: [when] })))) === 1;
const afflicted = (status) =>
  fired(pair({}, on("afflicted", SAY, { when: [{ status }] }), spell({ stun: 1 })).act("castSpell", [10])) === 1;
const resists = (threat) =>
  targets(
    pair({}, mod("roll", 20, { when: [{ threat }] }), spell({ sleep: 1, resist: "will" })).act("castSpell", [10, 1]),
  )[1] === 60;
const gains = (gauge) => hurt(pair({}, mod("gained", 1, { when: [{ gauge }] }))) === 9;
/** Bob's pain after a blast of 9 that he may resist with his Agility of 40, for half. */
const blast = (die, bob) => {
  const more = { who: "other", resist: { trait: "agility" }, else: ["halfDamage"] };
  return after(
    pair(on("use", { pureDamage: 9, location: "body" }, more), bob),
    (g) => use(g, [die]),
    (g) => g.bob.pain.value,
  );
};
const PAIRS = {
  resisted: () =>
    [40, 41].map((die) => blast(die, { modifiers: [{ to: "taken", times: 0, when: [{ resisted: true }] }] }) === 0),
  source: () =>
    ["ann", "cid"].map((source) => {
      const borne = [{ key: "hex", source, ...mod("taken", -3, { when: [{ source: true }] }) }];
      return hurt(pair({}, {}, { bob: { stats: { borne } } })) === 5;
    }),
  reached: () => [8, 9].map((count) => holds({ reached: "pain", count, of: "other" })),
  outmatches: () =>
    [50, 49].map((strength) => holds({ outmatches: "strength" }, { ann: { stats: { attributes: { strength } } } })),
  doubles: () => [holds(bare("doubles")), holds(bare("doubles"), {}, [23, BODY, 5])],
  crushing: () => [holds(bare("crushing"), {}, [22, BODY, 10]), holds(bare("crushing"))],
  behind: () => [holds(bare("behind"), {}, HIT, { choose: ["none"], with: { behind: true } }), holds(bare("behind"))],
  yetToAct: () => [holds(bare("yetToAct", { of: "other" })), holds(bare("yetToAct"))],
  ownTurn: () => [holds(bare("ownTurn")), during("ownTurn", strike)],
  firstRound: () => [holds(bare("firstRound")), during("firstRound", (g) => (g.next(), g.next(), strike(g)))],
  status: () => [afflicted("stunned"), afflicted("prone")],
  threat: () => [resists("asleep"), resists("stunned")],
  gauge: () => [gains("pain"), gains("fatigue")],
};
it.each(Object.entries(PAIRS))("the condition %s", (_, run) => expect(run()).toEqual([true, false]));

const ATTRIBUTES = "melee ranged strength agility toughness intellect will perception charisma".split(" ");
const QUANTITIES = {
  ...Object.fromEntries(ATTRIBUTES.map((id) => [id, [5, { stats: { attributes: { [id]: 55 } } }]])),
  ...Object.fromEntries(["pain", "fatigue", "energy"].map((id) => [id, [3, { stats: { [id]: { value: 3 } } }]])),
  dealt: [8],
  degrees: [3],
  stacks: [1],
  value: [2],
  round: [1],
  allies: [0],
  enemies: [1],
  wounds: [1, { stats: { wounds: [{ severity: 1 }] } }],
};
it.each(Object.entries(QUANTITIES))("the quantity %s", (of, [expected, ann]) => {
  const game = pair(on("hit", { gain: "energy", amount: { of } }, { who: "other" }), {}, { ann });
  strike(game);
  expect(game.bob.energy.value).toBe(expected);
});

const does = (step, read, dice = [], more = {}) =>
  after(pair(on("use", step, { who: "other", range: 9 }), {}, more), (g) => use(g, dice), read);
const pain = (g) => g.bob.pain.value;
const held = (g) => g.fighter("bob").items[0].system;
const armoured = { bob: { items: { mail } } };
const amended = (step, dice) =>
  said(pair(on("rolled", step)).own("test", dice, { with: { trait: "will" } }), "passed").length;
const OPERATIONS = {
  halfDamage: [() => [blast(40), blast(41)], [4, 9]],
  damage: [
    () => [
      does({ damage: 9 }, pain, [BODY], armoured),
      does({ damage: 9, location: "body", pastArmour: true }, pain, [], armoured),
    ],
    [2, 5],
  ],
  pureDamage: [() => does({ pureDamage: 3 }, pain, [HEAD]), 3],
  gain: [() => does({ gain: "fatigue", amount: "1d5" }, (g) => g.bob.fatigue.value, [4]), 4],
  lose: [() => does({ lose: "pain", amount: 4 }, pain, [], { bob: { stats: { pain: { value: 9 } } } }), 5],
  apply: [
    () => does({ apply: "hex", turns: 2 }, (g) => g.bob.borne.map(({ key, turns }) => [key, turns])),
    [["hex", 2]],
  ],
  remove: [
    () => does({ remove: "bleeding" }, (g) => g.bob.bleeding, [], { bob: { stats: { bleeding: "heavy" } } }),
    "none",
  ],
  end: [
    (g = pair({}, {}, { bob: { stats: { borne: [{ key: "hex", ...on("hurt", "end") }] } } })) => (
      strike(g),
      g.bob.borne
    ),
    [],
  ],
  reroll: [() => amended("reroll", [90, 10]), 1],
  adjust: [() => [amended({ adjust: 10 }, [50]), amended({ adjust: 10 }, [51])], [1, 0]],
  swapDigits: [() => [amended("swapDigits", [91]), amended("swapDigits", [95])], [1, 0]],
  succeed: [() => amended("succeed", [99]), 1],
  push: [() => does({ push: 2 }, (g) => g.x("bob")), 3],
  pull: [() => does({ pull: 2 }, (g) => g.x("bob"), [], { bob: { at: [5, 0] } }), 3],
  disarm: [() => does("disarm", (g) => held(g).dropped), true],
  attack: [
    (g = pair(on("use", "attack", { who: "other" }))) => [
      targets(g.act("useAbility", HIT, { choose: ["none"] })),
      pain(g),
    ],
    [[40], 8],
  ],
  wear: [() => does({ wear: "weapon", amount: 3 }, (g) => held(g).wear), 3],
  say: [() => fired(use(mine("use"))), 1],
  regain: [() => does({ regain: "reaction" }, (g) => g.bob.turn.reactions), 2],
  forfeit: [() => does({ forfeit: "half" }, (g) => (g.next(), g.bob.turn.halves)), 1],
  step: [() => does({ step: 3 }, (g) => g.bob.turn.freeMetres), 3],
  load: [
    () => does("load", (g) => held(g).loading, [], { bob: { items: { weapon: { ...crossbow, loading: 3 } } } }),
    0,
  ],
  jam: [() => does("jam", (g) => held(g).loading, [], { bob: { items: { weapon: crossbow } } }), 3],
  mend: [
    () =>
      does({ mend: "light" }, (g) => g.bob.wounds.map(({ severity }) => severity), [], {
        bob: { stats: { wounds: [{ severity: 1 }, { severity: 2 }, { severity: 30 }] } },
      }),
    [1, 30],
  ],
};
it.each(Object.entries(OPERATIONS))("the operation %s", (_, [run, expected]) => expect(run()).toEqual(expected));

it("every event, condition, quantity and operation has a row", () => {
  const lexicon = lexiconOf(d100.vocabulary);
  const tested = { event: EVENTS, condition: { ...CONDITIONS, ...PAIRS }, quantity: QUANTITIES, operation: OPERATIONS };
  for (const [part, rows] of Object.entries(tested))
    expect([...lexicon[part].keys()].sort()).toEqual(Object.keys(rows).sort());
});

it.each(d100.vocabulary.terms.status.values)("the status %s is put on and taken off", (status) => {
  const triggers = [{ apply: status }, { remove: status }].map((step) => ({ on: "use", who: "other", do: [step] }));
  const game = pair({ triggers }, {}, { ann: { items: { weapon: { type: "d100Weapon" } } } });
  const is = (ability) => (
    game.act("useAbility", [], { with: { ability } }),
    d100.vocabulary.is(game.fighter("bob"), "status", status, {})
  );
  expect([is("feat"), is("feat-2")]).toEqual([true, false]);
});

describe("a trigger", () => {
  it("costs actions, energy and fatigue, and is refused without them", () => {
    const game = pair(on("use", SAY, { cost: { action: "half", energy: 3, fatigue: 1 } }), {}, spell({}));
    use(game);
    expect([game.ann.turn.halves, game.ann.energy.value, game.ann.fatigue.value]).toEqual([1, 1, 1]);
    expect(game.refused("useAbility")).toBe("noEnergy");
  });

  it("costs a reaction, and does not fire with none left", () => {
    const game = pair({}, on("hurt", SAY, { cost: { action: "reaction" } }));
    expect([fired(game.harm("bob", 1)), fired(game.harm("bob", 1))]).toEqual([1, 0]);
  });

  it("is resisted, and lasts a turn for each degree of failure", () => {
    const howl = on(
      "use",
      { apply: "hex", turns: { of: "degrees" } },
      { who: { enemies: 10 }, resist: { trait: "will", add: -10 } },
    );
    const turns = (face) =>
      after(
        pair(howl),
        (g) => use(g, [face]),
        (g) => g.bob.borne.map((one) => one.turns),
      );
    expect([turns(62), turns(30)]).toEqual([[3], []]);
  });

  it("is resisted in an opposed test", () => {
    const stare = on("use", { apply: "dazed" }, { who: "other", resist: { trait: "will", against: "charisma" } });
    const dazed = (dice) =>
      after(
        pair(stare),
        (g) => use(g, dice),
        (g) => g.statuses("bob"),
      );
    expect([dazed([10, 30]), dazed([30, 10])]).toEqual([["dazed"], []]);
  });

  it("keeps its bearer up by relieving the pain in time", () => {
    const game = pair({}, on("down", { lose: "pain", amount: 10 }), frail);
    expect([hurt(game), game.bob.down]).toEqual([27, "none"]);
  });

  it("of a spell or a consumable runs on the recipient", () => {
    const hex = on("use", { apply: "hex" }, { resist: { trait: "will" } });
    const cast = pair({}, {}, spell(hex));
    cast.act("castSpell", [10, 90]);
    const drunk = pair(
      {},
      {},
      { ann: { items: { tea: { type: "d100Gear", kind: "consumable", ...on("use", { apply: "hex" }) } } } },
    );
    drunk.own("useItem");
    expect([cast.bob.borne.length, cast.ann.borne.length, drunk.ann.borne.length]).toEqual([1, 0, 1]);
  });
});
