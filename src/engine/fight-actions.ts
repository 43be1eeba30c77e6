/** The commands behind the combat tracker, the same in every ruleset. */
import type { Action, Use } from "./action.ts";
import { rollInitiative } from "./initiative.ts";
import { optionsOf } from "./answers.ts";
import { opposeDuellists, setSide } from "./sides.ts";
import { type Fight, type Seat, type Side, SIDES } from "./state.ts";
import { mention, text } from "./text.ts";
import {
  endFight,
  goToTurn,
  joinFight,
  leaveFight,
  nextRound,
  nextTurn,
  previousTurn,
  seatOf,
  startFight,
} from "./turns.ts";

const ANY_NUMBER = [0, Infinity] as const;

const running = ({ ctx }: Use): Fight => ctx.fight ?? ctx.refuse(text("refused.noFight"));
const gathered = ({ ctx }: Use): Fight => ctx.world.fight ?? ctx.refuse(text("refused.noFight"));

function seatsOfTargets(use: Use): Seat[] {
  return use.targets.map(
    (fighter) =>
      seatOf(gathered(use), fighter.id) ?? use.ctx.refuse(text("refused.notSeated", { who: mention(fighter) })),
  );
}

const sideIn = (use: Use, param: string): Side | undefined => SIDES.find((side) => side === use.pick(param));

const ofGm = (id: string, rest: Omit<Action, "id">): Action => ({ id, gm: true, impersonal: true, ...rest });

export const fightActions: Action[] = [
  ofGm("startFight", {
    params: [
      {
        name: "ambush",
        kind: "pick",
        options: ({ ctx }) => optionsOf("table.ambush", ["none", ...(ctx.ruleset.turns.ambush ? SIDES : [])]),
      },
      { name: "duel", kind: "flag" },
    ],
    check(use) {
      if (gathered(use).phase !== "gathering") use.ctx.refuse(text("refused.alreadyStarted"));
      if (gathered(use).seats.length === 0) use.ctx.refuse(text("refused.nobody"));
    },
    run(use) {
      if (use.flag("duel")) opposeDuellists(use.ctx, gathered(use));
      startFight(use.ctx, gathered(use), sideIn(use, "ambush") ?? null);
    },
  }),
  ofGm("setSide", {
    targets: [1, Infinity],
    params: [{ name: "side", kind: "pick", options: () => optionsOf("side", SIDES) }],
    run(use) {
      for (const seat of seatsOfTargets(use)) setSide(use.ctx, seat, sideIn(use, "side") ?? "neutral");
    },
  }),
  {
    id: "rollInitiative",
    impersonal: true,
    targets: [1, Infinity],
    check(use) {
      const rolled = seatsOfTargets(use).filter(({ initiative }) => initiative !== null);
      if (rolled.length > 0) use.ctx.limit(text("refused.hasInitiative", { who: rolled.map(mention) }));
    },
    run: (use) => rollInitiative(use.ctx, gathered(use), seatsOfTargets(use)),
  },
  ofGm("joinFight", {
    targets: [1, Infinity],
    run: (use) => joinFight(use.ctx, running(use), seatsOfTargets(use)),
  }),
  ofGm("leaveFight", {
    targets: [1, Infinity],
    run: ({ ctx, targets }) => leaveFight(ctx, targets),
  }),
  {
    id: "endTurn",
    group: "turn",
    offered: ({ ctx, self }) => ctx.isTurnOf(self),
    run: (use) => nextTurn(use.ctx, running(use)),
  },
  ofGm("nextTurn", { run: (use) => nextTurn(use.ctx, running(use)) }),
  ofGm("nextRound", { run: (use) => nextRound(use.ctx, running(use)) }),
  ofGm("previousTurn", { run: (use) => previousTurn(use.ctx, running(use)) }),
  ofGm("goToTurn", {
    targets: [1, 1],
    params: [{ name: "round", kind: "number", min: 0, max: 1e6, initial: (use) => running(use).round }],
    run(use) {
      for (const seat of seatsOfTargets(use)) goToTurn(use.ctx, running(use), use.number("round"), seat);
    },
  }),
  // Targets stand in for the seats of a fight that has already been deleted.
  ofGm("endFight", {
    targets: ANY_NUMBER,
    run(use) {
      const { ctx, targets } = use;
      const fight = targets.length > 0 ? undefined : running(use);
      endFight(ctx, fight?.seats.map(({ id }) => ctx.fighter(id)) ?? targets, fight);
    },
  }),
];
