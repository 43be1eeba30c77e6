import type { BodyChoice } from "../../../engine/bodies.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { Creation, Role } from "../../../rules/creation.ts";
import { tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { BaseWindow } from "../../ui/window.ts";
import { bodiesOpenToUser } from "../../world/bodies.ts";
import { blankFighter } from "../../world/fighters.ts";
import { catalogueOf, creationOf, itemsFor, createActor, rolesOf } from "./create-actor.ts";

interface NpcMakerView {
  grids: { ruleset: string; roles: Role[]; strengths: Creation["strengths"]; bodies: BodyChoice[] }[];
}

/** Nothing for an actor whose name was left empty: Foundry then names it after its type, with a number if need be. */
const givenName = ({ name, type }: Actor.Implementation): string | undefined =>
  name.replace(/ \(\d+\)$/, "") === tr(`TYPES.Actor.${type}`) ? undefined : name;

/** A grid of roles and strengths; one click makes the NPC. */
export class NpcMaker extends BaseWindow<NpcMakerView> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["dw-framed"],
    position: { width: 540, height: "auto" },
    actions: { make: this.#make },
  };

  static override PARTS = { grid: { template: templatePath("creator/npc") } };

  readonly #roles = new Map<Ruleset, Role[]>();

  constructor(
    id: string,
    readonly rulesets: readonly Ruleset[],
    readonly target?: Actor.Implementation,
  ) {
    super({ id });
  }

  override get title(): string {
    return tr("creator.npc");
  }

  protected async view(): Promise<NpcMakerView> {
    const grids = this.rulesets.map(async (ruleset) => {
      const roles = this.#roles.get(ruleset) ?? (await rolesOf(ruleset));
      this.#roles.set(ruleset, roles);
      return {
        ruleset: ruleset.id,
        roles,
        strengths: creationOf(ruleset).strengths,
        bodies: await bodiesOpenToUser(ruleset),
      };
    });
    return { grids: await Promise.all(grids) };
  }

  static #make(this: NpcMaker, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return this.unlessBusy(async () => {
      const ruleset = this.rulesets.find(({ id }) => id === dataset.ruleset);
      const role = ruleset && this.#roles.get(ruleset)?.find(({ id }) => id === dataset.role);
      if (!role) return;
      const [creation, strength, catalogue] = [
        creationOf(ruleset),
        Number(dataset.strength),
        await catalogueOf(ruleset),
      ];
      const fighter = {
        ...blankFighter(ruleset, false, this.target),
        items: itemsFor(catalogue, role.kits[strength] ?? []),
      };
      creation.npc(fighter.system, role, strength);
      const chosen = this.element.querySelector<HTMLSelectElement>(`[data-body-of="${ruleset.id}"]`)?.value;
      const choice = (await bodiesOpenToUser(ruleset)).find(({ id }) => id === (chosen || role.body));
      Object.assign(fighter.system, { money: 0, body: choice?.body ?? null });
      const [roleName, own] = [tr(`creator.role.${role.id}`), this.target && givenName(this.target)];
      const name = own ?? tr("creator.npcName", { role: roleName, strength: creation.strengths[strength] ?? "" });
      const tokenName = own && this.target ? this.target.prototypeToken.name || own : roleName;
      await createActor(ruleset, catalogue, { name, tokenName, role, fighter }, this.target);
      await this.close();
    });
  }
}
