/**
 * What Foundry and modules read of a card: its speaker, text, rolls and sound. They are stored once for everyone whom
 * the message reaches, so they hold only what the least privileged of those may see.
 */
import type { Exchange } from "../host/exchange.ts";
import { tr } from "../host/i18n.ts";
import { storedRoll } from "../rolls/stored-rolls.ts";
import { rulesetById } from "../world/fighters.ts";
import { mayRead, maySeeNumbers } from "../world/secrets.ts";
import { plainContent } from "../world/cards/plain-content.ts";
import { type Speaker, speakerFor, systemSpeaker } from "../world/cards/speaker.ts";
import { summaryOf } from "../world/cards/summary.ts";
import { viewOf } from "../world/cards/view.ts";
import { viewerOf } from "../world/cards/viewer.ts";

const MOST_ROLLS = 24;

export interface MessageFields {
  speaker: Speaker;
  content: string;
  rolls: string[];
  sound: string | null;
}

/** Whom a message goes to. With no `whisper` it is everyone. */
export interface Address {
  whisper: readonly (string | null)[];
  author: User.Implementation | null;
}

/** Foundry shows a whisper to its author too, who is the writer and need not be the sender. */
const readersOf = ({ whisper, author }: Address): User.Implementation[] =>
  whisper.length === 0 ? [] : game.users.filter((user) => whisper.includes(user.id) || user === author);

function fieldsOf(exchange: Exchange, address: Address): MessageFields {
  const { command, stage, cast, status, sender } = exchange;
  const shutOut = readersOf(address).filter((user) => !mayRead(exchange, user));
  const viewer = { ...viewerOf(exchange, null), mayRead: shutOut.length === 0 };
  const view = viewOf(exchange, rulesetById(exchange.ruleset), viewer);
  const stands = status !== "undone" && status !== "cancelled" && status !== "refused";
  const dice = stands ? exchange.asked.filter(({ kind }) => kind === "dice") : [];
  const shown = view ? dice.filter(({ who }) => maySeeNumbers(who, null)) : [];
  return {
    // The sender of a blind roll knows whose it is.
    speaker: shutOut.every(({ id }) => id === sender) ? speakerFor(command.actor, stage, cast) : systemSpeaker(),
    content: plainContent(view ? summaryOf(stands ? view : { ...view, rows: [], steps: [] }) : [tr("chat.secret")]),
    rolls: shown.slice(0, MOST_ROLLS).flatMap((asked) => storedRoll(asked) ?? []),
    sound: dice.length > 0 ? CONFIG.sounds.dice : null,
  };
}

/** Falls back on an empty text if the card cannot be formatted, because the exchange must still be stored. */
export function messageFields(exchange: Exchange, address: Address): MessageFields {
  try {
    return fieldsOf(exchange, address);
  } catch (error) {
    console.warn(error);
    return { speaker: systemSpeaker(), content: "<div></div>", rolls: [], sound: null };
  }
}
