import * as objects from "../../common/objects.ts";
import type { Data, Loose } from "../../common/objects.ts";
import { ApplicationV2, instances } from "../apps/application.ts";
import { DialogV2, FilePicker } from "../apps/dialog.ts";
import { DragDrop } from "../apps/drag-drop.ts";
import { FormDataExtended } from "../apps/form-data.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "../apps/handlebars.ts";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin.ts";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2, sheetRegistry } from "../apps/sheets.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { PIXI } from "../board/graphics.ts";
import { TokenRuler } from "../board/ruler.ts";
import { Token } from "../board/token.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import * as fields from "../data/fields.ts";
import { DataModel, Operator, TypeDataModel } from "../data/model.ts";
import { Roll } from "../dice/roll.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "../dice/terms.ts";
import { Actor, Item } from "../documents/actor.ts";
import { Card, Cards } from "../documents/cards.ts";
import { CompendiumCollection, fromUuid, fromUuidSync, parseUuid } from "../documents/collections.ts";
import { Combat, Combatant } from "../documents/combat.ts";
import { Document } from "../documents/document.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "../documents/effect.ts";
import { AmbientLightDocument } from "../documents/light.ts";
import { ChatMessage, configureModes } from "../documents/message.ts";
import { collides, MOVEMENT_ACTIONS } from "../documents/movement.ts";
import * as others from "../documents/others.ts";
import { RegionBehavior, RegionBehaviorType, RegionDocument } from "../documents/region.ts";
import { Scene, WallDocument } from "../documents/scene.ts";
import { TokenDocument } from "../documents/token.ts";
import { ChatLog } from "../ui/chat.ts";
import { ActorDirectory, CompendiumDirectory, ItemDirectory, JournalDirectory } from "../ui/directories.ts";
import { Settings } from "../ui/settings.ts";
import { Tour } from "../ui/tour.ts";
import { CombatTracker } from "../ui/tracker.ts";
import { CONST } from "./constants.ts";
import { Hooks } from "./hooks.ts";
import { canvas, CONFIG, game, host, isV14, strict, ui } from "./host.ts";
import {
  cleanHTML,
  Collection,
  debounce,
  escapeHTML,
  getRoute,
  isEmpty,
  isNewerVersion,
  saveDataToFile,
} from "./utils.ts";

const DOCUMENTS = {
  Actor,
  Item,
  ActiveEffect,
  Card,
  Cards,
  ChatMessage,
  Combat,
  Combatant,
  Scene,
  TokenDocument,
  WallDocument,
  AmbientLightDocument,
  RegionDocument,
  RegionBehavior,
  ...others,
};
const V14_ONLY = ["ActiveEffectTypeDataModel", "operators", "modifyBatch"];

/** Makes a tree of namespaces strict at every level. */
function namespace(path: string, members: Data): Data {
  const entries = Object.entries(members).map(([name, member]) => [
    name,
    objects.isPlain(member) && member !== TextEditor ? namespace(`${path}.${name}`, member) : member,
  ]);
  return strict(path, Object.fromEntries(entries), isV14() ? [] : V14_ONLY);
}

/** On V14 the list also answers to ids, and `splice` would corrupt it. */
function configureStatuses(): void {
  const wrap = (list: Data[]): Data[] =>
    new Proxy([...list], {
      get(target: Loose, key) {
        if (key === "splice") throw new Error("CONFIG.statusEffects.splice corrupts the list on V14");
        return key in target ? target[key] : target.find((status: Data) => status.id === key);
      },
    });
  let statuses: Data[];
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set: (list) => (statuses = isV14() ? wrap(list) : list),
  });
  CONFIG.statusEffects = [{ id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" }];
  CONFIG.statusEffects.push(
    { id: "blind", name: "EFFECT.StatusBlind", img: "icons/svg/blind.svg" },
    { id: "invisible", name: "EFFECT.StatusInvisible", img: "icons/svg/invisible.svg" },
  );
  CONFIG.specialStatusEffects = { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" };
  CONFIG.Canvas = { polygonBackends: { move: { testCollision: (a: Data, b: Data) => collides(canvas.scene, a, b) } } };
}

function configure(): void {
  const extras: Data = {
    Actor: { trackableAttributes: {} },
    ActiveEffect: isV14() ? { expiryAction: "update" } : { legacyTransferral: false },
    Combat: { initiative: { formula: null, decimals: 2 } },
    Token: {
      objectClass: Token,
      rulerClass: TokenRuler,
      movement: { actions: Object.fromEntries(MOVEMENT_ACTIONS.map((action) => [action, {}])) },
    },
  };
  for (const documentClass of Object.values<Loose>(DOCUMENTS)) {
    const name = documentClass.documentName;
    const declared = Object.keys(game.system.documentTypes?.[name] ?? {});
    if (documentClass.schema.has("system")) game.documentTypes[name] = ["base", ...declared];
    const typeLabels = Object.fromEntries(declared.map((type) => [type, `TYPES.${name}.${type}`]));
    const config = { documentClass, dataModels: {}, sheetClasses: {}, typeLabels, typeIcons: {}, ...extras[name] };
    CONFIG[name] = strict(`CONFIG.${name}`, config, ["modes", "legacyTransferral", "expiryAction"]);
  }
  if (isV14()) CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  Object.assign(CONFIG, {
    Dice: strict("CONFIG.Dice", { rolls: [Roll], randomUniform: () => Math.random() }),
    TextEditor: { enrichers: [] },
    ui: {
      chat: ChatLog,
      combat: CombatTracker,
      actors: ActorDirectory,
      items: ItemDirectory,
      journal: JournalDirectory,
      compendium: CompendiumDirectory,
      settings: Settings,
    },
    time: { roundTime: 0, turnTime: 0 },
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    fontDefinitions: {},
    debug: { hooks: false },
  });
  configureStatuses();
  configureModes();
}

/** Globals from before V13, which warn when read. The two V1 sheets can only be unregistered. */
function defineDeprecated({ documents: { collections } }: Data): void {
  const { Actors, Items } = collections;
  const sheets = { ActorSheet: { name: "ActorSheet" }, ItemSheet: { name: "ItemSheet" } };
  for (const [name, value] of Object.entries({ Actors, Items, DragDrop, TextEditor, ...sheets })) {
    const get = (): unknown => {
      console.warn(`The global "${name}" is deprecated since Version 13`);
      return value;
    };
    Object.defineProperty(globalThis, name, { get });
  }
}

/** Publishes the API. */
export function defineGlobals(): void {
  configure();
  const { deepClone, diffObject, expandObject, flattenObject, getProperty, mergeObject, randomID, setProperty } =
    objects;
  const foundry = namespace("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2, ActorSheet: ActorSheetV2, ItemSheet: ItemSheetV2 },
      sidebar: { tabs: { ActorDirectory, ChatLog, CombatTracker, CompendiumDirectory, ItemDirectory } },
      ux: { DragDrop, FormDataExtended, TextEditor },
    },
    canvas: { placeables: { Token, tokens: { TokenRuler } } },
    data: {
      fields: { ...fields, ForeignDocumentField },
      regionBehaviors: { RegionBehaviorType },
      ...(isV14() && { ActiveEffectTypeDataModel }),
    },
    dice: { Roll, terms: { Die, DiceTerm: Die, NumericTerm, OperatorTerm, RollTerm } },
    documents: {
      ...DOCUMENTS,
      collections: { Actors: sheetRegistry("Actor"), Items: sheetRegistry("Item"), CompendiumCollection },
    },
    helpers: {
      Hooks,
      interaction: { KeyboardManager: { MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" } } },
    },
    nue: { Tour },
    utils: {
      ...{ deepClone, diffObject, expandObject, flattenObject, getProperty, mergeObject, randomID, setProperty },
      ...{ cleanHTML, Collection, debounce, escapeHTML, getRoute, isEmpty, isNewerVersion, saveDataToFile },
      ...{ fromUuid, fromUuidSync, parseUuid, duplicate: objects.throughJson, objectsEqual: objects.sameJson },
      hasProperty: (object: Data, path: string) => getProperty(object, path) !== undefined,
    },
  });
  foundry.CONST = CONST;
  Object.assign(Number, {
    isNumeric: (value: Loose) => value !== null && value !== "" && !Array.isArray(value) && !isNaN(value),
  });
  defineDeprecated(foundry);
  host.fromUuid = fromUuid;
  const getDocumentClass = (name: string): Loose => CONFIG[name].documentClass;
  Object.assign(globalThis, DOCUMENTS, {
    foundry,
    game,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Handlebars,
    PIXI,
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  if (isV14())
    Object.assign(globalThis, {
      _del: new Operator("-="),
      _replace: (value: unknown) => new Operator("==", value),
      _loc: game.i18n.format,
    });
}
