/** The window of a region's behaviour that makes it a zone. A change applies at once. */
import { LISTS } from "../../../engine/abilities/sources.ts";
import { filled } from "../../../engine/fields.ts";
import { readPath, same } from "../../../engine/json.ts";
import { type ZoneMarks, zoneMarks, zoneType } from "../../../engine/scene-marks.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { text } from "../../../engine/text.ts";
import { RULESETS } from "../../../rules/index.ts";
import { notify, tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { findText } from "../../ui/find-text.ts";
import { FieldForm, listenToForms } from "../../ui/form.ts";
import { byKey } from "../../ui/form-view.ts";
import { settingNaming } from "../../ui/naming.ts";
import { redraw } from "../../ui/redraw.ts";
import { listenToFrame, type PassedOn, type RenderOptions } from "../../ui/window.ts";
import { itemOf } from "../../world/fighters.ts";
import { loadTables } from "../../world/tables.ts";
import { listenToAbilityList } from "../sheets/common/ability-controls.ts";
import { blockSubmit, SHEET_OPTIONS } from "../sheets/common/sheet.ts";

const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Behaviour = RegionBehavior.Implementation;
type Context = foundry.applications.api.DocumentSheetV2.RenderContext<Behaviour>;

abstract class SheetBase<C extends Context> extends HandlebarsApplicationMixin(DocumentSheetV2)<Behaviour, C> {}

function rulesetOfZone({ type }: { type: string }): Ruleset {
  const ruleset = RULESETS.find((one) => zoneType(one) === type);
  if (!ruleset) throw new Error(`${type} is not a zone.`);
  return ruleset;
}

export class DoomedZoneSheet extends SheetBase<Context> {
  static override DEFAULT_OPTIONS: object = { ...SHEET_OPTIONS, position: { width: 560, height: "auto" } };

  static override PARTS = { sheet: { template: templatePath("scene/zone") } };

  readonly #ruleset = rulesetOfZone(this.document);
  readonly #form = new FieldForm({
    id: this.id,
    root: "system",
    field: zoneMarks(this.#ruleset),
    naming: (path) => settingNaming(findText, this.#ruleset.id)(path),
    read: () => this.#marks,
    write: (system) => this.#update({ system }),
  });

  get #marks(): ZoneMarks {
    return filled(zoneMarks(this.#ruleset), this.document._source.system);
  }

  get #name(): string {
    return this.document.parent?.name ?? "";
  }

  #update(changes: object): Promise<unknown> {
    const behaviour: { update(changes: object): Promise<unknown> } = this.document;
    return behaviour.update(changes);
  }

  override get title(): string {
    return tr("zone.title", { name: this.#name, ruleset: this.#ruleset.id });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const [{ abilityListView }] = await Promise.all([
      import("../sheets/common/abilities.ts"),
      loadTables(this.#ruleset),
    ]);
    return Object.assign(await super._prepareContext(options), {
      id: this.id,
      editing: true,
      working: !this.document.disabled,
      controls: byKey(this.#form.view()).surroundings?.children,
      abilities: abilityListView(this.#ruleset, this.#form, true),
    });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const frame = this.element;
    listenToFrame(frame);
    listenToForms(frame, () => this.#form);
    listenToAbilityList(frame, () => ({ ruleset: this.#ruleset, name: this.#name }), this.#form);
    frame.addEventListener("submit", blockSubmit, true);
    frame.addEventListener("change", ({ target }) => {
      const { name, checked } = target as HTMLInputElement;
      if (name === "working") void this.#update({ disabled: !checked });
    });
    frame.addEventListener("dragover", (event) => event.preventDefault());
    frame.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  /** The zone takes a copy of a dropped item's abilities, so the item may go. */
  async #onDrop(event: DragEvent): Promise<void> {
    const uuid = readPath(foundry.applications.ux.TextEditor.implementation.getDragEventData(event), ["uuid"]);
    const dropped: unknown = typeof uuid === "string" && (await foundry.utils.fromUuid(uuid));
    if (!(dropped instanceof Item.implementation)) return;
    const [given, marks] = [itemOf(this.#ruleset, dropped, "source")?.system, this.#marks];
    if (!given || LISTS.every((list) => given[list].length === 0))
      return void notify("warn", text("zone.nothingToTake", { name: dropped.name, ruleset: this.#ruleset.id }));
    const lists = [...LISTS, "tags" as const].map((list) => {
      const held: unknown[] = marks[list];
      return [list, [...held, ...given[list].filter((one) => !held.some((other) => same(one, other)))]];
    });
    await this.#update({ system: { ...Object.fromEntries(lists), secret: marks.secret || given.secret } });
  }

  protected override _replaceHTML(parts: unknown, content: HTMLElement, options: PassedOn): void {
    super._replaceHTML(redraw(parts, content), content, options);
  }
}
