/** The body figure, and the wounds on it. */
import { modifier, sum, type Sum } from "../../../../../engine/modifiers.ts";
import {
  armourAt,
  covers,
  daysToHeal,
  durabilityAt,
  fullDurability,
  gradeOf,
  heavyWoundLimit,
  bodyOf,
  locationName,
  locationsIn,
  heavyWounds,
  ignoreLimit,
  isLost,
  protection,
  woundName,
} from "../../../../../rules/d100/derived/index.ts";
import {
  type Anatomy,
  type Armour,
  type D100,
  type Injury,
  type Location,
  woundFields,
} from "../../../../../rules/d100/fields/index.ts";
import { say, tr } from "../../../../host/i18n.ts";
import { type Control, withLabel } from "../../../../ui/form-view.ts";
import type { FighterView, SheetContext } from "../../common/presenter.ts";
import { type Drawing, DRAWINGS } from "../../common/figures.ts";
import { dotted, lines, notable, outOf, share } from "../../common/formatting.ts";

/** The durability of the armour on one location. */
interface ArmourPieceView {
  value: string;
  share: number;
  sum: Sum;
  tip: string;
}

export interface LocationView {
  key: Location;
  name: string;
  roll: string;
  protection: Sum;
  armoured: boolean;
  worn?: boolean;
  piece?: ArmourPieceView;
  lost: boolean;
  /** The grade of the worst open wound. */
  grade: string | false;
  wounds: number;
  woundNames: string;
}

/** The wound fields left out of its effects: the heading shows them, or they are bookkeeping. */
const IN_HEADING = ["name", "text", "location", "damageKind", "severity", "days", "rested", "healed"];

/** What an injury does, in a line. */
export function effectsOf({ penalty, penaltyTo }: Pick<Injury, "penalty" | "penaltyTo">, controls: Control[]): string {
  const words = (control: Control): string | false => {
    const { key, shown } = control;
    if (key === "penaltyTo") return false;
    if (key === "penalty") return tr("sheet.d100.penalty", { what: tr(`d100.trait.${penaltyTo}`), n: penalty });
    if (key === "days") return tr("sheet.d100.days", { n: Number(shown) });
    const timed = ["stun", "daze", "disorient"].includes(key);
    return withLabel(timed ? { ...control, shown: tr("sheet.d100.timer", { n: Number(shown) }) } : control);
  };
  return dotted(...controls.map(words));
}

function pieceView(armour: Armour, at: Location): ArmourPieceView {
  const [left, full] = [durabilityAt(armour, at) / 10, fullDurability(armour) / 10];
  const durability = sum(modifier(tr("d100.field.durability"), full), modifier(tr("sheet.d100.wear"), left - full));
  return { value: say(left), share: share(left, full), sum: durability, tip: armour.name };
}

export function locationsOf({ fighter, world: { settings } }: SheetContext<D100>): LocationView[] {
  const worn = fighter.items.filter((item): item is Armour => item.type === "d100Armour" && item.system.worn);
  const body = bodyOf(fighter);
  return locationsIn(body).map((at) => {
    const best = armourAt(fighter, at);
    // A destroyed piece protects nothing, but its empty gauge is worth seeing.
    const shown = best ?? worn.find((armour) => covers(armour, at, body));
    const wounds = fighter.system.wounds.filter(({ location, healed }) => location === at && !healed);
    return {
      key: at,
      name: say(locationName(body, at)),
      roll: `${body[at].from}–${body[at].to}`,
      protection: protection(fighter, at),
      armoured: best !== undefined,
      worn: best && best.system.wear[at] > 0,
      piece: shown && pieceView(shown, at),
      lost: isLost(fighter, at),
      grade: wounds.length > 0 && gradeOf(Math.max(...wounds.map(({ severity }) => severity)), settings),
      wounds: wounds.length,
      woundNames: lines(...wounds.map((wound) => say(woundName(wound, settings)))),
    };
  });
}

/** The body's drawing, with the state of each location on its part. A part that the body lacks is left out. */
export function drawingOf({ figure }: Anatomy, locations: LocationView[]): Drawing {
  const { parts, ...size } = DRAWINGS[figure];
  return {
    ...size,
    parts: parts.flatMap((part) => locations.filter(({ key }) => key === part.key).map((at) => ({ ...part, ...at }))),
  };
}

export const usualName = (body: Anatomy, at: Location): string =>
  say(locationName({ ...body, [at]: { ...body[at], name: "" } }, at));

export function woundsOf({ fighter, fields, world: { settings } }: SheetContext<D100>): FighterView["injuries"] {
  const [heavy, limit, ignorable] = [
    heavyWounds(fighter, settings),
    heavyWoundLimit(fighter),
    ignoreLimit(fighter, settings),
  ];
  const stats = [
    { ...outOf(tr("sheet.d100.heavy"), heavy, limit.total), sum: limit, tip: tr("sheet.d100.heavyHint") },
    {
      ...outOf(tr("sheet.d100.ignored"), fighter.system.ignored, ignorable),
      tip: tr(`d100.ignoreLimit.${settings.ignoreLimit}`),
    },
  ];
  const rows = fighter.system.wounds.map((wound, index) => {
    const group = fields.wounds?.children?.[index];
    const grade = gradeOf(wound.severity, settings);
    return {
      name: say(woundName(wound, settings)),
      note: dotted(
        say(locationName(bodyOf(fighter), wound.location)),
        tr("sheet.d100.severity", { n: wound.severity }),
        wound.healed ? tr("d100.field.wounds.healed") : tr("sheet.d100.days", { n: daysToHeal(wound) }),
      ),
      tip: wound.healed ? "" : tr("sheet.d100.daysHint", { n: wound.days }),
      text: dotted(tr(`d100.grade.${grade}`), wound.text),
      effects: effectsOf(wound, notable(group, woundFields, wound, IN_HEADING)),
      grade: wound.healed ? "healed" : grade,
      controls: group?.children,
    };
  });
  return { list: fields.wounds, stats: stats.slice(0, ignorable > 0 ? 2 : 1), rows };
}
