import { kindLabel, kindOf } from "../../../content/kinds.ts";
import { type Format, FORMATS } from "../../../content/worksheet.ts";
import { Problem, text } from "../../../engine/text.ts";
import { foundryKey, notify, say, tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { BaseWindow } from "../../ui/window.ts";
import { download, entriesIn, TEMPLATE, WORLD_ITEMS } from "./download.ts";
import { countsOf, ImportJob, offeredKinds, type Outcome } from "./import-job.ts";
import { itemPacks, type Pack, type Progress, writablePacks } from "./packs.ts";
import { previewOf } from "./preview.ts";
import { tablePacks, useTables } from "./table-packs.ts";
import type { ExportPage, ImporterView, ImportPage, SelectOption } from "./view.ts";

const PAGES = ["import", "export", "tables"];
const CARRIERS_SHOWN = 50;

type Choice = [value: string, label: string];

const optionsOf = (choices: Choice[], chosen: string): SelectOption[] =>
  choices.map(([value, label]) => ({ value, label, on: value === chosen }));
const packChoices = (packs: Pack[]): Choice[] => packs.map(({ collection, title }) => [collection, title]);
const kindChoices = (): Choice[] => offeredKinds().map((kind) => [kind.id, say(kindLabel(kind))]);

class ImporterWindow extends BaseWindow<ImporterView> {
  static override DEFAULT_OPTIONS = {
    id: "doomed-world-importer",
    classes: ["dw-importer"],
    window: { title: foundryKey("importer.title"), icon: "fa-solid fa-table", resizable: true },
    position: { width: 860, height: 680 },
  };

  static override PARTS = { main: { template: templatePath("importer/window") } };

  readonly #job = new ImportJob();
  readonly #export = { source: TEMPLATE, kind: offeredKinds()[0]?.id ?? "", format: "xlsx" as Format };
  #page = "import";
  #outcome?: Outcome;
  #progress?: { done: number; of: number };

  protected override async view(): Promise<ImporterView> {
    const pages = PAGES.map((id) => ({ id, label: tr(`importer.page.${id}`), on: id === this.#page }));
    if (this.#progress) return { pages, progress: this.#progress };
    if (this.#page === "tables") return { pages, tables: { packs: tablePacks() } };
    return this.#page === "export"
      ? { pages, export: await this.#exportView() }
      : { pages, import: this.#importView() };
  }

  #importView(): ImportPage {
    const { source, fileName, kind, target, label, usesTables, reading, steps, isSound, hasTables } = this.#job;
    const carriers = this.#outcome?.copies.carriers() ?? [];
    return {
      fileName,
      pasted: typeof source === "string" ? source : "",
      kinds: optionsOf([["", tr("importer.anyKind")], ...kindChoices()], kind),
      targets: optionsOf([...packChoices(writablePacks()), ["", tr("importer.newPack")]], target),
      isNew: target === "",
      label,
      hasTables,
      usesTables,
      isSound,
      summary: tr("importer.counts", countsOf(steps)),
      preview: reading && previewOf(reading, steps),
      outcome: this.#outcome && {
        pack: this.#outcome.pack.title,
        summary: tr("importer.counts", this.#outcome.counts),
        carriers: carriers.slice(0, CARRIERS_SHOWN).map(({ name, items }) => ({ name, items })),
        more: Math.max(0, carriers.length - CARRIERS_SHOWN),
      },
    };
  }

  async #exportView(): Promise<ExportPage> {
    const chosen = this.#export;
    const types = (await entriesIn(chosen.source)).map(({ type }) => type);
    const held = kindChoices().filter(([id]) => chosen.source === TEMPLATE || types.includes(id));
    if (!held.some(([id]) => id === chosen.kind)) chosen.kind = held[0]?.[0] ?? "";
    const own = [TEMPLATE, WORLD_ITEMS].map((id): Choice => [id, tr(`importer.source.${id}`)]);
    return {
      sources: optionsOf([...own, ...packChoices(itemPacks())], chosen.source),
      kinds: optionsOf(held, chosen.kind),
      formats: optionsOf(
        FORMATS.map((id) => [id, tr(`importer.format.${id}`)]),
        chosen.format,
      ),
      count: types.filter((type) => type === chosen.kind).length,
    };
  }

  protected override listen(frame: HTMLElement): void {
    const on = (event: string, selector: string, handle: (element: HTMLInputElement) => Promise<void>): void =>
      frame.addEventListener(event, ({ target }) => {
        const element = (target as Element).closest<HTMLInputElement>(selector);
        if (element) void this.#attempt(() => handle(element));
      });
    on("input", "textarea[name]", (element) => this.#changed(element));
    on("change", "input[name], select[name]", (element) => this.#changed(element));
    on("click", "button[data-do]", (element) => this.#pressed(element));
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Problem)) console.error(error);
      notify("error", error instanceof Problem ? error.reason : text("importer.failed", { detail: String(error) }));
    }
    if (this.rendered) await this.render();
  }

  /** The bar takes the controls' place, so nothing can change under the work. */
  async #withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
    const progress: Progress = (done, of) => {
      this.#progress = { done, of };
      if (this.rendered) void this.render();
    };
    try {
      progress(0, 0);
      return await work(progress);
    } finally {
      this.#progress = undefined;
    }
  }

  async #changed(input: HTMLInputElement): Promise<void> {
    const job = this.#job;
    const { name, value, checked } = input;
    if (name === "exportSource") this.#export.source = value;
    if (name === "exportKind") this.#export.kind = value;
    if (name === "exportFormat") this.#export.format = FORMATS.find((one) => one === value) ?? "xlsx";
    if (name === "tablePack") await useTables(value, checked);
    if (name === "label") job.label = value;
    if (name === "usesTables") job.usesTables = checked;
    if (name === "kind" || name === "target") job[name] = value;
    if (name === "pasted") job.paste(value);
    if (name === "file" && input.files?.[0]) {
      await job.load(input.files[0]);
      // Otherwise choosing the same file again, once it is mended, is no change.
      input.value = "";
    }
    if (!["file", "pasted", "kind", "target"].includes(name)) return;
    this.#outcome = undefined;
    await (name === "file" ? this.#withProgress(() => job.check()) : job.check());
  }

  async #pressed({ dataset, value }: HTMLInputElement): Promise<void> {
    if (this.#progress) return;
    const { source, kind, format } = this.#export;
    const outcome = this.#outcome;
    if (dataset.do === "page") this.#page = value;
    if (dataset.do === "pick") this.element.querySelector<HTMLElement>("input[type=file]")?.click();
    if (dataset.do === "import") this.#outcome = await this.#withProgress((progress) => this.#job.write(progress));
    if (dataset.do === "show") outcome?.pack.render(true);
    if (dataset.do === "raise") await useTables(value, true);
    if (dataset.do === "download") await download(source, kindOf(kind), format);
    if (dataset.do === "refresh" && outcome) {
      await this.#withProgress((progress) => outcome.copies.refresh(progress));
      notify("info", text("importer.copies.done"));
    }
  }
}

let importer: ImporterWindow | undefined;

export async function openImporter(): Promise<void> {
  await (importer ??= new ImporterWindow()).render({ force: true });
}
