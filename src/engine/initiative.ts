import type { Fight, Seat } from "./state.ts";
import type { Context } from "./context.ts";
import { mention, text } from "./text.ts";

type Ranked = Pick<Seat, "band" | "initiative" | "ties">;

/** Negative if `a` acts first; 0 while their tie is not broken. */
export function compareRanks(a: Ranked, b: Ranked): number {
  if (a.band !== b.band) return b.band - a.band;
  if (a.initiative !== b.initiative) return (b.initiative ?? -1e9) - (a.initiative ?? -1e9);
  const index = a.ties.findIndex((tie, i) => i < b.ties.length && tie !== b.ties[i]);
  return index < 0 ? 0 : (b.ties[index] ?? 0) - (a.ties[index] ?? 0);
}

export const compareSeats = (a: Seat, b: Seat): number => compareRanks(a, b) || (a.id < b.id ? -1 : 1);

export const turnOrder = (fight: Fight): Seat[] => [...fight.seats].sort(compareSeats);

/** Those who must roll off next: tied with someone who has rolled at least as many tie-breakers. */
function stillTied(leaders: Seat[], rolled: Set<Seat>): Seat[] {
  const tiedWith = (seat: Seat, other: Seat): boolean =>
    other !== seat && (rolled.has(seat) || rolled.has(other)) && compareRanks(seat, other) === 0;
  return leaders.filter((seat) =>
    leaders.some((other) => tiedWith(seat, other) && seat.ties.length <= other.ties.length),
  );
}

/** Rolls for `seats`, breaks their ties, and leaves everyone else's order as it was. */
export function rollInitiative(ctx: Context, fight: Fight, seats: Seat[]): void {
  if (seats.length === 0) return;
  const { turns } = ctx.ruleset;
  const rolled = new Set(seats);
  // In a surprise round each band marks who is ambushing, so a new roll must keep it.
  const ambush = fight.phase === "running" && fight.round === 0;
  const waiting = fight.seats.filter((seat) => seat.initiative !== null && !rolled.has(seat));
  const firstOfGroup = new Map<string, Seat>();
  const leaderOf = new Map<Seat, Seat>();
  for (const seat of [...waiting, ...seats]) {
    const group = turns.sharesInitiative?.(ctx, ctx.fighter(seat.id)) ?? null;
    if (group !== null && !firstOfGroup.has(group)) firstOfGroup.set(group, seat);
    const leader = group === null ? seat : (firstOfGroup.get(group) ?? seat);
    leaderOf.set(seat, rolled.has(seat) || compareRanks(seat, leader) === 0 ? leader : seat);
  }
  const leaders = [...new Set(leaderOf.values())];
  ctx.together(
    leaders.filter((seat) => rolled.has(seat)),
    (seat) => {
      const { value, ties, band = 0 } = turns.initiative(ctx, ctx.fighter(seat.id));
      Object.assign(seat, { initiative: value, ties, band: ambush ? seat.band : band });
    },
  );
  for (let tied = stillTied(leaders, rolled); tied.length > 0; tied = stillTied(leaders, rolled)) {
    ctx.together(tied, (seat) => seat.ties.push(turns.rollOff(ctx, ctx.fighter(seat.id))));
  }
  for (const [seat, leader] of leaderOf) {
    if (seat === leader) continue;
    Object.assign(seat, { initiative: leader.initiative, ties: [...leader.ties], band: (ambush ? seat : leader).band });
    if (rolled.has(seat))
      ctx.log({ text: text("turn.sharesInitiative", { who: mention(seat), leader: mention(leader) }) });
  }
}
