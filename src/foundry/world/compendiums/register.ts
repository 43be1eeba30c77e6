import { PACK_KINDS, packName } from "../../../content/shipped/names.ts";
import { LANGUAGES } from "../../../engine/text.ts";
import { RULESETS } from "../../../rules/index.ts";
import { contentLanguage, offeredRulesets, onSetting } from "../../host/settings.ts";
import { SYSTEM_ID } from "../../host/system.ts";

/**
 * Removes the rows of other rulesets' and languages' packs. The packs stay loaded, so that existing links still open.
 */
function hideOtherPacks(directory: HTMLElement): void {
  const offered = offeredRulesets();
  for (const ruleset of RULESETS) {
    for (const language of LANGUAGES) {
      if (offered.includes(ruleset) && language === contentLanguage()) continue;
      for (const kind of PACK_KINDS) {
        directory.querySelector(`li[data-pack="${SYSTEM_ID}.${packName(ruleset.id, kind, language)}"]`)?.remove();
      }
    }
  }
}

export function register(): void {
  Hooks.on("renderCompendiumDirectory", (_app, element) => hideOtherPacks(element));
  onSetting(["rulesets", "contentLanguage"], () => ui.compendium?.render());
}
