import { tr } from "../../host/i18n.ts";
import { onSetting } from "../../host/settings.ts";
import { button, el, glyph } from "../../ui/elements.ts";

/** Its code is fetched on first use. */
async function openParty(): Promise<void> {
  const { PartyWindow } = await import("./window.ts");
  const shown = [...foundry.applications.instances.values()].find((window) => window instanceof PartyWindow);
  await (shown ?? new PartyWindow()).render({ force: true });
}

function addButton(_directory: unknown, element: HTMLElement): void {
  if (element.querySelector(".dw-party-open")) return;
  const open = button("", {}, openParty, glyph("creator.role.soldier"), tr("party.title"));
  element.querySelector(".directory-header")?.append(el("div.doomed-world.dw-party-open", {}, open));
}

/** These windows show actors that are not their own document, so Foundry does not redraw them. */
function redrawCampaignWindows(): void {
  for (const window of foundry.applications.instances.values()) {
    if (window.rendered && window.element.querySelector(".dw-campaign")) void window.render();
  }
}

export function register(): void {
  Hooks.on("renderActorDirectory", addButton);
  const redraw = foundry.utils.debounce(redrawCampaignWindows, 30);
  for (const change of ["create", "update", "delete"] as const)
    for (const kind of ["Actor", "Item", "ActiveEffect"] as const) Hooks.on(`${change}${kind}`, () => redraw());
  Hooks.on("updateWorldTime", () => redraw());
  onSetting(["houseRules"], redraw);
}
