import { call, exchangesOf, expectStatus } from "./duel.ts";
import { d100Foe, d100Hero, d20Foe, d20Hero, dialog, sitDown, stateOf, turnOf, use } from "./fighting.ts";
import { aiming, boundsOf, drawing, pointAt } from "./map-display.ts";
import { expect, queueDice, test } from "./support/index.ts";

const SHAPES = { circle: 2, cone: 6, line: 6 };
const spells = (type, system) =>
  Object.entries(SHAPES).map(([areaShape, area]) => ({
    name: areaShape,
    type,
    system: { ...system, area, areaShape },
  }));

const RULES = {
  d100: {
    caster: d100Hero({
      system: { attributes: { will: 40 } },
      items: spells("d100Spell", { cost: 0, range: 10, damage: "1d10+5" }),
    }),
    foe: d100Foe,
    dice: [10],
    gauge: "pain",
  },
  d20: {
    caster: d20Hero({ items: spells("d20Spell", { mana: 0, range: 10 }) }),
    foe: (rest) => d20Foe({ system: { orders: [{ topic: "defence", order: "none" }] }, ...rest }),
    dice: [15, 15, 15],
    gauge: "health",
  },
};

const FOES = { Orc: [7, 4], Imp: [8, 5], Lurker: [8, 4], Rat: [9, 4] };

/** A wall runs down the map between the Lurker, who is hidden, and the Rat. */
async function sitAtWall(harness, hero, foe) {
  const foes = Object.entries(FOES).map(([name, at]) => foe({ name, at, token: { hidden: name === "Lurker" } }));
  const table = await sitDown(harness, [{ ...hero, at: [4, 4] }, ...foes]);
  await table.gm.evaluate(() =>
    canvas.scene.createEmbeddedDocuments("Wall", [{ c: [900, 0, 900, 1000] }]).then(() => 1),
  );
  await harness.network.quiet();
  await turnOf(table.player, "Ann");
  return table;
}

const caught = (page) => aiming(page).locator(".dw-aim-caught");

for (const [id, { caster, foe, dice, gauge }] of Object.entries(RULES)) {
  test(`${id}: each shape is previewed, cut by a wall, and catches whom it showed`, async ({ harness }) => {
    const { gm, player } = await sitAtWall(harness, caster, foe);
    const gauges = () => Promise.all(Object.keys(FOES).map(async (name) => (await stateOf(gm, name))[gauge].value));
    const before = await gauges();

    // The cone's 60° reach 4.5 m to the wall from the middle of Ann's space, and the line is 1 m wide.
    const previews = {
      cone: [/Orc, Imp/, { left: 450, right: 900, top: 190, bottom: 710 }, 2],
      line: [/: Orc\.?$/, { left: 450, right: 900, top: 400, bottom: 500 }, 1],
      circle: [/Orc, Imp/, { left: 550, right: 900, top: 250, bottom: 650 }, 2],
    };
    for (const [shape, [names, bounds, rings]] of Object.entries(previews)) {
      await use(player, shape);
      await expect(aiming(player).locator(".window-title")).toContainText(shape);
      await pointAt(player, "Orc");
      await expect(caught(player)).toHaveText(names);
      await expect(aiming(player)).not.toContainText(/Lurker|Rat/);
      await expect.poll(() => boundsOf(player, "aim"), shape).toEqual(bounds);
      await expect(drawing(player, "aim").locator("circle")).toHaveCount(rings);
      if (shape === "circle") break;
      await player.keyboard.press("Escape");
      await expect(drawing(player, "aim")).toHaveCount(0);
    }
    await expect(drawing(gm, "aim")).toHaveCount(0);
    const casts = () => exchangesOf(gm, id === "d100" ? "castSpell" : "cast");
    expect(await casts()).toEqual([]);

    await queueDice(gm, ...dice);
    await player.mouse.down();
    await player.mouse.up();
    await expect.poll(casts).toMatchObject([{ status: "done", command: { aim: { x: 7.5, y: 4.5 } } }]);
    await expect(drawing(player, "aim")).toHaveCount(0);
    // The preview did not give the Lurker away, but the blast finds it.
    expect((await gauges()).map((value, index) => value !== before[index])).toEqual([true, true, true, false]);

    await call(gm, "undo", (await casts())[0].id);
    await expect.poll(gauges).toEqual(before);
  });
}

test("an area is aimed with keys, is refused behind a wall, and can give way to named targets", async ({ harness }) => {
  const { gm, player } = await sitAtWall(harness, RULES.d20.caster, RULES.d20.foe);
  await gm.evaluate(() => game.settings.set("doomed-world", "limits", "strict").then(() => true));
  await use(player, "circle");
  await expect(caught(player)).toContainText("Orc");
  for (let n = 0; n < 3; n++) await player.keyboard.press("ArrowRight");
  await expect(caught(player)).toHaveText(/: Rat\.?$/);
  await expect(aiming(player).locator("[type=submit]")).toHaveAttribute("aria-disabled", "true");
  await player.keyboard.press("Enter");
  await harness.network.quiet();
  expect(await exchangesOf(gm, "cast")).toEqual([]);
  expect(await exchangesOf(gm, "move")).toEqual([]);

  await aiming(player).locator("[name=byTargets]").click();
  await expect(dialog(player)).toContainText("Orc");
  await expect(drawing(player, "aim")).toHaveCount(0);
  await player.keyboard.press("Escape");

  await use(player, "line");
  await aiming(player).waitFor();
  await pointAt(player, "Ann", 1, 2);
  await expect(caught(player)).toHaveText("Nobody in sight is in the area.");
  await player.mouse.down({ button: "right" });
  await player.mouse.up({ button: "right" });
  await expect(aiming(player)).toHaveCount(0);

  await use(player, "line");
  await expect(caught(player)).toContainText("Orc");
  await queueDice(gm, 15, 15);
  await player.keyboard.press("Enter");
  await expect.poll(() => exchangesOf(gm, "cast")).toMatchObject([{ command: { aim: { bearing: 90 } } }]);
});

const bow = { name: "Bow", type: "d100Weapon", system: { kind: "bow", range: 30, hand: "right" } };

test("overwatch is aimed, and its arc stays for everyone until it is undone", async ({ harness }) => {
  const { gm, player } = await sitAtWall(harness, d100Hero({ items: [bow] }), d100Foe);
  await use(player, "Overwatch");
  await expect(caught(player)).toContainText("Orc");
  await pointAt(player, "Ann", 2, 2);
  await expect(caught(player)).not.toContainText("Orc");
  const aimed = await boundsOf(player, "aim");
  await player.mouse.down();
  await player.mouse.up();
  await dialog(player).locator("[type=submit]").click();

  for (const page of [gm, player]) await expect.poll(() => boundsOf(page, "arcs")).toEqual(aimed);
  expect(aimed).toMatchObject({ left: 450, top: 450 });
  expect((await stateOf(gm, "Ann")).overwatch).toMatchObject({ bearing: 135 });
  await player.reload();
  await expect.poll(() => boundsOf(player, "arcs")).toEqual(aimed);

  const [watch] = await exchangesOf(gm, "overwatch");
  await call(gm, "undo", watch.id);
  for (const page of [gm, player]) await expect(drawing(page, "arcs")).toHaveCount(0);
});

test("a player is not shown the arc of an unseen, private or hidden watcher", async ({ harness }) => {
  const watchers = { Open: {}, Unseen: { unseen: true }, Private: {}, Hidden: {} };
  const foes = Object.keys(watchers).map((name, row) =>
    d100Foe({ name, at: [9, row], items: [bow], token: { hidden: name === "Hidden" } }),
  );
  const { gm, player, placed } = await sitDown(harness, [...foes, d100Hero({ at: [4, 4] })]);
  for (const [name, options] of Object.entries(watchers)) {
    const command = { action: "overwatch", actor: placed[name].uuid, aim: { bearing: 90 }, options };
    const { exchange } = await call(gm, "submit", command, { mode: name === "Private" ? "gm" : "public" });
    await expectStatus(gm, exchange, "done");
  }
  await expect(drawing(gm, "arcs").locator("polygon")).toHaveCount(4);
  await turnOf(player, "Ann");
  await harness.network.quiet();
  await expect(drawing(player, "arcs").locator("polygon")).toHaveCount(1);
});
