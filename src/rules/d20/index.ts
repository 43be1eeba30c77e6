import { optionsOf } from "../../engine/answers.ts";
import { type Ruleset, type Topic, yesOrNo } from "../../engine/ruleset.ts";
import { text } from "../../engine/text.ts";
import { shoot, specialShots, strikes } from "./actions/attacks.ts";
import { checks } from "./actions/checks.ts";
import { consumables } from "./actions/consumables.ts";
import { equipment } from "./actions/equipment.ts";
import { flee } from "./actions/fleeing.ts";
import { gmActions } from "./actions/gm.ts";
import { grapples } from "./actions/grappling.ts";
import { cast, magicAttack } from "./actions/magic.ts";
import { moves } from "./actions/movement.ts";
import { defensive, specials, standUp } from "./actions/special.ts";
import { releaseSwing, techniques } from "./actions/techniques.ts";
import { NO_AID } from "./aid.ts";
import { DEFENCES } from "./attack/defence.ts";
import { unlink } from "./bonds.ts";
import {
  bagOf,
  budgetOf,
  gaugesOf,
  isInUse,
  isStanding,
  pendingOf,
  profileOf,
  STATUSES,
  statusesOf,
  warningsOf,
} from "./derived/index.ts";
import { release } from "./hands.ts";
import { INTENTS } from "./maiming.ts";
import { passTime } from "./rest.ts";
import { type D20, fighterShape, itemTypes, settingsShape, surroundingsShape } from "./shapes/index.ts";
import { turns } from "./turns.ts";

const topics: Topic[] = [
  { id: "defence", options: optionsOf("d20.defence", [...DEFENCES, "none"]) },
  { id: "extraDefence", options: optionsOf("d20.defence", ["dodge", "parry", "shieldParry", "none"]) },
  yesOrNo("deathGrip"),
  { id: "zeroHealth", options: optionsOf("d20.intent", INTENTS) },
  { id: "injuryChoice", options: [{ id: "roll", label: text("d20.intent.roll") }] },
  yesOrNo("grappleBlow"),
  yesOrNo("struggle"),
  { id: "splint", options: [] },
  { id: "aid", options: [NO_AID] },
];

export const d20: Ruleset<D20> = {
  id: "d20",
  fighter: fighterShape,
  items: itemTypes,
  tableTypes: ["d20InjuryTable"],
  surroundings: surroundingsShape,
  settings: settingsShape,
  actions: [
    releaseSwing,
    // Everyone can strike, if only with fists, so what takes a particular weapon goes first.
    shoot,
    magicAttack,
    ...strikes,
    ...specialShots,
    cast,
    ...techniques,
    ...defensive,
    ...specials,
    ...grapples,
    ...consumables,
    ...equipment,
    standUp,
    ...moves,
    flee,
    ...checks,
    ...gmActions,
  ],
  turns,
  topics,
  statuses: STATUSES,
  statusesOf,
  gauges: gaugesOf,
  budget: budgetOf,
  pending: pendingOf,
  profile: profileOf,
  hasFreeMove: ({ system }) => system.turn.freeMetres > 0,
  isOut: (fighter) => !isStanding(fighter) || fighter.system.bout.fled || fighter.system.bout.frozen,
  isInTheWay: (fighter) => isStanding(fighter) && !fighter.system.bout.fled,
  passTime,
  warnings: warningsOf,
  unlink,
  isInUse,
  release,
  isPortable: (item) => !(item.type === "d20Weapon" && item.system.natural),
  checkReceiving(ctx, fighter, item) {
    if (item.type !== "d20Consumable") return;
    const [fault] = bagOf({ system: fighter.system, items: [...fighter.items, item] }).faults;
    if (fault) ctx.limit(fault);
  },
};
