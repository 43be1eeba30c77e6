import { noted, valued } from "../../../engine/profile.ts";
import { type Label, text } from "../../../engine/text.ts";
import { ATTRIBUTES, type FighterData, DAMAGE_TYPES, NATURES } from "../fields/index.ts";
import { describeInjury, injuryName } from "./injuries.ts";

/** The character sheet as lines of text, for play by post. */
export function profileOf(fighter: FighterData): { title: string; entries: Label[] }[] {
  const { attributes, baseDamage, armour, aspect, nature, resistances, injuries } = fighter.system;
  const traits = [
    valued(text("d20.field.baseDamage"), baseDamage),
    ...Object.entries(armour).flatMap(([kind, value]) =>
      value > 0 ? [valued(text(`d20.field.armour.${kind}`), value)] : [],
    ),
    ...(aspect === "none" ? [] : [noted(text("d20.field.aspect"), text(`d20.aspect.${aspect}`))]),
    ...NATURES.filter((id) => nature[id]).map((id) => text(`d20.field.nature.${id}`)),
  ];
  const resisted = DAMAGE_TYPES.filter((type) => resistances[type] !== "normal").map((type) =>
    noted(text(`d20.damageType.${type}`), text(`d20.resistance.${resistances[type]}`)),
  );
  const suffered = injuries.map((injury) => {
    const effects = describeInjury(fighter, injury);
    return effects.length > 0 ? noted(injuryName(injury), effects) : injuryName(injury);
  });
  return [
    {
      title: "d20.field.attributes.label",
      entries: ATTRIBUTES.map((id) => valued(text(`d20.attribute.${id}`), attributes[id])),
    },
    { title: "d20.field.nature.label", entries: traits },
    { title: "d20.field.resistances.label", entries: resisted },
    { title: "d20.field.injuries.label", entries: suffered },
  ];
}
