import type { Argument } from "../../engine/text.ts";
import { templatePath } from "../host/system.ts";

export interface Verdict {
  lines: Argument[];
  good: boolean;
}

/**
 * A roll that shows success or failure. What decides that is kept in `options`, since a chat message stores only the
 * formula, dice and options.
 */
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
