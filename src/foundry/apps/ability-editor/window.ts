import { readAbility } from "../../../engine/abilities/compile.ts";
import { parseAbility } from "../../../engine/abilities/parse.ts";
import type { Speech } from "../../../engine/abilities/phrases.ts";
import { printAbility } from "../../../engine/abilities/print.ts";
import type { Slot } from "../../../engine/abilities/vocabulary.ts";
import { same } from "../../../engine/json.ts";
import { type Label, Problem } from "../../../engine/text.ts";
import { say, tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { confirmed } from "../../ui/confirm.ts";
import { BaseWindow, type PassedOn } from "../../ui/window.ts";
import type { Step } from "./clauses.ts";
import { afterStep, draftOf, readTyped } from "./draft.ts";
import { type AbilityForm, type Draft, formOf } from "./form.ts";

export interface AbilityToEdit {
  speech: Speech;
  /** The name of what carries it. */
  owner: string;
  /** Nothing for a new one. */
  stored?: Draft;
  /** False if it could not be stored; the user has been told why. */
  save(ability: Draft): Promise<boolean>;
}

interface EditorView extends AbilityForm {
  id: string;
  started: boolean;
  sentence: string;
  fault: string;
}

export class AbilityEditor extends BaseWindow<EditorView> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dw-ability-editor"],
    position: { width: 620, height: "auto" },
    actions: { step: this.#onStep, save: this.#onSave },
  };

  static override PARTS = { editor: { template: templatePath("ability-editor/window") } };

  #draft: Draft | undefined;
  #saved: Draft | undefined;
  /** Text that could not be read stays in its box, with the reason. */
  #unread: { name: string; typed: string; reason: Label } | undefined;

  constructor(private readonly subject: AbilityToEdit) {
    super();
    const { stored } = subject;
    this.#saved = this.#draft = stored && draftOf(stored.list, stored.written);
  }

  override get title(): string {
    return tr("abilityEditor.title", { name: this.subject.owner });
  }

  #fault(): Label | undefined {
    const { words, definitions } = this.subject.speech;
    const draft = this.#draft;
    return (
      this.#unread?.reason ?? (draft && readAbility(words, draft.list, draft.written, definitions).faults[0]?.reason)
    );
  }

  protected view(): EditorView {
    const [{ speech }, draft, unread, fault] = [this.subject, this.#draft, this.#unread, this.#fault()];
    const form = formOf(speech, draft);
    const clauses = form.sections.flatMap((section) => section.clauses).flatMap((one) => [one, ...(one.details ?? [])]);
    for (const piece of clauses.flatMap(({ pieces }) => pieces)) {
      if (piece.kind === "input" && piece.name === unread?.name) piece.value = unread.typed;
    }
    const isWhole = draft && readAbility(speech.words, draft.list, draft.written).ability;
    const printed = isWhole ? printAbility(speech, draft.list, draft.written) : "";
    return {
      ...form,
      id: this.id,
      started: draft !== undefined,
      sentence: unread?.name === "sentence" ? unread.typed : printed,
      fault: fault ? say(fault) : "",
    };
  }

  #take(step: Step): void {
    this.#draft = afterStep(this.#draft, step);
    this.#unread = undefined;
  }

  #read({ name, value: typed, dataset }: HTMLInputElement): void {
    const { speech } = this.subject;
    try {
      if (dataset.slot)
        this.#take({ path: name.split("."), value: readTyped(speech, JSON.parse(dataset.slot) as Slot, typed) });
      else if (name !== "sentence") this.#take(JSON.parse(typed) as Step);
      else if (typed.trim()) this.#take({ path: [], value: parseAbility(speech, typed) });
      else this.#unread = undefined;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#unread = { name, typed, reason: error.reason };
    }
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("change", ({ target }) => {
      this.#read(target as HTMLInputElement);
      void this.render();
    });
    frame.addEventListener("keydown", (event) => {
      const box = event.target as HTMLInputElement;
      if (event.key !== "Enter" || box.name !== "sentence") return;
      event.preventDefault();
      box.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  static async #onStep(this: AbilityEditor, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#take(JSON.parse(dataset.step ?? "") as Step);
    await this.render();
  }

  static async #onSave(this: AbilityEditor): Promise<void> {
    await this.unlessBusy(async () => {
      const draft = this.#draft;
      if (!draft || this.#fault() || !(await this.subject.save(draft))) return;
      this.#saved = draft;
      await this.close();
    });
  }

  override async close(options?: PassedOn): Promise<this> {
    const keep = !same(this.#draft, this.#saved) && !(await confirmed(tr("abilityEditor.discard")));
    return keep ? this : super.close(options);
  }
}
