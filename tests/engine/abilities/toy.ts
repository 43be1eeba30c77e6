import { modifiersOf, spendRoll } from "../../../src/engine/abilities/passive.ts";
import { conditionFields, qualities } from "../../../src/engine/abilities/shapes.ts";
import { fire } from "../../../src/engine/abilities/triggers.ts";
import { useAbility } from "../../../src/engine/abilities/use-ability.ts";
import { commonItemFields } from "../../../src/engine/common-fields.ts";
import { flag, object } from "../../../src/engine/fields.ts";
import { toy } from "../toy.ts";

const terms = (name, values, more = {}) => ({ labels: `toy.${name}`, values, ...more });
const die = (ctx, who, purpose) => ctx.rollDie(who, { purpose, label: purpose, faces: 6 });

function hurt(ctx, victim, other, dealt) {
  victim.system.hurt += dealt;
  fire(ctx, victim, "hurt", { other, dealt });
}

export const vocabulary = {
  terms: {
    trait: terms("trait", ["parry", "toughness"]),
    status: terms("status", ["out"], { definitions: "toyCondition" }),
    gauge: terms("gauge", ["hurt"]),
    damageKind: terms("damageKind", ["fire", "cold"]),
    location: terms("location", ["head"]),
    actionCost: terms("actionCost", ["half"]),
    forbidden: terms("forbidden", ["charge"]),
  },
  scopeOf: ({ type, system }) => (type !== "toyWeapon" ? "always" : system.held ? "wielded" : "off"),
  is: (fighter, _set, term) => fighter.system[term] === true,
  gauge: (fighter) => ({ value: fighter.system.hurt, max: 10 }),
  procedures: {
    damage: ({ ctx, recipient, bearer }, { amount }) => hurt(ctx, recipient, bearer, amount),
    shift: ({ recipient: { system } }, _gauge, by) => (system.hurt = Math.max(0, system.hurt + by)),
    applyStatus: ({ recipient }) => (recipient.system.out = true),
    resist({ ctx, recipient, purpose }, { add }) {
      const margin = die(ctx, recipient, purpose) + add - 4;
      return { resisted: margin >= 0, degrees: Math.abs(margin) };
    },
    cannotPay: () => undefined,
    pay: (_ctx, fighter, what, amount) => what === "hurt" && (fighter.system.hurt += amount),
  },
};

/** The toy with abilities: a jab hits on 4 or more, for 2 and its modifiers. */
export const gifted = {
  ...toy,
  vocabulary,
  statusesOf: () => [],
  definitionTypes: ["toyCondition"],
  items: {
    ...toy.items,
    toyWeapon: object({ ...commonItemFields, qualities, held: flag(true) }),
    toyCondition: object({ ...commonItemFields, ...conditionFields }),
  },
  actions: [
    useAbility("turn", () => {}),
    {
      id: "jab",
      targets: [1, 1],
      run({ ctx, self, target }) {
        const occasion = { ctx, other: target, item: self.items.find(({ id }) => id === "blade") };
        const added = (to, base) =>
          modifiersOf(vocabulary, self, to, occasion, base).reduce((sum, { value }) => sum + value, base);
        const hits = () => added("attack", die(ctx, self, "aim")) >= 4;
        let hit = hits();
        if (fire(ctx, self, "rolled", { ...occasion, result: hit ? "success" : "failure" }).reroll) hit = hits();
        spendRoll(ctx, self, "attack", occasion);
        if (!hit) return;
        const dealt = added("damage", 2);
        fire(ctx, self, "hit", { ...occasion, dealt });
        hurt(ctx, target, self, dealt);
      },
    },
  ],
};
