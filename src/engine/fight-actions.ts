/** The commands behind the combat tracker, the same in every ruleset. */
import type { Action, Use } from "./action.ts";
import { rollInitiative } from "./initiative.ts";
import { optionsOf } from "./oracle.ts";
import { opposeDuellists, setSide } from "./sides.ts";
import { type Fight, type Seat, type Side, SIDES } from "./state.ts";
import { mention, text } from "./text.ts";
import { endFight, goToTurn, joinFight, nextRound, nextTurn, previousTurn, seatOf, startFight } from "./turns.ts";

const ANY_NUMBER = [0, Infinity] as const;

const running = ({ t }: Use): Fight => t.fight ?? t.refuse(text("refused.noFight"));
const gathered = ({ t }: Use): Fight => t.world.fight ?? t.refuse(text("refused.noFight"));

function seatsOfTargets(use: Use): Seat[] {
  return use.targets.map(
    (fighter) =>
      seatOf(gathered(use), fighter.id) ?? use.t.refuse(text("refused.notSeated", { who: mention(fighter) })),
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
        options: ({ t }) => optionsOf("table.ambush", ["none", ...(t.ruleset.turns.ambush ? SIDES : [])]),
      },
      { name: "duel", kind: "flag" },
    ],
    check(use) {
      if (gathered(use).phase !== "gathering") use.t.refuse(text("refused.alreadyStarted"));
      if (gathered(use).seats.length === 0) use.t.refuse(text("refused.nobody"));
    },
    run(use) {
      if (use.flag("duel")) opposeDuellists(use.t, gathered(use));
      startFight(use.t, gathered(use), sideIn(use, "ambush") ?? null);
    },
  }),
  ofGm("setSide", {
    targets: [1, Infinity],
    params: [{ name: "side", kind: "pick", options: () => optionsOf("side", SIDES) }],
    run(use) {
      for (const seat of seatsOfTargets(use)) setSide(use.t, seat, sideIn(use, "side") ?? "neutral");
    },
  }),
  {
    id: "rollInitiative",
    impersonal: true,
    targets: [1, Infinity],
    check(use) {
      const rolled = seatsOfTargets(use).filter(({ initiative }) => initiative !== null);
      if (rolled.length > 0) use.t.limit(text("refused.hasInitiative", { who: rolled.map(mention) }));
    },
    run: (use) => rollInitiative(use.t, gathered(use), seatsOfTargets(use)),
  },
  ofGm("joinFight", {
    targets: [1, Infinity],
    run: (use) => joinFight(use.t, running(use), seatsOfTargets(use)),
  }),
  ofGm("leaveFight", {
    targets: [1, Infinity],
    run: ({ t, targets }) => t.ruleset.turns.endFight(t, targets),
  }),
  {
    id: "endTurn",
    group: "turn",
    offered: ({ t, self }) => t.isTurnOf(self),
    run: (use) => nextTurn(use.t, running(use)),
  },
  ofGm("nextTurn", { run: (use) => nextTurn(use.t, running(use)) }),
  ofGm("nextRound", { run: (use) => nextRound(use.t, running(use)) }),
  ofGm("previousTurn", { run: (use) => previousTurn(use.t, running(use)) }),
  ofGm("goToTurn", {
    targets: [1, 1],
    params: [{ name: "round", kind: "number", min: 0, max: 1e6, initial: (use) => running(use).round }],
    run(use) {
      for (const seat of seatsOfTargets(use)) goToTurn(use.t, running(use), use.number("round"), seat);
    },
  }),
  // Targets stand in for the seats of a fight that has already been deleted.
  ofGm("endFight", {
    targets: ANY_NUMBER,
    run(use) {
      const { t, targets } = use;
      const fight = targets.length > 0 ? undefined : running(use);
      endFight(t, fight?.seats.map(({ id }) => t.fighter(id)) ?? targets, fight);
    },
  }),
];
