/** What one character's experience can buy, and what it has bought. */
import { entryName, hasLearnt, refundable } from "../../../engine/advancement.ts";
import { experienceLeft } from "../../../engine/common-fields.ts";
import type { Label } from "../../../engine/text.ts";
import { submit } from "../../authority/client.ts";
import { say, tr } from "../../host/i18n.ts";
import { rulesetSettings } from "../../host/settings.ts";
import { templatePath } from "../../host/system.ts";
import { BaseWindow } from "../../ui/window.ts";
import { fighterOf, rulesetFor } from "../../world/fighters.ts";
import { type Lesson, lessonsFor } from "../../world/lessons.ts";
import { openSheet } from "../sheets/common/document.ts";
import { excerpt } from "../../ui/excerpt.ts";

interface Row {
  id: string;
  label: Label;
  now?: Label;
  next?: Label;
  img?: string | null;
  tip?: string;
  price: number | null;
}

interface AdvancementView {
  left: number;
  sought: string;
  groups: { id: string; title: string; action: string; rows: (Row & { dear: boolean })[] }[];
  purchases: Row[];
}

/** The parameter of each action that a row's id goes into. */
const PARAMS: Record<string, string> = { buyAdvance: "advance", learn: "lesson", refund: "purchase" };

export class AdvancementWindow extends BaseWindow<AdvancementView> {
  static override DEFAULT_OPTIONS: object = {
    window: { resizable: true },
    position: { width: 900, height: 640 },
    actions: { buyAdvance: this.#send, learn: this.#send, refund: this.#send, read: this.#read },
  };

  static override PARTS = { shop: { template: templatePath("advancement/window") } };

  readonly #actor: Actor.Implementation;
  #lessons: Lesson[] | undefined;
  #sought = "";

  constructor(id: string, actor: Actor.Implementation) {
    super({ id });
    this.#actor = actor;
  }

  override get title(): string {
    return tr("advancement.title", { name: this.#actor.name });
  }

  protected async view(): Promise<AdvancementView> {
    const ruleset = rulesetFor(this.#actor);
    this.#lessons ??= await lessonsFor(ruleset, game.user);
    const [fighter, settings] = [fighterOf(this.#actor), rulesetSettings(ruleset)];
    const advances = ruleset.advancement?.advances(fighter, settings) ?? [];
    const left = experienceLeft(fighter.system);
    const lessons = this.#lessons
      .filter(({ item }) => !hasLearnt(fighter, item))
      .sort((a, b) => a.item.name.localeCompare(b.item.name, game.i18n.lang))
      .map(({ document, item }) => ({
        id: document.uuid ?? "",
        group: item.type.endsWith("Technique") ? "techniques" : "talents",
        label: item.name,
        img: document.img,
        tip: excerpt(item.system.description),
        price: ruleset.advancement?.priceOf(item, settings) ?? null,
      }));
    const sought = this.#sought.trim().toLowerCase();
    const group = (id: string, action: string, rows: Row[]): AdvancementView["groups"] => {
      const shown = rows
        .filter(({ label }) => say(label).toLowerCase().includes(sought))
        .map((row) => ({ ...row, dear: (row.price ?? 0) > left }));
      return rows.length > 0 ? [{ id, title: tr(`advancement.group.${id}`), action, rows: shown }] : [];
    };
    const within = (rows: (Row & { group: string })[], id: string): Row[] => rows.filter((row) => row.group === id);
    const open = refundable(fighter);
    return {
      left,
      sought: this.#sought,
      groups: [
        ...["attributes", "skills"].flatMap((id) => group(id, "buyAdvance", within(advances, id))),
        ...["talents", "techniques"].flatMap((id) => group(id, "learn", within(lessons, id))),
      ],
      purchases: fighter.system.experience
        .flatMap((entry, index) =>
          open.includes(index) ? { id: entry.bought, label: entryName(entry, advances), price: -entry.amount } : [],
        )
        .reverse(),
    };
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("input", ({ target }) => {
      this.#sought = (target as HTMLInputElement).value;
      void this.render();
    });
  }

  static #read(this: AdvancementWindow, _event: Event, { dataset }: HTMLElement): void {
    openSheet(this.#lessons?.find(({ document }) => document.uuid === dataset.id)?.document);
  }

  static #send(this: AdvancementWindow, _event: Event, { dataset }: HTMLElement): Promise<unknown> {
    const { action = "", id = "" } = dataset;
    return this.unlessBusy(() => submit({ action, actor: this.#actor.uuid, options: { [PARAMS[action] ?? ""]: id } }));
  }
}
