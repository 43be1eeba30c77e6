/** A card's dice are thrown as they are rolled, so Dice So Nice must not throw them again from the message's `rolls`. */

interface Decision {
  willTrigger3DRoll: boolean;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceMessagePreProcess: (id: string, decision: Decision) => void;
      diceSoNiceMessageProcessed: (id: string, decision: Decision) => void;
    }
  }
}

function decline(id: string, decision: Decision): void {
  const message = game.messages.get(id);
  if (message?.type !== "exchange") return;
  decision.willTrigger3DRoll = false;
  // Removes the sound on this client only, as the module does for the messages that it animates.
  if ((game as { dice3d?: { isEnabled?(): boolean } }).dice3d?.isEnabled?.()) Reflect.deleteProperty(message, "sound");
}

export function throwCardDiceOnce(): void {
  Hooks.on("diceSoNiceMessagePreProcess", decline);
  // The hook that the module used before version 6.
  Hooks.on("diceSoNiceMessageProcessed", decline);
}
