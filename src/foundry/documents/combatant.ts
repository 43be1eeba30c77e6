import { text } from "../../engine/text.ts";
import { notify } from "../host/i18n.ts";
import { isContainer } from "../world/containers.ts";
import { rulesetOfCombat } from "../world/fight.ts";
import { rulesetOf } from "../world/fighters.ts";
import { DEAD, hasCondition } from "../world/statuses.ts";

export class DoomedCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /**
   * Null once an unlinked token is deleted. Foundry would return the base actor, which that token's turns must not
   * change.
   */
  override get actor(): Actor.Implementation | null {
    const actor = super.actor;
    return this.tokenId && !actor?.isToken && !this.token && !actor?.prototypeToken.actorLink ? null : actor;
  }

  /**
   * Reads the rules' condition and ignores the tracker's `defeated` flag, which would stay set after an undo or a
   * healing.
   */
  override get isDefeated(): boolean {
    const { actor } = this;
    return actor && rulesetOf(actor) ? hasCondition(actor, DEAD) : super.isDefeated;
  }

  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isContainer(this.actor)) {
      notify("warn", text("trade.noFighter", { who: this.actor?.name ?? "" }));
      return false;
    }
    const [own, fought] = [rulesetOf(this.actor), this.parent && rulesetOfCombat(this.parent)];
    if (!own || !fought || own === fought) return undefined;
    notify("warn", text("request.otherRuleset", { who: this.actor?.name ?? "", ruleset: fought.id }));
    return false;
  }

  override async rollInitiative(): Promise<this> {
    await this.parent?.rollInitiative(this.id ?? []);
    return this;
  }
}
