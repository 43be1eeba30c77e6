/** The selectors, events and grants of both rulesets: words that a rule asks about, with no function of their own. */
import { anyOf, type Fact, type Hook, type Word } from "./vocabulary.ts";

const ROLL: Fact[] = ["other", "roll", "trait", "blow"];
const BLOW: Fact[] = ["other", "blow", "outcome"];
const hooks = (ids: string[], gives: Fact[], wielded = false): Hook[] => ids.map((id) => ({ id, gives, wielded }));

export const SELECTORS: Hook[] = [
  ...hooks(["roll", "attack", "defence"], [...ROLL, "dice"], true),
  ...hooks(["attacked"], [...ROLL, "dice"]),
  ...hooks(["damage"], [...BLOW, "dice"], true),
  ...hooks(["protection"], BLOW),
  ...hooks(["taken"], [...BLOW, "dealt", "dice"]),
  ...hooks(["reach", "range"], ["blow"], true),
  ...hooks(["initiative", "healing"], ["dice"]),
  ...hooks(["move", "actions", "reactions", "carrying"], []),
  ...hooks(["attribute"], ["trait"]),
  ...hooks(["maximum"], ["gauge"]),
  ...hooks(["cost"], ["gauge", "blow"]),
];

export const EVENTS: Hook[] = [
  ...hooks(["use"], ["other"]),
  ...hooks(["fightStart", "turnStart", "turnEnd", "fightEnd", "moved", "enter"], []),
  ...hooks(["rolled"], [...ROLL, "outcome", "reroll"], true),
  ...hooks(["attacking"], ["other", "blow"], true),
  ...hooks(["attacked"], ["other", "blow"]),
  ...hooks(["hit", "kill"], [...BLOW, "dealt"], true),
  ...hooks(["missed", "defended"], [...ROLL, "outcome"], true),
  ...hooks(["struck", "hurt", "down"], [...BLOW, "dealt"]),
  ...hooks(["died"], ["other"]),
  ...hooks(["afflicted"], ["other", "status"]),
];

export const GRANTS: Word[] = [
  { id: "tag", value: { kind: "term", of: "tag" } },
  { id: "immune", value: anyOf("status") },
  { id: "forbid", value: anyOf("forbidden") },
  { id: "deny", value: anyOf("forbidden") },
  { id: "waive", value: anyOf("penalty") },
  { id: "flag", value: anyOf("flag") },
  { id: "rerollDamage" },
];

/** A grant may be asked about at any moment before the dice fall. */
export const GRANT_HOOK: Hook = { id: "grant", gives: ROLL };
