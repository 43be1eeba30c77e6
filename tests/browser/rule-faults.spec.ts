import { call, card, duel, expectStatus, standStill } from "./duel.ts";
import { expect, queueDice, sourceOf, test } from "./support/index.ts";

const CASES = {
  // An untrained dodge is Agility 25 − 20; a d20 dodge is its die and a REF of 0.
  d100: {
    modifier: 30,
    dodge: { die: 4, total: 5 },
    stance: ["defensiveStance", "turn", "guarding"],
    timed: { status: "disoriented", rounds: 1 },
  },
  d20: {
    modifier: 3,
    dodge: { die: 19, total: 19 },
    stance: ["totalDefence", "stance", "totalDefence"],
    timed: { status: "shock", turns: 1 },
  },
};

for (const [id, { modifier, dodge, stance, timed }] of Object.entries(CASES)) {
  test(`${id}: the attacker's modifier stays out of the defence, and effects end when they should @once`, async ({
    join,
  }) => {
    const gm = await join("gm");
    const fight = await duel(gm, id);
    await queueDice(gm, id === "d100" ? 60 : 15, dodge.die);
    const { exchange } = await call(gm, "submit", { ...fight.command(), modifier });
    await card(gm, exchange).locator("[data-option=dodge]").click();
    await expectStatus(gm, exchange, "done");
    const { steps } = await call(gm, "exchange", exchange);
    const totalOf = (name) => steps.find(({ of, dice }) => dice && of === fight.uuid(name)).sum.total;
    expect([totalOf("Orc"), totalOf("Ann")]).toEqual([id === "d100" ? 25 + 10 + modifier : 15 + modifier, dodge.total]);

    const [action, group, flag] = stance;
    const next = () => gm.evaluate(() => game.combat.nextTurn().then(() => true));
    const now = async () => [
      (await sourceOf(gm, fight.uuid("Ann"))).system[group][flag],
      await gm.evaluate(
        ([uuid, status]) => fromUuidSync(uuid).statuses.has(status),
        [fight.uuid("Imp"), `${id}-${timed.status}`],
      ),
    ];
    await next();
    await call(gm, "submit", { action: "setStatus", targets: [fight.uuid("Imp")], options: timed });
    await call(gm, "submit", { action, actor: fight.uuid("Ann") });
    if ((await gm.evaluate(() => game.combat.combatant.name)) === "Ann") await next();
    // Imp's one turn, then Orc's, then the start of Ann's own.
    for (const expected of [
      [true, true],
      [true, false],
      [false, false],
    ]) {
      expect(await now()).toEqual(expected);
      await next();
    }
  });
}

const ROW = { from: 1, to: 20, name: "House injury" };
const TABLES = {
  d100: { type: "d100WoundTable", system: { damageKind: "cutting", location: "body", rows: [{ ...ROW, to: null }] } },
  d20: { type: "d20InjuryTable", system: { kind: "lasting", rows: [ROW] } },
};

for (const [id, table] of Object.entries(TABLES)) {
  test(`${id}: a table added to the world under a paused exchange is the one that it uses @once`, async ({ join }) => {
    const gm = await join("gm");
    const fight = await duel(gm, id);
    if (id === "d20") {
      await call(gm, "submit", {
        action: "setGauge",
        targets: [fight.uuid("Ann")],
        options: { gauge: "health", value: 5 },
      });
      const orders = [{ topic: "zeroHealth", order: "maim" }];
      await gm.evaluate(
        ([uuid, orders]) =>
          fromUuidSync(uuid)
            .update({ system: { orders } })
            .then(() => true),
        [fight.uuid("Orc"), orders],
      );
    }
    const exchange = await fight.swing();
    await gm.evaluate((table) => Item.create({ name: "House table", ...table }).then(() => true), table);
    await standStill(gm, exchange);
    await expect(card(gm, exchange)).toContainText(ROW.name);
  });
}
