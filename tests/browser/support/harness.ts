import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser, BrowserContext, Page } from "@playwright/test";
import type { Seat } from "../../../sandbox/common/protocol.ts";
import { type Sandbox, type SandboxOptions, startSandbox } from "../../../sandbox/server/index.ts";
import { Network } from "./network.ts";

const root = fileURLToPath(new URL("../../../", import.meta.url));

export interface HarnessOptions extends Partial<
  Pick<SandboxOptions, "generation" | "seed" | "language" | "modules" | "systemDir">
> {
  /** A saved world to start from. It is copied, and stays as it is. */
  world?: string;
}

export interface JoinOptions {
  language?: "ru" | "en";
  theme?: "light" | "dark";
  viewport?: { width: number; height: number };
  /** Opens another tab in that page's browser context, with the same local storage. */
  beside?: Page;
  /** Joins as a user who has not yet seen the welcome. */
  firstRun?: boolean;
  /** Leaves cards folded, as a new user has them. Otherwise the user has chosen to keep the working open. */
  folded?: boolean;
}

/** A sandbox server with a throw-away world, and the pages that have joined it. */
export class Harness {
  /** Console errors, uncaught errors and deprecation warnings, from every page. */
  readonly errors: string[] = [];
  readonly network = new Network();
  readonly worldDir: string;
  #browser: Browser;
  #options: HarnessOptions;
  #server!: Sandbox;
  #contexts: BrowserContext[] = [];
  #allowed: RegExp[] = [];
  #tabs = 0;

  constructor(browser: Browser, options: HarnessOptions, worldDir: string) {
    this.#browser = browser;
    this.#options = options;
    this.worldDir = worldDir;
  }

  static async open(browser: Browser, options: HarnessOptions = {}) {
    const harness = new Harness(browser, options, await mkdtemp(join(tmpdir(), "doomed-world-test-")));
    if (options.world) await cp(options.world, harness.worldDir, { recursive: true });
    await harness.#start(0);
    return harness;
  }

  async #start(port: number) {
    const folders = { systemDir: join(root, "dist"), clientDir: join(root, "build/sandbox"), worldDir: this.worldDir };
    this.#server = await startSandbox({ ...folders, ...this.#options, port, routePrefix: "vtt", wire: this.network });
  }

  /** The join page, under a host name that is not a secure context. */
  get url() {
    return this.#server.url.replace("127.0.0.1", "sandbox.test");
  }

  /** Declares errors that the test provokes on purpose. Call it before they happen. */
  allowErrors(...patterns: RegExp[]) {
    this.#allowed.push(...patterns);
  }

  /** Resolves once the `ready` hook has run. */
  async join(seat: Seat, { language = "en", theme = "dark", viewport, beside, firstRun, folded }: JoinOptions = {}) {
    const context =
      beside?.context() ?? (await this.#browser.newContext({ viewport: viewport ?? { width: 1366, height: 768 } }));
    if (!beside) this.#contexts.push(context);
    const page = await context.newPage();
    const report = (text: string) =>
      this.#allowed.some((pattern) => pattern.test(text)) || this.errors.push(`${seat}: ${text}`);
    page.on("pageerror", (error) => report(error.stack || error.message));
    page.on("console", (message) => {
      const deprecated = message.type() === "warning" && /deprecated since/.test(message.text());
      if (message.type() === "error" || deprecated) report(`${message.text()} (${message.location().url})`);
    });
    if (!firstRun)
      await page.addInitScript(() => origin !== "null" && localStorage.setItem("doomed-world.welcomed", "true"));
    if (!folded && !firstRun)
      await page.addInitScript(() => origin !== "null" && localStorage.setItem("doomed-world.showWorking", "true"));
    await page.goto(`${this.url}game?user=${seat}&language=${language}&theme=${theme}&tab=${++this.#tabs}`);
    await this.#ready(page);
    return page;
  }

  async #ready(page: Page) {
    const state = await page
      .getAttribute("body[data-ready]", "data-ready", { timeout: 60_000 })
      .catch(() => "timed out");
    if (state !== "true") throw new Error(`The start of the game ${state}.\n${this.errors.join("\n")}`);
  }

  /** Takes a page that has left the game back to its old address. */
  async enter(page: Page, url: string) {
    await page.goto(url);
    await this.#ready(page);
  }

  async reload(page: Page) {
    await page.reload();
    await this.#ready(page);
  }

  /** Stops the server, starts it again on the same world, and reloads every open page. */
  async restart(changes: HarnessOptions = {}) {
    const port = Number(new URL(this.#server.url).port);
    const pages = this.#contexts.flatMap((context) => context.pages()).map((page) => ({ page, url: page.url() }));
    // A page still fetching a font or an icon would log the refused connection.
    for (const { page } of pages) await page.goto("about:blank");
    await this.#server.close();
    Object.assign(this.#options, changes);
    await this.#start(port);
    for (const { page, url } of pages) await this.enter(page, url);
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.#server.close();
    await rm(this.worldDir, { recursive: true, force: true });
  }
}
