/** The GM reads a wound table by hand. The wound has its effects, but there is no damage and so no pain. */
import { optionsOf } from "../../../engine/answers.ts";
import { sum, term } from "../../../engine/modifiers.ts";
import { total } from "../../../engine/numbers.ts";
import { picked } from "../../../engine/params.ts";
import { text } from "../../../engine/text.ts";
import { bodyAmong, bodyOf, hasLocation, locationOptions } from "../derived/index.ts";
import { type D100Action, type D100Fighter, type D100Use, DAMAGE_KINDS, LOCATIONS } from "../fields/index.ts";
import { injure, rowsFor, type WoundCause } from "../harm/injuries.ts";
import { note } from "../log.ts";

const ROLL = "roll";
/** Two dice reach every grade of wound. */
const DICE = { count: 2, faces: 10 };

const tableOf = (use: D100Use): Pick<WoundCause, "kind" | "location"> => ({
  kind: picked(use, "kind", DAMAGE_KINDS),
  location: picked(use, "location", LOCATIONS),
});

function rowsOf(use: D100Use): ReturnType<typeof rowsFor> {
  const { kind, location } = tableOf(use);
  return rowsFor(use.ctx, kind, bodyAmong(use.targets)[location].part);
}

function severityFor(use: D100Use, target: D100Fighter): number {
  if (use.pick("row") !== ROLL) return Number(use.pick("row"));
  const values = use.ctx.roll(target, { purpose: "severity", label: text("d100.woundTable.severity"), ...DICE });
  note(use.ctx, target, "d100.woundTable.rolled", "wounds", { dice: { faces: DICE.faces, values } });
  return total(values);
}

export const injureByHand: D100Action = {
  id: "injure",
  group: "gm",
  gm: true,
  impersonal: true,
  targets: [1, Infinity],
  rule: "wounds",
  params: [
    { name: "kind", kind: "pick", prompt: true, options: () => optionsOf("d100.damageKind", DAMAGE_KINDS) },
    { name: "location", kind: "pick", options: ({ targets }) => locationOptions(bodyAmong(targets)) },
    {
      name: "row",
      kind: "pick",
      options: (use) => [
        { id: ROLL, label: text("d100.woundTable.roll") },
        ...rowsOf(use).map(({ from, name }) => ({ id: String(from), label: `${from}: ${name}` })),
      ],
    },
  ],
  run(use) {
    for (const target of use.targets) {
      const severity = sum(term("d100.modifier.base", severityFor(use, target)));
      const { kind, location } = tableOf(use);
      const at = hasLocation(bodyOf(target), location) ? location : "body";
      injure(use.ctx, target, { kind, location: at, damage: 0, severity, lastingPain: 0 });
    }
  },
};
