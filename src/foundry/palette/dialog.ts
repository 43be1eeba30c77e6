/** Sets an action's targets, parameters and modifier before it is taken. */
import type { Command } from "../../engine/command.ts";
import { type Offer, offerFor } from "../../engine/offers.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { World } from "../../engine/state.ts";
import { submit } from "../authority/client.ts";
import { say, tr } from "../i18n.ts";
import { templatePath } from "../system.ts";
import { nameFor } from "../world/secrets.ts";
import { worldAround } from "../world/stage.ts";
import { controlOf, modifierControl, OPTION, valueIn } from "./controls.ts";
import { Popup } from "./popup.ts";
import { type Candidate, candidatesFor, metresBetween } from "./selection.ts";

/** With no map there is no token to keep targeted, so each fighter's last target and distance are kept here. */
const lastAim = new Map<string, Pick<Command, "targets" | "distance">>();

export class ActionDialog extends Popup {
  static override DEFAULT_OPTIONS = { classes: ["dw-action"], position: { width: 380 } };
  static override PARTS = { form: { template: templatePath("palette/dialog") } };

  readonly #command: Command;

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly ruleset: Ruleset,
    private offer: Offer,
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
    const everyone = candidatesFor(world, actor);
    const unwelcome = new Set(everyone.flatMap(({ id, enemy }) => (enemy && offer.action.friendly ? id : [])));
    command.targets = command.targets?.filter((id) => !unwelcome.has(id)).slice(0, most) ?? [];
    const last = lastAim.get(actor.uuid);
    command.distance = last?.distance;
    if (command.targets.length > 0 || fewest === 0) return;
    const candidates = everyone.filter(({ id }) => !unwelcome.has(id));
    const remembered = (id: string): number => Number(last?.targets?.includes(id) ?? false);
    const ids = candidates.map(({ id }) => id).sort((a, b) => remembered(b) - remembered(a));
    const fits = (id: string): boolean => !offerFor(this.ruleset, world, { ...command, targets: [id] })?.refusal;
    const first = ids.find(fits) ?? ids[0];
    if (first) command.targets = [first];
  }

  /** A choice that an earlier one has ruled out goes back to its first option. */
  #inspect(world: World): Offer {
    const command = this.#command;
    const offer = offerFor(this.ruleset, world, command) ?? this.offer;
    const given = command.options ?? {};
    const stale = offer.params.find(
      ({ param, options }) => param.name in given && options?.every(({ id }) => id !== given[param.name]),
    );
    if (!stale) return offer;
    command.options = Object.fromEntries(Object.entries(given).filter(([name]) => name !== stale.param.name));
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
    const candidates = candidatesFor(world, this.actor).map(rowOf);
    if (!attack && bounds[0] > 0) candidates.push(rowOf({ id: this.actor.uuid, metres: undefined }));
    if (bounds[0] === 0 && bounds[1] === 1) {
      candidates.unshift({ id: "", name: tr("palette.dialog.noTarget"), picked: picked.length === 0 });
    }
    return { input: bounds[1] > 1 ? "checkbox" : "radio", candidates };
  }

  #isOffMap(world: World): boolean {
    return this.#command.targets?.some((id) => metresBetween(world, this.actor.uuid, id) === undefined) ?? false;
  }

  protected override view(): object {
    const world = worldAround(this.actor);
    const { action, icon, rule, cost, params, refusal, limits } = (this.offer = this.#inspect(world));
    const { distance = 1, force } = this.#command;
    const own = (name: string, rest: object): object => ({ name, label: tr(`palette.dialog.${name}`), ...rest });
    const fields: object[] = params
      .filter(({ param, options }) => !options || options.length > (param.prompt ? 0 : 1))
      .map(controlOf);
    // Handing things over rolls nothing.
    if (action.group !== "belongings") fields.push(modifierControl(this.#command));
    if (this.#isOffMap(world))
      fields.push(own("distance", { kind: "number", value: distance, min: 0, max: 1e6, step: "any" }));
    if (game.user.isGM && world.limits === "strict") fields.push(own("force", { kind: "flag", value: force }));
    return {
      icon,
      rule: say(rule),
      cost: say(cost ?? ""),
      targets: this.#targetsView(world),
      fields,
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
    const { targets, distance } = this.#command;
    if (targets?.length) lastAim.set(this.actor.uuid, { targets, distance });
    const reply = await submit({
      ...this.#command,
      distance: this.#isOffMap(worldAround(this.actor)) ? distance : undefined,
    });
    await (reply.ok ? this.dismiss() : this.render());
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("input", ({ target }) => this.#take(target as HTMLInputElement));
    super.listen(frame);
  }
}
