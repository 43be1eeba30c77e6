import { d100Foe, d100Hero, d100Sword, d20Foe, d20Hero, dialog, find, palette, sitDown, turnOf } from "./fighting.ts";
import { expect, targetToken, test } from "./support/index.ts";

const main = (page) => palette(page).locator(".dw-palette-main .dw-offer");
const spell = (page, name) => palette(page).locator(".dw-palette-list .dw-offer", { hasText: name });

/** Puts Ann in the Orc's grip, or the Orc in hers. */
const grapple = (gm, placed, ann, orc) =>
  gm.evaluate(
    async ([placed, ann, orc]) => {
      await fromUuidSync(placed.Ann.uuid).update({ "system.grapple": { ...ann, with: placed.Orc.uuid } });
      await fromUuidSync(placed.Orc.uuid).update({ "system.grapple": { ...orc, with: placed.Ann.uuid } });
    },
    [placed, ann, orc],
  );

test("d100: the palette shows energy, a spell's effects, the weapon in hand and the way out of a grip", async ({
  harness,
}) => {
  const items = [
    { name: "Bow", type: "d100Weapon", system: { kind: "bow", range: 30 } },
    d100Sword,
    { name: "Lull", type: "d100Spell", system: { sleep: 3, resist: "will", range: 8, cost: 2 } },
  ];
  const ann = d100Hero({ items, at: [2, 3] });
  const { gm, player, placed } = await sitDown(harness, [
    { ...ann, system: { ...ann.system, energy: { value: 1 } } },
    d100Foe({ at: [7, 3] }),
  ]);
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");
  await expect(palette(player).locator(".dw-palette-pools")).toContainText(/Energy\s+1\//);
  await expect(main(player).locator(".dw-offer-variant")).toHaveText(["Sword"]);
  await expect(main(player).locator(".dw-offer-title b")).toHaveText(["Single attack", "Lull"]);
  await palette(player).getByRole("searchbox").fill("sleep");
  await expect(spell(player, "Lull")).toContainText(
    /Sleep for 3 rounds · Resisted by Will\w* · Range 8 m · Costs 2 energy/,
  );

  // The Orc is not helpless, but the search still says that there is such an action.
  await palette(player).getByRole("searchbox").fill("helpless");
  await expect(palette(player).locator("[data-row=coupDeGrace]")).toHaveClass(/dw-offer-refused/);
  await (await find(player, "Power attack")).click({ button: "right" });
  await expect(dialog(player)).toBeVisible();
  await expect(palette(player).getByRole("searchbox")).toHaveValue("");
  await expect(palette(player).locator(".dw-palette-groups")).toBeVisible();

  await grapple(gm, placed, { holding: false }, { holding: true });
  await expect(main(player).first()).toHaveAttribute("data-row", "breakFree");
});

test("d20: the palette shows the pools, a spell's effects, a technique's weapon and what to do with a grip", async ({
  harness,
}) => {
  const items = [
    { name: "Bow", type: "d20Weapon", system: { kind: "ranged", size: "medium" } },
    { name: "Knife", type: "d20Weapon", system: { size: "light", damageType: "piercing", quickDraw: true } },
    { name: "Sabre", type: "d20Weapon", system: { size: "medium", held: "right", techniques: ["reachStrike"] } },
    { name: "Mend", type: "d20Spell", system: { kind: "support", health: 6, cures: "bleeding" } },
  ];
  const ann = d20Hero({ items, at: [4, 3], system: { stamina: { value: 2 } } });
  const { gm, player, placed } = await sitDown(harness, [ann, d20Foe({ at: [7, 3] })]);
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");
  await expect(palette(player).locator(".dw-palette-pools")).toContainText(/Stamina\s+2\//);
  await expect(main(player).locator(".dw-offer-variant")).toHaveText(["Sabre"]);
  await palette(player).locator("[data-group=technique]").click();
  await expect(palette(player).locator("[data-row=reachStrike] .dw-offer-variant")).toHaveText("Sabre");
  await expect(palette(player).locator("[data-row=quickStrike] .dw-offer-variant")).toHaveText("Knife (not in hand)");
  await palette(player).getByRole("searchbox").fill("mend");
  await expect(spell(player, "Mend")).toContainText("Health +6 · Cures Bleeding");

  await grapple(gm, placed, { role: "holder" }, { role: "held" });
  await expect(main(player).first()).toHaveAttribute("data-row", "strikeHeld");
});
