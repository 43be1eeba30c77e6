/** Sets an action's targets, parameters and modifier before it is taken. */
import type { Command } from "../../../engine/command.ts";
import { type Offer, offerFor, type ParamView } from "../../../engine/offers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { World } from "../../../engine/state.ts";
import { submit } from "../../authority/client.ts";
import type { RollMode } from "../../host/exchange.ts";
import { say, tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { isConcealed } from "../../world/concealed.ts";
import { nameFor } from "../../world/secrets.ts";
import { worldAround } from "../../world/rules-world.ts";
import { warningFor } from "./wrong-target.ts";
import { controlOf, modifierControl, OPTION, shownValues, valueIn, withoutStale } from "./controls.ts";
import { Popup } from "../../ui/popup.ts";
import { type Candidate, candidatesFor, lacksDistance } from "./selection.ts";

/** With no map there is no token to keep targeted, so each fighter's last target and distance are kept here. */
const lastAim = new Map<string, Pick<Command, "targets" | "distance">>();

export class ActionDialog extends Popup {
  static override DEFAULT_OPTIONS = { classes: ["dw-action"], position: { width: 380 } };
  static override PARTS = { form: { template: templatePath("palette/dialog") } };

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
    this.#aim(worldAround(actor));
  }

  override get title(): string {
    return tr("palette.dialog.title", { who: nameFor(this.actor.uuid), action: this.offer.name });
  }

  /** Starts from the likeliest targets, so that Enter is mostly enough. */
  #aim(world: World): void {
    const [command, offer, actor] = [this.#command, this.offer, this.actor];
    const [fewest, most] = offer.action.targets ?? [0, 0];
    const stale = offer.intent === "help" ? offer.misaimed : [];
    command.targets = command.targets?.filter((id) => !stale.includes(id)).slice(0, most) ?? [];
    const last = lastAim.get(actor.uuid);
    command.distance = last?.distance ?? 1;
    if (command.targets.length > 0 || fewest === 0) return;
    const remembered = (id: string): number => Number(last?.targets?.includes(id) ?? false);
    const ids = candidatesFor(world, actor)
      .map(({ id }) => id)
      .sort((a, b) => remembered(b) - remembered(a));
    let first: string | undefined;
    for (const id of ids) {
      const aimed = offerFor(this.ruleset, world, { ...command, targets: [id] });
      if (aimed?.misaimed.includes(id)) continue;
      first = aimed?.refusal ? (first ?? id) : id;
      if (!aimed?.refusal) break;
    }
    if (first) command.targets = [first];
  }

  /** The command with a distance only if the dialog has a field for it. */
  #measured(world: World): Command {
    const command = this.#command;
    return lacksDistance(world, { ...this.offer, command }) ? command : { ...command, distance: undefined };
  }

  /** A choice that an earlier one has ruled out goes back to its first option. */
  #inspect(world: World): Offer {
    const command = this.#command;
    const offer = offerFor(this.ruleset, world, this.#measured(world)) ?? this.offer;
    const possible = withoutStale(command, offer.params);
    if (!possible) return offer;
    command.options = possible;
    return this.#inspect(world);
  }

  #targetsView(world: World): object | undefined {
    const { targets: bounds, attack } = this.offer.action;
    if (!bounds) return undefined;
    const picked = this.#command.targets ?? [];
    const rowOf = ({ id, metres }: Pick<Candidate, "id" | "metres">): object => ({
      id,
      name: nameFor(id),
      note: metres === undefined ? "" : tr("palette.dialog.metres", { metres }),
      picked: picked.includes(id),
    });
    const known = candidatesFor(world, this.actor);
    // Whoever is picked has a row, or the command would name someone whom the dialog does not.
    const others = new Set([...picked, ...(!attack && bounds[0] > 0 ? [this.actor.uuid] : [])]);
    for (const { id } of known) others.delete(id);
    const candidates = [...known, ...[...others].map((id) => ({ id, metres: undefined }))].map(rowOf);
    if (bounds[0] === 0 && bounds[1] === 1) {
      candidates.unshift({ id: "", name: tr("palette.dialog.noTarget"), picked: picked.length === 0 });
    }
    return { input: bounds[1] > 1 ? "checkbox" : "radio", candidates };
  }

  protected override view(): object {
    const world = worldAround(this.actor);
    const { action, icon, rule, cost, params, refusal, limits } = (this.offer = this.#inspect(world));
    const { distance, force } = this.offer.command;
    const own = (name: string, rest: object): object => ({ name, label: tr(`palette.dialog.${name}`), ...rest });
    this.#shown = params
      .map((view) => ({ ...view, options: view.options?.filter(({ id }) => !isConcealed(id)) }))
      .filter(({ param, options }) => !options || options.length > (param.prompt ? 0 : 1));
    const fields: object[] = this.#shown.map(controlOf);
    // Handing things over rolls nothing.
    if (action.group !== "belongings") fields.push(modifierControl(this.#command));
    if (distance !== undefined) {
      const label = tr(`palette.dialog.${action.needsDistance ? "enemyDistance" : "distance"}`);
      fields.push(own("distance", { label, kind: "number", value: distance, min: 0, max: 1e6, step: "any" }));
    }
    if (game.user.isGM && world.limits === "strict") fields.push(own("force", { kind: "flag", value: force }));
    return {
      icon,
      rule: say(rule),
      cost: say(cost ?? ""),
      targets: this.#targetsView(world),
      fields,
      warning: say(warningFor(this.offer) ?? ""),
      refusal: say(refusal ?? ""),
      limits: limits.map((limit) => say(limit)),
    };
  }

  #take(input: HTMLInputElement): void {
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
    const command = this.#measured(worldAround(this.actor));
    const { targets, distance } = command;
    if (targets?.length) lastAim.set(this.actor.uuid, { targets, distance });
    const options = { ...shownValues(this.#shown), ...command.options };
    const reply = await submit({ ...command, options }, { mode: this.mode });
    await (reply.ok ? this.dismiss() : this.render());
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("input", ({ target }) => this.#take(target as HTMLInputElement));
    super.listen(frame);
  }
}
