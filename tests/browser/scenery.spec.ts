/** What the rules read from a scene: walls, cover, regions, light and facing. */
import { call, exchangesOf } from "./duel.ts";
import { choose, d100Foe, d100Hero, d20Foe, d20Hero, lastCard, stateOf } from "./fighting.ts";
import { createFight, dragToken, expect, openTab, queueDice, test } from "./support/index.ts";

const RULES = {
  d100: {
    hero: d100Hero,
    foe: d100Foe,
    shot: "quickShot",
    bow: { type: "d100Weapon", system: { kind: "bow", damage: "1d10", range: 30, twoHanded: true, hand: "right" } },
  },
  d20: {
    hero: d20Hero,
    foe: d20Foe,
    shot: "shoot",
    bow: { type: "d20Weapon", system: { kind: "ranged", size: "medium", held: "both", twoHanded: true } },
  },
};

const BURNS = {
  d100: "On entering the zone or aura: take 2 Pain",
  d20: "On entering the zone or aura: lose 2 Health",
};

/** Ann has a bow and the first turn. The orc stands 8 m to the east, and is asked how it defends itself. */
async function range(gm, id, scene = {}, { items = [], orc = {} } = {}) {
  const { hero, foe, shot, bow } = RULES[id];
  const ann = hero({ at: [2, 4], initiative: 20, items: [{ name: "Bow", ...bow }, ...items] });
  const { Ann, Orc } = await createFight(gm, [ann, foe({ at: [10, 4], initiative: 10, ...orc })], { scene });
  await gm.evaluate(() => game.combat.startCombat().then(() => true));
  const command = { action: shot, actor: Ann.uuid, targets: [Orc.uuid] };
  return {
    Ann,
    Orc,
    async shoot(...dice) {
      await queueDice(gm, ...dice);
      const reply = await call(gm, "submit", command);
      expect(reply).toMatchObject({ ok: true });
      return reply.exchange;
    },
    async canShoot(page = gm) {
      const { refusal, limits } = (await call(page, "actions", Ann.uuid, [Orc.uuid])).find(
        (row) => row.action === shot,
      );
      return refusal === null && limits.length === 0;
    },
  };
}

/** What Ann's d100 shot needs: 50 in the open by day. The shot misses and is undone. */
async function needed(gm, fight) {
  const exchange = await fight.shoot(100);
  const { steps } = await call(gm, "exchange", exchange);
  await call(gm, "undo", exchange);
  return steps.find(({ sum }) => sum).sum.total;
}

const line = (x, more = {}) => ({ c: [x, 0, x, 1000], ...more });
const strip = (name, x, width, behaviors = []) => ({
  name,
  shapes: [{ type: "rectangle", x, y: 0, width, height: 1000 }],
  behaviors,
});

/** Changes the scene's first document of a kind, as Foundry's own window for it would. */
const edit = (gm, kind, changes) =>
  gm.evaluate(async ([kind, changes]) => void (await canvas.scene[kind].contents[0].update(changes)), [kind, changes]);

const hidePalette = (page) => page.addStyleTag({ content: ".dw-palette { display: none !important }" });
const columnOf = (page, name) => page.evaluate((name) => canvas.scene.tokens.getName(name)._source.x / 100, name);

async function openZone(gm, id) {
  await gm.locator("#board .region").first().dispatchEvent("dblclick");
  await gm.getByRole("button", { name: `+ Zone (${id})` }).click();
  return gm.locator(".application", { has: gm.locator("[name=working]") });
}

async function correctCover(gm, size) {
  await lastCard(gm).getByRole("button", { name: "Correct" }).click();
  await gm.locator('.dw-correction [name^="ruling:cover:"]').selectOption(size);
  await gm.getByRole("button", { name: "Work it out again" }).click();
  await expect(gm.locator(".dw-correction")).toBeHidden();
}

async function markAsLow(gm, protection) {
  await gm.locator("#board .wall").dispatchEvent("dblclick");
  await gm.getByLabel("Cover", { exact: true }).selectOption({ label: "A low wall: half cover" });
  await expect(gm.getByLabel("Sight", { exact: true })).toHaveValue("0");
  await gm.getByLabel("The cover’s protection").fill(String(protection));
  await gm.getByRole("button", { name: "Save" }).click();
  await expect(gm.locator("#board .wall.invisible")).toHaveCount(1);
}

for (const id of ["d100", "d20"]) {
  test(`${id}: a wall stops a shot by its kind, and a player opens a door`, async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player")];
    const fight = await range(gm, id, { walls: [line(600)] });
    const marked = (marks) => ({ flags: { "doomed-world": { shots: "auto", cover: "none", ...marks } } });
    const window = { sight: 30, threshold: { sight: 1 } };
    const kinds = [
      ["stone", {}, false],
      ["a fence", { sight: 0 }, true],
      ["glass", { sight: 0, ...marked({ shots: "stopped" }) }, false],
      ["one edge of a thicket", { sight: 10 }, true],
      ["a window far off", window, false],
      ["a window at hand", { ...window, ...line(300) }, true],
      ["a glazed window at hand", { ...window, ...line(300), ...marked({ shots: "stopped" }) }, false],
      ["one-way, from the open side", { dir: 1 }, true],
      ["one-way, from the closed side", { dir: 2 }, false],
      ["stone with marks that make no sense", marked({ shots: 7, cover: "<b>", protection: -1 }), false],
      ["a closed door", { door: 1 }, false],
    ];
    for (const [name, wall, passes] of kinds) {
      await edit(gm, "walls", { ...line(600), sight: 20, dir: 0, ...marked({}), ...wall });
      expect(await fight.canShoot(), name).toBe(passes);
    }
    await hidePalette(player);
    await player.getByRole("button", { name: "Door" }).click();
    for (const page of [gm, player]) await expect.poll(() => fight.canShoot(page)).toBe(true);
  });

  test(`${id}: a region costs what Foundry says and burns as the GM wrote, and undo takes both back`, async ({
    join,
  }) => {
    const [gm, player] = [await join("gm"), await join("player")];
    const slow = { type: "modifyMovementCost", system: { difficulties: { walk: 2 } } };
    await range(gm, id, { regions: [strip("Embers", 300, 100, [slow])] });
    for (const page of [gm, player]) await hidePalette(page);
    const zone = await openZone(gm, id);
    await zone.getByRole("button", { name: "Add an ability" }).click();
    const editor = gm.locator(".dw-ability-editor");
    const gauge = id === "d100" ? "pain" : "health";
    await editor.locator("[name=sentence]").fill(BURNS[id]);
    await editor.locator("[name=sentence]").press("Tab");
    await editor.getByRole("button", { name: "Save" }).click();
    await expect(zone.locator(".dw-abilities")).toContainText(BURNS[id]);

    const before = await stateOf(gm, "Ann");
    await dragToken(player, "Ann", 2, 0);
    await expect.poll(() => columnOf(gm, "Ann")).toBe(4);
    // One metre at double cost, and one beyond it.
    await expect(lastCard(player)).toContainText("3 m");
    await expect(lastCard(player)).toContainText("Embers");
    expect((await stateOf(gm, "Ann"))[gauge].value).toBe(id === "d100" ? 2 : 28);

    await call(gm, "undo", (await exchangesOf(gm, "move"))[0].id);
    await expect.poll(() => columnOf(player, "Ann")).toBe(2);
    expect(await stateOf(gm, "Ann")).toEqual(before);
  });

  test(`${id}: a torch lights its token for everyone, and undo puts it out`, async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player")];
    const torch = { name: "Torch", type: `${id}Gear`, system: { glow: 6 } };
    const scene = { environment: { darknessLevel: 0.8 }, grid: { distance: 5, units: "ft" } };
    const { Ann, Orc } = await range(gm, id, scene, { items: [torch], orc: { items: [torch] } });
    const radii = ({ tokenId }) =>
      player.evaluate((id) => {
        const { light, _source } = canvas.scene.tokens.get(id);
        return [light.bright, light.dim, _source.light.dim];
      }, tokenId);
    // Ann's token is linked, and the orc's is not.
    for (const bearer of [Ann, Orc]) {
      const { exchange } = await call(gm, "submit", { action: "toggleLight", actor: bearer.uuid });
      await expect.poll(() => radii(bearer)).toEqual([20, 40, 0]);
      await expect(player.locator(`[data-light-of="${bearer.tokenId}"]`)).toHaveCount(1);
      await call(gm, "undo", exchange);
      await expect.poll(() => radii(bearer)).toEqual([0, 0, 0]);
      await expect(player.locator("[data-light-of]")).toHaveCount(0);
      await gm.evaluate(() => game.combat.nextTurn().then(() => true));
    }
  });
}

test("d100: a wall marked as low protects, the card names it, and the GM overrules it", async ({ join }) => {
  const gm = await join("gm");
  const orders = [{ topic: "defence", order: "none" }];
  const fight = await range(gm, "d100", { walls: [line(1000)] }, { orc: { system: { class: "elite", orders } } });
  await hidePalette(gm);
  await markAsLow(gm, 3);
  const before = await stateOf(gm, "Orc");
  // 59 is the left leg: 5 on the die and a Strength bonus of 4, less the leg's own 3 and the wall's 3.
  const exchange = await fight.shoot(5, 59, 5);
  await expect(lastCard(gm)).toContainText("Orc: behind half cover");
  expect((await stateOf(gm, "Orc")).pain.value).toBe(3);
  await correctCover(gm, "none");
  await expect(lastCard(gm)).not.toContainText("behind half cover");
  expect((await stateOf(gm, "Orc")).pain.value).toBe(6);
  await call(gm, "undo", exchange);
  expect(await stateOf(gm, "Orc")).toEqual(before);
});

test("d20: a wall marked as low allows a dive, the card names it, and the GM overrules it", async ({ join }) => {
  const gm = await join("gm");
  const orders = [{ topic: "defence", order: "ask" }];
  const fight = await range(gm, "d20", { walls: [line(1000)] }, { orc: { system: { orders } } });
  await hidePalette(gm);
  await markAsLow(gm, 0);
  const exchange = await fight.shoot(12, 18);
  await choose(gm, "dive");
  await expect(lastCard(gm)).toHaveAttribute("data-status", "done");
  await expect(lastCard(gm)).toContainText("Orc: behind half cover");
  expect((await stateOf(gm, "Orc")).health.value).toBe(30);
  await correctCover(gm, "none");
  await expect.poll(async () => (await stateOf(gm, "Orc")).health.value).toBe(20);
  await call(gm, "undo", exchange);
  expect((await stateOf(gm, "Orc")).health.value).toBe(30);
});

test("d100: a zone gives fog, light and ground, until it is switched off", async ({ join }) => {
  const gm = await join("gm");
  const fight = await range(gm, "d100", { regions: [strip("Marsh", 100, 1100)] });
  await hidePalette(gm);
  const zone = await openZone(gm, "d100");
  const settings = [
    ["fog", "Yes", 30],
    ["difficultGround", "Yes", 10],
    ["fog", "No", 30],
  ];
  for (const [name, label, total] of settings) {
    await zone.locator(`select[name="system.surroundings.${name}"]`).selectOption({ label });
    await expect.poll(() => needed(gm, fight), name).toBe(total);
  }
  await zone.locator('select[name="system.surroundings.light"]').selectOption("dusk");
  await expect.poll(() => needed(gm, fight)).toBe(20);
  await zone.getByLabel("The zone is in effect").uncheck();
  await expect.poll(() => needed(gm, fight)).toBe(50);
});

test("d100: the scene's darkness and lights give the light on the target", async ({ join }) => {
  const gm = await join("gm");
  const lamp = { x: 1150, y: 450, hidden: true, config: { bright: 2, dim: 4 } };
  const fight = await range(gm, "d100", { lights: [lamp], walls: [line(1100, { door: 1, ds: 1 })] });
  const steps = [
    [
      "night",
      () => gm.evaluate(async () => void (await canvas.scene.update({ "environment.darknessLevel": 0.8 }))),
      20,
    ],
    ["bright light", () => edit(gm, "lights", { hidden: false }), 50],
    ["dim light", () => edit(gm, "lights", { x: 1350 }), 40],
    ["a door shut on it", () => edit(gm, "walls", { ds: 0 }), 20],
    ["a light set on Ann's token", () => edit(gm, "tokens", { light: { bright: 9 } }), 50],
  ];
  for (const [name, change, total] of steps) {
    await change();
    expect(await needed(gm, fight), name).toBe(total);
  }
});

test("a token's rotation is its facing only once the GM switches that on", async ({ join }) => {
  const gm = await join("gm");
  const axe = { name: "Axe", type: "d20Weapon", system: { size: "medium", held: "right", techniques: ["cleave"] } };
  const { Ann, Orc } = await createFight(gm, [d20Hero({ items: [axe] }), d20Foe()], { combat: false });
  const canCleave = async () => {
    const { refusal, limits } = (await call(gm, "actions", Ann.uuid, [Orc.uuid])).find(
      (row) => row.action === "cleave",
    );
    return refusal === null && limits.length === 0;
  };
  expect(await canCleave()).toBe(true);
  await gm.evaluate(async () => void (await game.settings.set("doomed-world", "facing", true)));
  // The orc stands to the east. An unturned token looks south, and turns clockwise.
  for (const rotation of [0, 90, 180, 270]) {
    await edit(gm, "tokens", { rotation });
    expect(await canCleave(), String(rotation)).toBe(rotation === 270);
  }
});

test("the simulator fights on the scene's map", async ({ join }) => {
  const gm = await join("gm");
  await range(gm, "d100", { walls: [line(600, { door: 1 })] });
  await (await openTab(gm, "combat")).getByRole("button", { name: "Simulate this fight" }).click();
  const simulator = gm.locator(".dw-simulator");
  const wins = simulator.locator(".dw-simulator-wins");
  await expect(wins).toContainText(/The allies win\s*0%/);
  await expect(wins).toContainText(/The enemies win\s*0%/);
  await edit(gm, "walls", { ds: 1 });
  await expect(simulator).toHaveAttribute("data-state", "done", { timeout: 90_000 });
  await simulator.locator("[data-action=run]").click();
  await expect(wins).toContainText(/The allies win\s*[1-9]/);
});
