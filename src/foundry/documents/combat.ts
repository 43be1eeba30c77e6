import type { Command } from "../../engine/command.ts";
import { compareRanks } from "../../engine/initiative.ts";
import { submit } from "../authority/client.ts";
import { tr } from "../host/i18n.ts";
import { confirmed } from "../ui/confirm.ts";
import { fightStateOf, rulesetOfCombat, seatOfCombatant } from "../world/fight.ts";

async function commanded<C extends Combat.Implementation>(combat: C, command: Command): Promise<C> {
  await submit(command, { combat, mode: "public" });
  return combat;
}

/** The tracker's buttons become commands, so that a turn's start and end run once, in order, and can be undone. */
export class DoomedCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry calls this with no `this`. Ties go by the fighter's id, as in the rules' own order. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const key = (combatant: Combatant.Implementation): string => `${combatant.actor?.uuid} ${combatant.id}`;
    return compareRanks(seatOfCombatant(a, ""), seatOfCombatant(b, "")) || (key(a) < key(b) ? -1 : 1);
  }

  override startCombat(): Promise<this> {
    return commanded(this, { action: "startFight", options: { duel: true } });
  }

  override nextTurn(): Promise<this> {
    const { current } = fightStateOf(this);
    return commanded(
      this,
      game.user.isGM || current === null ? { action: "nextTurn" } : { action: "endTurn", actor: current },
    );
  }

  override nextRound(): Promise<this> {
    return commanded(this, { action: "nextRound" });
  }

  override previousTurn(): Promise<this> {
    return commanded(this, { action: "previousTurn" });
  }

  override previousRound(): Promise<this> {
    const last = this.turns.at(-1)?.actor?.uuid;
    const { round } = fightStateOf(this);
    if (!last || round <= 1) return this.previousTurn();
    return commanded(this, { action: "goToTurn", targets: [last], options: { round: round - 1 } });
  }

  override rollInitiative(ids: string | string[]): Promise<this> {
    const targets = new Set([ids].flat().flatMap((id) => this.combatants.get(id)?.actor?.uuid ?? []));
    return targets.size > 0
      ? commanded(this, { action: "rollInitiative", targets: [...targets] })
      : Promise.resolve(this);
  }

  override async endCombat(): Promise<this> {
    if (fightStateOf(this).phase !== "running" || !rulesetOfCombat(this)) return super.endCombat();
    const sure = await confirmed(tr("document.endFight.question"), tr("document.endFight.title"));
    return sure ? commanded(this, { action: "endFight" }) : this;
  }
}
