/** The party sheet: a row for each character, and buttons that rest, test or award them all. */
import { experienceLeft } from "../../../engine/common-fields.ts";
import { CONTAINER } from "../../../engine/container.ts";
import { readPath } from "../../../engine/json.ts";
import type { Stock } from "../../../engine/macros.ts";
import { hundredths, total } from "../../../engine/numbers.ts";
import { type Label, text } from "../../../engine/text.ts";
import { tr } from "../../host/i18n.ts";
import { rulesetSettings } from "../../host/settings.ts";
import { iconPath, SYSTEM_ID, templatePath } from "../../host/system.ts";
import { findText } from "../../ui/find-text.ts";
import { fieldNaming } from "../../ui/naming.ts";
import { BaseWindow } from "../../ui/window.ts";
import { containerData } from "../../world/containers.ts";
import { actorOf, fighterOf, rulesetFor } from "../../world/fighters.ts";
import { openAdvancement } from "../advancement/open.ts";
import { openGmTools } from "../gm-tools/open.ts";
import { party } from "../gm-tools/party.ts";
import { openSheet } from "../sheets/common/document.ts";
import { type Load, loadOf } from "./load.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Actor: { "doomed-world": { stash: boolean } };
  }
}

interface Member {
  id: string;
  name: string;
  img: string | null | undefined;
  own: boolean;
  gauges: (Stock & { key: string; label: string; share: number })[];
  state: Label[];
  load: Load;
  money: number;
  experience: number;
}

interface PartyView {
  members: Member[];
  money: number;
  gm: boolean;
  hasStash: boolean;
}

const stash = (): Actor.Implementation | undefined =>
  game.actors.find((actor) => actor.type === CONTAINER && readPath(actor.flags, [SYSTEM_ID, "stash"]) === true);

function memberOf(actor: Actor.Implementation): Member {
  const [ruleset, fighter] = [rulesetFor(actor), fighterOf(actor)];
  const settings = rulesetSettings(ruleset);
  const naming = fieldNaming(findText, ruleset.id);
  // The last part of a profile lists the wounds.
  const wounds = ruleset.profile?.(fighter).at(-1)?.entries ?? [];
  return {
    id: actor.uuid,
    name: actor.name,
    img: actor.img,
    own: actor.isOwner,
    gauges: Object.entries(ruleset.gauges(fighter, settings))
      .filter(([, { max }]) => max > 0)
      .map(([key, gauge]) => ({ ...gauge, key, label: naming([key]).label, share: gauge.value / gauge.max })),
    state: [...ruleset.statusesOf(fighter).map((id) => text(`${ruleset.id}.status.${id}`)), ...wounds],
    load: loadOf(actor),
    money: fighter.system.money,
    experience: experienceLeft(fighter.system),
  };
}

const memberAt = (target: HTMLElement): Actor.Implementation | undefined =>
  actorOf(target.closest<HTMLElement>("[data-member]")?.dataset.member);

export class PartyWindow extends BaseWindow<PartyView> {
  static override DEFAULT_OPTIONS: object = {
    id: "dw-party",
    window: { resizable: true },
    position: { width: 900 },
    actions: {
      openMember: (_event: Event, target: HTMLElement) => openSheet(memberAt(target)),
      advance: (_event: Event, target: HTMLElement) => openAdvancement(memberAt(target)),
      tool: (_event: Event, { dataset }: HTMLElement) => openGmTools(dataset.tool),
      stash: this.#openStash,
    },
  };

  static override PARTS = { party: { template: templatePath("party/window") } };

  override get title(): string {
    return tr("party.title");
  }

  protected view(): PartyView {
    const members = party()
      .flatMap((id) => actorOf(id) ?? [])
      .map(memberOf);
    const shared = stash();
    const money = total(members.map((member) => member.money)) + (shared ? containerData(shared).money : 0);
    return { members, money: hundredths(money), gm: game.user.isGM, hasStash: shared !== undefined };
  }

  /** The stash is made when the GM first opens it. */
  static #openStash(this: PartyWindow): Promise<unknown> {
    return this.unlessBusy(async () => {
      if (!stash())
        await Actor.implementation.create({
          type: CONTAINER,
          name: tr("party.stash"),
          img: iconPath("table.action.takeAll"),
          ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
          flags: { [SYSTEM_ID]: { stash: true } },
        });
      openSheet(stash());
    });
  }
}
