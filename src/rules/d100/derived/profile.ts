import { noted, valued } from "../../../engine/profile.ts";
import { type Label, text } from "../../../engine/text.ts";
import { ATTRIBUTES, type D100Fighter, type Rank, SKILLS } from "../fields/index.ts";
import { protection } from "./equipment.ts";
import { bodyOf, locationName, locationsIn } from "./location.ts";
import { traitName } from "./rolls.ts";
const ranked = (name: Label, rank: Rank): Label[] =>
  rank === "untrained" ? [] : [noted(name, text(`d100.rank.${rank}`))];

/** The character sheet as lines of text, for play by post. */
export function profileOf(fighter: D100Fighter): { title: string; entries: Label[] }[] {
  const { attributes, skills, knowledge, wounds } = fighter.system;
  const body = bodyOf(fighter);
  return [
    {
      title: "d100.field.attributes.label",
      entries: ATTRIBUTES.map((id) => valued(traitName(fighter, id), attributes[id])),
    },
    { title: "d100.field.skills.label", entries: SKILLS.flatMap((id) => ranked(traitName(fighter, id), skills[id])) },
    {
      title: "d100.field.knowledge.label",
      entries: knowledge.flatMap(({ rank }, index) => ranked(traitName(fighter, `knowledge:${index}`), rank)),
    },
    {
      title: "d100.field.protection",
      entries: locationsIn(body).map((at) => valued(locationName(body, at), protection(fighter, at).total)),
    },
    {
      title: "d100.field.wounds.label",
      entries: wounds.map(({ name, location }) =>
        noted(name || text("d100.modifier.wound"), locationName(body, location)),
      ),
    },
  ];
}
