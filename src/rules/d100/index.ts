import { optionsOf } from "../../engine/answers.ts";
import { weightOf } from "../../engine/load.ts";
import { glowOf } from "../../engine/map/fields.ts";
import { type Ruleset, yesOrNo } from "../../engine/ruleset.ts";
import { about } from "../../engine/text.ts";
import { actions } from "./actions/index.ts";
import { advancement } from "./advancement.ts";
import { capEnergy } from "./harm/energy.ts";
import { haggle } from "./haggling.ts";
import { lampsOf } from "./actions/light.ts";
import { watchedArea } from "./combat/overwatch.ts";
import { COUNTERS } from "./combat/attack.ts";
import { DEFENCES } from "./combat/defence.ts";
import { isDropped, isHoldable, isInUse, isOnDifficultGround, isOut, load, loadLimit } from "./derived/index.ts";
import { budgetOf, gaugesOf, pendingOf } from "./derived/summary.ts";
import { hints } from "./hints.ts";
import { unlink } from "./links.ts";
import { profileOf } from "./derived/profile.ts";
import { passTime } from "./recovery.ts";
import { BODIES, type D100, fighterFields, ITEM_TYPES, settingsFields, surroundingsFields } from "./fields/index.ts";
import { STATUSES, statusesOf } from "./statuses.ts";
import { turns } from "./turns.ts";
import { bodyWarnings, warningsOf } from "./derived/warnings.ts";
import { readStep } from "./outcome.ts";
import { vocabulary } from "./abilities/vocabulary.ts";

export const d100: Ruleset<D100> = {
  id: "d100",
  fighter: fighterFields,
  items: ITEM_TYPES,
  tableTypes: ["d100WoundTable"],
  bodies: { type: "d100Body", shipped: BODIES, warnings: bodyWarnings },
  definitionTypes: ["d100Condition", "d100Feature"],
  surroundings: surroundingsFields,
  settings: settingsFields,
  actions,
  turns,
  vocabulary,
  topics: [
    { id: "defence", options: optionsOf("d100.defence", DEFENCES) },
    { id: "counter", options: optionsOf("d100.counter", COUNTERS) },
    ...["ignoreInjury", "opportunity", "overwatch", "takeWeapon", "catchBody"].map(yesOrNo),
  ],
  statuses: STATUSES.map(({ id }) => id),
  fallen: ["dead", "unconscious", "asleep"],
  statusesOf,
  gauges: gaugesOf,
  fitGauges: capEnergy,
  budget: budgetOf,
  hints,
  pending: pendingOf,
  profile: profileOf,
  hasFreeMove: ({ system }) => system.turn.freeMetres > 0,
  watchedArea,
  groundCost: (fighter, surroundings) => (isOnDifficultGround(fighter, surroundings) ? 2 : 1),
  carriedLight: (fighter) => glowOf(lampsOf(fighter)),
  readStep,
  isOut,
  passTime,
  advancement,
  orderedSettings: [
    ["heavyFrom", "mortalFrom"],
    ["creation.base", "creation.most"],
  ],
  haggle,
  warnings: warningsOf,
  unlink,
  isInUse,
  isPortable: (item) => item.type !== "d100Weapon" || !item.system.natural,
  release(item) {
    if (isHoldable(item)) Object.assign(item.system, { hand: "none", dropped: false, lies: null });
    if (item.type === "d100Armour") item.system.worn = false;
  },
  checkReceiving(ctx, fighter, item) {
    const most = loadLimit(fighter, ctx.settings).total;
    if (weightOf(item) > 0 && !isDropped(item) && load(fighter).total + weightOf(item) > most)
      ctx.limit(about("d100.refused.overloaded", fighter));
  },
};
