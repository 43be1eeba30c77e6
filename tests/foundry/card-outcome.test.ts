import { describe, expect, it } from "vitest";

import { LONGEST_NARRATION, readCommand } from "../../src/engine/command.ts";
import { outcomeOf } from "../../src/engine/outcome.ts";
import { wordsOf } from "../../src/engine/outcome-wording.ts";
import { about, format, text } from "../../src/engine/text.ts";
import { LONGEST_PART, partsOf, toMarkup } from "../../src/foundry/apps/forum-post/markup.ts";
import { roundsOf } from "../../src/foundry/apps/forum-post/rounds.ts";
import { rowsOf } from "../../src/foundry/world/cards/headline.ts";
import { readRecord, writeRecord } from "../../src/foundry/world/exchange-record.ts";
import { readStep as d100 } from "../../src/rules/d100/outcome.ts";
import { readStep as d20 } from "../../src/rules/d20/outcome.ts";
import { strings } from "../support/reader.ts";

const step = (of, key, args = {}, rest = {}) => ({ text: about(key, { id: of }, args), of, ...rest });
const die = (faces, ...values) => ({ dice: { faces, values } });
const viewer = (language = "en", sees = ["Ann", "Orc", "Imp"]) => ({
  language,
  lookup: (key) => strings[language][key],
  mayRead: true,
  maySeeNumbers: (id) => sees.includes(id),
});
const command = { action: "attack", actor: "Ann", targets: ["Orc"] };
const rows = (readStep, steps, reader = viewer()) => rowsOf({ status: "done", command, steps }, { readStep }, reader);
const told = (...args) => rows(...args).map((row) => row.text);

const swing = (who, result) => step(who, `d100.step.${result}`, { test: text("d100.roll.attack") }, die(100, 31));
const hit = (location, damage) => [
  step("Ann", "d100.step.location", { location: text(`d100.location.${location}`) }),
  step("Ann", "d100.step.damage", {}, { ...die(10, 7), sum: { total: 4, terms: [{ label: "1d5", value: 4 }] } }),
  step("Orc", "d100.step.hurt", {}, { detail: text("d100.detail.protection", { damage }) }),
];
const detail = text("d100.detail.severity", { grade: text("d100.grade.heavy") });
const wounding = [
  swing("Ann", "passed"),
  ...hit("leftArm", 7),
  step("Orc", "d100.step.injury", { injury: "Gash" }, { detail }),
  { text: "The table's prose.", tone: "story" },
];

describe("a card's headline", () => {
  it("tells a wounding blow in one sentence", () => {
    expect(told(d100, wounding)).toEqual(["Ann hits the left arm, and Orc takes 7 damage and a heavy wound"]);
    expect(told(d100, wounding, viewer("ru"))).toEqual([
      "Ann попадает в левую руку, и Orc получает 7 урона и тяжёлую рану",
    ]);
  });

  it("keeps the damage, the grade and the dice of a fighter whose numbers are secret", () => {
    const [row] = rows(d100, wounding, viewer("en", []));
    expect(row).toMatchObject({ text: "Ann hits the left arm, and Orc suffers the injury “Gash”", dice: [] });
    const words = wordsOf(outcomeOf(command, wounding, d100));
    expect(words.map(({ word }) => format(word, viewer("en", [])))).toEqual(["Hit", "Gash"]);
    expect(words.map(({ word }) => format(word, viewer()))).toEqual(["−7", "Gash"]);
  });

  it("shows a d5 as half of its d10", () => {
    expect(rows(d100, wounding)[0].dice[1]).toMatchObject({
      face: 4,
      faces: 5,
      words: expect.stringContaining("(7 here)"),
    });
  });

  it("names no wound that was ignored", () => {
    expect(told(d100, [...wounding, step("Orc", "d100.step.ignores")])[0]).toMatch(/takes 7 damage$/);
  });

  it("gives a row to each hit of a flurry, and to a counterattack", () => {
    expect(told(d100, [swing("Ann", "passed"), ...hit("head", 2), ...hit("body", 3)])).toEqual([
      "Ann hits the head, and Orc takes 2 damage",
      "Ann hits the body, and Orc takes 3 damage",
    ]);
    const parried = [swing("Ann", "passed"), step("Orc", "d100.step.defends.parry"), swing("Orc", "failed")];
    expect(told(d100, parried)).toEqual(["Ann attacks, but Orc parries", "Orc misses"]);
  });

  it("gives a row to each target of an area, and shows an ability's own line", () => {
    const roll = (who) => step(who, "d20.log.roll", { label: "Roll" }, die(20, 9));
    const steps = [
      ...[roll("Ann"), roll("Orc"), step("Orc", "d20.log.defended.dodge")],
      ...[roll("Ann"), roll("Imp"), step("Imp", "d20.log.hit")],
      step("Imp", "d20.log.hurt", {}, { sum: { total: 5, terms: [] } }),
      step("Imp", "d20.log.state.dead"),
      { text: "The air smells of sulphur.", tone: "story" },
    ];
    expect(told(d20, steps)).toEqual([
      "Ann attacks, but Orc dodges",
      "Ann hits, and Imp takes 5 damage, then dies",
      "The air smells of sulphur.",
    ]);
  });
});

describe("the rest of a folded card", () => {
  const turnChange = (readStep, steps, reader = viewer()) =>
    rowsOf({ status: "done", command: { action: "nextTurn" }, steps }, { readStep }, reader);
  const roll = (who, label, face) => step(who, "d20.log.roll", { label }, die(20, face));

  it("hangs a blow's conditions on its sentence, and sets the names apart", () => {
    const [row, ...rest] = rows(d100, [...wounding, step("Orc", "d100.step.gains", { status: "Stunned" })]);
    expect([row.conditions, rest]).toEqual([["Stunned"], []]);
    expect(row.pieces.filter((_, index) => index % 2)).toEqual(["Ann", "Orc"]);
  });

  it("calls a counterattack one", () => {
    const parry = [swing("Ann", "passed"), step("Orc", "d100.step.defends.parry")];
    expect(told(d100, [...parry, step("Orc", "d100.step.counter"), swing("Orc", "failed")])[1]).toBe(
      "Counterattack: Orc misses",
    );
  });

  it("shows only the dice that broke a tie", () => {
    const tied = [roll("Ann", "Sword", 8), roll("Orc", "Dodge", 8), { text: text("d20.log.tie") }];
    const [row] = rows(d20, [...tied, roll("Ann", "Sword", 20), roll("Orc", "Dodge", 3), step("Orc", "d20.log.hit")]);
    expect(row.dice.map(({ face }) => face)).toEqual([20, 3]);
  });

  it("gives harm its cause, and leaves another fighter's die with that fighter", () => {
    const steps = [
      ...[roll("Orc", "Death save", 11), step("Orc", "d20.log.failed")],
      step("Ann", "d20.log.suffers", { effect: "Bleeding" }),
      step("Ann", "d20.log.hurt", {}, { sum: { total: 2, terms: [] } }),
    ];
    expect(turnChange(d20, steps).map((row) => [row.text, row.dice.map(({ face }) => face)])).toEqual([
      ["Bleeding: Ann takes 2 damage", []],
      ["Orc fails a test: Death save", [11]],
    ]);
  });

  it("lists initiative in one row, without the totals that are secret", () => {
    const label = text("d20.roll.initiative");
    const steps = [roll("Ann", label, 4), roll("Orc", label, 17), roll("Imp", label, 9)];
    const listed = (sees) => turnChange(d20, steps, viewer("en", sees)).map((row) => row.text.replace(/\s/g, " "));
    expect(listed(["Ann", "Imp"])).toEqual(["Initiative: Imp (9), Ann (4)"]);
    expect(listed([])).toEqual(["Initiative is rolled"]);
  });
});

describe("play by post", () => {
  it("keeps a narration as one line, and refuses one that is too long", () => {
    expect(readCommand({ action: "test", narration: " She\nleaps. " }).narration).toBe("She leaps.");
    expect(() => readCommand({ action: "test", narration: "x".repeat(LONGEST_NARRATION + 1) })).toThrow(/tooLong/);
  });

  it("cuts a turn change where the round begins, and keeps initiative in the first round", () => {
    const round = (n) => ({ text: text("turn.round", { round: n }) });
    const fight = [["initiative"], [round(1)], ["blow"], ["bleeds", round(2), "wakes"]].map((steps) => ({
      steps: steps.map((one) => (typeof one === "string" ? { text: one } : one)),
    }));
    const cut = roundsOf(fight).map(({ exchanges }) => exchanges.flatMap(({ steps }) => steps.map((one) => one.text)));
    expect(cut).toEqual([["initiative", "blow", "bleeds"], ["wakes"]]);
  });

  it("splits Markdown into parts that fit, lose no word and keep spoilers shut", () => {
    const lines = [{ text: "a_b ".repeat(1500) }, ...Array.from({ length: 90 }, () => ({ text: "a_b ".repeat(10) }))];
    const parts = partsOf(toMarkup([{ title: "T", lines: [], spoiler: { title: "W", lines } }], "markdown"));
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThanOrEqual(LONGEST_PART);
    expect(parts.join(" ").match(/a\\_b/g)).toHaveLength(2400);
    const hidden = parts.flatMap((part) => part.split("\n")).filter((line) => line.includes("a\\_b"));
    expect(hidden.filter((line) => !/^\|\|.+\|\|$/.test(line))).toEqual([]);
  });
});

it("reads back a packed record, and a plain one of format 1", () => {
  const body = { command, steps: [{ text: "Радомир 🗡" }], round: 2 };
  expect(readRecord(writeRecord(body))).toEqual(body);
  expect(readRecord(JSON.stringify(body))).toEqual(body);
});
