import type { Command } from "../../../engine/command.ts";
import { containerFields } from "../../../engine/container.ts";
import { count, decimal, integer } from "../../../engine/fields.ts";
import { readPath } from "../../../engine/json.ts";
import { text } from "../../../engine/text.ts";
import { submit } from "../../authority/client.ts";
import { notify, tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { confirmed } from "../../ui/confirm.ts";
import { findText } from "../../ui/find-text.ts";
import { FieldForm, listenToForms, unlessRefused } from "../../ui/form.ts";
import { counted, readInput } from "../../ui/form-edits.ts";
import { settingNaming } from "../../ui/naming.ts";
import { redraw } from "../../ui/redraw.ts";
import type { PassedOn, RenderOptions } from "../../ui/window.ts";
import { containerData } from "../../world/containers.ts";
import { actorOf, itemOf, rulesetFor, rulesetOf } from "../../world/fighters.ts";
import { openSheet, writable } from "../sheets/common/document.ts";
import { listenToSheet, lockControls, SHEET_ACTIONS, SHEET_OPTIONS } from "../sheets/common/sheet.ts";
import { customers, isPortable } from "./traders.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;

abstract class SheetBase<C extends Context> extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
)<C> {}

const AMOUNTS = { quantity: integer(1, { min: 0 }), amount: decimal(1, { min: 0.01 }) };

const itemIdAt = (target: HTMLElement): string | undefined =>
  target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;

export class DoomedContainerSheet extends SheetBase<Context> {
  static override DEFAULT_OPTIONS: object = {
    ...SHEET_OPTIONS,
    position: { width: 980, height: 600 },
    actions: { pickImage: SHEET_ACTIONS.pickImage, deal: this.#deal, openItem: this.#open, removeItem: this.#remove },
  };

  static override PARTS = { sheet: { template: templatePath("container/sheet") } };

  editing = false;
  #chosen: string | undefined;

  readonly #form = new FieldForm({
    id: this.id,
    root: "system",
    field: containerFields,
    naming: settingNaming(findText, "container.field"),
    read: () => containerData(this.document),
    write: (system) => writable(this.document).update({ system }),
    counters: ["money"],
  });

  override get title(): string {
    return this.document.name;
  }

  /** The customer stays the same while the sheet is open, whatever token is selected meanwhile. */
  get #customer(): Actor.Implementation | undefined {
    const customer = this.document.pack ? undefined : (actorOf(this.#chosen) ?? customers()[0]);
    this.#chosen = customer?.uuid;
    return customer;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { tradeView } = await import("./view.ts");
    const { name, img, ownership } = this.document;
    const view = tradeView(this.document, this.#customer);
    const shown = ["money", "merchant", ...(view.merchant ? ["sellsAt", "buysAt"] : [])];
    return Object.assign(await super._prepareContext(options), view, {
      name,
      img,
      keeper: this.isEditable,
      mayOpen: game.user.isGM && !this.document.isToken,
      open: Number(ownership.default) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
      controls: this.#form.view().children?.filter((control) => shown.some((key) => control.name === `system.${key}`)),
    });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenToSheet(this, this.element);
    listenToForms(this.element, (root) => (root === "system" ? this.#form : undefined));
    this.element.addEventListener("change", ({ target }) => void this.#onChange(target as HTMLInputElement));
  }

  async #onChange(box: HTMLInputElement): Promise<void> {
    const { LIMITED, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    if (box.dataset.sets === "customer") this.#chosen = box.value;
    else if (box.dataset.sets === "open")
      await writable(this.document).update({ ownership: { default: box.checked ? LIMITED : NONE } });
    else if (box.dataset.sets === "stock") {
      const item = this.document.items.get(itemIdAt(box) ?? "");
      const stocked = readPath(item?.system, ["quantity"]);
      const quantity = unlessRefused(tr("container.inStock"), () =>
        Number(readInput(count(), counted(stocked, box.value))),
      );
      if (quantity !== undefined) await item?.update({ system: { quantity } });
    } else return;
    await this.render();
  }

  protected override _replaceHTML(parts: unknown, content: HTMLElement, options: PassedOn): void {
    super._replaceHTML(redraw(parts, content), content, options);
  }

  protected override async _onRender(context: PassedOn, options: PassedOn): Promise<void> {
    await super._onRender(context, options);
    lockControls(this, this.element);
  }

  /** Putting in and selling are commands, so neither needs the right to edit the container. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    _event: DragEvent,
    dropped: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const bearer = actorOf(dropped.parent?.uuid);
    if (bearer === this.document) return null;
    if (!isPortable(dropped)) notify("warn", text("container.onlyThings"));
    else if (bearer && rulesetOf(bearer) && (bearer.hasPlayerOwner || bearer.isToken)) {
      const action = containerData(this.document).merchant ? "sellItem" : "putItem";
      await submit({ action, actor: bearer.uuid, targets: [this.document.uuid], options: { item: dropped.id ?? "" } });
    } else if (this.isEditable) await this.#stock(dropped);
    else notify("warn", text("sheet.onlyHandover"));
    return null;
  }

  async #stock(dropped: Item.Implementation): Promise<void> {
    const ruleset = rulesetFor(dropped);
    const item = itemOf(ruleset, dropped, "source");
    if (!item) return;
    ruleset.release(item);
    await this.document.createEmbeddedDocuments("Item", [{ ...dropped.toObject(), system: item.system }]);
  }

  static async #deal(this: DoomedContainerSheet, _event: Event, target: HTMLElement): Promise<void> {
    const [actor, item] = [this.#customer?.uuid, itemIdAt(target)];
    const box = target.closest("[data-deal-row]")?.querySelector<HTMLInputElement>("[data-amount]");
    const options: Command["options"] = item ? { item } : {};
    if (box) {
      const name = item ? "quantity" : "amount";
      const value = unlessRefused(tr(`table.param.${name}`), () => Number(readInput(AMOUNTS[name], box.value)));
      if (value === undefined) return;
      options[name] = value;
    } else if (item) {
      const owner = this.document.items.has(item) ? this.document : this.#customer;
      options.quantity = Math.min(1, Number(readPath(owner?.items.get(item)?.system, ["quantity"]) ?? 1));
    }
    if (actor) await submit({ action: target.dataset.deal ?? "", actor, targets: [this.document.uuid], options });
  }

  static #open(this: DoomedContainerSheet, _event: Event, target: HTMLElement): void {
    const id = itemIdAt(target) ?? "";
    openSheet(this.document.items.get(id) ?? this.#customer?.items.get(id));
  }

  static async #remove(this: DoomedContainerSheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = this.document.items.get(itemIdAt(target) ?? "");
    if (item && (await confirmed(tr("sheet.deleteQuestion", { name: item.name })))) await item.delete();
  }
}
