/** The row of conditions on an actor's sheet: the book's, and a GM's own. */
import { keyOf } from "../../../../engine/abilities/borne.ts";
import { borneLabel } from "../../../../engine/abilities/listing.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import type { Fighter } from "../../../../engine/state.ts";
import { say, tr } from "../../../host/i18n.ts";
import { listStatus, ownConditions } from "../../../world/own-conditions.ts";
import { statusId } from "../../../world/statuses.ts";
import { sentencesOf } from "../common/abilities.ts";
import { dotted, lines } from "../common/formatting.ts";
import type { FighterView } from "../common/presenter.ts";
import type { ConditionsView } from "./view-types.ts";

export function conditionsOf(ruleset: Ruleset, fighter: Fighter, { timers, pending }: FighterView): ConditionsView {
  const [active, { borne }] = [ruleset.statusesOf(fighter), fighter.system];
  const ofBook = ruleset.statuses.map((id) => {
    const icon = `${ruleset.id}.status.${id}`;
    return { id: statusId(ruleset, id), icon, label: tr(icon), on: active.includes(id), left: timers[id] };
  });
  const own = ownConditions(ruleset)
    .filter((item) => (game.user.isGM || !item.system.secret) && !borne.some(({ key }) => key === keyOf(item)))
    .map((item) => ({ id: listStatus(ruleset, { ...item, key: keyOf(item) }), img: item.img, label: item.name }));
  const timer = (n?: number | null): string | false =>
    typeof n === "number" && tr(n ? `sheet.${ruleset.id}.timer` : "sheet.lastTurn", { n });
  const conditions = [
    ...ofBook
      .filter(({ on }) => on)
      .map(({ id, icon, label, left }) => ({ status: id, icon, label: dotted(label, timer(left)), tone: "bad" })),
    ...borne.map((one) => ({
      status: listStatus(ruleset, one),
      img: one.img,
      label: say(borneLabel(one, fighter)),
      tip: lines(...sentencesOf(ruleset, one, true)),
      tone: "warning",
    })),
    ...pending.map((label) => ({ label: say(label), tone: "warning" })),
  ];
  return { conditions, statuses: [...ofBook.filter(({ on }) => !on), ...own] };
}
