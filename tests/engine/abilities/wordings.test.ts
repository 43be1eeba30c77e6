import { expect, it } from "vitest";

import { parseAbility } from "../../../src/engine/abilities/parse.ts";
import { reworded, speechOf } from "./speech.ts";

const TYPED = {
  "d100 en": {
    "+10 Parry with swords": "Parry +10, if weapon: sword",
    "+10 to hit against undead": "Attack roll +10, if the opponent’s tag: undead",
    '+10 to hit against "goblin"': "Attack roll +10, if the opponent’s tag: goblin",
    "Once per fight, reroll a failed test": "After a roll, if result: failure, by choice, 1 per fight: reroll",
    "Takes half damage from cutting": "Damage taken ×0.5, if damage type: Cutting",
    "At the start of each turn heal 1d5": "At the start of a turn: shed 1d5 Pain",
    "+10 Will for allies within 10 m": "Will +10, aura for allies within 10 m",
    "Damage +1 if weapon: sword and target is prone": "Damage +1, if weapon: sword, if the opponent’s status: Prone",
    "On a hit, target tests Toughness -10 or Venom for 3 rounds":
      "On a hit, target resists: Toughness −10, apply: Venom, 3 turns",
  },
  "d100 ru": {
    "+10 к Парированию с мечами": "Парирование +10, если оружие: меч",
    "+10 к атаке против нежити": "Бросок атаки +10, если противник — нежить",
    "+2 к урону топором": "Урон +2, если оружие: топор",
    "+10 к проверкам Скрытности": "Скрытность +10",
    "+3 к максимуму боли": "Максимум Боли +3",
    "+10 к Воле союзникам в радиусе 10 м": "Воля +10, аура для своих на 10 м",
    "Иммунитет к оглушению": "Невосприимчивость: Оглушение",
    "При попадании в голову наложить Оглушение на 2 раунда":
      "При попадании, если удар в голову, на цель, наложить: Оглушение на 2 хода",
  },
  "d20 en": {
    "+2 armour with a shield": "Protection +2, if situation: holding a shield",
    "Resistance to fire and ice": "Resistance: Fire or Ice",
    "On a hit, the target is poisoned for 3 rounds": "On a hit, on the target, apply: Poisoned, 3 turns",
    "On a hit, if critical and the target is prone, heal 1":
      "On a hit, if critical, if the opponent’s status: Prone, regain 1 Health",
    "Immune to poison": "Immune to: Poisoned",
    "Advantage on saves against spells": "Advantage: any roll, if roll: resisting, if attack: magic",
    "On hit: Strength save DC 11 or prone": "On a hit, target resists: Strength, threshold: 11, apply: Prone",
    "On use, apply: Venom, until the source's next turn": "On use, apply: Venom, until the source’s next turn",
  },
  "d20 ru": {
    "Уязвимость к огню": "Уязвимость к урону: Огненный",
    "При убийстве восстановить 2 маны": "Сразив противника: восстановить 2 Маны",
    "+2 к урону, если здоровья меньше половины": "Урон +2, если Здоровья меньше половины",
  },
};

it.each(Object.entries(TYPED))("reads what a GM types in %s", (where, sentences) => {
  const speech = speechOf(...where.split(" "), ["Venom"]);
  expect(Object.keys(sentences).map((typed) => reworded(speech, typed))).toEqual(Object.values(sentences));
});

it.each([
  ["+10 to hit against goblins", "against goblins"],
  ["+10 Parry with swords on Sundays", "on Sundays"],
  ["Immune to boredom", "boredom"],
])("drops no word of “%s”", (typed, word) => {
  expect(reworded(speechOf("d100", "en"), typed)).toMatch(new RegExp(`^Refused: “[^”]*${word}”`));
});

it("takes a blow's harm to be for the opponent, and its healing for the bearer", () => {
  const written = (typed) => parseAbility(speechOf("d20", "en"), typed).written;
  expect(written("On a hit, 1d6 fire damage and heal 2")).toEqual({
    on: "hit",
    who: "other",
    do: [
      { damage: "1d6", kind: "fire" },
      { gain: "health", amount: 2, onSelf: true },
    ],
  });
  expect(written("On a hit, on self, deal damage: 1")).toEqual({ on: "hit", do: [{ damage: 1 }] });
  expect(written("On being hit, apply: Motivated").who).toBeUndefined();
  expect(written("At the start of a turn, target resists: Endurance, apply: Prone").who).toBeUndefined();
});
