/** An outcome in words: a sentence for the card, and a word or two to float over a token. */
import type { Blow, Outcome } from "./outcome.ts";
import { type Label, mention, secretOf, text, type Text } from "./text.ts";

function harmOf({ on = "", damage = 0, wound }: Blow): Text {
  const who = mention({ id: on });
  if (!wound) return secretOf({ id: on }, text("outcome.damage", { who, damage }), "outcome.hurt");
  const open = text("outcome.graded", {
    who,
    damage,
    wound: wound.grade ?? text("outcome.named", { name: wound.name }),
  });
  const { key, args } = secretOf({ id: on }, open, "outcome.wounded");
  return text(key, { ...args, name: wound.name });
}

/** Every name in it is the subject of a verb in the present tense, so that none is declined and no verb has a gender. */
export function sentenceOf(blow: Blow): Label {
  return blow.cause ? text("outcome.caused", { cause: blow.cause, harm: plainSentence(blow) }) : plainSentence(blow);
}

function plainSentence(blow: Blow): Label {
  const { by, on, result, defence, where, fate } = blow;
  const [attacker, who] = [mention({ id: by ?? "" }), mention({ id: on ?? "" })];
  if (result === "miss") return text("outcome.miss", { attacker });
  if (defence) return by === undefined ? defence.said : text("outcome.defended", { attacker, defence: defence.said });
  const hits = where ? text("outcome.hitsWhere", { attacker, where }) : text("outcome.hits", { attacker });
  if (result === "unhurt")
    return by === undefined ? text("outcome.unhurt", { who }) : text("outcome.hitsInVain", { hits, who });
  if (result !== "hurt") return hits;
  const { key, args } = harmOf(blow);
  const harm = text(key, { ...args, who });
  const whole = fate ? text(`outcome.fate.${fate}`, { harm }) : harm;
  return by === undefined ? whole : text("outcome.hitsAnd", { hits, harm: whole });
}

export interface OutcomeWord {
  fighter: string;
  kind: "miss" | "defence" | "unhurt" | "damage" | "wound" | "condition" | "fall";
  /** Format it with a reader that has `maySeeNumbers`; a secret figure then reads as a plain word. */
  word: Label;
}

/** Each target's outcome in a word or two, as for text that floats over a token. */
export function wordsOf({ blows, conditions }: Outcome): OutcomeWord[] {
  const ofBlows = blows.flatMap(({ on: fighter, result, defence, damage = 0, wound, fate }): OutcomeWord[] => {
    if (fighter === undefined) return [];
    if (defence) return [{ fighter, kind: "defence", word: defence.word }];
    if (result === "miss" || result === "unhurt")
      return [{ fighter, kind: result, word: text(`outcome.word.${result}`) }];
    if (result !== "hurt") return [];
    const figure = secretOf({ id: fighter }, text("outcome.word.damage", { damage }), "outcome.word.hurt");
    const words: OutcomeWord[] = [{ fighter, kind: "damage", word: figure }];
    if (wound) words.push({ fighter, kind: "wound", word: wound.name });
    if (fate) words.push({ fighter, kind: "fall", word: text(`outcome.word.${fate}`) });
    return words;
  });
  return [...ofBlows, ...conditions.map(({ on, word }): OutcomeWord => ({ fighter: on, kind: "condition", word }))];
}
