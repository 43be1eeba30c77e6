/** Every word that the editor offers for d20, at work. The last test fails when a word has no row here. */
import { describe, expect, it } from "vitest";

import { lexiconOf } from "../../../../src/engine/abilities/lexicon.ts";
import { gaugesOf, loadLimit, movement } from "../../../../src/rules/d20/derived/index.ts";
import { d20 } from "../../../../src/rules/d20/index.ts";
import { armour, bow, fight, modifiers, scene, shield, sword } from "../support.ts";

// Both have swords, so a strike deals 10 and an unanswered one leaves `b` at 20.
const definitions = [{ type: "d20Condition", key: "hex", stacks: 3 }];
const side = (feat, { items, ...rest } = {}) => ({
  ...rest,
  items: { weapon: { ...sword, tags: ["sword"] }, feat: { type: "d20Feature", value: 2, ...feat }, ...items },
});
const duel = (a, b, more = {}) => {
  const { a: moreA, b: moreB, ...others } = more;
  return fight({ a: side(a, moreA), b: side(b, moreB), ...others }, { definitions });
};
const mod = (to, add, more) => ({ modifiers: [{ to, add, ...more }] });
const grant = (one) => ({ grants: [one] });
const on = (event, steps, more) => ({ triggers: [{ on: event, do: [steps].flat(), ...more }] });
const hurt = (game, ...args) => (game.hit(...args), 30 - game.health("b"));
const parried = (game, dice = [5, 15]) => game.hit("strike", { choose: ["parry"], dice });
const wounded = { stats: { health: { value: 10 } } };
const far = { b: { at: [3, 0] } };
const archer = { a: { items: { weapon: bow() } } };
const ally = { c: { side: "friendly", at: [1, 1] } };
const after = (game, act, read) => (act(game), read(game));
const mana = (id) => (game) => game.system(id).mana.value;
const hit = (game) => game.hit();

const SELECTORS = {
  roll: [() => modifiers(duel(mod("roll", 2)).act("test", { dice: [9] })), [2]],
  attack: [() => modifiers(parried(duel(mod("attack", 2), mod("attack", 7)))), [2, 0]],
  defence: [() => modifiers(parried(duel(mod("defence", 7), mod("defence", 2)))), [0, 2]],
  attacked: [() => modifiers(parried(duel({}, mod("attacked", -2)))), [-2, 0]],
  damage: [() => hurt(duel(mod("damage", "1d6")), "strike", { dice: [10, 4] }), 14],
  protection: [() => hurt(duel({}, mod("protection", 3))), 7],
  taken: [() => hurt(duel({}, { modifiers: [{ to: "taken", times: 0.5 }] })), 5],
  reach: [() => hurt(duel(mod("reach", 2), {}, far)), 10],
  range: [
    () =>
      after(
        duel(mod("range", 5), {}, { ...archer, b: { at: [22, 0] } }),
        (g) => g.shoot(),
        (g) => g.health("b"),
      ),
    20,
  ],
  initiative: [
    () =>
      after(
        scene({ a: side(mod("initiative", 5)) }, { order: [] }),
        (g) => g.step({ do: "startFight", dice: [8, 10] }),
        (g) => g.state.fight.seats[0].initiative,
      ),
    13,
  ],
  healing: [
    () =>
      after(
        duel(mod("healing", 2), {}, { a: wounded }),
        (g) => g.step({ do: "heal", on: "a", with: { amount: 3 } }),
        (g) => g.health("a"),
      ),
    15,
  ],
  move: [(g = duel(mod("move", 2))) => movement(g.fighter("a"), g.state.settings).total, 8],
  actions: [
    (g = duel(mod("actions", 1))) => [hurt(g), hurt(g), g.refused("strike", { on: "b" })],
    [10, 20, "spent.attack"],
  ],
  reactions: [() => d20.budget(duel(mod("reactions", 1)).fighter("a"))[2].left, 2],
  carrying: [(g = duel(mod("carrying", 10))) => loadLimit(g.fighter("a"), g.state.settings).total, 40],
  attribute: [() => modifiers(duel(mod("attribute", 2, { when: [{ trait: "str" }] })).hit()), [2]],
  maximum: [() => gaugesOf(duel(mod("maximum", 5, { when: [{ gauge: "health" }] })).fighter("a")).health.max, 35],
  cost: [
    () =>
      after(
        duel(mod("cost", -2)),
        (g) => g.hit("cruelStrike"),
        (g) => g.system("a").stamina.value,
      ),
    5,
  ],
  critical: [
    () =>
      after(
        duel(mod("critical", 1), mod("defence", 9)),
        (g) => parried(g, [19, 18]),
        (g) => g.effects("b"),
      ),
    ["bleeding"],
  ],
  defences: [() => d20.budget(duel(mod("defences", 1)).fighter("a"))[3].left, 3],
};

const GRANTS = {
  tag: [() => hurt(duel(mod("damage", 1, { when: [{ is: "giant", of: "other" }] }), grant({ tag: "giant" }))), 11],
  immune: [
    () =>
      after(
        duel({}, grant({ immune: "bleeding" })),
        (g) => g.hit("strike", { dice: [20] }),
        (g) => g.effects("b"),
      ),
    [],
  ],
  forbid: [() => duel(grant({ forbid: "attack" })).refused("strike", { on: "b" }), "d20.abilityLog.forbidden"],
  deny: [() => hurt(duel(grant({ deny: "defence" })), "strike", { choose: [] }), 10],
  waive: [() => modifiers(duel(grant({ waive: "blow" })).hit("strongStrike")), [0]],
  flag: [() => duel(grant({ flag: "flying" })).statuses("a"), ["flying"]],
  advantage: [() => hurt(duel(grant({ advantage: "attack" })), "strike", { dice: [1, 10] }), 10],
  hindrance: [() => hurt(duel({}, grant({ hindrance: "attacked" })), "strike", { dice: [1, 10] }), 0],
  resistance: [() => hurt(duel({}, grant({ resistance: "slashing" }))), 8],
  vulnerability: [() => hurt(duel({}, grant({ vulnerability: "slashing" }))), 12],
  invulnerability: [() => hurt(duel({}, grant({ invulnerability: "slashing" }))), 0],
  damageType: [() => hurt(duel(grant({ damageType: "holy" }), {}, { b: { stats: { aspect: "dark" } } })), 12],
  passes: [() => hurt(duel(grant({ passes: "heavy" }), {}, { b: { items: { plate: armour("heavy") } } })), 10],
  criticalProof: [
    () =>
      after(
        duel({}, grant("criticalProof")),
        (g) => g.hit("strike", { dice: [20] }),
        (g) => g.effects("b"),
      ),
    [],
  ],
  technique: [() => hurt(duel(grant({ technique: "penetratingStrike" })), "penetratingStrike"), 13],
};

/** Each event costs its bearer one mana: [who bears it, what sets it off, more of the scene]. */
const EVENTS = {
  use: ["a", (g) => g.act("useAbility")],
  fightStart: ["a", () => {}],
  turnStart: ["b", (g) => g.next()],
  turnEnd: ["a", (g) => g.next()],
  fightEnd: ["a", (g) => g.step({ do: "endFight" })],
  moved: ["a", (g) => g.act("move", { to: [0, 1] })],
  rolled: ["b", parried],
  attacking: ["a", hit],
  attacked: ["b", hit],
  hit: ["a", hit],
  kill: ["a", (g) => g.hit("strike", { choose: ["none", "kill"] }), { b: wounded }],
  missed: ["a", parried],
  defended: ["b", parried],
  struck: ["b", hit],
  hurt: ["b", (g) => g.step({ do: "harm", on: "b" })],
  down: ["b", (g) => g.step({ do: "harm", on: "b", with: { amount: 30 } })],
  died: ["b", (g) => g.give("b", "dead")],
  afflicted: ["b", (g) => g.give("b", "prone")],
};

/** Each is true of an ordinary strike on 10 by `a` in that scene, and its `not` is false. */
const CONDITIONS = {
  action: [{ action: "strike" }],
  range: [{ range: "melee" }],
  damageKind: [{ damageKind: "slashing" }],
  result: [{ result: "success" }],
  face: [{ face: 10 }],
  faceAtMost: [{ faceAtMost: 10 }],
  dealt: [{ dealt: 10 }],
  critical: [{ critical: true }, {}, (g) => g.hit("strike", { dice: [20] })],
  weapon: [{ weapon: "sword" }],
  equipped: [{ equipped: "shield" }, { a: { items: { shield: shield("light") } } }],
  has: [{ has: "prone", of: "other" }, { b: { stats: { effects: [{ id: "prone" }] } } }],
  is: [{ is: "undead", of: "other" }, { b: { stats: { nature: { undead: true } } } }],
  armour: [{ armour: "light" }, { a: { items: { mail: armour("light") } } }],
  state: [{ state: "unaware", of: "other" }],
  below: [{ below: "health" }, { a: wounded }],
  full: [{ full: "health" }],
  empty: [{ empty: "focus" }, { a: { stats: { focus: { value: 0 } } } }],
  reached: [{ reached: "health", count: 20, of: "other" }],
  within: [{ within: 1 }],
  near: [{ near: "allies", of: "other" }, ally],
  firstRound: [{ firstRound: true }],
  round: [{ round: 1 }],
  ownTurn: [{ ownTurn: true }],
  yetToAct: [{ yetToAct: true, of: "other" }],
  stacks: [{ stacks: 1 }],
  size: [{ size: "medium" }],
  using: [{ using: "cruelStrike" }, {}, (g) => g.hit("cruelStrike")],
  behind: [{ behind: true }, { b: { facing: 90 } }],
  trait: [{ trait: "str" }, {}, hit, "rolled"],
  purpose: [{ purpose: "attack" }, {}, hit, "rolled"],
  status: [{ status: "prone" }, {}, (g) => g.give("a", "prone"), "afflicted"],
};

/** What a strike adds to damage for each quantity, where every attribute of `a` is 3. */
const ATTRIBUTES = Object.fromEntries(d20.vocabulary.terms.trait.values.map((id) => [id, 3]));
const QUANTITIES = { ...ATTRIBUTES, dealt: 10, stacks: 1, value: 2, round: 1, allies: 1, enemies: 1, weaponDamage: 6 };

/** Each is done to `b` by a `use`: [the operation, what to read, the result, more of the scene, the step's answers]. */
const health = (game) => game.health("b");
const state = (game) => game.system("b").state;
const borne = (game) => game.system("b").borne.map(({ key, stacks }) => [key, stacks]);
const place = (game) => game.fighter("b").place.x;
const OPERATIONS = {
  damage: [{ damage: 5, kind: "blunt" }, health, 27, { b: { items: { mail: armour("medium") } } }],
  gain: [{ gain: "health", amount: 4 }, health, 14, { b: wounded }],
  lose: [{ lose: "health", amount: 4 }, health, 26, { b: { items: { mail: armour("heavy") } } }],
  apply: [
    [{ apply: "hex", stacks: 2 }, { apply: "held" }],
    (g) => [borne(g), g.statuses("b")[0]],
    [[["hex", 2]], "held"],
  ],
  remove: [[{ apply: "shock" }, { apply: "prone" }, { remove: "shock" }], (g) => g.effects("b"), ["prone"]],
  push: [{ push: 2 }, place, 3],
  pull: [{ pull: 5 }, place, 1, far],
  disarm: ["disarm", (g) => g.item("b", "weapon").system.held, "dropped"],
  attack: ["attack", health, 20, {}, { dice: [10], choose: ["none"] }],
  wear: [{ wear: "weapon", amount: 2 }, (g) => g.item("b", "weapon").system.wear, 2],
  say: [{ say: "Boo!" }, (_, { lines }) => lines.at(-1), "Boo!"],
  ward: [[{ ward: 4 }, { damage: 6 }], health, 28],
  regain: [[{ forfeit: "reaction" }, { regain: "reaction" }], (g) => g.system("b").turn.reaction, true],
  forfeit: [{ forfeit: "attack" }, (g) => (g.next(), g.refused("strike", { by: "b", on: "a" })), "spent.attack"],
  step: [{ step: 3 }, (g) => g.system("b").turn.freeMetres, 3],
  stabilise: [[{ damage: 40 }, "stabilise"], state, "stable", {}, { choose: ["kill"] }],
  knockOut: ["knockOut", state, "knockedOut"],
  slay: ["slay", state, "dead"],
};

describe("a word of d20's abilities", () => {
  it.each(Object.entries({ ...SELECTORS, ...GRANTS }))("%s changes its figure", (_, [read, expected]) => {
    expect(read()).toEqual(expected);
  });

  it.each(Object.entries(EVENTS))("the event %s fires once", (event, [who, act, more]) => {
    const feat = on(event, { lose: "mana" });
    expect(after(who === "a" ? duel(feat, {}, more) : duel({}, feat, more), act, mana(who))).toBe(5);
  });

  it.each(Object.entries(CONDITIONS))("the condition %s is read", (_, [when, more, act = hit, event = "hit"]) => {
    const left = (not) =>
      after(duel(on(event, { lose: "mana" }, { when: [{ ...when, not }] }), {}, more), act, mana("a"));
    expect([left(false), left(true)]).toEqual([5, 6]);
  });

  it.each(Object.entries(QUANTITIES))("the quantity %s is %d", (of, amount) => {
    const game = duel(on("hit", { ward: { of } }), {}, { a: { stats: { attributes: ATTRIBUTES } }, ...ally });
    expect(after(game, hit, (g) => g.system("a").ward)).toBe(amount);
  });

  it.each(Object.entries(OPERATIONS))("the operation %s is done", (_, [steps, read, expected, more, answers]) => {
    const game = duel(on("use", steps, { who: "other", range: 5 }), {}, more);
    expect(read(game, game.act("useAbility", { on: "b", ...answers }))).toEqual(expected);
  });

  it("reroll turns a lost contest", () => {
    const game = duel(on("rolled", "reroll", { when: [{ result: "failure" }] }));
    expect(after(game, (g) => parried(g, [5, 15, 16]), health)).toBe(20);
  });

  it("end sheds the condition that carries it", () => {
    const game = duel({}, {}, { b: { stats: { borne: [{ key: "hex", ...on("hurt", "end") }] } } });
    expect(after(game, hit, borne)).toEqual([]);
  });

  it("threat tells a save what it is against", () => {
    const venom = on("use", { apply: "poisoned" }, { who: "other", resist: { trait: "end", threshold: 12 } });
    const game = duel(venom, mod("roll", 2, { when: [{ threat: "poisoned" }] }));
    expect(
      after(
        game,
        (g) => g.act("useAbility", { on: "b", dice: [10] }),
        (g) => g.effects("b"),
      ),
    ).toEqual([]);
  });

  it("advantage tells a sneak attack from another", () => {
    const sneak = mod("damage", 3, { when: [{ advantage: true }] });
    const edge = (kind) => ({ ...sneak, ...grant({ [kind]: "attack" }) });
    const dice = [10, 10];
    expect([
      hurt(duel(sneak)),
      ...["advantage", "hindrance"].map((kind) => hurt(duel(edge(kind)), "strike", { dice })),
    ]).toEqual([10, 13, 10]);
  });

  it("halfDamage halves each damage for one who resists, and resisted lets evasion stop that alone", () => {
    const resist = { trait: "ref", threshold: 12 };
    const breath = on("use", [{ damage: "1d6+4", kind: "fire" }, { apply: "prone" }], {
      who: "other",
      resist,
      else: ["halfDamage"],
    });
    const evasion = { modifiers: [{ to: "taken", times: 0, when: [{ resisted: true }] }] };
    const burn = (b, die) =>
      after(
        duel(breath, b),
        (g) => g.act("useAbility", { on: "b", dice: [die, 5] }),
        (g) => [g.health("b"), g.effects("b").length],
      );
    expect([burn({}, 11), burn({}, 12), burn(evasion, 11), burn(evasion, 12)]).toEqual([
      [21, 1],
      [26, 0],
      [21, 1],
      [30, 0],
    ]);
  });

  it("source tells whoever applied a mark from everyone else", () => {
    const marked = (source) => ({
      b: { stats: { borne: [{ key: "hex", source, ...mod("taken", 3, { when: [{ source: true }] }) }] } },
    });
    expect(["a", "c"].map((source) => hurt(duel({}, {}, marked(source))))).toEqual([13, 10]);
  });

  it("nearest takes the closest of those in the area", () => {
    const arc = on("use", { lose: "health", amount: 1 }, { who: { enemies: 9 }, nearest: 2 });
    const game = duel(
      arc,
      {},
      { b: { at: [5, 0] }, c: { side: "hostile", at: [0, 2] }, d: { side: "hostile", at: [3, 0] } },
    );
    game.act("useAbility");
    expect(["b", "c", "d"].map((id) => game.health(id))).toEqual([30, 29, 29]);
  });

  it("a condition until the action ends covers an attack's roll and its damage, and no more", () => {
    const reckless = {
      type: "d20Condition",
      key: "reckless",
      modifiers: [
        { to: "attack", add: -5 },
        { to: "damage", add: 10 },
      ],
    };
    const a = side(on("attacking", { apply: "reckless", until: "actionEnd" }));
    const game = fight({ a, b: side() }, { definitions: [reckless] });
    expect([modifiers(game.hit()), game.health("b"), game.system("a").borne]).toEqual([[-5], 10, []]);
  });

  it("a cost takes actions, pools and health", () => {
    const game = duel(on("use", { say: "Go" }, { cost: { action: "full", stamina: 2, health: 5 } }));
    game.act("useAbility");
    const { turn, stamina } = game.system("a");
    expect([turn.move, turn.attack, stamina.value, game.health("a")]).toEqual([false, false, 4, 25]);
    expect(game.refused("useAbility")).toBe("spent.full");
  });

  it("has a test here, or in the map's tests for `enter`", () => {
    const lexicon = lexiconOf(d20.vocabulary);
    const tested = {
      selector: SELECTORS,
      grant: GRANTS,
      event: { ...EVENTS, enter: 1 },
      condition: { ...CONDITIONS, gauge: 1, threat: 1, advantage: 1, resisted: 1, source: 1 },
      quantity: QUANTITIES,
      operation: { ...OPERATIONS, reroll: 1, end: 1, halfDamage: 1 },
    };
    const untested = Object.entries(tested).flatMap(([part, rows]) =>
      [...lexicon[part].keys()].filter((id) => !(id in rows)),
    );
    expect(untested).toEqual([]);
  });
});
