/** An item shown in the chat. The message is stored as it is read, so it holds nothing that any reader may not see. */
import { audienceOf } from "../../../world/messages.ts";
import type { RollMode } from "../../../host/exchange.ts";
import { tr } from "../../../host/i18n.ts";
import { rulesetSettings } from "../../../host/settings.ts";
import { el } from "../../../ui/elements.ts";
import { itemOf, rulesetFor } from "../../../world/fighters.ts";
import { isHidden, maySeeNumbers, nameFor } from "../../../world/secrets.ts";
import { sentencesOf } from "../common/abilities.ts";
import { presenterOf } from "../presenters/index.ts";

/** Foundry looks for rolls and links within each text node, so every bracket gets its own element. */
const literal = (words: string): (HTMLElement | string)[] =>
  words.split(/(\[)/).map((part) => (part === "[" ? el("span", {}, part) : part));

/** Removes unrevealed secret blocks. DOMParser runs no script and loads no image. */
function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}

function contentOf(document: Item.Implementation, withNumbers: boolean): string {
  const ruleset = rulesetFor(document);
  const item = itemOf(ruleset, document);
  const stats = item && withNumbers ? presenterOf(ruleset).stats(item, rulesetSettings(ruleset)) : [];
  const head = el(
    "header",
    {},
    el("img", { src: document.img ?? undefined, alt: "" }),
    el("div", {}, el("b", {}, ...literal(document.name)), el("span.dw-hint", {}, tr(`TYPES.Item.${document.type}`))),
  );
  const figures = stats.map(({ label, value }) => el("li", {}, el("span.dw-hint", {}, label), " ", el("b", {}, value)));
  const rules = item && withNumbers ? sentencesOf(ruleset, item.system, false) : [];
  const abilities = rules.map((sentence) => el("p", {}, ...literal(sentence)).outerHTML).join("");
  const list = figures.length > 0 ? el("ul", {}, ...figures).outerHTML : "";
  const description = withoutSecrets(item?.system.description ?? "");
  return `<div class="doomed-world dw-shown-item">${head.outerHTML}${list}${abilities}${description}</div>`;
}

function speakerFor(bearer: Actor.Implementation | null): ChatMessage.CreateData["speaker"] {
  if (!bearer || bearer.pack) return { alias: game.user.name };
  const alias = nameFor(bearer.uuid, [], null);
  return isHidden(bearer) ? { alias } : { ...ChatMessage.implementation.getSpeaker({ actor: bearer }), alias };
}

export function showInChat(item: Item.Implementation, mode: RollMode): Promise<ChatMessage.Implementation | undefined> {
  const bearer = item.parent;
  const withNumbers = mode !== "public" || !bearer || maySeeNumbers(bearer.uuid, null);
  return ChatMessage.implementation.create({
    content: contentOf(item, withNumbers),
    speaker: speakerFor(bearer),
    whisper: audienceOf({ mode, sender: game.user.id }),
  });
}
