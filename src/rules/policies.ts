/** The simulator's policies. They are kept out of the rulesets so that they load only when they are needed. */
import type { Ruleset } from "../engine/ruleset.ts";
import type { Policy } from "../engine/simulation/policy.ts";
import { policy as d20Policy } from "./d20/policy.ts";
import { policy as d100Policy } from "./d100/policy.ts";

const POLICIES: Record<string, Policy> = { d100: d100Policy, d20: d20Policy };

export function policyOf({ id }: Ruleset): Policy {
  const policy = POLICIES[id];
  if (!policy) throw new Error(`The ruleset ${id} has no policy.`);
  return policy;
}
