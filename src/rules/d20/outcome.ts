/** What the steps of an exchange mean for its headline. */
import type { Step } from "../../engine/log.ts";
import type { Meaning } from "../../engine/outcome.ts";
import { fighterIn, labelIn, text, textKeyOf } from "../../engine/text.ts";

const WORKING = new Set(["spends", "fires", "reacts", "undefended", "wears"]);

export function readStep({ text: words, sum }: Step): Meaning | undefined {
  const [ruleset, group, name = "", variant] = textKeyOf(words).split(".");
  if (ruleset !== "d20" || group !== "log") return undefined;
  switch (name) {
    case "roll":
    case "critical":
    case "fumble": {
      const purpose = textKeyOf(labelIn(words, "label"));
      if (purpose === "d20.roll.rollOff") return { is: "working" };
      return { is: purpose === "d20.roll.initiative" ? "initiative" : "roll" };
    }
    case "tie":
      return { is: "reroll" };
    case "suffers":
      return { is: "cause", name: labelIn(words, "effect") };
    case "passed":
    case "failed":
      return { is: "check", passed: name === "passed" };
    case "attack":
      return { is: "target", target: fighterIn(words, "target") ?? "" };
    case "misses":
      return { is: "miss" };
    case "hit":
    case "hitCritical":
    case "hitPlain":
      return { is: "hit" };
    case "defended":
      return { is: "defence", word: text(`d20.defence.${variant}`) };
    case "deals":
      return { is: "damageRoll" };
    case "hurt":
      return { is: "hurt", damage: sum?.total ?? 0 };
    case "unhurt":
      return { is: "unhurt" };
    case "injury":
      return { is: "wound", name: labelIn(words, "injury") };
    case "effect":
      return { is: "condition", word: labelIn(words, "effect") };
    case "state":
      if (variant === "knockedOut") return { is: "fall", fate: "senseless" };
      if (variant === "dead") return { is: "fall", fate: "dies" };
      return variant === "dying" ? { is: "fall", fate: "dying" } : undefined;
    default:
      return WORKING.has(name) ? { is: "working" } : undefined;
  }
}
