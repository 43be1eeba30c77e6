/** Turns a finished exchange and the cards after it into the engine's history, to correct or undo that exchange. */
import {
  addressOf,
  type Change,
  isWholeItem,
  planUndo,
  reversed,
  type UndoPlan,
  valueIn,
} from "../../engine/changes.ts";
import { type Played, revise, worldBefore } from "../../engine/history.ts";
import { isRecord, same } from "../../engine/json.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { State, World } from "../../engine/state.ts";
import { combatOf } from "../world/scene-and-combat.ts";
import { snapshotOf, worldOn } from "../world/rules-world.ts";
import { asStored, type Documents, documentsOn, storedValue } from "../world/stored-values.ts";
import { exchangeIn, isTrusted } from "../world/messages.ts";
import type { Exchange, Rewrite } from "../host/exchange.ts";

/** The effects of giving a past exchange a new result. */
export interface Consequences {
  /** The exchange's own changes, for its card. */
  changes: Change[];
  /** What to write. */
  net: Change[];
  rewrites: Rewrite[];
  /** The later cards that would have to be undone, the oldest first. */
  dependent: Exchange[];
  /** The values that would have to be written, but have since been edited by hand. */
  overtaken: UndoPlan["overtaken"];
}

const cardsAfter = ({ id, ruleset, closed }: Exchange): Exchange[] =>
  game.messages.contents
    .flatMap((message) => (isTrusted(message) && exchangeIn(message)) || [])
    .filter((other) => other.id !== id && other.ruleset === ruleset && (other.status === "done" || other.revising))
    .filter((other) => (other.closed ?? 0) > (closed ?? 0))
    .sort((a, b) => (a.closed ?? 0) - (b.closed ?? 0));

/** The record of the fight that ended, if this exchange or a later one ended it. */
export const endingOf = (exchange: Exchange): Exchange["ending"] =>
  [exchange, ...cardsAfter(exchange)].find(({ ending, stage }) => ending && stage.combat === exchange.stage.combat)
    ?.ending ?? null;

const isOfFight = ({ subject }: Change): boolean => subject.kind === "fight" || subject.kind === "seat";

function bare(change: Change): unknown {
  const data = (item: unknown): unknown => (isRecord(item) ? { ...item, host: undefined, origin: undefined } : item);
  return [
    addressOf(change),
    ...[change.before, change.after].map((value) => (isWholeItem(change) ? data(value) : value)),
  ];
}

export class CardHistory {
  private readonly documents: Documents;
  private readonly later: Exchange[];
  private readonly today: State;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly exchange: Exchange,
  ) {
    const { stage } = exchange;
    this.documents = documentsOn(ruleset, stage);
    this.later = cardsAfter(exchange);
    const world = worldOn(ruleset, stage);
    const named = [exchange, ...this.later].flatMap(({ cast, changes, moment }) => [
      ...[...cast, ...(moment?.fighters ?? [])].map(({ id }) => id),
      ...changes.flatMap(({ subject }) => ("fighter" in subject ? subject.fighter : [])),
    ]);
    const state = snapshotOf(world, [...new Set([...world.present(), ...named])]);
    this.today = { ...state, fight: state.fight ?? endingOf(exchange)?.fight ?? null };
  }

  /** The world in which the exchange took place. */
  world(): World {
    return worldBefore(this.today, this.played(this.exchange), this.later.map(this.played));
  }

  /** `changes` come from a run in `world()`; with none, the exchange is undone. */
  consequencesOf(changes: readonly Change[]): Consequences {
    const { ruleset, documents, exchange, later } = this;
    const own = this.forCard(changes, exchange);
    const [first, rest] = [this.played(exchange), later.map(this.played)];
    const { net, dependent, restated } = revise(ruleset, this.today, first, rest, this.shifted(own, 1));
    const rewrites = later.flatMap((card): Rewrite[] => {
      const { id } = card;
      if (dependent.includes(id)) return [{ id, status: "undone", left: this.elsewhere(card) }];
      const kept = restated.get(id);
      return kept ? [{ id, changes: [...this.forCard(kept, card), ...this.elsewhere(card)] }] : [];
    });
    // A deleted combat cannot have been edited since, so its changes need no check.
    const checked = combatOf(exchange.stage) ? net : net.filter((change) => !isOfFight(change));
    const { overtaken } = planUndo(reversed(this.shifted(checked, -1)), (change) => storedValue(documents, change));
    const asOnCard = (change: Change): Change =>
      exchange.changes.find((other) => addressOf(other) === addressOf(change)) ?? change;
    return {
      changes: own,
      net: asStored(documents, net),
      rewrites,
      dependent: later.filter(({ id }) => dependent.includes(id)),
      overtaken: overtaken.map(({ change, now }) => ({ change: asOnCard(change), now })),
    };
  }

  /** The exchange's own values that have changed since. */
  movedOn(): UndoPlan["overtaken"] {
    return planUndo(this.exchange.changes, (change) => storedValue(this.documents, change)).overtaken;
  }

  /** A card's changes to another combat or scene than the exchange's. */
  private elsewhere({ stage, changes }: Exchange): Change[] {
    const { scene, combat } = this.exchange.stage;
    return changes.filter((change) =>
      isOfFight(change) ? stage.combat !== combat : change.subject.kind === "place" && stage.scene !== scene,
    );
  }

  private readonly played = (card: Exchange): Played => {
    const { id, command, answers, stage, cast } = card;
    const { scene, combat } = this.exchange.stage;
    const elsewhere = this.elsewhere(card);
    const changes = card.changes.filter((change) => !elsewhere.includes(change));
    // A card with no stored `moment` still has the places of the fighters that it names.
    const moment = card.moment ?? { fighters: cast.map(({ id, place }) => ({ id, place })) };
    const inFight = combat !== null && stage.combat === combat;
    const here = stage.scene === scene && stage.combat === combat;
    return { id, command, answers, changes: this.shifted(changes, 1), moment: here ? moment : undefined, inFight };
  };

  /** Converts stored numbers to numbers with Active Effects applied (`sign` 1), or back (-1). */
  private shifted(changes: readonly Change[], sign: 1 | -1): Change[] {
    return changes.map((change) => {
      const { subject, before, after } = change;
      if (subject.kind !== "system" && subject.kind !== "item") return change;
      const [read, stored] = [valueIn(this.today, change), storedValue(this.documents, change)];
      if (typeof read !== "number" || typeof stored !== "number") return change;
      const shift = (value: Change["after"]): Change["after"] =>
        typeof value === "number" ? value + sign * (read - stored) : value;
      return { ...change, before: shift(before), after: shift(after) };
    });
  }

  /**
   * Converts the rules' changes to the form that a card stores. A change already on the card keeps its item's picture
   * and effects.
   */
  private forCard(changes: readonly Change[], card: Exchange): Change[] {
    return this.shifted(changes, -1).map((change) => {
      const known = card.changes.find((other) => same(bare(other), bare(change)));
      if (known || !(isWholeItem(change) || change.subject.kind === "place")) return known ?? change;
      return asStored(this.documents, [change])[0] ?? change;
    });
  }
}
