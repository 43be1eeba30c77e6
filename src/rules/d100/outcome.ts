/** What the steps of an exchange mean for its headline. */
import type { Step } from "../../engine/log.ts";
import type { Meaning } from "../../engine/outcome.ts";
import { argumentsOf, labelIn, text, textKeyOf } from "../../engine/text.ts";

const WORKING = new Set(
  [
    ["takesIt", "cannotDefend", "nthHit", "nothingThere", "extraDamage", "strikesWith", "shoots", "again"],
    ["wears", "coverWears", "cover", "spends", "pain", "fatigue", "energy", "overflows", "painFades", "dejaVu"],
    ["rollOff", "stunForce", "crushing", "punch"],
  ].flat(),
);

const lastPart = (label: unknown): string => textKeyOf(label).split(".").at(-1) ?? "";

export function readStep({ text: words, detail }: Step): Meaning | undefined {
  const [ruleset, group, name = "", variant] = textKeyOf(words).split(".");
  if (ruleset !== "d100" || group !== "step") return undefined;
  switch (name) {
    case "passed":
    case "failed": {
      const test = textKeyOf(labelIn(words, "test"));
      if (["d100.roll.attack", "d100.roll.shot"].includes(test)) return { is: "attack", missed: name === "failed" };
      const said = test === "d100.roll.bleeding" ? text(`d100.bleeds.${name}`, argumentsOf(words)) : undefined;
      return { is: "check", passed: name === "passed", said };
    }
    case "counter":
      return { is: "cause", name: text("outcome.counter") };
    case "initiative":
      return { is: "initiative" };
    case "defends":
      return { is: "defence", word: text(`d100.defence.${variant}`) };
    case "location":
      return { is: "location", where: text(`d100.where.${lastPart(labelIn(words, "location"))}`) };
    case "damage":
      return { is: "damageRoll" };
    case "hurt":
      return { is: "hurt", damage: Number(argumentsOf(detail).damage) };
    case "unhurt":
      return { is: "unhurt" };
    case "injury": {
      const grade = text(`d100.woundTaken.${lastPart(labelIn(detail, "grade"))}`);
      return { is: "wound", name: labelIn(words, "injury"), grade };
    }
    case "ignores":
      return { is: "woundIgnored" };
    case "gains":
      return { is: "condition", word: labelIn(words, "status") };
    case "dies":
    case "bledOut":
      return { is: "fall", fate: "dies" };
    case "down":
      return { is: "fall", fate: variant === "wounds" ? "out" : "senseless" };
    default:
      return WORKING.has(name) ? { is: "working" } : undefined;
  }
}
