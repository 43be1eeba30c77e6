/** Actions dragged to the hotbar become macros. */
import { type Command, readCommand } from "../../../engine/command.ts";
import { isRecord } from "../../../engine/json.ts";
import type { Offer } from "../../../engine/offers.ts";
import { Problem } from "../../../engine/text.ts";
import { notify, say, tr } from "../../host/i18n.ts";
import { iconPath, SYSTEM_ID } from "../../host/system.ts";
import { actorOf } from "../../world/fighters.ts";

const DRAG_TYPE = `${SYSTEM_ID}.command`;

export function dragCommand(event: DragEvent, { command, name, variant, icon }: Offer): void {
  const data = {
    type: DRAG_TYPE,
    command: { ...command, targets: [] },
    name: variant ? tr("palette.variant", { action: name, variant }) : say(name),
    img: iconPath(icon),
  };
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** The macro's script. Unlinked tokens are short-lived, so a macro made from one acts with the selected token. */
function scriptFor({ actor, action, options = {} }: Command): string {
  const who = actorOf(actor)?.isToken === false ? actor : null;
  return `game.system.api.act(${[who, action, options].map((part) => JSON.stringify(part)).join(", ")});`;
}

async function makeMacro(data: Record<string, unknown>, slot: number): Promise<void> {
  const [name, img, command] = [String(data.name), String(data.img), scriptFor(readCommand(data.command))];
  const macro =
    game.macros.find((one) => one.isAuthor && one.name === name && one.command === command) ??
    (await Macro.implementation.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function acceptDrops(): void {
  Hooks.on("hotbarDrop", (_bar, data: unknown, slot) => {
    if (!isRecord(data) || data.type !== DRAG_TYPE) return true;
    makeMacro(data, slot).catch((error: unknown) =>
      notify("error", error instanceof Problem ? error.reason : String(error)),
    );
    return false;
  });
}
