/** What one character's experience can buy, and what it has bought. */
import { entryName, hasLearnt, refundable } from "../../../engine/advancement.ts";
import { experienceLeft } from "../../../engine/common-fields.ts";
import type { Label } from "../../../engine/text.ts";
import { submit } from "../../authority/client.ts";
import { tr } from "../../host/i18n.ts";
import { rulesetSettings } from "../../host/settings.ts";
import { templatePath } from "../../host/system.ts";
import { BaseWindow } from "../../ui/window.ts";
import { fighterOf, hostDataOf, itemOf, rulesetFor } from "../../world/fighters.ts";
import { isOpenToUser, itemsOfTypes } from "../../world/definitions.ts";

interface Row {
  id: string;
  label: Label;
  now?: Label;
  next?: Label;
  price: number | null;
}

interface AdvancementView {
  left: number;
  groups: { title: string; action: string; rows: (Row & { dear: boolean })[] }[];
  purchases: Row[];
}

export class AdvancementWindow extends BaseWindow<AdvancementView> {
  static override DEFAULT_OPTIONS: object = {
    window: { resizable: true },
    position: { width: 560, height: 640 },
    actions: { buyAdvance: this.#send, learn: this.#send, refund: this.#send },
  };

  static override PARTS = { shop: { template: templatePath("advancement/window") } };

  readonly #actor: Actor.Implementation;
  #lessons: Item.Implementation[] | undefined;

  constructor(id: string, actor: Actor.Implementation) {
    super({ id });
    this.#actor = actor;
  }

  override get title(): string {
    return tr("advancement.title", { name: this.#actor.name });
  }

  protected async view(): Promise<AdvancementView> {
    const ruleset = rulesetFor(this.#actor);
    const types = Object.entries(ruleset.items).flatMap(([type, { shape }]) => ("quantity" in shape ? [] : type));
    this.#lessons ??= (await itemsOfTypes(ruleset, types)).filter(isOpenToUser);
    const [fighter, settings] = [fighterOf(this.#actor), rulesetSettings(ruleset)];
    const advances = ruleset.advancement?.advances(fighter, settings) ?? [];
    const left = experienceLeft(fighter.system);
    // A world's own version of a talent comes first, and hides the shipped one.
    const known = { items: [...fighter.items] };
    const lessons = this.#lessons.flatMap((document): Row[] => {
      const item = itemOf(ruleset, document, "source");
      const price = item && ruleset.advancement?.priceOf(item, settings);
      if (!item || price === undefined || hasLearnt(known, item)) return [];
      known.items.push(item);
      return [{ id: document.uuid ?? "", label: item.name, price }];
    });
    const group = (name: string, action: string, rows: Row[]): AdvancementView["groups"][number] => ({
      title: tr(`advancement.group.${name}`),
      action,
      rows: rows.map((row) => ({ ...row, dear: (row.price ?? 0) > left })),
    });
    const open = refundable(fighter);
    return {
      left,
      groups: [
        ...["attributes", "skills"].map((name) =>
          group(name, "buyAdvance", advances.filter((advance) => advance.group === name)),
        ),
        group("lessons", "learn", lessons),
      ].filter(({ rows }) => rows.length > 0),
      purchases: fighter.system.experience.flatMap((entry, index) =>
        open.includes(index) ? { id: entry.bought, label: entryName(entry, advances), price: -entry.amount } : [],
      ),
    };
  }

  #lesson(uuid: string): string {
    const document = this.#lessons?.find((one) => one.uuid === uuid);
    const item = document && itemOf(rulesetFor(this.#actor), document, "source");
    return item ? JSON.stringify({ ...item, host: hostDataOf(document) }) : "";
  }

  static #send(this: AdvancementWindow, _event: Event, { dataset }: HTMLElement): Promise<unknown> {
    const { action = "", id = "" } = dataset;
    const options: Record<string, string> =
      action === "learn" ? { lesson: this.#lesson(id) } : action === "refund" ? { purchase: id } : { advance: id };
    return this.unlessBusy(() => submit({ action, actor: this.#actor.uuid, options }));
  }
}
