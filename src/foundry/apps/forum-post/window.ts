/** Copies play or a character as text, for a game played by post. */
import type { Exchange } from "../../host/exchange.ts";
import { tr } from "../../host/i18n.ts";
import { saveSetting, setting } from "../../host/settings.ts";
import { templatePath } from "../../host/system.ts";
import { copyPreview } from "../../ui/preview.ts";
import { BaseWindow } from "../../ui/window.ts";
import { fighterOf, rulesetOf } from "../../world/fighters.ts";
import { characterSection } from "./character.ts";
import { type Scope, SCOPES, sectionsFor } from "./exchanges.ts";
import { toMarkup, type Markup, MARKUPS, partsOf, type PostSection } from "./markup.ts";
import { saveReplay } from "./replay-file.ts";

interface RadioGroup {
  name: string;
  values: readonly string[];
  chosen: string;
}

interface PostView {
  groups: RadioGroup[];
  /** True for exchanges, false for a character. */
  ofPlay: boolean;
  secrets: boolean;
  replay: boolean;
  text: string;
  /** Offered for Markdown that is too long for one message. */
  split?: { on: boolean; parts: { index: number; label: string; chosen: boolean }[] };
}

export type Source = { exchange: Exchange } | { actor: Actor.Implementation };

const chosenMarkup = (): Markup => MARKUPS.find((one) => one === setting("markup")) ?? "bbcode";

export class PostWindow extends BaseWindow<PostView> {
  static override DEFAULT_OPTIONS = {
    classes: ["dw-post"],
    position: { width: 520 },
    actions: { copy: this.#copy, replay: this.#saveReplay },
  };
  static override PARTS = { form: { template: templatePath("forum-post/window") } };

  #scope: Scope = "exchange";
  #secrets = false;
  #split = false;
  #part = 0;

  constructor(private readonly source: Source) {
    super();
  }

  override get title(): string {
    return tr("post.title");
  }

  #sections(): PostSection[] {
    const { source } = this;
    if ("exchange" in source) return sectionsFor(this.#secrets ? game.user : null, source.exchange, this.#scope);
    const ruleset = rulesetOf(source.actor);
    return ruleset ? [characterSection(ruleset, fighterOf(source.actor))] : [];
  }

  protected override view(): PostView {
    const exchange = "exchange" in this.source ? this.source.exchange : undefined;
    const radios = (name: string, values: readonly string[], chosen: string): RadioGroup => ({ name, values, chosen });
    const whole = toMarkup(this.#sections(), chosenMarkup());
    const parts = chosenMarkup() === "markdown" ? partsOf(whole) : [];
    const shown = Math.min(this.#part, parts.length - 1);
    const choices = parts.map((_, index) => ({
      index,
      label: tr("post.part", { n: index + 1, all: parts.length }),
      chosen: index === shown,
    }));
    return {
      groups: [
        ...(exchange?.stage.combat ? [radios("scope", SCOPES, this.#scope)] : []),
        radios("markup", MARKUPS, chosenMarkup()),
      ],
      ofPlay: exchange !== undefined,
      secrets: this.#secrets,
      replay: exchange !== undefined && game.user.isGM,
      text: (this.#split && parts[shown]) || whole,
      split: parts.length > 1 ? { on: this.#split, parts: choices } : undefined,
    };
  }

  async #onInput({ name, value, checked }: HTMLInputElement): Promise<void> {
    if (name === "markup") await saveSetting("markup", value);
    if (name === "scope") this.#scope = SCOPES.find((scope) => scope === value) ?? this.#scope;
    if (name === "secrets") this.#secrets = checked;
    if (name === "split") this.#split = checked;
    this.#part = name === "part" ? Number(value) : 0;
    await this.render();
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("change", ({ target }) => void this.#onInput(target as HTMLInputElement));
  }

  static #copy(this: PostWindow): Promise<void> {
    return copyPreview(this.element);
  }

  static async #saveReplay(this: PostWindow): Promise<void> {
    if ("exchange" in this.source) await saveReplay(this.source.exchange);
  }
}
