import { onSetting } from "../host/settings.ts";
import { D100TestRoll } from "./d100-test-roll.ts";
import { D20ContestRoll } from "./d20-contest-roll.ts";
import { throwCardDiceOnce } from "./dice-so-nice.ts";
import { publishManualDice } from "./manual-dice.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      clientSettingChanged: (key: string) => void;
    }
  }
}

export function register(): void {
  CONFIG.Dice.rolls.push(D100TestRoll, D20ContestRoll);
  throwCardDiceOnce();
  Hooks.once("ready", () => void publishManualDice());
  onSetting(["manualDice"], publishManualDice);
  Hooks.on(
    "clientSettingChanged",
    (key) => void (key === "core.diceConfiguration" && game.ready && publishManualDice()),
  );
}
