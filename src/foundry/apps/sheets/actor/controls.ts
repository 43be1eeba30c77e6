/** What the buttons and boxes of an actor's sheet do. */
import type { Command } from "../../../../engine/command.ts";
import { type CommonFighter, experienceLeft } from "../../../../engine/common-fields.ts";
import { integer } from "../../../../engine/fields.ts";
import { Problem, text } from "../../../../engine/text.ts";
import { openSheet, type Sheet } from "../common/document.ts";
import { openCreator } from "./creator-button.ts";
import { tr } from "../../../host/i18n.ts";
import { act } from "../../action-dialog/act.ts";
import { openAdvancement } from "../../advancement/open.ts";
import { openPalette } from "../../palette/open.ts";
import { openCharacterPost } from "../../forum-post/open.ts";
import { SYSTEM_ID } from "../../../host/system.ts";
import { confirmed } from "../../../ui/confirm.ts";
import { type FieldForm, unlessRefused } from "../../../ui/form.ts";
import { readInput } from "../../../ui/form-edits.ts";
import { rulesetFor } from "../../../world/fighters.ts";
import { sceneAndCombatIn } from "../../../world/scene-and-combat.ts";
import { showItem } from "../common/sheet.ts";

export const PAGES = ["combat", "skills", "gear", "traits", "orders", "notes"] as const;

export interface Forms {
  actor: FieldForm;
  item(id: string): FieldForm | undefined;
}

export interface ActorSheet extends Sheet {
  readonly document: Actor.Implementation;
  readonly element: HTMLElement;
  readonly forms: Forms;
  page: string;
}

const AMOUNT = integer(1, { min: 1, max: 1e6 });

const CHANGE = integer(0, { min: -1e6, max: 1e6 });

const stored = (sheet: ActorSheet): CommonFighter => sheet.forms.actor.source.read() as CommonFighter;

function commandAt(target: EventTarget | null): { command: Command } | undefined {
  const data = (target as Element).closest?.<HTMLElement>("[data-command]")?.dataset.command;
  return data ? (JSON.parse(data) as { command: Command }) : undefined;
}

function runCommand(sheet: ActorSheet, event: MouseEvent): void {
  const command = commandAt(event.target)?.command;
  if (!command || !sheet.isEditable) return;
  event.preventDefault();
  void act(sheet.document, command.action, command.options, event);
}

const itemAt = (sheet: ActorSheet, target: HTMLElement): Item.Implementation | undefined =>
  sheet.document.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");

async function setStatus({ document }: ActorSheet, { dataset }: HTMLElement, active: boolean): Promise<void> {
  await document.toggleStatusEffect(dataset.status ?? "", { active });
}

async function showPage(sheet: ActorSheet, page: string): Promise<void> {
  // Only a keyboard user's focus is restored, because a focused button turns Foundry's keybindings off.
  const byKey = sheet.element.querySelector("[data-page]:focus") !== null;
  sheet.page = page;
  await sheet.render();
  if (byKey) sheet.element.querySelector<HTMLElement>(`[data-page="${page}"]`)?.focus();
}

function closeMenu(menu: Element | null): void {
  menu?.removeAttribute("open");
  menu?.querySelector("summary")?.focus();
}

/** Joins are queued, because each must see the encounter that the one before created. */
let joining = Promise.resolve();

async function joinFight(actor: Actor.Implementation): Promise<void> {
  const combat = game.combat ?? (await Combat.implementation.create({ active: true }));
  if (combat && !sceneAndCombatIn(combat, actor))
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
}

export const ACTOR_ACTIONS = {
  act(this: ActorSheet, event: MouseEvent): void {
    runCommand(this, event);
  },
  openPalette(this: ActorSheet): void {
    void openPalette(this.document);
  },
  openCreator(this: ActorSheet): void {
    openCreator(this.document);
  },
  openAdvancement(this: ActorSheet): void {
    void openAdvancement(this.document);
  },
  copyAsText(this: ActorSheet): void {
    void openCharacterPost(this.document);
  },
  joinFight(this: ActorSheet): Promise<void> {
    return (joining = joining.then(() => joinFight(this.document)).catch(console.error));
  },
  showPage(this: ActorSheet, _event: Event, target: HTMLElement): Promise<void> {
    return showPage(this, target.dataset.page ?? PAGES[0]);
  },
  addStatus(this: ActorSheet, _event: Event, target: HTMLElement): Promise<void> {
    closeMenu(target.closest(".dw-menu"));
    return setStatus(this, target, true);
  },
  clearStatus(this: ActorSheet, _event: Event, target: HTMLElement): Promise<void> {
    return setStatus(this, target, false);
  },
  openItem(this: ActorSheet, _event: Event, target: HTMLElement): void {
    const item = itemAt(this, target);
    if (item?.sheet && this.editing) Object.assign(item.sheet, { editing: true });
    openSheet(item);
  },
  showItem(this: ActorSheet, _event: Event, target: HTMLElement): Promise<void> {
    return showItem(itemAt(this, target));
  },
  async createItem(this: ActorSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const type = dataset.type as Item.SubType;
    const name = tr(`sheet.newItem.${type.slice(rulesetFor(this.document).id.length)}`);
    await this.document.createEmbeddedDocuments("Item", [{ type, name }], { renderSheet: true });
  },
  async deleteItem(this: ActorSheet, _event: Event, target: HTMLElement): Promise<void> {
    const item = itemAt(this, target);
    if (item && (await confirmed(tr("sheet.deleteQuestion", { name: item.name })))) await item.delete();
  },
  async logExperience(this: ActorSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const [amountBox, noteBox] = this.element.querySelectorAll<HTMLInputElement>("[data-entry]");
    if (!amountBox || !noteBox) return;
    const amount = unlessRefused(tr("field.experience"), () => {
      const change = Number(dataset.sign) * Number(readInput(AMOUNT, amountBox.value));
      const left = experienceLeft(stored(this));
      if (change < 0 && left + change < 0) throw new Problem(text("sheet.experience.short", { left }));
      return change;
    });
    if (amount === undefined) return amountBox.focus();
    const add = { amount, note: noteBox.value };
    amountBox.value = noteBox.value = "";
    await this.forms.actor.apply({ path: ["experience"], add });
  },
};

function setOrder(sheet: ActorSheet, { dataset: { topic }, value: order }: HTMLSelectElement): void {
  if (!topic) return;
  const others = stored(sheet).orders.filter((one) => one.topic !== topic);
  void sheet.forms.actor.source.write({ orders: order ? [...others, { topic, order }] : others });
}

/** Sets a gauge through the rules, as a token's bar does, so that reaching zero has its consequences. */
async function setGauge(sheet: ActorSheet, box: HTMLInputElement): Promise<void> {
  const { gauge } = box.dataset;
  if (!gauge) return;
  const path = sheet.forms.actor.source.naming([gauge]).label;
  const value = unlessRefused(path, () => Number(readInput(CHANGE, box.value)));
  if (value !== undefined) await sheet.document.modifyTokenAttribute(gauge, value, /^\s*[-+−]/.test(box.value));
  await sheet.render();
}

function onKeyDown(sheet: ActorSheet, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const menu = target.closest(".dw-menu[open]");
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (menu && event.key === "Escape") closeMenu(menu);
  else if (step && target.dataset.page) {
    const next = PAGES.findIndex((page) => page === sheet.page) + step;
    void showPage(sheet, PAGES.at(next % PAGES.length) ?? PAGES[0]);
  } else return;
  // Foundry would close the window, or move the selected token.
  event.preventDefault();
  event.stopPropagation();
}

function dragCommand(event: DragEvent): void {
  const data = commandAt(event.target);
  if (!data) return;
  // The row around the button would otherwise offer its item instead.
  event.stopPropagation();
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: `${SYSTEM_ID}.command`, ...data }));
}

export function listenToActorSheet(sheet: ActorSheet, frame: HTMLElement): void {
  frame.addEventListener("contextmenu", (event) => runCommand(sheet, event));
  frame.addEventListener("change", ({ target }) => setOrder(sheet, target as HTMLSelectElement));
  frame.addEventListener("change", ({ target }) => void setGauge(sheet, target as HTMLInputElement));
  frame.addEventListener("keydown", (event) => onKeyDown(sheet, event));
  frame.addEventListener("dragstart", dragCommand, true);
  frame.addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest(".dw-menu")) frame.querySelector(".dw-menu[open]")?.removeAttribute("open");
  });
}
