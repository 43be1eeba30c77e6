import { describe, expect, it } from "vitest";

import { layOut, search } from "../../src/foundry/apps/palette/layout.ts";

const reader = { language: "ru", lookup: (key) => key };
const offer = (id, { group = "melee", attack = false, weapon, ...rest } = {}) => ({
  action: { id, group, attack },
  command: { action: id, options: weapon ? { weapon } : {} },
  name: id,
  rule: "",
  group,
  variant: weapon,
  limits: [],
  params: [],
  ...rest,
});
const keys = (rows) => rows.map(({ key }) => key);

describe("the palette's layout", () => {
  it("brings forward the first attack of each weapon at hand, and keeps End turn apart", () => {
    const { main, groups, endTurn } = layOut(
      [
        offer("strike", { attack: true, weapon: "sword" }),
        offer("strike", { attack: true, weapon: "knife", limits: ["Draw it first."] }),
        offer("strike", { attack: true, weapon: "fist" }),
        offer("flurry", { attack: true, weapon: "sword" }),
        offer("shoot", { attack: true, weapon: "bow", group: "ranged" }),
        offer("endTurn", { group: "turn" }),
      ],
      { ready: ["bow", "sword"] },
      reader,
    );
    expect(keys(main)).toEqual(["strike:sword", "shoot:bow"]);
    expect(groups.map(({ id }) => id)).toEqual(["melee", "ranged"]);
    expect(endTurn.key).toBe("endTurn");
  });

  it("keeps a weapon in hand that is out of range before a stowed one that would reach", () => {
    const offers = [
      offer("strike", { attack: true, weapon: "sword", limits: ["Too far."] }),
      offer("shoot", { attack: true, weapon: "bow" }),
      offer("breakFree"),
    ];
    expect(keys(layOut(offers, { ready: ["sword"] }, reader).main)).toEqual(["strike:sword"]);
    expect(keys(layOut(offers, { ready: ["sword"], likely: ["breakFree"] }, reader).main)).toEqual([
      "breakFree",
      "strike:sword",
    ]);
  });

  it("puts what is allowed first, and gives the reason for the rest", () => {
    const offers = [
      offer("bash", { refusal: "No shield." }),
      offer("charge", { limits: ["No action left."] }),
      offer("feint", { refusal: "Choose a target.", needsTarget: true }),
    ];
    const [group] = layOut(offers, {}, reader).groups;
    expect(group.allowed).toBe(1);
    expect(group.rows.map(({ key, availability, reason }) => [key, availability, reason])).toEqual([
      ["feint", "allowed", ""],
      ["charge", "limited", "No action left."],
      ["bash", "refused", "No shield."],
    ]);
  });

  it("names a technique's weapon, and lists those of a stowed weapon last", () => {
    const using = (id) => [{ param: { name: "weapon", kind: "pick" }, value: id, options: [{ id, label: id }] }];
    const offers = [offer("stab", { params: using("knife") }), offer("cleave", { params: using("axe") })];
    const [{ rows }] = layOut(offers, { ready: ["axe"], stowed: ["knife"] }, reader).groups;
    expect(rows).toMatchObject([
      { key: "cleave", weapon: "axe", stowed: false },
      { key: "stab", weapon: "knife", stowed: true },
    ]);
  });

  it("heads a spell with its own name, and still finds it by its action's", () => {
    const layout = layOut([offer("cast", { variant: "Lull" })], { describe: () => "Sleep" }, reader);
    expect(layout.groups[0].rows).toMatchObject([{ title: "Lull", variant: "", rule: "Sleep" }]);
    for (const query of ["cast", "lull", "sleep"]) expect(keys(search(layout, query))).toEqual(["cast"]);
  });

  it("searches names before rules, whatever the case and with е for ё", () => {
    const layout = layOut([offer("Финт", { rule: "Обманный приём." }), offer("Приём щитом"), offer("Бег")], {}, reader);
    expect(keys(search(layout, "ПРИЕМ"))).toEqual(["Приём щитом", "Финт"]);
    expect(keys(search(layout, "щит прием"))).toEqual(["Приём щитом"]);
  });
});
