import type { Argument } from "../../engine/text.ts";
import { templatePath } from "../host/system.ts";

export interface Verdict {
  lines: Argument[];
  good: boolean;
}

/** Only a roll's formula, dice and options survive a chat message, so all that judges it is kept in its options. */
export abstract class JudgedRoll<Options extends object> extends Roll {
  constructor(formula: string, data: Record<string, never> = {}, options: Partial<Options> & Roll.Options = {}) {
    super(formula, data, options);
  }

  protected get given(): Partial<Options> {
    return this.options as Partial<Options>;
  }

  protected abstract verdict(): Verdict | undefined;

  /** Foundry's own display, with the verdict under it for those who may see the roll. */
  override async render(options: Parameters<Roll["render"]>[0] = {}): Promise<string> {
    const html = await super.render(options);
    const verdict = options.isPrivate ? undefined : this.verdict();
    return verdict
      ? html + (await foundry.applications.handlebars.renderTemplate(templatePath("rolls/verdict"), { ...verdict }))
      : html;
  }
}
