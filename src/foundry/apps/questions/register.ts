import { foundryKey } from "../../host/i18n.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { answerByNumber, showQuestions } from "./prompt.ts";
import { MOST_KEYS } from "./question.ts";

export function register(): void {
  game.keybindings.register(SYSTEM_ID, "answer", {
    name: foundryKey("palette.keys.answer"),
    uneditable: Array.from({ length: MOST_KEYS }, (_, index) => ({ key: `Digit${index + 1}` })),
    precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY,
    onDown: ({ key }) => answerByNumber(Number(key.at(-1))),
  });
  Hooks.once("ready", () => {
    Hooks.on("doomed-world.openExchanges", showQuestions);
    Hooks.on("userConnected", showQuestions);
    showQuestions();
  });
}
