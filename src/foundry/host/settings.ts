import { filled } from "../../engine/fields.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { LIMITS, type Limits, type RulesetTypes } from "../../engine/state.ts";
import { type Language, LANGUAGES } from "../../engine/text.ts";
import { RULESETS } from "../../rules/index.ts";
import { language } from "./i18n.ts";
import { SYSTEM_ID } from "./system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "doomed-world.rulesets": string;
    "doomed-world.contentLanguage": string;
    "doomed-world.limits": string;
    "doomed-world.enemyNumbers": boolean;
    /** Whether a token's rotation is where its fighter looks. */
    "doomed-world.facing": boolean;
    /** By ruleset. */
    "doomed-world.houseRules": Record<string, object>;
    /** The compendiums whose wound and injury tables come before the shipped ones. */
    "doomed-world.tablePacks": string[];
    /** The GM tab that writes: see authority/election.ts. */
    "doomed-world.writer": string;
    /** The format that the world is stored in. */
    "doomed-world.format": number;
    /** The compendiums that a migration has unlocked and must lock again. */
    "doomed-world.unlockedPacks": string[];
    "doomed-world.manualDice": boolean;
    /** Whether this user's cards start unfolded. */
    "doomed-world.showWorking": boolean;
    /** While it is on, a GM's drag places a token without spending movement. */
    "doomed-world.reposition": boolean;
    "doomed-world.palettePlace": { left?: number; top?: number };
    /** The markup of forum posts. */
    "doomed-world.markup": string;
    "doomed-world.welcomed": boolean;
  }
}

export type SettingKey = foundry.helpers.ClientSettings.KeyFor<typeof SYSTEM_ID>;

/** For each setting that is a choice: the prefix of its values' text keys, then the values. */
export const SETTING_CHOICES = {
  rulesets: ["ruleset", "both", ...RULESETS.map(({ id }) => id)],
  contentLanguage: ["language", "auto", ...LANGUAGES],
  limits: ["limits", ...LIMITS],
};

/** The settings that can change what an action does, or whether it is allowed. */
export const RULE_SETTINGS = ["houseRules", "limits", "facing", "tablePacks", "contentLanguage"] as const;

export const setting = <Key extends SettingKey>(
  key: Key,
): foundry.helpers.ClientSettings.SettingInitializedType<typeof SYSTEM_ID, Key> => game.settings.get(SYSTEM_ID, key);

export const saveSetting = <Key extends SettingKey>(
  key: Key,
  value: foundry.helpers.ClientSettings.SettingCreateData<typeof SYSTEM_ID, Key>,
): Promise<unknown> => game.settings.set(SYSTEM_ID, key, value);

export function onSetting(keys: readonly SettingKey[], changed: () => unknown): void {
  Hooks.on("doomed-world.settingChanged", (key) => void (keys.some((one) => one === key) && changed()));
}

export function offeredRulesets(): Ruleset[] {
  const chosen = RULESETS.filter(({ id }) => id === setting("rulesets"));
  return chosen.length > 0 ? chosen : [...RULESETS];
}

/** Which language's compendiums the world uses. */
export function contentLanguage(): Language {
  return LANGUAGES.find((one) => one === setting("contentLanguage")) ?? language();
}

export const limits = (): Limits => LIMITS.find((one) => one === setting("limits")) ?? "warn";

export const rulesetSettings = <R extends RulesetTypes>(ruleset: Ruleset<R>): R["settings"] =>
  filled(ruleset.settings, setting("houseRules")[ruleset.id]);

export async function saveRulesetSettings(ruleset: Ruleset, settings: object): Promise<void> {
  await saveSetting("houseRules", { ...setting("houseRules"), [ruleset.id]: settings });
}
