/** The fighters of one simulated fight, filed by where they stand, so that a turn costs no more in a crowd. */
import type { Context } from "../context.ts";
import type { Point } from "../map/geometry.ts";
import type { Ruleset } from "../ruleset.ts";
import { areEnemies, type Fight, type Fighter, type Side, type State, type World, worldOf } from "../state.ts";

/** So few are quicker to look through than to file. */
const FEW = 12;
/** The side of the squares that fighters are filed under, in metres. */
const TILE = 4;

const tileOf = (metres: number): number => Math.floor(metres / TILE);
const keyOf = (column: number, row: number): number => column * 2 ** 21 + row;

interface Entry {
  fighter: Fighter;
  /** Its position among the fighters, which settles ties. */
  index: number;
  seated: boolean;
  tile?: Entry[];
  /** A rule has had it in hand since it was last filed, and so may have moved it. */
  fetched: boolean;
}

export class Crowd {
  readonly world: World;
  readonly seated: Fighter[];
  private readonly entries: Entry[];
  private readonly tiles = new Map<number, Entry[]>();
  private fetched: Entry[] = [];
  /** The most by which a fighter's edge can be nearer than its centre, a cell's rounding included. */
  private readonly slack: number;
  private readonly isFiled: boolean;
  /** For each side, the last fighter who was found standing. */
  private readonly witnesses = new Map<Side, Fighter | undefined>();

  constructor(
    private readonly ruleset: Ruleset,
    state: State & { fight: Fight },
  ) {
    const { fighters, fight, map } = state;
    const seats = new Set(fight.seats.map(({ id }) => id));
    this.world = worldOf(state);
    this.seated = fighters.filter(({ id }) => seats.has(id));
    this.entries = fighters.map((fighter, index) => ({
      fighter: this.world.fighter(fighter.id) ?? fighter,
      index,
      seated: seats.has(fighter.id),
      fetched: false,
    }));
    this.slack = fighters.reduce((most, { place }) => Math.max(most, place?.size ?? 0), map?.cell ?? 0);
    this.isFiled = map !== null && fighters.length > FEW && fighters.every(({ place }) => place);
    if (!this.isFiled) return;
    for (const entry of this.entries) this.file(entry);
    const byId = new Map(this.entries.map((entry) => [entry.fighter.id, entry]));
    this.world.fighter = (id) => {
      const entry = byId.get(id);
      if (entry && !entry.fetched) this.fetched.push(entry);
      if (entry) entry.fetched = true;
      return entry?.fighter;
    };
    this.world.where = (test) => this.entries.filter(({ fighter }) => test(fighter)).map(({ fighter }) => fighter.id);
    this.world.around = (point, metres) => this.around(point, metres).map(({ fighter }) => fighter.id);
  }

  private file(entry: Entry): void {
    const { place } = entry.fighter;
    if (!place) return;
    const key = keyOf(tileOf(place.x), tileOf(place.y));
    const tile = this.tiles.get(key) ?? [];
    if (tile === entry.tile) return;
    entry.tile?.splice(entry.tile.indexOf(entry), 1);
    this.tiles.set(key, (entry.tile = tile));
    tile.push(entry);
  }

  /** To be called between commands, when no rule holds a fighter any more. */
  settle(): void {
    for (const entry of this.fetched) {
      this.file(entry);
      entry.fetched = false;
    }
    this.fetched = [];
  }

  private around({ x, y }: Point, metres: number): Entry[] {
    const reach = metres + this.slack;
    const isNear = ({ fighter: { place } }: Entry): boolean =>
      place !== null && Math.abs(place.x - x) <= reach && Math.abs(place.y - y) <= reach;
    if (((2 * reach) / TILE) ** 2 > this.entries.length) return this.entries.filter(isNear);
    for (const entry of this.fetched) this.file(entry);
    const found: Entry[] = [];
    for (let column = tileOf(x - reach); column <= tileOf(x + reach); column++)
      for (let row = tileOf(y - reach); row <= tileOf(y + reach); row++)
        for (const entry of this.tiles.get(keyOf(column, row)) ?? []) if (isNear(entry)) found.push(entry);
    return found.sort((a, b) => a.index - b.index);
  }

  /** Those in the fight who may be within `metres` of a fighter, in their own order. */
  within({ place }: Fighter, metres: number): readonly Fighter[] {
    if (!this.isFiled || !place) return this.seated;
    return this.around(place, metres + this.slack).flatMap(({ fighter, seated }) => (seated ? fighter : []));
  }

  /** The nearest enemy still in the fight, of those who pass `test`. */
  nearestFoe(ctx: Context, self: Fighter, test?: (foe: Fighter) => boolean): Fighter | undefined {
    for (let metres = 1; ; metres *= 3) {
      const others = this.within(self, metres);
      let nearest: Fighter | undefined;
      let least = Infinity;
      for (const other of others) {
        if (!areEnemies(self, other) || this.ruleset.isOut(other)) continue;
        const gap = ctx.distance(self, other);
        if (gap < least && (test?.(other) ?? true)) [nearest, least] = [other, gap];
      }
      if (least <= metres || others.length === this.seated.length) return nearest;
    }
  }

  /** Whether anyone of a side is still in the fight. */
  isStanding(side: Side): boolean {
    const stands = (one: Fighter): boolean => one.side === side && !this.ruleset.isOut(one);
    const known = this.witnesses.get(side);
    if (known && stands(known)) return true;
    this.witnesses.set(side, this.seated.find(stands));
    return this.witnesses.get(side) !== undefined;
  }
}
