/** The GM's tools: whatever a ruleset lets a GM do to several fighters at once, and calling for a test. */
import type { Action } from "../../../engine/action.ts";
import type { Command } from "../../../engine/command.ts";
import { same } from "../../../engine/json.ts";
import { type Offer, offerFor, type ParamView } from "../../../engine/offers.ts";
import { type Option, optionsOf } from "../../../engine/answers.ts";
import { actionKey, actionName, actionsOf } from "../../../engine/perform.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { type Label, mention, text } from "../../../engine/text.ts";
import { RULESETS } from "../../../rules/index.ts";
import { submit } from "../../authority/client.ts";
import { type RollMode, ROLL_MODES } from "../../host/exchange.ts";
import { say, tr } from "../../host/i18n.ts";
import {
  type CommandField,
  controlOf,
  modifierControl,
  OPTION,
  shownOptions,
  shownValues,
  valueIn,
  withoutStale,
} from "../action-dialog/controls.ts";
import { offeredRulesets } from "../../host/settings.ts";
import { templatePath } from "../../host/system.ts";
import { confirmed } from "../../ui/confirm.ts";
import { isFighting } from "../../world/fight.ts";
import { BaseWindow } from "../../ui/window.ts";
import { actorOf, rulesetOf } from "../../world/fighters.ts";
import { nameFor } from "../../world/secrets.ts";
import { sceneAndCombatOf } from "../../world/scene-and-combat.ts";
import { worldOn } from "../../world/rules-world.ts";
import { loadTables } from "../../world/tables.ts";
import { party, selected } from "./party.ts";
import { askForTest } from "./request.ts";

interface GmToolsView {
  tools: { id: string; icon: string; name: string; chosen: boolean }[];
  /** Whether the chosen tool asks the players for a test. */
  asks: boolean;
  rule: Label;
  fighters: { id: string; name: string; picked: boolean }[];
  fields: CommandField[];
  refusal: Label | undefined;
}

const TEST = "test";

const toolsOf = (ruleset: Ruleset): Action[] =>
  [...actionsOf(ruleset).values()].filter(({ id, group }) => id === TEST || group === "gm");

export class GmTools extends BaseWindow<Partial<GmToolsView>> {
  static override DEFAULT_OPTIONS = { id: "dw-gm-tools", classes: ["dw-action", "dw-gm"], position: { width: 480 } };
  static override PARTS = { form: { template: templatePath("gm-tools/window") } };

  #command: Command = { action: TEST, options: {} };
  #mode: RollMode = "public";
  #offered: string[] = [];
  #picked = new Set<string>();
  /** The GM has ticked fighters by hand, so a change of tool leaves the ticks alone. */
  #byHand = false;
  #shown: ParamView[] = [];

  constructor() {
    super();
    this.pickSelected();
  }

  override get title(): string {
    return tr("gm.title");
  }

  /** The selected tokens, or else the party. */
  pickSelected(): this {
    this.#pick(selected().length > 0 ? selected() : party());
    return this;
  }

  useOnParty(tool: string): void {
    this.#command = { action: tool, options: {} };
    this.#pick(party());
  }

  /** If the tool cannot serve them all, it starts with the ruleset of those who are on the viewed scene. */
  #pick(fighters: string[]): void {
    [this.#offered, this.#picked, this.#byHand] = [fighters, new Set(fighters), false];
    if (!this.#isMixedUp()) return;
    const here = canvas?.scene?.tokens.find(({ actor }) => fighters.includes(actor?.uuid ?? ""))?.actor;
    const ruleset = rulesetOf(here ?? actorOf(fighters[0]));
    this.#picked = new Set(fighters.filter((id) => rulesetOf(actorOf(id)) === ruleset));
  }

  /** Groups the picked fighters by ruleset, starting with that of the first one picked. */
  #groups(): [Ruleset, string[]][] {
    const rulesets = new Set([...this.#picked].flatMap((id) => rulesetOf(actorOf(id)) ?? []));
    const present = rulesets.size > 0 ? [...rulesets] : offeredRulesets().slice(0, 1);
    return present.map((ruleset) => [ruleset, [...this.#picked].filter((id) => rulesetOf(actorOf(id)) === ruleset)]);
  }

  /** True if the picked fighters' rulesets do not share the chosen action, as they share passing time. */
  #isMixedUp(): boolean {
    const [first, ...others] = this.#groups().map(([ruleset]) => actionsOf(ruleset).get(this.#command.action));
    return others.length > 0 && !first?.acrossRulesets;
  }

  /** Nobody rests in a fight, though the clock would move all the same. */
  #fightWarning(): Label | undefined {
    const fighting = this.#command.action === "passTime" ? [...this.#picked].filter((id) => isFighting(id)) : [];
    return fighting.length > 0 ? text("gm.fighting", { who: fighting.map((id) => mention({ id })) }) : undefined;
  }

  #offer(ruleset: Ruleset, targets: string[]): Offer | undefined {
    if (!actionsOf(ruleset).has(this.#command.action)) this.#command = { action: TEST, options: {} };
    const named = this.#command.action === TEST ? { actor: targets[0] } : { targets };
    return offerFor(ruleset, worldOn(ruleset, sceneAndCombatOf(actorOf(targets[0]))), { ...this.#command, ...named });
  }

  /** Keeps the options that every picked fighter has, and drops a parameter that has fewer than two left. */
  #sharedParams(ruleset: Ruleset, { params }: Offer, others: string[]): ParamView[] {
    const theirs = others.map((id) => this.#offer(ruleset, [id])?.params ?? []);
    return params.flatMap((view, index) => {
      const has = (own: ParamView[], { id, label }: Option): boolean =>
        own[index]?.options?.some((option) => option.id === id && same(option.label, label)) ?? false;
      const options = view.options?.filter((option) => theirs.every((own) => has(own, option)));
      return options && options.length < 2 ? [] : { ...view, options };
    });
  }

  protected override async view(): Promise<Partial<GmToolsView>> {
    // The rows on offer come from the tables in force, which the GM may just have changed.
    await Promise.all(offeredRulesets().map(loadTables));
    const [[ruleset, targets] = [RULESETS[0], []]] = this.#groups();
    const offer = ruleset && this.#offer(ruleset, targets);
    if (!ruleset || !offer) return {};
    const asks = offer.action.id === TEST;
    this.#shown = this.#sharedParams(ruleset, offer, asks ? targets.slice(1) : []);
    const possible = withoutStale(this.#command, [...offer.params, ...this.#shown]);
    if (possible) {
      this.#command.options = possible;
      return this.view();
    }
    const fields = this.#shown.map(controlOf);
    if (asks) {
      const modes = optionsOf(
        "gm.mode",
        ROLL_MODES.filter((id) => id !== "self"),
      );
      fields.push(
        { kind: "pick", name: "mode", label: tr("gm.mode.label"), options: shownOptions(modes, this.#mode) },
        modifierControl(this.#command),
      );
    }
    const refusal = this.#isMixedUp()
      ? text("gm.mixed")
      : asks && targets.length === 0
        ? text("refused.noTarget")
        : (offer.refusal ?? this.#fightWarning());
    return {
      tools: toolsOf(ruleset).map((action) => ({
        id: action.id,
        icon: actionKey(ruleset, action),
        name: action.id === TEST ? tr("gm.ask") : say(actionName(ruleset, action)),
        chosen: action === offer.action,
      })),
      asks,
      rule: offer.rule,
      fighters: [...new Set([...selected(), ...party(), ...this.#picked])].map((id) => ({
        id,
        name: nameFor(id),
        picked: this.#picked.has(id),
      })),
      fields,
      refusal,
    };
  }

  #onInput(input: HTMLInputElement): void {
    const { name, value } = input;
    if (!input.checkValidity()) return;
    if (name === "tool") this.#command = { action: value, options: {} };
    else if (name === "mode") this.#mode = ROLL_MODES.find((mode) => mode === value) ?? this.#mode;
    else if (name === "modifier") this.#command.modifier = input.valueAsNumber;
    else if (name === "fighter") this.#picked[input.checked ? "add" : "delete"](value);
    else this.#command.options = { ...this.#command.options, [name.slice(OPTION.length)]: valueIn(input) };
    this.#byHand ||= name === "fighter";
    if (name === "tool" && !this.#byHand) this.#pick(this.#offered);
    void this.render();
  }

  async #send(): Promise<void> {
    if (this.#isMixedUp()) return;
    const options = { ...shownValues(this.#shown), ...this.#command.options };
    const [ruleset] = this.#groups()[0] ?? [];
    const command = { ...this.#command, options, targets: [...this.#picked], force: true };
    const warning = this.#fightWarning();
    if (!ruleset || (warning && !(await confirmed(tr("gm.passAnyway", { warning }))))) return;
    if (command.action !== TEST) await submit(command, { ruleset });
    else if (command.targets.length > 0) await askForTest(ruleset, command, this.#mode);
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("input", ({ target }) => this.#onInput(target as HTMLInputElement));
    frame.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.unlessBusy(() => this.#send());
    });
  }
}
