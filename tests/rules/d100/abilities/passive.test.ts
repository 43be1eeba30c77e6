/** Every selector, grant, flag and penalty that the editor offers for d100, at work. */
import { describe, expect, it } from "vitest";

import { lexiconOf } from "../../../../src/engine/abilities/lexicon.ts";
import * as derived from "../../../../src/rules/d100/derived/index.ts";
import { d100 } from "../../../../src/rules/d100/index.ts";
import { BODY, bow, crossbow, dagger, HEAD, helmet, mail, said, shield, targets, UNDEFENDED } from "../support.ts";
import { after, grant, HIT, hurt, mod, pair, parry, strike } from "./support.ts";

const armoured = { bob: { items: { mail } } };
const archer = (weapon = bow, x = 20) => ({ ann: { items: { weapon } }, bob: { at: [x, 0] } });
const figure = (abilities, read, game = pair(abilities)) => read(game.fighter("ann"), game.state.settings);
const wound = (game, dice) => (strike(game, dice), game.bob.wounds[0]);
const mailWear = (game, dice) => (
  strike(game, dice),
  game.fighter("bob").items.find(({ id }) => id === "mail").system.wear.body
);
const spell = (own) => ({
  ann: { stats: { energy: { value: 4 } }, items: { spell: { type: "d100Spell", cost: 3, ...own } } },
});
const stunning = spell({ stun: 4 });
const cast = (game, dice = [10]) => game.act("castSpell", dice);
const undefended = (game) => said(strike(game, HIT, {}), "cannotDefend").length;

const SELECTORS = {
  roll: [() => targets(pair(mod("roll", 5)).own("test", [9], { with: { trait: "will" } })), [45]],
  attack: [() => targets(parry(pair(mod("attack", 5), mod("attack", 7)))), [55, 40]],
  defence: [() => targets(parry(pair(mod("defence", 7), mod("defence", 5)))), [50, 45]],
  attacked: [() => targets(parry(pair({}, mod("attacked", -5)))), [45, 40]],
  opposing: [() => targets(parry(pair(mod("opposing", -5)))), [50, 35]],
  degrees: [() => said(strike(pair(mod("degrees", 2))), "passed")[0].detail.args.n, 5],
  hits: [() => hurt(pair(mod("hits", 1)), [...HIT, BODY, 1]), 12],
  damage: [() => hurt(pair(mod("damage", "1d6")), [...HIT, 4]), 12],
  damageDie: [() => hurt(pair({ modifiers: [{ to: "damageDie", atLeast: 7 }] })), 10],
  protection: [() => hurt(pair({}, mod("protection", 3))), 5],
  naturalArmour: [() => hurt(pair({}, mod("naturalArmour", 2))), 6],
  ignoredArmour: [() => hurt(pair(mod("ignoredArmour", 9), {}, armoured)), 8],
  taken: [() => hurt(pair({}, { modifiers: [{ to: "taken", times: 0.5 }] })), 4],
  // A crushing blow wears armour by twice the penetration.
  penetration: [() => mailWear(pair(mod("penetration", 1), {}, armoured), [22, BODY, 10]), 6],
  crushing: [() => mailWear(pair(mod("crushing", 1), {}, armoured), [22, BODY, 9]), 4],
  severity: [() => wound(pair(mod("severity", 1))).severity, 9],
  severityTaken: [() => wound(pair({}, mod("severityTaken", -3))).severity, 5],
  lastingPain: [() => wound(pair(mod("lastingPain", 2))).lastingPain, 2],
  gained: [() => hurt(pair({}, mod("gained", -3, { when: [{ gauge: "pain" }] }))), 5],
  reach: [() => hurt(pair(mod("reach", 2), {}, { bob: { at: [3, 0] } })), 8],
  range: [() => targets(pair(mod("range", 10), {}, archer(bow, 40)).act("quickShot", [99])), [50]],
  reload: [
    (g = pair(mod("reload", -1), {}, archer(crossbow))) => (
      g.act("quickShot", [99]),
      g.fighter("ann").items[0].system.loading
    ),
    2,
  ],
  initiative: [
    (g = pair(mod("initiative", 5), {}, { order: [], started: false })) => (
      g.step({ do: "startFight", dice: [8, 1] }),
      g.state.fight.seats[0].initiative
    ),
    17,
  ],
  healing: [
    (
      g = pair(
        mod("healing", 2),
        {},
        {
          ann: {
            stats: { pain: { value: 9 } },
            items: { tea: { type: "d100Gear", kind: "consumable", painRelief: "3" } },
          },
        },
      ),
    ) => (g.own("useItem"), g.ann.pain.value),
    4,
  ],
  move: [() => figure(mod("move", 2), (ann) => derived.speed(ann, "run").total), 12],
  chargeMove: [() => figure(mod("chargeMove", 2), (ann) => derived.speed(ann, "charge").total), 14],
  sprintMove: [() => figure(mod("sprintMove", 2), (ann) => derived.speed(ann, "sprint").total), 26],
  actions: [() => pair(mod("actions", 1)).ann.turn.halves, 3],
  reactions: [() => pair({}, mod("reactions", 1)).bob.turn.reactions, 2],
  halfActions: [
    (g = pair(mod("halfActions", -1, { when: [{ action: "measuredStrike" }] }))) => (
      g.act("measuredStrike", [99]),
      g.ann.turn.halves
    ),
    1,
  ],
  carrying: [() => figure(mod("carrying", 10), derived.loadLimit).total, 58],
  attribute: [
    (g = pair(mod("attribute", 10, { when: [{ trait: ["melee", "strength"] }] }))) => [
      targets(strike(g)),
      g.bob.pain.value,
    ],
    [[60], 9],
  ],
  bonus: [() => hurt(pair({}, mod("bonus", 2, { when: [{ trait: "toughness" }] }))), 6],
  maximum: [
    () =>
      figure(mod("maximum", 3, { when: [{ gauge: "fatigue" }] }), (ann) => [
        derived.fatigueLimit(ann).total,
        derived.painPool(ann).total,
      ]),
    [11, 30],
  ],
  cost: [() => after(pair(mod("cost", -1), {}, stunning), cast, (g) => g.ann.energy.value), 2],
  duration: [() => after(pair({}, mod("duration", -1), stunning), cast, (g) => g.bob.conditions[0].rounds), 3],
  ignoredInjuries: [() => figure(mod("ignoredInjuries", 1), derived.ignoreLimit), 1],
  healingDays: [() => wound(pair({}, mod("healingDays", 2))).days, 3],
  wear: [
    () =>
      mailWear(
        pair(
          {},
          {},
          {
            bob: {
              items: {
                mail: { ...mail, modifiers: [{ to: "wear", times: 0.5 }] },
                shield: { ...shield, ...mod("wear", 9) },
              },
            },
          },
        ),
        [22, BODY, 10],
      ),
    2,
  ],
  heavyWounds: [() => figure(mod("heavyWounds", 1), derived.heavyWoundLimit).total, 5],
};

const GRANTS = {
  tag: [() => hurt(pair(mod("damage", 2, { when: [{ is: "undead", of: "other" }] }), grant({ tag: "undead" }))), 10],
  immune: [() => after(pair({}, grant({ immune: "stunned" }), stunning), cast, (g) => g.statuses("bob")), []],
  forbid: [
    (g = pair(grant({ forbid: ["attack", "moving"] }))) => [g.refused("singleAttack"), g.refused("sprint", { on: [] })],
    ["forbidden", "forbidden"],
  ],
  deny: [() => undefended(pair(grant({ deny: "defence" }))), 1],
  waive: [() => targets(pair(grant({ waive: "flurry" })).act("flurry", [99])), [40]],
  flag: [() => figure(grant({ flag: "painless" }), derived.feelsPain), false],
  rerollDamage: [() => hurt(pair(grant("rerollDamage")), [22, BODY, 2, 7]), 10],
  dealsAs: [
    () => said(strike(pair(grant({ dealsAs: "energy" }))), "damage")[0].text.args.kind.key,
    "d100.damageKind.energy",
  ],
  ignores: [() => hurt(pair(grant({ ignores: ["armour", "natural"] }), {}, armoured)), 12],
  testsWith: [
    () =>
      targets(
        parry(
          pair(
            grant({ testsWith: "agility", when: [{ weapon: "sword" }] }),
            {},
            { ann: { stats: { attributes: { agility: 55 } } } },
          ),
        ),
      ),
    [65, 40],
  ],
  hitsAt: [() => wound(pair(grant({ hitsAt: "head" })), [22, 5]).location, "head"],
};

const flagged = (flag, more) => pair({}, grant({ flag }), more);
const FLAGS = {
  blindSense: [
    () => targets(parry(flagged("blindSense", { bob: { stats: { conditions: [{ id: "blinded" }] } } }))),
    [50, 40],
  ],
  parriesShots: [
    () => targets(flagged("parriesShots", archer()).act("quickShot", [22, 35], { choose: ["parry"] })),
    [50, 40],
  ],
  parriesWithAnything: [
    () => targets(parry(flagged("parriesWithAnything", { bob: { items: { weapon: dagger } } }))),
    [50, 40],
  ],
  blocksBehind: [
    () =>
      targets(
        strike(flagged("blocksBehind", { bob: { items: { shield } } }), [22, 35], {
          choose: ["block"],
          with: { behind: true },
        }),
      ),
    [50, 40],
  ],
  alwaysCounters: [() => targets(parry(flagged("alwaysCounters"), [22, 35, 99], ["parry", "weapon"])), [50, 40, 30]],
  picksLocation: [
    (g = pair(grant({ flag: "picksLocation" }))) => (
      strike(g, [22, 5], { choose: ["none", "head"] }),
      g.bob.wounds[0].location
    ),
    "head",
  ],
};

describe.each(Object.entries({ selector: SELECTORS, grant: GRANTS, flag: FLAGS }))("the %s", (_, rows) => {
  it.each(Object.entries(rows))("%s", (_, [run, expected]) => expect(run()).toEqual(expected));
});

it("every selector and grant has a row", () => {
  const { selector, grant: grants } = lexiconOf(d100.vocabulary);
  expect([...selector.keys()].sort()).toEqual(Object.keys(SELECTORS).sort());
  expect([...grants.keys()].sort()).toEqual(Object.keys(GRANTS).sort());
});

it("a waiver takes away what a state gives to attackers, and a power attack's opening", () => {
  const game = pair(grant({ waive: "exposed" }), grant({ waive: "posture" }), { bob: { stats: { posture: "prone" } } });
  expect(targets(game.act("powerAttack", [99]))).toEqual([70]);
  expect(game.ann.turn.exposed).toBe(false);
});

it("a fighter's own prohibition bars one defence and leaves the others", () => {
  const game = pair({}, grant({ forbid: "dodge" }));
  expect(() => parry(game, [22, 35], ["dodge"])).toThrow();
  expect(targets(parry(game))).toEqual([50, 40]);
});

it("a weapon's quality covers its own blows, and the best weapon parries", () => {
  const guard = {
    ...dagger,
    dagger: false,
    qualities: [
      {
        key: "guard",
        name: "Guard",
        modifiers: [
          { to: "defence", add: 15 },
          { to: "attack", add: -5 },
        ],
      },
    ],
  };
  const items = { items: { guard } };
  expect(targets(parry(pair({}, {}, { ann: items, bob: items })))).toEqual([50, 55]);
});

it("a wound carries its row's abilities until it heals", () => {
  const limp = {
    type: "d100WoundTable",
    location: "head",
    rows: [{ from: 1, to: null, name: "Limp", ...mod("move", -1) }],
  };
  const game = pair({}, {}, { tables: [limp] });
  strike(game, [22, HEAD, 1], UNDEFENDED);
  expect(derived.stride(game.fighter("bob")).total).toBe(3);
  game.bob.wounds[0].healed = true;
  expect(derived.stride(game.fighter("bob")).total).toBe(4);
});

it("an own skill is tested at its rank, and untrained by anyone else", () => {
  const game = pair({ key: "sailing", attribute: "agility", rank: "trained" });
  const sail = { with: { trait: "sailing" } };
  expect([
    targets(game.own("test", [9], sail)),
    targets(game.step({ do: "test", by: "bob", dice: [9], ...sail })),
  ]).toEqual([[50], [20]]);
});

it("armour's own protection counts only where it is worn", () => {
  // The book gives the head 2 less natural protection, which the helmet's own 2 make up for.
  const padded = { bob: { items: { helmet: { ...helmet, ...mod("protection", 3) } } } };
  expect([hurt(pair({}, {}, padded)), hurt(pair({}, {}, padded), [22, HEAD, 5])]).toEqual([8, 5]);
});

it("ammunition lends its abilities to the shot, down to the last arrow", () => {
  const arrows = { type: "d100Gear", key: "arrow", kind: "ammunition", quantity: 1, ...mod("damage", 3) };
  const game = pair(
    {},
    {},
    { ann: { items: { weapon: { ...bow, ammunition: "arrow" }, arrows } }, bob: { at: [20, 0] } },
  );
  game.act("quickShot", HIT, UNDEFENDED);
  expect(game.bob.pain.value).toBe(8);
});

it("an aura reaches a neighbour who has no abilities", () => {
  expect(targets(strike(pair({}, mod("attack", -10, { auraEnemies: 2 }))))).toEqual([40]);
});
