import { filled } from "../../engine/fields.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { LIMITS, type Limits, type RulesetTypes } from "../../engine/state.ts";
import { type Language, LANGUAGES } from "../../engine/text.ts";
import { RULESETS } from "../../rules/index.ts";
import { foundryKey, language } from "./i18n.ts";
import { SYSTEM_ID } from "./system.ts";

/** Every setting, with its initial value. */
const SETTINGS = {
  world: {
    rulesets: "both",
    contentLanguage: "auto",
    limits: "warn",
    enemyNumbers: false,
    houseRules: {} as Record<string, object>,
    tablePacks: [] as string[],
    writer: "",
    format: 0,
    unlockedPacks: [] as string[],
  },
  client: {
    manualDice: false,
    reposition: false,
    palettePlace: {} as { left?: number; top?: number },
    markup: "bbcode",
  },
  user: {
    welcomed: false,
  },
};
type Settings = (typeof SETTINGS)["world"] & (typeof SETTINGS)["client"] & (typeof SETTINGS)["user"];
type Key = keyof Settings;
type Registered = { [K in Key as `doomed-world.${K}`]: Settings[K] };

declare module "fvtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- an augmentation must be an interface
  interface SettingConfig extends Registered {}
}

/** Those that Foundry's settings window lists; a choice has the prefix of its values' texts, and the values. */
export const LISTED = {
  rulesets: ["ruleset", "both", ...RULESETS.map(({ id }) => id)],
  contentLanguage: ["language", "auto", ...LANGUAGES],
  limits: ["limits", ...LIMITS],
  enemyNumbers: [],
  manualDice: [],
};

export const setting = <K extends Key>(key: K): Settings[K] => game.settings.get(SYSTEM_ID, key as Key) as Settings[K];
export const saveSetting = <K extends Key>(key: K, value: Settings[K]): Promise<unknown> =>
  game.settings.set(SYSTEM_ID, key as Key, value);

export function onSetting(keys: readonly Key[], changed: () => unknown): void {
  Hooks.on("doomed-world.settingChanged", (key) => void (keys.includes(key as Key) && changed()));
}

export function registerSettings(): void {
  const listed: Partial<Record<string, string[]>> = LISTED;
  for (const [scope, settings] of Object.entries(SETTINGS)) {
    for (const [key, initial] of Object.entries(settings)) {
      const [words, ...values] = listed[key] ?? [];
      game.settings.register(SYSTEM_ID, key as Key, {
        scope: scope as keyof typeof SETTINGS,
        type: initial.constructor as ObjectConstructor,
        default: initial,
        config: key in listed,
        name: foundryKey(`setting.${key}.name`),
        hint: foundryKey(`setting.${key}.hint`),
        ...(words && { choices: Object.fromEntries(values.map((value) => [value, foundryKey(`${words}.${value}`)])) }),
        onChange: () => void Hooks.callAll("doomed-world.settingChanged", key),
      });
    }
  }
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
