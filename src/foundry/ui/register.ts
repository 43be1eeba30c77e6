import type { Sum } from "../../engine/modifiers.ts";
import type { Argument } from "../../engine/text.ts";
import { reader, say, tr } from "../host/i18n.ts";
import { templatePath } from "../host/system.ts";
import { glyph } from "./elements.ts";
import { guardHotbar, guardOwnButtons } from "./click-guard.ts";
import { sumLines } from "./sum-lines.ts";
import { showTipsIn } from "./tips.ts";

/** The names of the templates in `partials` folders. The build fills it in. */
declare const PARTIALS: string[];

export function register(): void {
  void foundry.applications.handlebars.loadTemplates(PARTIALS.map(templatePath));
  Handlebars.registerHelper({
    dwText: (key: string, { hash }: { hash: Record<string, Argument> }) => tr(String(key), hash),
    dwSay: (label: Argument | null | undefined) => say(label ?? ""),
    dwIcon: (icon: string) => new Handlebars.SafeString(glyph(String(icon)).outerHTML),
    dwSum: (sum?: Sum) => (sum ? JSON.stringify(sumLines(sum, reader())) : ""),
  });
  showTipsIn(document.body);
  guardOwnButtons(document.body);
  guardHotbar();
}
