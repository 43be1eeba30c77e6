/** The GM's self-check: it tries the system in this Foundry, and gives a report for a bug report. */
import { foundryKey } from "../../host/i18n.ts";
import { worldFormat } from "../../world/migrations/format.ts";
import { SYSTEM_ID, templatePath } from "../../host/system.ts";
import { copyPreview } from "../../ui/preview.ts";
import { BaseWindow } from "../../ui/window.ts";
import { local } from "./peers.ts";
import { type Result, runSelfCheck } from "./run.ts";

interface SelfCheckView {
  running: boolean;
  results: Result[];
  failures: Result[];
  versions: string;
  browser: string;
  modules: string;
}

/** The results of the current run, which goes on if the window is closed. */
let results: Result[] = [];

class SelfCheck extends BaseWindow<SelfCheckView> {
  static override DEFAULT_OPTIONS = {
    id: "dw-selfcheck",
    classes: ["dw-selfcheck"],
    window: { title: foundryKey("selfcheck.title") },
    position: { width: 560 },
    actions: { run: this.#runAll, copy: this.#copy },
  };
  static override PARTS = { form: { template: templatePath("self-check/window") } };

  protected override view(): SelfCheckView {
    const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
    return {
      running: local.running,
      results,
      failures: results.filter(({ mark }) => mark === "✗"),
      versions: `${SYSTEM_ID} ${game.system.version} (${worldFormat()}), Foundry ${game.version}, ${game.i18n.lang}`,
      browser: navigator.userAgent,
      modules: modules.join(", ") || "—",
    };
  }

  static async #runAll(this: SelfCheck): Promise<void> {
    await this.run();
  }

  static #copy(this: SelfCheck): Promise<void> {
    return copyPreview(this.element);
  }

  /** Runs every check, or only the probes named. */
  async run(probes?: readonly string[]): Promise<Result[]> {
    if (local.running) return results;
    const redraw = (): unknown => foundry.applications.instances.get("dw-selfcheck")?.render();
    [results, local.running] = [[], true];
    await runSelfCheck((result) => {
      results.push(result);
      redraw();
    }, probes);
    local.running = false;
    redraw();
    return results;
  }
}

export async function openSelfCheck(): Promise<void> {
  await (foundry.applications.instances.get("dw-selfcheck") ?? new SelfCheck()).render({ force: true });
}
