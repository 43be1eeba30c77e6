/** Actors, items and Active Effects as a macro or a module meets them. */
import { createFight, expect, openTab, queueDice, test, userId } from "./support/index.ts";

/** Gives the page `effect(parent, key, value, more)`, which adds to the key on either generation. */
const teachEffects = (page) =>
  page.evaluate(() => {
    globalThis.effect = async (parent, key, value, { phase = "initial", ...more } = {}) => {
      const change = { key, value: String(value) };
      const changes =
        game.release.generation < 14
          ? { changes: [{ ...change, mode: 2 }] }
          : { system: { changes: [{ ...change, type: "add", phase }] } };
      return (await parent.createEmbeddedDocuments("ActiveEffect", [{ name: key, ...changes, ...more }]))[0];
    };
  });

test("effects move a gauge's maximum and never its value, and rest with their item", async ({ join }) => {
  const gm = await join("gm");
  await teachEffects(gm);
  const seen = await gm.evaluate(async () => {
    const ann = await Actor.create({ name: "Ann", type: "d20Character" });
    const health = [];
    const look = () => health.push(`${ann.system.health.value}/${ann.system.health.max}`);
    for (const phase of ["initial", "final"]) {
      const endless = await effect(ann, "system.health.value", 10, { phase });
      await ann.applyDamage(5);
      look();
      await endless.delete();
      const vigour = await effect(ann, "system.health.max", 10, { phase });
      await game.system.api.submit({ action: "heal", targets: [ann.uuid], options: { amount: 50 } });
      look();
      await vigour.delete();
      look();
    }
    const { exchange } = await ann.applyDamage(5);
    look();
    await game.system.api.undo(exchange);
    await effect(ann, "system.health.base", -10);
    look();
    await ann.sheet.render({ force: true });

    const bob = await Actor.create({
      name: "Bob",
      type: "d100Character",
      items: [{ name: "Mail", type: "d100Armour" }],
    });
    const [mail] = bob.items;
    await effect(mail, "system.attributes.strength", 10);
    await effect(mail, "system.fatigue.max", 3);
    const worn = [bob.system.attributes.strength, bob.system.derived.bonus.strength, bob.system.fatigue.max];
    await mail.use();
    return {
      health,
      worn,
      off: [bob.system.attributes.strength, bob.system.derived.bonus.strength, bob.system.fatigue.max],
    };
  });
  const round = ["25/30", "40/40", "30/30"];
  expect(seen).toEqual({ health: [...round, ...round, "25/30", "20/20"], worn: [35, 3, 7], off: [25, 2, 4] });
  await expect(gm.locator("[data-gauge=health]")).toHaveValue("20");
  await expect(gm.locator(".notification", { hasText: "use system.health.max" }).first()).toBeVisible();
});

test("a GM's effect with a status stays on the sheet and is no condition; a new character sees", async ({ join }) => {
  const gm = await join("gm");
  const seen = await gm.evaluate(async () => {
    const items = ["Mail", "Plate"].map((name) => ({ name, type: "d20Armour", system: { worn: true } }));
    const ann = await Actor.create({
      name: "Ann",
      type: "d20Character",
      items,
      prototypeToken: { sight: { range: 9 } },
    });
    await ann.createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", statuses: ["d20-prone"] }]);
    const toggled = [await ann.toggleStatusEffect("d20-prone"), ann.system.effects.map(({ id }) => id)];
    await ann.sheet.render({ force: true });
    const others = await Actor.createDocuments([
      { name: "Blind", type: "d100Character", prototypeToken: { sight: { enabled: false } } },
      { name: "Orc", type: "d100Npc" },
    ]);
    return { toggled, sight: [ann, ...others].map(({ prototypeToken }) => prototypeToken.sight.enabled) };
  });
  expect(seen).toEqual({ toggled: [true, ["prone"]], sight: [true, false, false] });
  await expect(gm.locator(".dw-actor [data-effect]")).toHaveText([/Curse.*only an icon/s]);
  await expect(gm.locator(".dw-actor .dw-warnings")).toBeVisible();
});

test("a macro rolls, hurts, rests and uses items, and is told what it got wrong @once", async ({ join }) => {
  const gm = await join("gm");
  const sword = { name: "Sword", type: "d100Weapon", system: { damage: "1d10+3" } };
  const system = { attributes: { strength: 47, agility: 35 }, skills: { dodge: "trained" } };
  const fighters = [
    { name: "Ann", type: "d100Character", system, items: [sword], owner: "player" },
    { name: "Orc", type: "d100Npc" },
  ];
  const { Orc } = await createFight(gm, fighters, { combat: false });
  await queueDice(gm, 6, 50, 50);
  const seen = await gm.evaluate(async (orc) => {
    const { api } = game.system;
    const ann = game.actors.getName("Ann");
    const [sword] = ann.items;
    const commandOf = async (reply) => api.exchange((await reply).exchange).command;
    const roll = await new Roll("1d10 + @bonus.strength + @strength + @skills.dodge", ann.getRollData()).evaluate();
    const commands = [
      await commandOf(ann.rollAttribute("strength", { modifier: -10, difficulty: 20 })),
      await commandOf(ann.rollSkill("dodge")),
      await commandOf(ann.applyDamage(1, { type: "cutting", location: "body" })),
      await commandOf(ann.rest()),
      await commandOf(sword.use({ targets: [orc] })),
      await commandOf(sword.use({ targets: [orc] })),
    ];
    const kim = await Actor.create({ name: "Kim", type: "d20Character" });
    const errors = [];
    for (const call of [
      () => ann.rollAttribute("dodge"),
      () => ann.rollSkill("flying"),
      () => kim.rollSkill("dodge"),
      () => ann.rollSkill("dodge", { modifier: "ten" }),
      () => ann.applyDamage(-3),
      () => ann.applyDamage("3"),
      () => ann.rest({ weeks: 1 }),
      () => sword.use({ targets: ["nobody"] }),
    ])
      errors.push(await call().then(JSON.stringify, String));
    await kim.rollAttribute("str", { dialog: true });
    return { total: roll.total, damage: sword.getRollData().item.damage, commands, errors };
  }, Orc.uuid);
  expect(seen).toMatchObject({ total: 6 + 4 + 47 + 45, damage: "1d10+7" });
  expect(seen.commands).toMatchObject([
    { action: "test", modifier: -10, options: { trait: "strength", difficulty: 20 } },
    { action: "test", options: { trait: "dodge" } },
    { action: "harm", options: { amount: 1, kind: "cutting", location: "body" } },
    { action: "passTime", options: { hours: 8, resting: true } },
    { action: "readyWeapon" },
    { action: "singleAttack", targets: [Orc.uuid] },
  ]);
  const causes = [
    "no attribute",
    "no skill",
    "have no skills",
    "modifier",
    "below the least",
    "a number is needed",
    "no option “weeks”",
    "nobody is neither",
  ];
  expect(seen.errors).toEqual(causes.map((cause) => expect.stringMatching(`^TypeError: .*${cause}`)));
  await expect(gm.locator(".dw-action")).toBeVisible();
});

test("a shown item keeps secrets, and a player hands a thing to another's character @once", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const name = "<i>Fang</i> [[/r 1d6]]";
  const description = '<p>Old steel.</p><section class="secret" id="secret-1"><p>Cursed.</p></section>';
  const torches = { name: "Torch", type: "d100Gear", system: { quantity: 3 } };
  const fighters = [
    { name: "Ann", type: "d100Character", owner: "player", items: [torches] },
    { name: "Bob", type: "d100Character", token: { disposition: 1 } },
    {
      name: "Lurker",
      type: "d100Npc",
      token: { hidden: true },
      items: [{ name, type: "d100Weapon", system: { description } }],
    },
  ];
  const { Lurker } = await createFight(gm, fighters, { combat: false });
  const stored = await gm.evaluate(
    async ([uuid, user]) => {
      await game.actors.getName("Bob").update({ ownership: { [user]: 1 } });
      return JSON.stringify(await (await fromUuid(uuid)).items.contents[0].toChat());
    },
    [Lurker.uuid, userId("player")],
  );
  for (const secret of ["Cursed", "Lurker", Lurker.actorId, "1d10"]) expect(stored).not.toContain(secret);
  await openTab(player, "chat");
  const shown = player.locator("#chat .dw-shown-item");
  await expect(shown.locator("header b")).toHaveText(name);
  await expect(shown).toContainText("Old steel.");

  await player.evaluate(async () => {
    const { element } = await game.actors.getName("Bob").sheet.render({ force: true });
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(game.actors.getName("Ann").items.contents[0].toDragData()));
    element.querySelector(".dw-glimpse").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  const carried = () =>
    gm.evaluate(() => ["Ann", "Bob"].map((who) => game.actors.getName(who).items.map(({ system }) => system.quantity)));
  await expect.poll(carried).toEqual([[], [3]]);

  await gm.evaluate(() =>
    game.actors
      .getName("Bob")
      .sheet.render({ force: true })
      .then(() => true),
  );
  await gm.getByRole("tab", { name: "Gear" }).click();
  await gm.getByRole("button", { name: "Show in chat: Torch" }).click();
  await expect(shown.last()).toContainText("Torch");
});
