import type { Data, Loose } from "../../common/objects.ts";
import { instances } from "../apps/application.ts";
import { openDocument } from "../apps/core-sheets.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, CONFIG, game, strict, ui } from "../core/host.ts";
import { escapeHTML } from "../core/utils.ts";
import { rollAsSpeaker } from "../dice/inline.ts";
import { fromUuid, parseUuid } from "../documents/collections.ts";
import { watchWrites } from "../documents/responses.ts";

const TABS = {
  chat: "comments",
  combat: "shield-halved",
  actors: "user",
  items: "suitcase",
  journal: "book-open",
  compendium: "book-atlas",
  settings: "gears",
};
const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const macroAt = (slot: unknown): Loose => game.macros.get(game.user.hotbar[String(slot)]);

const sidebar: Data = strict("ui.sidebar", {
  tabGroups: { primary: "chat" },
  expanded: true,
  expand(): void {},
  changeTab(tab: string): void {
    sidebar.tabGroups.primary = tab;
    for (const button of byId("sidebar-tabs").querySelectorAll("button"))
      button.ariaPressed = String(button.dataset.tab === tab);
    for (const section of byId("sidebar-content").children) section.classList.toggle("active", section.id === tab);
    if (game.ready) Hooks.callAll("changeSidebarTab", ui[tab]);
  },
});

/** The scenes, the people who are online and the hotbar. */
export function renderSurround(): void {
  byId("scene-navigation").innerHTML = game.scenes
    .map(
      (scene: Loose) =>
        `<button type="button" data-scene-id="${scene.id}" aria-pressed="${scene.isView}">${escapeHTML(scene.name)}</button>`,
    )
    .join("");
  byId("players").innerHTML = game.users
    .filter((user: Loose) => user.active)
    .map(
      (user: Loose) =>
        `<li class="player"><i style="background: ${escapeHTML(user.color)}"></i>${escapeHTML(user.name)}</li>`,
    )
    .join("");
  byId("hotbar").innerHTML = SLOTS.map((slot) => {
    const macro = macroAt(slot);
    const label = escapeHTML(macro?.name ?? game.i18n.format("SANDBOX.Macro", { slot }));
    const picture = macro ? `<img src="${escapeHTML(macro.img)}" alt="" draggable="false">` : "";
    return `<button type="button" class="slot" data-slot="${slot}" aria-label="${label}" ${macro ? `data-tooltip-text="${label}"` : ""}>${picture}<span>${slot % 10}</span></button>`;
  }).join("");
}

function listen(): void {
  const on = (type: string, selector: string, handler: (data: Data, event: Loose) => unknown): void =>
    document.addEventListener(type, (event: Loose) => {
      const target = event.target.closest?.(selector);
      if (target) handler(target.dataset, event);
    });
  on("click", "#sidebar-tabs button", ({ tab }) => sidebar.changeTab(tab));
  on("click", "#scene-navigation button", ({ sceneId }) =>
    game.scenes.get(sceneId)[game.user.isGM ? "activate" : "view"](),
  );
  on("click", "a[data-link]", async ({ uuid }) => openDocument(await fromUuid(uuid)));
  on("click", "a.inline-roll[data-formula]", ({ formula, flavor }) => rollAsSpeaker(formula, flavor));
  on("dragstart", "a[data-link], .directory-item[data-uuid]", ({ uuid }, event) =>
    event.dataTransfer.setData("text/plain", JSON.stringify({ type: parseUuid(uuid)?.type, uuid })),
  );
  on("click", "#hotbar .slot", ({ slot }) => macroAt(slot)?.execute());
  on("contextmenu", "#hotbar .slot", ({ slot }, event) => {
    event.preventDefault();
    void game.user.assignHotbarMacro(null, slot);
  });
  on("dragover", "#hotbar .slot", (_data, event) => event.preventDefault());
  on("drop", "#hotbar .slot", async ({ slot }, event) => {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    if (Hooks.call("hotbarDrop", ui.hotbar, data, slot) && data.type === "Macro")
      await game.user.assignHotbarMacro(await fromUuid(data.uuid), slot);
  });
}

export function registerCoreKeys(): void {
  const bind = (name: string, key: string, onDown: (context: Data) => unknown, more: Data = {}): void =>
    game.keybindings.register("core", name, { editable: [{ key }], onDown, ...more });
  for (const slot of SLOTS)
    bind(`executeMacro${slot % 10}`, `Digit${slot % 10}`, () => macroAt(slot)?.execute(), { precedence: 2 });
  bind("target", "KeyT", ({ isShift }) => canvas.ready && canvas.tokens.hover?.toggleTarget(isShift), {
    reservedModifiers: ["Shift"],
  });
  bind(
    "delete",
    "Delete",
    () => canvas.ready && Promise.all(canvas.tokens.controlled.map((token: Loose) => token.document.delete())),
    { restricted: true },
  );
  // Foundry takes Tab wherever the focus is in no field or form. Here only a package's windows lose it.
  const inWindow = (): unknown =>
    document.activeElement?.matches("body > .application:not(form) .window-content :not(form *)");
  bind("cycleView", "Tab", inWindow, { reservedModifiers: ["Shift"] });
  const dismiss = (): void => {
    const windows = [...instances.values()].filter((app) => app.hasFrame);
    for (const app of windows) void app.close({ closeKey: true });
    if (!windows.length && canvas.ready) canvas.tokens.releaseAll();
  };
  bind("dismiss", "Escape", dismiss, { precedence: 2 });
}

export async function renderInterface(): Promise<void> {
  const { localize } = game.i18n;
  const buttons = Object.entries(TABS).map(
    ([tab, icon]) =>
      `<button type="button" class="icon fa-solid fa-${icon}" data-action="tab" data-tab="${tab}" data-tooltip="SIDEBAR.${tab}" aria-label="${localize(`SIDEBAR.${tab}`)}"></button>`,
  );
  byId("sidebar-tabs").innerHTML = buttons.join("");
  byId("sidebar-content").innerHTML = Object.keys(TABS)
    .map((tab) => `<section id="${tab}"></section>`)
    .join("");
  byId("board").ariaLabel = localize("SANDBOX.Board");
  Object.assign(ui, { sidebar, hotbar: strict("ui.hotbar", { element: byId("hotbar"), locked: false }) });
  const tabs = Object.keys(TABS).map((tab) => (ui[tab] = new CONFIG.ui[tab]()));
  sidebar.changeTab("chat");
  listen();
  renderSurround();
  watchWrites((operation, documents, parent) => {
    for (const tab of tabs) tab.onWrite?.(operation, documents, parent);
    if (["Scene", "Macro"].includes(operation.type) || operation.entries.some((entry) => entry.hotbar))
      renderSurround();
  });
  await Promise.all(tabs.map((tab) => tab.render({ force: true })));
}
