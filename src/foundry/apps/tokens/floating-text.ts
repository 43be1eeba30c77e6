/** Floats a card's outcome over the tokens, in the words that this user's card has. */
import { same } from "../../../engine/json.ts";
import { type OutcomeWord, wordsOf } from "../../../engine/outcome-wording.ts";
import { format } from "../../../engine/text.ts";
import type { Exchange } from "../../host/exchange.ts";
import { sleep } from "../../host/sleep.ts";
import { outcomeOfExchange } from "../../world/cards/headline.ts";
import { viewerOf } from "../../world/cards/viewer.ts";
import { rulesetById } from "../../world/fighters.ts";
import { tokenOn } from "../../world/scene-and-combat.ts";
import { isInSight } from "../../world/seen-world.ts";

const COLOURS: Record<OutcomeWord["kind"], number> = {
  miss: 0xd8d8d8,
  unhurt: 0xd8d8d8,
  defence: 0x9fd4ff,
  damage: 0xff6655,
  wound: 0xffa057,
  condition: 0xf0cf87,
  fall: 0xffffff,
};

/** Milliseconds between two texts over one token. */
const GAP = 600;

/** What has floated for each card. A card that is finished again floats only if a correction changed its outcome. */
const floated = new Map<string, OutcomeWord[]>();

/** The end of each token's queue of texts. */
const queues = new WeakMap<TokenDocument.Implementation, Promise<unknown>>();

function float(token: TokenDocument.Implementation, words: string, kind: OutcomeWord["kind"]): void {
  const show = async (): Promise<void> => {
    if (!token.object || !isInSight(token) || token.isSecret) return;
    void canvas?.interface?.createScrollingText(token.object.center, words, {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      fontSize: kind === "damage" ? 40 : 30,
      fill: COLOURS[kind],
      stroke: 0x000000,
      strokeThickness: 4,
    });
    await sleep(GAP);
  };
  queues.set(token, (queues.get(token) ?? Promise.resolve()).then(show).catch(console.warn));
}

export function floatOutcome(exchange: Exchange): void {
  if (!canvas?.ready || canvas.scene?.id !== exchange.stage.scene) return;
  const viewer = viewerOf(exchange);
  const words = viewer.mayRead ? wordsOf(outcomeOfExchange(exchange, rulesetById(exchange.ruleset))) : [];
  if (words.length === 0 || same(words, floated.get(exchange.id))) return;
  floated.set(exchange.id, words);
  for (const { fighter, kind, word } of words) {
    const token = tokenOn(exchange.stage, fighter);
    const said = format(word, viewer);
    if (token) float(token, said.charAt(0).toUpperCase() + said.slice(1), kind);
  }
}
