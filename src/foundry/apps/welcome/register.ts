/** The window that greets each user once, and the tour. */
import { importStarter } from "../../world/compendiums/shipped.ts";
import { startCreator } from "../creator/open.ts";
import { openGmTools } from "../gm-tools/open.ts";
import { foundryKey, language } from "../../host/i18n.ts";
import { worldIsNewer } from "../../world/migrations/format.ts";
import { openPalette } from "../palette/open.ts";
import { SETTING_CHOICES, offeredRulesets, saveSetting, setting } from "../../host/settings.ts";
import { SYSTEM_ID, templatePath } from "../../host/system.ts";
import { registerMenu } from "../../ui/menu.ts";
import { BaseWindow } from "../../ui/window.ts";

interface WelcomeView {
  gm: boolean;
  creates: boolean;
  starters: string[];
  choices: { key: string; words?: string; options: { id: string; chosen: boolean }[] }[];
}

const CHOICES = ["rulesets", "contentLanguage"] as const;

class Welcome extends BaseWindow<WelcomeView> {
  static override DEFAULT_OPTIONS = {
    id: "dw-welcome",
    classes: ["dw-welcome"],
    window: { title: foundryKey("welcome.title") },
    position: { width: 560 },
  };
  static override PARTS = { form: { template: templatePath("welcome/window") } };

  protected override view(): WelcomeView {
    return {
      gm: game.user.isGM,
      creates: game.user.can("ACTOR_CREATE"),
      starters: offeredRulesets().map(({ id }) => id),
      choices: CHOICES.map((key) => {
        const [words, ...values] = SETTING_CHOICES[key];
        return { key, words, options: values.map((id) => ({ id, chosen: id === setting(key) })) };
      }),
    };
  }

  async #onButton({ button: name, starter }: DOMStringMap): Promise<unknown> {
    if (starter) return (await importStarter(starter)) && this.close();
    if (name === "creator") return startCreator("character");
    if (name === "palette") return openPalette();
    if (name === "tools") return openGmTools();
    await this.close();
    const tour = name === "tour" ? game.tours.get(`${SYSTEM_ID}.welcome`) : undefined;
    await tour?.reset();
    return tour?.start();
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("change", async ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      for (const key of CHOICES) if (key === name) await saveSetting(key, value);
      await this.render();
    });
    frame.addEventListener("click", async ({ target }) => {
      const button = (target as Element).closest<HTMLButtonElement>("button[data-button]");
      if (!button || button.ariaBusy) return;
      button.ariaBusy = "true";
      await this.#onButton(button.dataset).finally(() => (button.ariaBusy = null));
    });
  }
}

async function registerTour(): Promise<void> {
  const tour = await foundry.nue.Tour.fromJSON(`systems/${SYSTEM_ID}/templates/welcome/tour.json`);
  game.tours.register(SYSTEM_ID, "welcome", tour);
}

/** Format 1 stored "welcomed" in the browser, for all worlds. The flag is honoured for one user and then removed. */
function takeBrowserMark(): boolean {
  const key = `${SYSTEM_ID}.welcomed`;
  const marked = localStorage.getItem(key) === "true";
  localStorage.removeItem(key);
  return marked;
}

async function greet(): Promise<void> {
  if (setting("welcomed") || worldIsNewer()) return;
  if (takeBrowserMark()) return void (await saveSetting("welcomed", true));
  // One language for a new world keeps every user's links in the same compendiums.
  if (game.user.isGM && game.actors.size === 0 && setting("contentLanguage") === "auto")
    await saveSetting("contentLanguage", language());
  await new Welcome().render({ force: true });
  await saveSetting("welcomed", true);
}

export function register(): void {
  registerMenu("welcome", "door-open", Welcome, false);
  Hooks.once("ready", () => void Promise.all([registerTour(), greet()]));
}
