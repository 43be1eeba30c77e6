import { carriedFields, commonFighterFields, commonItemFields } from "../../src/engine/common-fields.ts";
import { count, flag, object } from "../../src/engine/fields.ts";
import { pushAway } from "../../src/engine/placement.ts";
import { interrupt } from "../../src/engine/turns.ts";

const die = (t, who, purpose) => t.die(who, { purpose, label: purpose, faces: 6 });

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
      check: ({ t, self }) => t.fight && !t.isTurnOf(self) && t.limit("not your turn"),
      run({ t, self, target }) {
        const aim = die(t, self, "aim") + t.situational(self, "aim", "aim");
        if (aim < 3) return;
        const options = ["duck", "stand"].map((id) => ({ id, label: id }));
        const defence = t.choose(target, { purpose: "defence", label: "defence", options, best: "duck" });
        if (defence === "duck" && die(t, target, "duck") > aim) return;
        target.system.hurt += die(t, self, "damage");
      },
    },
    { id: "shove", targets: [1, 1], run: ({ t, self, target }) => pushAway(t, target, self, 4) },
    { id: "stepIn", run: ({ t, self }) => interrupt(t, t.fight, self) },
  ],
  turns: {
    initiative: (t, fighter) => ({ value: die(t, fighter, "initiative"), ties: [] }),
    rollOff: (t, fighter) => die(t, fighter, "rollOff"),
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
};
