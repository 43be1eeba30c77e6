import { glowOf } from "../../engine/map/fields.ts";
import { optionsOf } from "../../engine/answers.ts";
import { type Ruleset, type Topic, yesOrNo } from "../../engine/ruleset.ts";
import { text } from "../../engine/text.ts";
import { lampsOf } from "./actions/light.ts";
import { advancement } from "./advancement.ts";
import { actions } from "./actions/index.ts";
import { NO_AID } from "./harm/aid.ts";
import { DEFENCES } from "./combat/defence.ts";
import { hints } from "./hints.ts";
import { unlink } from "./links.ts";
import { bagOf, budgetOf, gaugesOf, isInUse, isStanding, pendingOf, profileOf, warningsOf } from "./derived/index.ts";
import { makeSpare, release } from "./hands.ts";
import { fitGauges } from "./harm/dying.ts";
import { INTENTS } from "./harm/injuries.ts";
import { passTime } from "./recovery.ts";
import { BODIES, type D20, fighterFields, ITEM_TYPES, settingsFields, surroundingsFields } from "./fields/index.ts";
import { STATUSES, statusesOf } from "./statuses.ts";
import { turns } from "./turns.ts";
import { vocabulary } from "./abilities/vocabulary.ts";
import { readStep } from "./outcome.ts";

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
  fighter: fighterFields,
  items: ITEM_TYPES,
  tableTypes: ["d20InjuryTable"],
  definitionTypes: ["d20Condition", "d20Technique", "d20Feature"],
  bodies: { type: "d20Body", shipped: BODIES },
  surroundings: surroundingsFields,
  settings: settingsFields,
  actions,
  turns,
  vocabulary,
  topics,
  statuses: STATUSES,
  fallen: ["dead", "dying", "maiming", "maimed", "knockedOut", "stable"],
  statusesOf,
  gauges: gaugesOf,
  fitGauges: (_ctx, fighter) => fitGauges(fighter),
  budget: budgetOf,
  hints,
  pending: pendingOf,
  profile: profileOf,
  hasFreeMove: ({ system }) => system.turn.freeMetres > 0,
  readStep,
  isOut: (fighter) => !isStanding(fighter) || fighter.system.bout.fled || fighter.system.bout.frozen,
  isInTheWay: (fighter) => isStanding(fighter) && !fighter.system.bout.fled,
  carriedLight: (fighter) => glowOf(lampsOf(fighter)),
  passTime,
  advancement,
  orderedSettings: ["unarmoured", "light", "medium", "heavy"].map((load) => ["movement.least", `movement.${load}`]),
  warnings: warningsOf,
  unlink,
  isInUse,
  release,
  makeSpare,
  isPortable: (item) => !(item.type === "d20Weapon" && item.system.natural),
  checkReceiving(ctx, fighter, item) {
    if (item.type !== "d20Consumable") return;
    const [fault] = bagOf({ system: fighter.system, items: [...fighter.items, item] }).faults;
    if (fault) ctx.limit(fault);
  },
};
