import type { Command } from "./command.ts";
import { distance, withinReach } from "./map/grid.ts";
import type { SceneMap } from "./map/scene-map.ts";
import { hasZoneItems } from "./map/zones.ts";
import { derivedId } from "./ids.ts";
import type { Step, Tally } from "./log.ts";
import {
  type DiceRequest,
  type AnswerSource,
  Pause,
  type Question,
  Refusal,
  type Ruling,
  YES_OR_NO,
} from "./answers.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Fight, Fighter, RulesetTypes, World } from "./state.ts";
import { type Label, text } from "./text.ts";

export interface Observer {
  /** Without it nothing is logged, as in the simulator. */
  steps?: Step[];
  tally?(what: Tally, fighter: string, amount: number): void;
  /** Called for each broken limit. If given, the world's setting for limits is ignored. */
  limit?(reason: Label): void;
}

type Asked<T> = Omit<T, "who">;

/** Spelt out, because a spread among other fields is several times slower. */
const requestOf = (
  { id }: Fighter,
  { purpose, label, faces, roll, alike }: Omit<DiceRequest, "who" | "count">,
  count: number,
): DiceRequest => ({ who: id, purpose, label, count, faces, roll, alike });

/**
 * All that a rule works with. A rule is an ordinary function: it asks for dice and choices, writes on the fighters
 * and logs what happened. If an answer is missing it is unwound and later run again from the top, so it must give
 * the same result for the same answers.
 */
export class Context<R extends RulesetTypes = RulesetTypes> {
  private modifierTaken = false;
  private lending: boolean | undefined;

  constructor(
    readonly ruleset: Ruleset<R>,
    readonly world: World<R>,
    readonly command: Command,
    private readonly answerSource: AnswerSource,
    private readonly observer: Observer = {},
    private readonly commandId = "",
  ) {}

  get settings(): R["settings"] {
    return this.world.settings;
  }

  get surroundings(): R["surroundings"] {
    return this.world.surroundings;
  }

  get map(): SceneMap | null {
    return this.world.map;
  }

  /** The fight under way, if there is one. */
  get fight(): Fight | null {
    return this.world.fight?.phase === "running" ? this.world.fight : null;
  }

  /** False when nobody reads the log, so that a hot rule can skip composing it. */
  get logging(): boolean {
    return this.observer.steps !== undefined;
  }

  /** False when no zone and no aura could lend anyone an ability, so that a rule need not look around. */
  get mayLend(): boolean {
    return (this.lending ??= hasZoneItems(this.map) || this.world.hasAuras?.() !== false);
  }

  /** Looks up a fighter who may be gone, such as a grapple partner. */
  find(id: string | null | undefined): Fighter<R> | undefined {
    return id ? this.world.fighter(id) : undefined;
  }

  fighter(id: string): Fighter<R> {
    return this.find(id) ?? this.refuse(text("refused.gone"));
  }

  /** Everyone on the map or in the fight. Prefer `near` in attacks and turns, which must not slow in a crowd. */
  everyone(test?: (fighter: Readonly<Fighter<R>>) => boolean): Fighter<R>[] {
    const { world } = this;
    const all = ((test && world.where?.(test)) ?? world.present()).flatMap((id) => this.find(id) ?? []);
    return test ? all.filter(test) : all;
  }

  isFighting(fighter: Fighter): boolean {
    return this.fight?.seats.some(({ id }) => id === fighter.id) ?? false;
  }

  isTurnOf(fighter: Fighter): boolean {
    return this.fight?.current === fighter.id;
  }

  /** With no map: the distance that the user picked, or arm's length. */
  distance(a: Fighter, b: Fighter): number {
    const { map } = this;
    return map && a.place && b.place ? distance(map, a.place, b.place) : (this.command.distance ?? 1);
  }

  inReach(a: Fighter, b: Fighter, reach: number): boolean {
    const { map } = this;
    return map && a.place && b.place ? withinReach(map, a.place, b.place, reach) : this.distance(a, b) <= reach;
  }

  /** The others within `reach` metres. With no map, only those whom the command names are known to be anywhere. */
  near(fighter: Fighter, reach: number): Fighter<R>[] {
    const { map, world, command } = this;
    const { place } = fighter;
    const ids =
      map && place
        ? (world.around?.(place, Math.max(reach, map.cell) + place.size) ?? world.present()).filter((id) => {
            const other = world.placeOf(id);
            return other !== null && withinReach(map, place, other, reach);
          })
        : (command.distance ?? 1) <= reach
          ? [command.actor, ...(command.targets ?? [])]
          : [];
    return ids.map((id) => (id === fighter.id ? undefined : this.find(id))).filter((other) => other !== undefined);
  }

  roll(who: Fighter, request: Asked<DiceRequest>): number[] {
    return this.answerSource.roll(requestOf(who, request, request.count));
  }

  rollDie(who: Fighter, request: Omit<DiceRequest, "who" | "count">): number {
    return this.answerSource.roll(requestOf(who, request, 1))[0] ?? 1;
  }

  /** A question with one option is not asked, unless it is the GM's. */
  choose(who: Fighter, question: Asked<Question>): string {
    const [only] = question.options;
    if (only && question.options.length === 1 && !question.gm) return only.id;
    return this.answerSource.choose({ who: who.id, ...question }, who);
  }

  /** A yes-or-no question. */
  confirm(who: Fighter, question: Omit<Question, "who" | "options" | "best"> & { best: boolean }): boolean {
    return this.choose(who, { ...question, options: YES_OR_NO, best: question.best ? "yes" : "no" }) === "yes";
  }

  /** `ruling.value`, unless a GM has put another in its place on the card. */
  ruling<V extends string | number>(who: Fighter, ruling: Asked<Ruling<V>>): V {
    return (this.answerSource.overrule?.({ who: who.id, ...ruling }) ?? ruling.value) as V;
  }

  /** The situational modifier on a roll: the command's, on its actor's first roll only, or a GM's correction. */
  situational(who: Fighter, purpose: string, label: Label): number {
    const own = !this.modifierTaken && who.id === this.command.actor;
    this.modifierTaken ||= own;
    const value = own ? (this.command.modifier ?? 0) : 0;
    if (!this.answerSource.overrule) return value;
    return this.ruling(who, { purpose: `${purpose}Modifier`, label: text("card.modifierOn", { roll: label }), value });
  }

  /** Runs independent procedures so that the dice of all are asked for at once. */
  together<T>(subjects: readonly T[], procedure: (subject: T) => void): void {
    const wanted: Pause["dice"] = [];
    for (const subject of subjects) {
      try {
        procedure(subject);
      } catch (signal) {
        if (!(signal instanceof Pause) || signal.question) throw signal;
        wanted.push(...signal.dice);
      }
    }
    if (wanted.length > 0) throw new Pause(wanted);
  }

  log(step: Step): void {
    this.observer.steps?.push(step);
  }

  tally(what: Tally, fighter: Fighter, amount = 1): void {
    this.observer.tally?.(what, fighter.id, amount);
  }

  /** Stops the action as impossible. Not even a GM can override this. */
  refuse(reason: Label): never {
    throw new Refusal(reason);
  }

  /** Reports a broken limit. The world's setting says whether that stops the action; a GM may override it. */
  limit(reason: Label): void {
    if (this.observer.limit) return this.observer.limit(reason);
    if (this.world.limits === "strict" && !this.command.force) throw new Refusal(reason, true);
    if (this.world.limits !== "off") this.log({ text: reason, tone: "warning" });
  }

  /** An id for something made from `source`. It does not go by the order of items, which an undo can change. */
  newId(source: { id: string }): string {
    return derivedId(`${this.commandId}:${source.id}`);
  }
}
