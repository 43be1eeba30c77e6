import { readPath } from "../../engine/json.ts";
import { actorTypes } from "../../engine/ruleset.ts";
import { text } from "../../engine/text.ts";
import { NIGHT_HOURS } from "../../engine/time.ts";
import { submit } from "../authority/client.ts";
import type { Reply } from "../authority/requests.ts";
import { settleValues } from "./models/gauges.ts";
import { gaugeNames } from "./models/models.ts";
import { iconPath } from "../host/system.ts";
import { isContainer } from "../world/containers.ts";
import { fighterOf, rulesetFor, rulesetOf } from "../world/fighters.ts";
import { ownConditionOf } from "../world/own-conditions.ts";
import { conditionOf, hasCondition } from "../world/statuses.ts";
import {
  actAs,
  actOn,
  type ActOptions,
  commandAs,
  type CommandOptions,
  rulesForCall,
  throwTypeError,
} from "./calls.ts";
import { rollDataOf } from "./roll-data.ts";

export class DoomedActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isContainer(this) && !data.prototypeToken)
      this.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL } });
    if (isContainer(this) && !data.img) {
      const img = iconPath("gi:locked-chest");
      this.updateSource({ img, prototypeToken: { texture: { src: img } } });
    }
    const ruleset = rulesetOf(this);
    if (!ruleset) return undefined;
    const player = this.type === actorTypes(ruleset)[0];
    const [first, second] = gaugeNames(ruleset);
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const usual = {
      actorLink: player,
      disposition: player ? FRIENDLY : HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: first },
      bar2: { attribute: second },
    };
    // An imported or duplicated actor brings its own token.
    const brought = readPath(data, ["prototypeToken", "bar1", "attribute"]);
    if (!brought) this.updateSource({ prototypeToken: { ...usual, ...data.prototypeToken } });
    if (player && readPath(data, ["prototypeToken", "sight", "enabled"]) === undefined)
      this.updateSource({ prototypeToken: { sight: { enabled: true } } });
    return undefined;
  }

  /** V14 applies some effects after the derived data, so this waits for the whole preparation. */
  override prepareData(): void {
    super.prepareData();
    const ruleset = rulesetOf(this);
    if (ruleset) settleValues(ruleset, this);
  }

  override getRollData(): Record<string, unknown> {
    const ruleset = rulesetOf(this);
    return ruleset ? rollDataOf(ruleset, this) : { ...this.system };
  }

  /** Tests an attribute. It returns nothing if the dialog was opened instead. */
  async rollAttribute(id: string, options: ActOptions = {}): Promise<Reply | undefined> {
    const { attributes } = rulesForCall(this, options);
    if (!attributes.includes(id))
      throwTypeError(text("api.noAttribute", { value: String(id), values: [...attributes] }));
    return actAs(this, { action: "test", options: { trait: id } }, options);
  }

  /** Tests a skill or a knowledge, as `rollAttribute` does. */
  async rollSkill(id: string, options: ActOptions = {}): Promise<Reply | undefined> {
    const skills = rulesForCall(this, options).skills(fighterOf(this));
    if (skills.size === 0) throwTypeError(text("api.noSkills", { ruleset: rulesetFor(this).id }));
    const trait =
      skills.get(id) ?? throwTypeError(text("api.noSkill", { value: String(id), values: [...skills.keys()] }));
    return actAs(this, { action: "test", options: { trait } }, options);
  }

  /** Damage from no attacker, with armour, wounds and all that follows. */
  async applyDamage(amount: number, options: CommandOptions = {}): Promise<Reply> {
    const { damageOption } = rulesForCall(this, options);
    if (typeof amount !== "number") throwTypeError(text("invalid.number", { value: String(amount) }));
    const { type, ...others } = options;
    return actOn(this, "harm", { [damageOption]: type, ...others, amount });
  }

  /** Rests for `days` and `hours`, or else for a night. A player's call is the Rest action, which leaves the clock. */
  async rest(options: CommandOptions = {}): Promise<Reply> {
    rulesForCall(this, options);
    const hours = options.hours ?? (options.days === undefined ? NIGHT_HOURS : 0);
    if (!game.user.isGM) return commandAs(this, "rest", { ...options, hours });
    return actOn(this, "passTime", { ...options, hours, resting: true });
  }

  /** A status effect only displays a condition, so toggling it changes the condition in system data. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const ruleset = rulesetOf(this);
    const own = ruleset && ownConditionOf(ruleset, statusId);
    if (own !== undefined) return this.#toggleOwnCondition(own, options.active ?? undefined);
    const status = ruleset && conditionOf(ruleset, statusId);
    if (!status) return super.toggleStatusEffect(statusId, options);
    const active = options.active ?? !hasCondition(this, status);
    if (active === hasCondition(this, status)) return active || undefined;
    await submit({ action: "setStatus", targets: [this.uuid], options: { status, active } }, { mode: "gm" });
    return hasCondition(this, status);
  }

  async #toggleOwnCondition(condition: string, wanted?: boolean): Promise<boolean> {
    const isBorne = (): boolean => fighterOf(this).system.borne.some(({ key }) => key === condition);
    const options = { condition, active: wanted ?? !isBorne() };
    if (options.active !== isBorne())
      await submit({ action: "setCondition", targets: [this.uuid], options }, { mode: "gm" });
    return isBorne();
  }

  /** A bar edited on the token goes through the rules, so that running out has its consequences. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const ruleset = rulesetOf(this);
    if (!ruleset || !gaugeNames(ruleset).includes(attribute))
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const wanted = Math.max(
      0,
      Math.round(isDelta ? Number(readPath(this.system, [attribute, "value"])) + value : value),
    );
    await submit(
      { action: "setGauge", targets: [this.uuid], options: { gauge: attribute, value: wanted } },
      { mode: "gm" },
    );
    return this;
  }
}
