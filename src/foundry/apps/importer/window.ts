import { kindOf } from "../../../content/kinds.ts";
import { type Format, FORMATS } from "../../../content/worksheet.ts";
import { Problem, text } from "../../../engine/text.ts";
import { foundryKey, notify, tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { BaseWindow } from "../../ui/window.ts";
import { download, entriesIn, TEMPLATE, WORLD_ITEMS } from "./download.ts";
import { ImportJob, offeredKinds } from "./import-job.ts";
import { type Choice, importPage, kindChoices, optionsOf, packChoices } from "./import-page.ts";
import { type FinishedImport, undoImport } from "./finished-import.ts";
import { DOCUMENT_NAMES, packsOf, type Progress } from "./packs.ts";
import { tablePacks, useTables } from "./table-packs.ts";
import type { ExportPage, ImporterView } from "./view.ts";

const PAGES = ["import", "export", "tables"];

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
  #outcome?: FinishedImport;
  #progress?: { done: number; of: number };

  protected override async view(): Promise<ImporterView> {
    const pages = PAGES.map((id) => ({ id, label: tr(`importer.page.${id}`), on: id === this.#page }));
    if (this.#progress) return { pages, progress: this.#progress };
    if (this.#page === "tables") return { pages, tables: { packs: tablePacks() } };
    return this.#page === "export"
      ? { pages, export: await this.#exportView() }
      : { pages, import: importPage(this.#job, this.#outcome) };
  }

  async #exportView(): Promise<ExportPage> {
    const chosen = this.#export;
    const types = (await entriesIn(chosen.source)).map(({ type }) => type);
    const held = kindChoices().filter(([id]) => chosen.source === TEMPLATE || types.includes(id));
    if (!held.some(([id]) => id === chosen.kind)) chosen.kind = held[0]?.[0] ?? "";
    const own = [TEMPLATE, WORLD_ITEMS].map((id): Choice => [id, tr(`importer.source.${id}`)]);
    return {
      sources: optionsOf([...own, ...packChoices(DOCUMENT_NAMES.flatMap(packsOf))], chosen.source),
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
    const destination = job.destinations.find(({ documentName }) => name.endsWith(documentName));
    if (destination && name.startsWith("label")) destination.label = value;
    if (destination && name.startsWith("target")) Object.assign(destination, { target: value, isPicked: true });
    if (name === "answer") job.questions.answer(input.dataset.question ?? "", value);
    this.#tickCopies(input);
    if (name === "usesTables") job.usesTables = checked;
    if (name === "kind") job.kind = value;
    if (name === "pasted") job.paste(value);
    if (name === "file" && input.files?.[0]) {
      await job.load(input.files[0]);
      // Otherwise choosing the same file again, once it is mended, is no change.
      input.value = "";
    }
    if (!/^(?:file|pasted|kind|answer|target.*)$/.test(name)) return;
    this.#outcome = undefined;
    await (name === "file" ? this.#withProgress(() => job.check()) : job.check());
  }

  #tickCopies({ name, value, checked }: HTMLInputElement): void {
    const copies = this.#outcome?.copies;
    if (!copies) return;
    if (name === "overwritesOwn") copies.overwritesOwn = checked;
    const uuids = name === "allCopies" ? copies.list().map(({ uuid }) => uuid) : name === "copy" ? [value] : [];
    for (const uuid of uuids) copies.unticked[checked ? "delete" : "add"](uuid);
  }

  async #undo(outcome: FinishedImport): Promise<void> {
    const names = await this.#withProgress((progress) => undoImport(outcome, progress));
    this.#outcome = undefined;
    if (names.length) notify("warn", text("importer.undoneInPart", { names: names.slice(0, 20) }));
    else notify("info", text("importer.undone"));
  }

  async #pressed({ dataset, value }: HTMLInputElement): Promise<void> {
    if (this.#progress) return;
    const { source, kind, format } = this.#export;
    const outcome = this.#outcome;
    if (dataset.do === "page") this.#page = value;
    if (dataset.do === "pick") this.element.querySelector<HTMLElement>("input[type=file]")?.click();
    if (dataset.do === "import") this.#outcome = await this.#withProgress((progress) => this.#job.write(progress));
    if (dataset.do === "show") for (const { pack } of outcome?.written ?? []) pack.render(true);
    if (dataset.do === "raise") await useTables(value, true);
    if (dataset.do === "download") await download(source, kindOf(kind), format);
    if (!outcome) return;
    if (dataset.do === "refresh") await this.#withProgress((progress) => outcome.copies.refresh(progress));
    if (dataset.do === "undoRefresh") await this.#withProgress((progress) => outcome.copies.undo(progress));
    if (dataset.do === "undo") await this.#undo(outcome);
  }
}

let importer: ImporterWindow | undefined;

export async function openImporter(): Promise<void> {
  await (importer ??= new ImporterWindow()).render({ force: true });
}
