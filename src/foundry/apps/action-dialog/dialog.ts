/** Sets an action's targets, parameters and modifier before it is taken. */
import type { Command } from "../../../engine/command.ts";
import { type Offer, offerFor, type ParamView } from "../../../engine/offers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { World } from "../../../engine/state.ts";
import { submit, wouldJoinLine } from "../../authority/client.ts";
import type { RollMode } from "../../host/exchange.ts";
import { say, tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { isConcealed } from "../../world/concealed.ts";
import { nameFor } from "../../world/secrets.ts";
import { worldAround } from "../../world/rules-world.ts";
import { seenWorld } from "../../world/seen-world.ts";
import { wrongTargetWarning } from "./wrong-target.ts";
import {
  type CommandField,
  controlOf,
  modifierControl,
  OPTION,
  shownValues,
  valueIn,
  withoutStale,
} from "./controls.ts";
import { Popup } from "../../ui/popup.ts";
import { type Candidate, candidatesFor, lacksDistance } from "./selection.ts";

interface TargetRow {
  id: string;
  name: string;
  note?: string;
  picked: boolean;
}

interface DialogView {
  icon: string;
  rule: string;
  cost: string;
  targets: { input: "checkbox" | "radio"; candidates: TargetRow[] } | undefined;
  fields: CommandField[];
  narration: string;
  warning: string;
  refusal: string;
  limits: string[];
  inLine: boolean;
}

/** With no map there is no token to keep targeted, so each fighter's last target and distance are kept here. */
const lastTargets = new Map<string, Pick<Command, "targets" | "distance">>();

export class ActionDialog extends Popup<DialogView> {
  static override DEFAULT_OPTIONS = { classes: ["dw-action"], position: { width: 380 } };
  static override PARTS = { form: { template: templatePath("action-dialog/dialog") } };

  readonly #command: Command;
  #shown: ParamView[] = [];

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly ruleset: Ruleset,
    private offer: Offer,
    private readonly mode?: RollMode,
  ) {
    super();
    this.#command = { ...offer.command, options: { ...offer.command.options } };
    this.#suggestTargets(worldAround(actor));
  }

  override get title(): string {
    return tr("palette.dialog.title", { who: nameFor(this.actor.uuid), action: this.offer.name });
  }

  /** Preselects the likeliest target, so that pressing Enter is usually enough. */
  #suggestTargets(world: World): void {
    const [command, offer, actor] = [this.#command, this.offer, this.actor];
    const [fewest, most] = offer.action.targets ?? [0, 0];
    const stale = offer.intent === "help" ? offer.misaimed : [];
    command.targets = command.targets?.filter((id) => !stale.includes(id)).slice(0, most) ?? [];
    const last = lastTargets.get(actor.uuid);
    command.distance = last?.distance ?? 1;
    if (command.aim || command.targets.length > 0 || fewest === 0) return;
    const remembered = (id: string): number => Number(last?.targets?.includes(id) ?? false);
    const ids = candidatesFor(world, actor)
      .map(({ id }) => id)
      .sort((a, b) => remembered(b) - remembered(a));
    let first: string | undefined;
    for (const id of ids) {
      const tried = offerFor(this.ruleset, world, { ...command, targets: [id] });
      if (tried?.misaimed.includes(id)) continue;
      first = tried?.refusal ? (first ?? id) : id;
      if (!tried?.refusal) break;
    }
    if (first) command.targets = [first];
  }

  /** The command with a distance only if the dialog has a field for it. */
  #withDistance(world: World): Command {
    const command = this.#command;
    return lacksDistance(world, { ...this.offer, command }) ? command : { ...command, distance: undefined };
  }

  /** Checks the command as it stands. A choice that an earlier one has ruled out goes back to its first option. */
  #currentOffer(world: World): Offer {
    const command = this.#command;
    const offer = offerFor(this.ruleset, world, this.#withDistance(world)) ?? this.offer;
    const possible = withoutStale(command, offer.params);
    if (!possible) return offer;
    command.options = possible;
    return this.#currentOffer(world);
  }

  #targetsView(world: World): DialogView["targets"] {
    const { targets: bounds, attack } = this.offer.action;
    if (!bounds || this.#command.aim) return undefined;
    const picked = this.#command.targets ?? [];
    const rowOf = ({ id, metres }: Pick<Candidate, "id" | "metres">): TargetRow => ({
      id,
      name: nameFor(id),
      note: metres === undefined ? "" : tr("palette.dialog.metres", { metres }),
      picked: picked.includes(id),
    });
    const known = candidatesFor(world, this.actor);
    // Every picked target gets a row, so that the command never has a target that the dialog does not show.
    const others = new Set([...picked, ...(!attack && bounds[0] > 0 ? [this.actor.uuid] : [])]);
    for (const { id } of known) others.delete(id);
    const candidates = [...known, ...[...others].map((id) => ({ id, metres: undefined }))].map(rowOf);
    if (bounds[0] === 0 && bounds[1] === 1) {
      candidates.unshift({ id: "", name: tr("palette.dialog.noTarget"), picked: picked.length === 0 });
    }
    return { input: bounds[1] > 1 ? "checkbox" : "radio", candidates };
  }

  protected override view(): DialogView {
    const world = this.#command.aim ? seenWorld(this.actor) : worldAround(this.actor);
    const { action, icon, rule, cost, params, refusal, limits } = (this.offer = this.#currentOffer(world));
    const { distance, force } = this.offer.command;

    this.#shown = params
      .map((view) => ({ ...view, options: view.options?.filter(({ id }) => !isConcealed(id)) }))
      .filter(({ param, options }) => !options || options.length > (param.prompt ? 0 : 1));
    const fields = this.#shown.map(controlOf);
    // Actions that hand over items roll no dice, so they take no modifier.
    if (action.group !== "belongings") fields.push(modifierControl(this.#command));
    if (distance !== undefined) {
      const label = tr(`palette.dialog.${action.needsDistance ? "enemyDistance" : "distance"}`);
      fields.push({ name: "distance", label, kind: "number", value: distance, min: 0, max: 1e6, step: "any" });
    }
    if (game.user.isGM && world.limits === "strict")
      fields.push({ name: "force", label: tr("palette.dialog.force"), kind: "flag", value: force });
    return {
      icon,
      rule: say(rule),
      cost: say(cost ?? ""),
      targets: this.#targetsView(world),
      fields,
      narration: this.#command.narration ?? "",
      warning: say(wrongTargetWarning(this.offer) ?? ""),
      refusal: say(refusal ?? ""),
      limits: limits.map((limit) => say(limit)),
      inLine: wouldJoinLine(this.ruleset, this.#command),
    };
  }

  #onInput(input: HTMLInputElement): void {
    const command = this.#command;
    const { name } = input;
    if (!input.checkValidity()) return;
    if (name === "target") {
      const others = input.type === "radio" ? [] : (command.targets ?? []).filter((id) => id !== input.value);
      command.targets = input.checked && input.value ? [...others, input.value] : others;
    } else if (name.startsWith(OPTION)) {
      command.options = { ...command.options, [name.slice(OPTION.length)]: valueIn(input) };
    } else {
      Object.assign(command, { [name]: valueIn(input) });
    }
    void this.render();
  }

  protected override async send(): Promise<void> {
    const command = this.#withDistance(worldAround(this.actor));
    const { targets, distance } = command;
    if (targets?.length) lastTargets.set(this.actor.uuid, { targets, distance });
    const options = { ...shownValues(this.#shown), ...command.options };
    const reply = await submit({ ...command, options }, { mode: this.mode });
    await (reply.ok ? this.dismiss() : this.render());
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("input", ({ target }) => this.#onInput(target as HTMLInputElement));
    super.listen(frame);
  }
}
