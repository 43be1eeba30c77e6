/** `npm run screenshots` redraws docs/images. With `-- --all` it puts every view in both themes in build/gallery. */
import { mkdir, rm } from "node:fs/promises";
import { chromium } from "@playwright/test";
import config from "../../../playwright.config.ts";
import { Harness } from "../support/harness.ts";
import { overview } from "./fights.ts";
import { SCENES } from "./index.ts";
import { board } from "./map.ts";
import { play } from "./stage.ts";
import { story } from "./story.ts";

/** The views that the guides show, by scene. */
const PUBLISHED = {
  d100Fight: ["d100-palette-attack", "d100-question", "d100-card-wound", "d100-post"],
  gmTools: ["gm-time", "card-request"],
  belongings: ["dialog-loot"],
  d100Sheets: ["d100-combat"],
  d20Sheets: ["d20-combat"],
  statBlocks: ["d20-npc-knight"],
  abilities: ["ability-editor"],
  creators: ["creator-d100-who"],
};

/** The height of a screen that shows the longest card whole in the sidebar. */
const TALL = 1300;
const STILL = ".message-timestamp { visibility: hidden; }";

const all = process.argv.includes("--all");
const folder = all ? "build/gallery" : "docs/images";
const worlds = all
  ? [Object.values(SCENES)]
  : [[overview], [story], [board], Object.keys(PUBLISHED).map((name) => SCENES[name])];
const published = new Set(["fight", "story", "map-aim", "map-drag", ...Object.values(PUBLISHED).flat()]);

async function photograph(browser, look, scenes) {
  const harness = await Harness.open(browser, { seed: true, language: look.language });
  try {
    const gm = await harness.join("gm", { ...look, viewport: { width: 1366, height: all ? 768 : 900 } });
    // tsx wraps named functions in this helper, also those that go to the page.
    await gm.evaluate("globalThis.__name = (wrapped) => wrapped");
    async function show(name, what, { pointing = false } = {}) {
      await what.waitFor();
      if (!all && !published.has(name)) return;
      if (!pointing) await what.page().mouse.move(0, 0);
      await harness.network.quiet();
      const path = `${folder}/${name}-${look.language}${all ? `-${look.theme}` : ""}.webp`;
      // A card is cut to its own edge, and the message around it gives the margin.
      const message = what.locator("xpath=ancestor::*[contains(@class, 'chat-message')]");
      const [isCard, viewport] = [(await message.count()) > 0, what.page().viewportSize()];
      if (isCard) await what.page().setViewportSize({ ...viewport, height: TALL });
      await (isCard ? message : what).screenshot({ path, quality: 85, animations: "disabled", style: STILL });
      if (isCard) await what.page().setViewportSize(viewport);
      console.log(path);
    }
    for (const scene of scenes) await play(scene, { ...look, harness, gm, show });
    if (harness.errors.length > 0) throw new Error(harness.errors.join("\n"));
  } finally {
    await harness.close();
  }
}

await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
const browser = await chromium.launch(config.use.launchOptions);
try {
  for (const language of ["ru", "en"]) {
    for (const theme of all ? ["dark", "light"] : ["dark"]) {
      for (const scenes of worlds) await photograph(browser, { language, theme }, scenes);
    }
  }
} finally {
  await browser.close();
}
