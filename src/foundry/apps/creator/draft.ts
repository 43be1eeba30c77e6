/** The state of the character creator. Nothing is stored until the character is finished. */
import type { BodyChoice, CommonAnatomy } from "../../../engine/bodies.ts";
import { type Formula, writeFormula } from "../../../engine/dice.ts";
import { merged } from "../../../engine/json.ts";
import { hundredths, total } from "../../../engine/numbers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { Fighter, RulesetTypes } from "../../../engine/state.ts";
import { type Text, text } from "../../../engine/text.ts";
import {
  type Allowance,
  arranged,
  costOf,
  type Creation,
  type Role,
  type CreationStep,
} from "../../../rules/creation.ts";
import { plainText } from "../../world/cards/plain-content.ts";
import { tr } from "../../host/i18n.ts";
import { facesOf } from "../../rolls/faces.ts";
import { rulesetSettings } from "../../host/settings.ts";
import { FieldForm } from "../../ui/form.ts";
import { fieldNaming } from "../../ui/naming.ts";
import { findText } from "../../ui/find-text.ts";
import { blankFighter } from "../../world/fighters.ts";
import { type Catalogue, creationOf, itemsFor, createActor } from "./create-actor.ts";

type System = Fighter["system"] & {
  attributes: Record<string, number>;
  pain?: { die: number };
  body: CommonAnatomy | null;
};

const PAIN_DIE: Formula = { count: 1, faces: 5, bonus: 0 };

/** Posts every roll to the chat, so that the GM can see how often the player rerolled. */
async function rollToChat({ count, faces, bonus }: Formula, times: number, what: string): Promise<number[]> {
  const roll = await new Roll(`${count * times}d${faces}`).evaluate();
  const dice = facesOf(roll);
  const values = Array.from(
    { length: times },
    (_, index) => bonus + total(dice.slice(index * count, (index + 1) * count)),
  );
  const flavor = tr("creator.rolled", { what, dice: writeFormula({ count, faces, bonus }), values: values.join(", ") });
  // The exported log has the content and no flavor. On screen Foundry draws the dice in place of content with no markup.
  await roll.toMessage({ flavor: plainText(flavor), content: plainText(flavor) });
  return values;
}

export class CharacterDraft {
  readonly creation: Creation;
  readonly form: FieldForm;
  system: System;
  role: Role;
  chosenGear: string[] = [];
  /** The key of the chosen homeland, if any. */
  homeland = "";
  rolled = false;
  painRolled = false;
  /** The draft as the chosen role suggested it. */
  #suggested = "";

  constructor(
    readonly ruleset: Ruleset,
    readonly catalogue: Catalogue,
    readonly roles: readonly Role[],
    readonly bodies: readonly BodyChoice[],
    window: { id: string; render(): Promise<unknown> },
    readonly target?: Actor.Implementation,
  ) {
    this.creation = creationOf(ruleset);
    this.system = blankFighter(ruleset, true, target).system as System;
    this.role = roles[0] as Role;
    this.choose(this.role);
    this.form = new FieldForm({
      id: window.id,
      root: "draft",
      field: ruleset.fighter,
      naming: fieldNaming(findText, ruleset.id),
      read: () => this.system,
      write: (patch) => {
        this.system = merged(this.system, patch) as System;
        return window.render();
      },
    });
  }

  get settings(): RulesetTypes["settings"] {
    return rulesetSettings(this.ruleset);
  }

  get fighter(): Fighter {
    return {
      ...blankFighter(this.ruleset, true),
      system: this.system,
      items: itemsFor(this.catalogue, [...this.chosenGear, this.homeland]),
    };
  }

  get allowances(): Allowance[] {
    return this.creation.allowances(this.fighter, this.settings, this.rolled);
  }

  get faults(): { step: CreationStep; reason: Text }[] {
    const [least, most] = this.creation.bounds(this.settings);
    const stray = !this.rolled && Object.values(this.system.attributes).some((value) => value < least || value > most);
    return [
      ...(stray ? [{ step: "attributes", reason: text("creator.fault.bounds", { least, most }) } as const] : []),
      ...this.allowances
        .filter(({ used, of }) => used > of)
        .map(({ step, ...args }) => ({ step, reason: text("creator.fault.overspent", args) })),
      ...this.creation.faults(this.fighter),
    ];
  }

  choose(role: Role): void {
    const values = Object.values(this.system.attributes);
    this.role = role;
    this.chosenGear = [...(role.kits[1] ?? [])];
    this.creation.suggest(this.system, role, this.settings);
    if (this.rolled) this.system.attributes = arranged(role, values);
    this.#suggested = this.#choices();
  }

  #choices(): string {
    return JSON.stringify([this.system, this.chosenGear]);
  }

  /** Whether the player has changed what the role suggested, which choosing a role again would undo. */
  get isEdited(): boolean {
    return this.#choices() !== this.#suggested;
  }

  buyAttributes(): void {
    const { system } = blankFighter(this.ruleset, true);
    this.creation.suggest(system, this.role, this.settings);
    this.system.attributes = (system as System).attributes;
    this.rolled = false;
  }

  async rollAttributes(): Promise<void> {
    const dice = this.creation.dice(this.settings);
    const values = await rollToChat(dice, this.role.order.length, tr("creator.step.attributes"));
    this.system.attributes = arranged(this.role, values);
    this.rolled = true;
  }

  /** Swaps two rolled attribute values, the only edit that they allow. */
  swap(attribute: string, value: number): void {
    const { attributes } = this.system;
    const other = Object.keys(attributes).find((key) => attributes[key] === value);
    if (other) Object.assign(attributes, { [other]: attributes[attribute], [attribute]: value });
  }

  async rollPain(): Promise<void> {
    if (!this.system.pain || this.painRolled) return;
    this.painRolled = true;
    const [die = 1] = await rollToChat(PAIN_DIE, 1, tr("d100.trait.painPool"));
    this.system.pain.die = die;
  }

  async finish(name: string): Promise<boolean> {
    await this.rollPain();
    const { fighter, role } = this;
    const purse = this.allowances.find(({ label }) => label.key === "field.money")?.of ?? 0;
    fighter.system.money = Math.max(0, hundredths(purse - costOf(fighter.items)));
    return createActor(this.ruleset, this.catalogue, { name, tokenName: name, role, fighter }, this.target);
  }
}
