/** Registers the system's settings. settings.ts declares their types. */
import { foundryKey } from "./i18n.ts";
import { SETTING_CHOICES, type SettingKey } from "./settings.ts";
import { SYSTEM_ID } from "./system.ts";

interface Common {
  config: boolean;
  name?: string;
  hint?: string;
  onChange(): void;
}

/** A setting that Foundry's settings window does not list. */
const hidden = (key: SettingKey): Common => ({
  config: false,
  onChange: () => void Hooks.callAll("doomed-world.settingChanged", key),
});

const listed = (key: SettingKey): Common => ({
  ...hidden(key),
  config: true,
  name: foundryKey(`setting.${key}.name`),
  hint: foundryKey(`setting.${key}.hint`),
});

function choice(key: keyof typeof SETTING_CHOICES): Common & { choices: Record<string, string> } {
  const [prefix, ...values] = SETTING_CHOICES[key];
  const choices = Object.fromEntries(values.map((value) => [value, foundryKey(`${prefix}.${value}`)]));
  return { ...listed(key), choices };
}

export function register(): void {
  const { settings } = game;
  settings.register(SYSTEM_ID, "rulesets", { ...choice("rulesets"), scope: "world", type: String, default: "both" });
  settings.register(SYSTEM_ID, "contentLanguage", {
    ...choice("contentLanguage"),
    scope: "world",
    type: String,
    default: "auto",
  });
  settings.register(SYSTEM_ID, "limits", { ...choice("limits"), scope: "world", type: String, default: "warn" });
  settings.register(SYSTEM_ID, "enemyNumbers", {
    ...listed("enemyNumbers"),
    scope: "world",
    type: Boolean,
    default: false,
  });
  settings.register(SYSTEM_ID, "facing", { ...listed("facing"), scope: "world", type: Boolean, default: false });
  settings.register(SYSTEM_ID, "houseRules", { ...hidden("houseRules"), scope: "world", type: Object, default: {} });
  settings.register(SYSTEM_ID, "tablePacks", { ...hidden("tablePacks"), scope: "world", type: Array, default: [] });
  settings.register(SYSTEM_ID, "writer", { ...hidden("writer"), scope: "world", type: String, default: "" });
  settings.register(SYSTEM_ID, "format", { ...hidden("format"), scope: "world", type: Number, default: 0 });
  settings.register(SYSTEM_ID, "unlockedPacks", {
    ...hidden("unlockedPacks"),
    scope: "world",
    type: Array,
    default: [],
  });
  settings.register(SYSTEM_ID, "showWorking", {
    ...listed("showWorking"),
    scope: "client",
    type: Boolean,
    default: false,
  });
  settings.register(SYSTEM_ID, "manualDice", {
    ...listed("manualDice"),
    scope: "client",
    type: Boolean,
    default: false,
  });
  settings.register(SYSTEM_ID, "reposition", {
    ...hidden("reposition"),
    scope: "client",
    type: Boolean,
    default: false,
  });
  settings.register(SYSTEM_ID, "palettePlace", {
    ...hidden("palettePlace"),
    scope: "client",
    type: Object,
    default: {},
  });
  settings.register(SYSTEM_ID, "markup", { ...hidden("markup"), scope: "client", type: String, default: "bbcode" });
  settings.register(SYSTEM_ID, "welcomed", { ...hidden("welcomed"), scope: "user", type: Boolean, default: false });
}
