import fc from "fast-check";
import { expect, it } from "vitest";

import { readAbility } from "../../src/engine/abilities/compile.ts";
import { Speech } from "../../src/engine/abilities/phrases.ts";
import { printAbility } from "../../src/engine/abilities/print.ts";
import { afterStep, draftOf, readTyped } from "../../src/foundry/apps/ability-editor/draft.ts";
import { formOf } from "../../src/foundry/apps/ability-editor/form.ts";
import { anyAbility } from "../engine/abilities/arbitrary.ts";
import { vocabulary } from "../engine/abilities/toy.ts";
import { say, strings } from "../support/reader.ts";

const lookup = (key) => (key.startsWith("toy.") ? key.split(".")[2] : (strings.en[key] ?? expect.unreachable(key)));
const venom = { type: "toyCondition", name: "Venom", system: { key: "venom" } };
const speech = new Speech(vocabulary, { language: "en", lookup }, [venom]);

function controlsOf(draft) {
  const { starts, sections } = formOf(speech, draft);
  const inClause = ({ pieces, details = [], more }) => [
    ...pieces,
    ...details.flatMap(inClause),
    ...(more ? [more] : []),
  ];
  const inSections = sections.flatMap(({ clauses, add }) => [...clauses.flatMap(inClause), ...(add ? [add] : [])]);
  return [{ name: "start", choices: starts.flatMap(({ choices }) => choices) }, ...inSections];
}

const control = (draft, name) => controlsOf(draft).find((one) => one.name === name);
const offered = (draft, name) => control(draft, name).choices.map(({ label }) => label);
const choose = (draft, name, label) =>
  afterStep(draft, JSON.parse(control(draft, name).choices.find((one) => one.label === label).step));
const type = (draft, name, typed) =>
  afterStep(draft, { path: name.split("."), value: readTyped(speech, JSON.parse(control(draft, name).slot), typed) });

it("builds a poisoned blade from its menus", () => {
  let draft = choose(undefined, "start", "On a hit");
  draft = choose(draft, "add.when", "damage: …+");
  draft = choose(draft, "add.how", "target resists: …");
  draft = type(choose(draft, "written.resist.trait.0", "toughness"), "written.resist.add", "−10");
  draft = choose(choose(draft, "add.do", "apply: …"), "written.do.0.apply.0", "Venom");
  draft = type(choose(draft, "written.do.0.more", "… turns"), "written.do.0.turns", "3");
  expect(draft.written).toEqual({
    on: "hit",
    when: [{ dealt: 1 }],
    who: "other",
    resist: { trait: "toughness", add: -10 },
    do: [{ apply: "venom", turns: 3 }],
  });
});

it("offers only what fits the event", () => {
  const [rolled, turn] = ["After a roll", "At the start of a turn"].map((event) => choose(undefined, "start", event));
  expect(offered(rolled, "add.do")).toContain("reroll");
  expect(offered(turn, "add.do")).not.toContain("reroll");
  expect(offered(turn, "who")).not.toContain("on the target");
});

it("names the nearest word when a box cannot be read", () => {
  const draft = choose(undefined, "start", "Damage");
  expect(type(draft, "written.add", "2 × degrees").written.add).toEqual({ of: "degrees", times: 2 });
  expect(() => type(draft, "written.add", "degres")).toThrow(
    expect.toSatisfy(({ reason }) => say(reason) === "“degres” is not understood; did you mean “degrees”?"),
  );
});

it("leaves any ability as it was when each control is set to what it shows", () => {
  const property = fc.property(anyAbility(vocabulary, ["venom"]), ({ list, written }) => {
    fc.pre(readAbility(vocabulary, list, written).ability !== undefined);
    const draft = draftOf(list, written);
    for (const { name, kind, choices, value, slot } of controlsOf(draft).slice(1)) {
      const chosen = choices?.find(({ on }) => on);
      if (!chosen && (kind !== "input" || JSON.parse(slot).kind === "text")) continue;
      const next = chosen ? afterStep(draft, JSON.parse(chosen.step)) : type(draft, name, value);
      expect(printAbility(speech, list, next.written), name).toBe(printAbility(speech, list, written));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
