import { clamp } from "../../../engine/numbers.ts";
import { MOST_SEED, type Report } from "../../../engine/simulation/simulate.ts";
import { type Text, text } from "../../../engine/text.ts";
import { foundryKey } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { BaseWindow } from "../../ui/window.ts";
import { rulesetOfCombat } from "../../world/fight.ts";
import { sceneAndCombatOfCombat } from "../../world/scene-and-combat.ts";
import { snapshotOf, worldOn } from "../../world/rules-world.ts";
import { loadTables } from "../../world/tables.ts";
import type { Job, WorkerMessage } from "./messages.ts";
import { startWorker } from "./start.ts";
import { reportView, type ReportView } from "./view.ts";

interface SimulatorView {
  counts: { count: number; chosen: boolean }[];
  seed: number;
  running: boolean;
  problem?: Text;
  state: "running" | "stopped" | "done";
  progress: { played: number; asked: number; share: number; label: Text };
  report?: ReportView;
}

const RUN_COUNTS = [1000, 5000, 20_000, 100_000];

export class SimulatorWindow extends BaseWindow<SimulatorView> {
  static override DEFAULT_OPTIONS = {
    id: "dw-simulator",
    window: { title: foundryKey("simulator.title"), icon: "fa-solid fa-chart-column", resizable: true },
    position: { width: 560, top: 60 },
    actions: { run: SimulatorWindow.onRun, cancel: SimulatorWindow.onCancel },
  };

  static override PARTS = { body: { template: templatePath("simulator/simulator") } };

  private static shown: SimulatorWindow | undefined;

  private combat = "";
  private runs = 5000;
  private seed = 1;
  private worker: Worker | undefined;
  private asked = 0;
  private report: Report | undefined;
  private problem: Text | undefined;

  static async open(combat: Combat.Implementation): Promise<void> {
    const window = (SimulatorWindow.shown ??= new SimulatorWindow());
    window.combat = combat.id ?? "";
    await window.start();
  }

  private static async onRun(this: SimulatorWindow): Promise<void> {
    await this.start();
  }

  private static onCancel(this: SimulatorWindow): void {
    this.stop();
    void this.render();
  }

  /** The encounter as it stands now. The worker gets a copy, so nothing in the world can change. */
  private async job(): Promise<Job | undefined> {
    const combat = game.combats.get(this.combat);
    const ruleset = combat && rulesetOfCombat(combat);
    if (!combat || !ruleset) return undefined;
    await loadTables(ruleset);
    const world = worldOn(ruleset, sceneAndCombatOfCombat(combat));
    const state = snapshotOf(
      world,
      world.fight?.seats.map(({ id }) => id),
    );
    return { ruleset: ruleset.id, state, runs: this.runs, seed: this.seed };
  }

  private async start(): Promise<void> {
    const job = await this.job();
    this.stop();
    this.report = undefined;
    this.problem = job ? undefined : text("refused.nobody");
    if (job) this.launch(job);
    await this.render({ force: true });
  }

  private launch(job: Job): void {
    const failure = (message = ""): Text => text("simulator.failed", { message });
    this.asked = job.runs;
    try {
      this.worker = startWorker();
    } catch (error) {
      this.problem = failure(error instanceof Error ? error.message : String(error));
      return;
    }
    this.worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => this.receive(data);
    this.worker.onerror = ({ message }) => this.receive({ problem: failure(message) });
    this.worker.postMessage(job);
  }

  private receive(message: WorkerMessage): void {
    if ("report" in message) this.report = message.report;
    else this.problem = message.problem;
    if (this.problem || this.report?.runs === this.asked) this.stop();
    void this.render();
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "runs") this.runs = Number(value);
      if (name === "seed") this.seed = clamp(Math.round(Number(value)) || 0, 0, MOST_SEED);
      void this.render();
    });
  }

  protected override _onClose(options: Parameters<BaseWindow["_onClose"]>[0]): void {
    super._onClose(options);
    this.stop();
  }

  protected view(): SimulatorView {
    const { report, problem, asked, seed } = this;
    const played = report?.runs ?? 0;
    const running = this.worker !== undefined;
    const state = running ? "running" : played < asked ? "stopped" : "done";
    return {
      counts: RUN_COUNTS.map((count) => ({ count, chosen: count === this.runs })),
      seed,
      running,
      problem,
      state,
      progress: { played, asked, share: played / asked, label: text(`simulator.${state}`, { played, asked }) },
      report: report && reportView(report),
    };
  }
}
