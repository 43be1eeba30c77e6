/** Rolls typed into the chat box or written in a text. */
import type { Data, Loose } from "../../common/objects.ts";
import { CONFIG, game } from "../core/host.ts";
import { escapeHTML, parseElement } from "../core/utils.ts";

/** Rolls with the data of whoever speaks: the selected token's actor, or else the user's character. */
export function rollAsSpeaker(formula: string, flavor?: string): Promise<Loose> {
  const messages = CONFIG.ChatMessage.documentClass;
  const speaker = messages.getSpeaker();
  const actor = messages.getSpeakerActor(speaker) ?? game.user.character;
  return CONFIG.Dice.rolls[0].create(formula, actor?.getRollData() ?? {}).toMessage({ speaker, flavor });
}

/** `[[/r 1d6]]` rolls on a click, and `[[1d6]]` as the text is drawn. Other commands are left to the packages. */
export const INLINE_ROLLS = {
  pattern: /\[\[(\/r(?:oll)? )?([^/\]][^\]]*)\]\](?:\{([^}]+)\})?/g,
  async enricher([, command, text = "", label]: RegExpMatchArray, { rollData = {} }: Data): Promise<Element | null> {
    const [type] = CONFIG.Dice.rolls;
    const data = typeof rollData === "function" ? rollData() : rollData;
    const link = (classes: string, attributes: string, shown: unknown): HTMLElement =>
      parseElement(
        `<a class="inline-roll ${classes}" ${attributes}><i class="fa-solid fa-dice-d20" inert></i>${escapeHTML(shown)}</a>`,
      );
    if (command) {
      const formula = type.replaceFormulaData(text.trim(), data);
      const attributes = `data-formula="${escapeHTML(formula)}" data-flavor="${escapeHTML(label ?? "")}"`;
      return link("roll", attributes, label ?? formula);
    }
    if (!type.validate(text)) return null;
    const { total, formula } = await type.create(text, data).evaluate({ allowInteractive: false });
    return link("inline-result", `data-tooltip-text="${escapeHTML(formula)}"`, label ? `${label}: ${total}` : total);
  },
};
