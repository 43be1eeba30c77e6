import { notify } from "../host/i18n.ts";
import { faultsOf, isIdle } from "../world/effects.ts";
import { showsFall } from "../world/statuses.ts";

export class DoomedActiveEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** An effect that an earlier release stored has no overlay flag. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (showsFall(this)) foundry.utils.setProperty(this.flags, "core.overlay", true);
  }

  /** An item that can be worn or held gives its effects only while it is worn or held. */
  override get isSuppressed(): boolean {
    return isIdle(this) || super.isSuppressed;
  }
}

/** Tells an effect's author, and nobody else, of each change in it that will do nothing. */
export function warnOfFaults(effect: ActiveEffect.Implementation, userId: string): void {
  if (userId === game.user.id) for (const fault of faultsOf(effect)) notify("warn", fault);
}
