import { COLLECTIONS, WORLD_TYPES } from "../../common/hierarchy.ts";
import type { Data, Loose } from "../../common/objects.ts";
import { BUILDS, type Generation, versionOf } from "../../common/protocol.ts";
import { registerCoreSheets } from "../apps/core-sheets.ts";
import { registerSceneSheets } from "../apps/scene-sheets.ts";
import { startBoard } from "../board/board.ts";
import { listenToBoard } from "../board/gestures.ts";
import {
  Combats,
  CompendiumCollection,
  onPackChange,
  Scenes,
  Users,
  WorldCollection,
} from "../documents/collections.ts";
import { applyWrite } from "../documents/responses.ts";
import { registerCoreKeys, renderInterface, renderSurround } from "../ui/interface.ts";
import { clipboard, notifications, tooltip } from "../ui/overlays.ts";
import { SettingsConfig } from "../ui/settings.ts";
import { Tours } from "../ui/tour.ts";
import { connect, gameSocket, handle, startListening } from "./connection.ts";
import { defineGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { canvas, CONFIG, game, host, strict, ui } from "./host.ts";
import { i18n, loadTranslations, localizeModel } from "./i18n.ts";
import { keybindings } from "./keybindings.ts";
import { registerCoreSettings, settings, time } from "./settings.ts";
import { Collection } from "./utils.ts";

interface Package {
  route: string;
  layer: string;
  manifest: Data;
}

function loaded(element: HTMLElement): Promise<unknown> {
  return new Promise((resolve) => {
    element.onload = element.onerror = resolve;
    document.head.append(element);
  });
}

async function loadPackages(packages: Package[]): Promise<void> {
  const imports = packages.flatMap(({ route, layer, manifest }) =>
    (manifest.styles ?? []).map(
      (style: Loose) => `@import "${route}${style.src ?? style}" layer(${style.layer ?? layer});`,
    ),
  );
  const styles =
    imports.length && loaded(Object.assign(document.createElement("style"), { textContent: imports.join("\n") }));
  for (const { route, manifest } of packages) {
    for (const path of manifest.scripts ?? [])
      await loaded(Object.assign(document.createElement("script"), { src: route + path }));
    for (const path of manifest.esmodules ?? [])
      await loaded(Object.assign(document.createElement("script"), { type: "module", src: route + path }));
  }
  await styles;
}

/** What `game` has during `init`. The collections and the user are undefined until later. */
function describeGame({ generation, system, modules, userId }: Data): void {
  const build = BUILDS[generation as Generation];
  const version = versionOf(generation);
  host.generation = generation;
  ui.notifications = notifications;
  for (const name of ["user", "packs", ...WORLD_TYPES.map((type) => COLLECTIONS[type] ?? type)]) game[name] = undefined;
  Object.assign(game, {
    ...{ userId, system, version, i18n, settings, time, keybindings, tooltip, clipboard, canvas },
    release: strict("game.release", { generation, build, version }),
    world: strict("game.world", { id: "sandbox", title: "Sandbox", system: system.id, coreVersion: version }),
    modules: new Collection(modules.map((manifest: Data) => [manifest.id, { flags: {}, ...manifest, active: true }])),
    socket: gameSocket,
    tours: new Tours(),
    documentTypes: {},
    view: "game",
    paused: false,
  });
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
}

function loadDocuments({ documents, packs, activeUsers }: Data): void {
  const special: Data = { User: Users, Scene: Scenes, Combat: Combats };
  const collections = WORLD_TYPES.filter((type) => type !== "Setting").map((type) => {
    return (game[COLLECTIONS[type] ?? type] = new (special[type] ?? WorldCollection)(type));
  });
  game.packs = new Collection(packs.map((pack: Data) => [pack.metadata.id, new CompendiumCollection(pack)]));
  for (const collection of collections)
    for (const source of documents[collection.documentName]) collection.load(source);
  game.user = game.users.get(game.userId);
  for (const id of activeUsers) game.users.get(id).active = true;
  host.documentsReady = true;
  for (const collection of collections) for (const document of collection) document._safePrepareData();
}

function onPresence({ userId, active }: Data): void {
  const user = Object.assign(game.users.get(userId), { active });
  renderSurround();
  Hooks.callAll("userConnected", user, active);
}

export async function startGame(): Promise<void> {
  const world = await connect(() =>
    notifications.warn("SANDBOX.Lost", { localize: true, permanent: true, console: false }),
  );
  describeGame(world);
  defineGlobals();
  for (const source of world.documents.Setting) settings.storage.get("world").load(source);
  registerCoreSettings();
  registerCoreSheets();
  registerSceneSheets();
  registerCoreKeys();
  time.worldTime = settings.get("core", "time");
  document.title = world.system.title;
  document.body.classList.add(`system-${world.system.id}`);

  const packages: Package[] = [
    { route: `systems/${world.system.id}/`, layer: "system", manifest: world.system },
    ...world.modules.map((manifest: Data) => ({ route: `modules/${manifest.id}/`, layer: "modules", manifest })),
  ];
  await loadPackages(packages);
  Hooks.callAll("init");
  host.initialised = true;
  await loadTranslations(packages);
  for (const name of Object.keys(game.documentTypes)) Object.values(CONFIG[name].dataModels).forEach(localizeModel);
  Hooks.callAll("i18nInit");
  loadDocuments(world);
  Hooks.callAll("setup");

  settings.sheet = new SettingsConfig();
  startBoard();
  listenToBoard();
  await renderInterface();
  handle("written", applyWrite);
  handle("presence", onPresence);
  handle("pack", onPackChange);
  game.ready = true;
  startListening();
  Hooks.callAll("ready");
  document.body.dataset.ready = "true";
}
