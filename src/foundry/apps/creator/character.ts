import { clamp } from "../../../engine/numbers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { text } from "../../../engine/text.ts";
import type { CreationStep } from "../../../rules/creation.ts";
import { notify, tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { listenToForms } from "../../ui/form.ts";
import { confirmed } from "../../ui/confirm.ts";
import { BaseWindow, type PassedOn } from "../../ui/window.ts";
import { bodiesOpenToUser } from "../../world/bodies.ts";
import { CharacterDraft } from "./draft.ts";
import { catalogueOf, rolesOf } from "./create-actor.ts";
import { draftView, type DraftView, stepsOf } from "./view.ts";

interface CreatorView extends DraftView {
  name: string;
  /** False when there is only one to choose from. */
  rulesets: { id: string; on: boolean }[] | false;
}

/** Walks a player through a new character, step by step. */
export class CharacterCreator extends BaseWindow<CreatorView> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dw-framed"],
    position: { width: 780, height: 640 },
    window: { resizable: true },
    actions: { change: this.#change, finish: this.#finish },
  };

  static override PARTS = { steps: { template: templatePath("creator/character") } };

  /** One draft for each ruleset, so that switching rulesets loses nothing. */
  readonly #drafts = new Map<Ruleset, Promise<CharacterDraft>>();
  #ruleset: Ruleset;
  #draft?: CharacterDraft;
  #step: CreationStep = "who";
  #name: string;
  #search = "";
  #finished = false;

  constructor(
    id: string,
    readonly rulesets: readonly [Ruleset, ...Ruleset[]],
    readonly target?: Actor.Implementation,
  ) {
    super({ id });
    this.#ruleset = rulesets[0];
    this.#name = target?.name ?? "";
  }

  override get title(): string {
    return tr("creator.character");
  }

  protected async view(): Promise<CreatorView> {
    const ruleset = this.#ruleset;
    const start = async (): Promise<CharacterDraft> =>
      new CharacterDraft(
        ruleset,
        await catalogueOf(ruleset),
        await rolesOf(ruleset),
        await bodiesOpenToUser(ruleset),
        this,
        this.target,
      );
    const draft = this.#drafts.get(ruleset) ?? start();
    this.#drafts.set(ruleset, draft);
    this.#draft = await draft;
    return {
      ...draftView(this.#draft, this.#step, this.#search),
      name: this.#name,
      rulesets: this.rulesets.length > 1 && this.rulesets.map(({ id }) => ({ id, on: id === ruleset.id })),
    };
  }

  protected override listen(frame: HTMLElement): void {
    listenToForms(frame, () => this.#draft?.form);
    frame.addEventListener("input", ({ target }) => {
      const { name, value, dataset } = target as HTMLInputElement;
      if (name === "name") this.#name = value;
      else if (name === "search") this.#search = value;
      else if (dataset.swap) this.#draft?.swap(dataset.swap, Number(value));
      else return;
      void this.render();
    });
  }

  static async #change(this: CharacterCreator, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const draft = this.#draft;
    if (!draft) return;
    const { attributes } = draft.system;
    const [least, most] = draft.creation.bounds(draft.settings);
    const nudge = (key: string, by: number): number =>
      (attributes[key] = clamp((attributes[key] ?? least) + by, least, most));
    const changes: Record<string, (value: string) => unknown> = {
      step: (key) => (this.#step = stepsOf(draft).find((step) => step === key) ?? "who"),
      ruleset: (id) => (this.#ruleset = this.rulesets.find((one) => one.id === id) ?? this.#ruleset),
      role: async (id) => {
        const role = draft.roles.find((one) => one.id === id && one !== draft.role);
        if (role && (!draft.isEdited || (await confirmed(tr("creator.changeRole"))))) draft.choose(role);
      },
      homeland: (key) => (draft.homeland = key === draft.homeland ? "" : key),
      body: (id) => (draft.system.body = draft.bodies.find((one) => one.id === id)?.body ?? null),
      points: () => draft.rolled && draft.buyAttributes(),
      roll: () => draft.rollAttributes(),
      pain: () => draft.rollPain(),
      raise: (key) => nudge(key, 1),
      lower: (key) => nudge(key, -1),
      take: (key) => draft.chosenGear.push(key),
      leave: (key) => draft.chosenGear.includes(key) && draft.chosenGear.splice(draft.chosenGear.lastIndexOf(key), 1),
    };
    await changes[dataset.change ?? ""]?.(dataset.value ?? "");
    await this.render();
  }

  static async #finish(this: CharacterCreator): Promise<void> {
    const name = this.#name.trim();
    if (!name) {
      notify("warn", text("sheet.needsName"));
      this.#step = "who";
      await this.render();
      return this.element.querySelector<HTMLElement>("[name=name]")?.focus();
    }
    await this.unlessBusy(async () => {
      this.#finished = (await this.#draft?.finish(name)) ?? false;
      if (this.#finished) await this.close();
    });
  }

  /** Escape closes every window, so work in progress is not dropped unasked. */
  override async close(options?: PassedOn): Promise<this> {
    const drafts = await Promise.allSettled(this.#drafts.values());
    const hasWork =
      this.#name !== (this.target?.name ?? "") ||
      drafts.some((one) => one.status === "fulfilled" && (one.value.isEdited || one.value.rolled));
    return !this.#finished && hasWork && !(await confirmed(tr("creator.discard"))) ? this : super.close(options);
  }
}
