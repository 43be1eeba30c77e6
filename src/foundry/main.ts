import "./host/hooks.ts";

import { act } from "./apps/action-dialog/act.ts";
import { targetsOf } from "./apps/action-dialog/selection.ts";
import { takeBack } from "./apps/chat/undo.ts";
import { apps } from "./documents/apps.ts";
import { maySeeNumbers, nameFor } from "./world/secrets.ts";
import { fighterNamer, numbersGuard } from "./host/i18n.ts";
import { register as settings } from "./host/register.ts";
import { register as world } from "./world/register.ts";
import { register as migrations } from "./world/migrations/register.ts";
import { register as models } from "./documents/models/register.ts";
import { register as rolls } from "./rolls/register.ts";
import { register as authority } from "./authority/register.ts";
import { register as documents } from "./documents/register.ts";
import { register as carriedLight } from "./documents/carried-light.ts";
import { register as clock } from "./authority/clock.ts";
import { register as compendiums } from "./world/compendiums/register.ts";
import { register as windows } from "./ui/register.ts";
import { register as chat } from "./apps/chat/register.ts";
import { register as waiting } from "./apps/waiting/register.ts";
import { register as questions } from "./apps/questions/register.ts";
import { register as palette } from "./apps/palette/register.ts";
import { register as tracker } from "./apps/tracker/register.ts";
import { register as tokens } from "./apps/tokens/register.ts";
import { register as gm } from "./apps/gm-tools/register.ts";
import { register as links } from "./apps/roll-links/register.ts";
import { register as sheets } from "./apps/sheets/register.ts";
import { register as container } from "./apps/container/register.ts";
import { register as scene } from "./apps/scene/register.ts";
import { register as party } from "./apps/party/register.ts";
import { register as creator } from "./apps/creator/register.ts";
import { register as importer } from "./apps/importer/register.ts";
import { register as selfcheck } from "./apps/self-check/register.ts";
import { register as welcome } from "./apps/welcome/register.ts";
import { register as api } from "./api/register.ts";
import { register as automatedAnimations } from "./modules/automated-animations.ts";
import { register as babele } from "./modules/babele.ts";
import { register as itemPiles } from "./modules/item-piles.ts";
import { register as tokenActionHud } from "./modules/token-action-hud.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
}

/** Gives the lower layers the functions that they need from higher ones. */
function connectLayers(): void {
  fighterNamer.set(nameFor);
  numbersGuard.set(maySeeNumbers);
  apps.set({
    act,
    targetsOf,
    takeBack,
    showInChat: async (item, mode) => (await import("./apps/sheets/item/chat.ts")).showInChat(item, mode),
  });
}

const FEATURES = [
  connectLayers,
  settings,
  world,
  migrations,
  models,
  rolls,
  authority,
  documents,
  carriedLight,
  clock,
  compendiums,
  windows,
  chat,
  waiting,
  questions,
  palette,
  tracker,
  tokens,
  gm,
  links,
  sheets,
  container,
  scene,
  party,
  creator,
  importer,
  selfcheck,
  welcome,
  api,
];

// Each feature has its own `init` hook. Foundry catches errors hook by hook, so one failure does not stop the rest.
for (const register of FEATURES) Hooks.once("init", register);

// The adapters register at once, because some modules fire their hooks during their own `init`.
for (const register of [automatedAnimations, babele, itemPiles, tokenActionHud]) register();
