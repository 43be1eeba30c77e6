import { foundryKey } from "../host/i18n.ts";
import { SYSTEM_ID } from "../host/system.ts";

/** A key that the user can change, labelled `palette.keys.<name>`. A restricted one is the GM's. */
export function bindKey(name: string, key: string, shift: boolean, run: () => unknown, restricted = false): void {
  game.keybindings.register(SYSTEM_ID, name, {
    name: foundryKey(`palette.keys.${name}`),
    editable: [{ key, modifiers: shift ? [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] : [] }],
    restricted,
    onDown() {
      run();
      return true;
    },
  });
}
