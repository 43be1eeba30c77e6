/** Copies play or a character as text, for a game played by post. */
import type { Exchange } from "../../host/exchange.ts";
import { tr } from "../../host/i18n.ts";
import { saveSetting, setting } from "../../host/settings.ts";
import { templatePath } from "../../host/system.ts";
import { copyPreview } from "../../ui/preview.ts";
import { BaseWindow } from "../../ui/window.ts";
import { fighterOf, rulesetOf } from "../../world/fighters.ts";
import { characterPassage } from "./character.ts";
import { exchangesAround, type Scope, SCOPES, toldTo } from "./exchanges.ts";
import { marked, type Markup, MARKUPS, type Passage } from "./markup.ts";
import { saveReplay } from "./replay-file.ts";

export type Source = { exchange: Exchange } | { actor: Actor.Implementation };

const chosenMarkup = (): Markup => MARKUPS.find((one) => one === setting("markup")) ?? "bbcode";

export class PostWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = { classes: ["dw-post"], position: { width: 520 } };
  static override PARTS = { form: { template: templatePath("forum-post/window") } };

  #scope: Scope = "exchange";
  #secrets = false;

  constructor(private readonly source: Source) {
    super();
  }

  override get title(): string {
    return tr("post.title");
  }

  #passages(): Passage[] {
    const { source } = this;
    if ("exchange" in source)
      return toldTo(this.#secrets ? game.user : null, exchangesAround(source.exchange, this.#scope));
    const ruleset = rulesetOf(source.actor);
    return ruleset ? [characterPassage(ruleset, fighterOf(source.actor))] : [];
  }

  protected override view(): object {
    const exchange = "exchange" in this.source ? this.source.exchange : undefined;
    const radios = (name: string, values: readonly string[], chosen: string): object => ({ name, values, chosen });
    return {
      groups: [
        ...(exchange?.stage.combat ? [radios("scope", SCOPES, this.#scope)] : []),
        radios("markup", MARKUPS, chosenMarkup()),
      ],
      ofPlay: exchange !== undefined,
      secrets: this.#secrets,
      replay: exchange !== undefined && game.user.isGM,
      text: marked(this.#passages(), chosenMarkup()),
    };
  }

  async #take({ name, value, checked }: HTMLInputElement): Promise<void> {
    if (name === "markup") await saveSetting("markup", value);
    if (name === "scope") this.#scope = SCOPES.find((scope) => scope === value) ?? this.#scope;
    if (name === "secrets") this.#secrets = checked;
    await this.render();
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("change", ({ target }) => void this.#take(target as HTMLInputElement));
    frame.addEventListener("click", ({ target }) => {
      const pressed = (target as HTMLElement).closest("button")?.dataset.press;
      if (pressed === "copy") void copyPreview(frame);
      if (pressed === "replay" && "exchange" in this.source) void saveReplay(this.source.exchange);
    });
  }
}
