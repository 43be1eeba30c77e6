import type { Sum } from "../../engine/modifiers.ts";
import type { Argument } from "../../engine/text.ts";
import { reader, say, tr } from "../host/i18n.ts";
import { templatePath } from "../host/system.ts";
import { glyph } from "./elements.ts";
import { guardOwnButtons } from "./click-guard.ts";
import { sumLines } from "./sum-lines.ts";
import { showTipsIn } from "./tips.ts";

/** Foundry takes Tab for cycling tokens unless the focus is in a form, which would strand a keyboard user on a button. */
function keepTab(event: KeyboardEvent): void {
  if (event.key === "Tab" && (event.target as Element).closest(".doomed-world")) event.stopPropagation();
}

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
  document.body.addEventListener("keydown", keepTab);
}
