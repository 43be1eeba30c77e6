import { carriedFields, commonFighterFields, commonItemFields } from "../../src/engine/common-fields.ts";
import { count, flag, object } from "../../src/engine/fields.ts";
import { pushAway } from "../../src/engine/map/placement.ts";
import { interrupt } from "../../src/engine/turns.ts";

const die = (ctx, who, purpose) => ctx.rollDie(who, { purpose, label: purpose, faces: 6 });

/** The least ruleset that exercises the engine: it counts turns, and a poke hurts by a d6 unless ducked. */
export const toy = {
  id: "toy",
  fighter: object({ ...commonFighterFields, hurt: count(), begun: count(), ended: count(), out: flag(), pawn: flag() }),
  items: { toyThing: object({ ...commonItemFields, ...carriedFields, held: flag() }) },
  tableTypes: [],
  surroundings: object({}),
  settings: object({}),
  actions: [
    {
      id: "poke",
      targets: [1, 1],
      check: ({ ctx, self }) => ctx.fight && !ctx.isTurnOf(self) && ctx.limit("not your turn"),
      run({ ctx, self, target }) {
        const aim = die(ctx, self, "aim") + ctx.situational(self, "aim", "aim");
        if (aim < 3) return;
        const options = ["duck", "stand"].map((id) => ({ id, label: id }));
        const defence = ctx.choose(target, { purpose: "defence", label: "defence", options, best: "duck" });
        if (defence === "duck" && die(ctx, target, "duck") > aim) return;
        target.system.hurt += die(ctx, self, "damage");
      },
    },
    { id: "shove", targets: [1, 1], run: ({ ctx, self, target }) => pushAway(ctx, target, self, 4) },
    { id: "stepIn", run: ({ ctx, self }) => interrupt(ctx, ctx.fight, self) },
  ],
  turns: {
    initiative: (ctx, fighter) => ({ value: die(ctx, fighter, "initiative"), ties: [] }),
    rollOff: (ctx, fighter) => die(ctx, fighter, "rollOff"),
    sharesInitiative: (_t, fighter) => (fighter.system.pawn ? "pawns" : null),
    join() {},
    startTurn: (_t, fighter) => fighter.system.begun++,
    skipsTurn: (_t, fighter) => fighter.system.out,
    endTurn: (_t, fighter) => fighter.system.ended++,
    endFight() {},
  },
  release: (item) => (item.system.held = false),
  passTime: (_t, fighter, seconds) => (fighter.system.hurt = Math.max(0, fighter.system.hurt - seconds / 3600)),
  isOut: (fighter) => fighter.system.out,
  fallen: ["down"],
  statusesOf: (fighter) => (fighter.system.out ? ["down"] : []),
};
