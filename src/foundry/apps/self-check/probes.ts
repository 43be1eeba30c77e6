/**
 * What the system expects of Foundry although no source confirms it. Each probe is true if it holds.
 * A new one needs a line in tests/browser/breakages.ts, which shows that it can fail.
 */
import { starterId } from "../../../content/shipped/names.ts";
import { readPath, same } from "../../../engine/json.ts";
import type { Point } from "../../../engine/map/geometry.ts";
import { zoneType } from "../../../engine/scene-marks.ts";
import { text } from "../../../engine/text.ts";
import { HOUR } from "../../../engine/time.ts";
import { d20 } from "../../../rules/d20/index.ts";
import { RULESETS } from "../../../rules/index.ts";
import { sleep } from "../../host/sleep.ts";
import { shippedPackId } from "../../world/compendiums/shipped.ts";
import { notify, tr } from "../../host/i18n.ts";
import { startWorker } from "../simulator/start.ts";
import { isOwnWrite, OWN_WRITE, SYSTEM_ID } from "../../host/system.ts";
import { sceneMapOf } from "../../world/map.ts";
import { snapshotOf, worldOn } from "../../world/rules-world.ts";
import { DEAD } from "../../world/statuses.ts";
import type { TestFight, FightCheck } from "./fight.ts";
import { local, rollCall } from "./peers.ts";
import { restoreClock, createTemporary, TEMPORARY_PACK, temporaryId, noteClockStep, NotTestable } from "./temporary.ts";

const RECORD = '{"a.b":"<i> & \'ё\'"}';

/** Checks that update options reach hooks, because the system recognises its own writes by an option. */
async function passesOptions(document: TestFight["combat" | "foe"] | Combatant.Implementation): Promise<boolean> {
  const name = `update${document.documentName}` as "updateActor";
  let own = false;
  const hook = Hooks.on(name, (_document, _changed, options) => void (own ||= isOwnWrite(options)));
  const written: { update(data: object, options: object): Promise<unknown> } = document;
  await written.update({ flags: { [SYSTEM_ID]: { probe: 1 } } }, { ...OWN_WRITE }).finally(() => Hooks.off(name, hook));
  return own;
}

/** Waits up to a second for something that Foundry does asynchronously. */
async function soon(holds: () => unknown): Promise<boolean> {
  for (let tries = 0; tries < 10 && !holds(); tries++) await sleep(100);
  return Boolean(holds());
}

/** Whether `advance` moves the clock a second and back, and the hook tells of both. */
async function movesClock(advance: (seconds: number) => Promise<unknown>): Promise<boolean> {
  const before = game.time.worldTime;
  // The step stays within the hour, since a new hour would reach every fighter.
  const step = Math.floor((before + 1) / HOUR) === Math.floor(before / HOUR) ? 1 : -1;
  const heard: number[] = [];
  await noteClockStep(step);
  const hook = Hooks.on("updateWorldTime", (now, delta) => void heard.push(now, delta));
  try {
    await advance(step);
    if (await soon(() => game.time.worldTime === before + step)) await advance(-step);
    return await soon(() => same(heard, [before + step, step, before, -step]));
  } finally {
    Hooks.off("updateWorldTime", hook);
    await restoreClock();
  }
}

/** Whether Foundry stops a short step across the wall's middle that starts on its left (1) or on its right (-1). */
function stopsFrom({ c: [x1, y1, x2, y2] }: Pick<WallDocument.Implementation, "c">, side: 1 | -1): boolean {
  const reach = (5 * side) / Math.hypot(x2 - x1, y2 - y1);
  const at = (out: number): Point => ({ x: (x1 + x2) / 2 + (y2 - y1) * out, y: (y1 + y2) / 2 - (x2 - x1) * out });
  const { move } = CONFIG.Canvas.polygonBackends;
  return Boolean(move.testCollision(at(reach), at(-reach), { type: "move", mode: "any" }));
}

const isV14 = (): boolean => game.release.generation >= 14;

export const PROBES: Record<string, FightCheck> = {
  async "message id, record"() {
    const data = { type: "exchange", system: { status: "done", record: RECORD }, whisper: [game.user.id] };
    const { id } = await createTemporary<ChatMessage.Implementation>(ChatMessage.implementation, data);
    return readPath(game.messages.get(id ?? "")?.system, ["record"]) === RECORD;
  },
  async "repeated id"() {
    const data = { whisper: [game.user.id], content: "1" };
    const { id } = await createTemporary<ChatMessage.Implementation>(ChatMessage.implementation, data);
    const again = ChatMessage.implementation.create({ ...data, _id: id, content: "2" }, { keepId: true });
    return !(await again.catch(() => undefined)) && game.messages.get(id ?? "")?.content === "1";
  },
  "linked options": ({ hero }) => passesOptions(hero),
  "unlinked options": ({ foe }) => passesOptions(foe),
  "combat options": ({ combat }) => passesOptions(combat),
  "combatant options": ({ combat }) => combat.turns[0] && passesOptions(combat.turns[0]),
  async "delta keepId"({ foe }) {
    const items = foe.toObject().items;
    await foe.deleteEmbeddedDocuments("Item", [...foe.items.keys()]);
    await foe.createEmbeddedDocuments("Item", items, { keepId: true });
    return items.every(({ _id }) => foe.items.has(_id ?? ""));
  },
  async "nullable object"({ hero }) {
    await hero.update({ system: { grapple: { role: "held" } } });
    const held = readPath(hero.system, ["grapple", "role"]) === "held";
    await hero.update({ system: { grapple: null } });
    return held && readPath(hero.system, ["grapple"]) === null;
  },
  async "delta replaced"({ token, foe }) {
    await foe.update({ system: { threat: 1 } });
    const delta = { ...token.toObject().delta, system: { money: 1 } };
    await token.update({ delta } as object, { diff: false, recursive: false });
    return same(token.toObject().delta?.system, delta.system);
  },
  "token.actor": ({ token, foe, combat }) => token.actor === foe && combat.turns[0]?.actor === foe,
  "bar max": ({ token }) => Number(readPath(token.getBarAttribute("bar1"), ["max"])) > 0,
  async "effect on a gauge"() {
    const changes = ["max", "value"].map((key) => ({ key: `system.health.${key}`, mode: 2, value: "10" }));
    const actor = await createTemporary<Actor.Implementation>(Actor.implementation, { type: "d20Character" });
    const health = (): number[] => ["value", "max"].map((key) => Number(readPath(actor.system, ["health", key])));
    const [value, max = 0] = health();
    const effect = {
      name: "?",
      ...(isV14()
        ? { system: { changes: changes.map((one) => ({ ...one, type: "add", phase: "final" })) } }
        : { changes }),
    };
    await actor.createEmbeddedDocuments("ActiveEffect", [effect as ActiveEffect.CreateData]);
    return same(health(), [value, max + 10]);
  },
  "scene geometry": ({ token: { parent } }) =>
    parent && parent.dimensions.width > 0 && Number.isInteger(readPath(parent.grid, ["diagonals"])),
  "cell centre": ({ token }) => same({ ...token.parent?.grid.getCenterPoint({ x: 0, y: 0 }) }, { x: 50, y: 50 }),
  async "token route"({ token: { parent: scene } }) {
    await scene?.createEmbeddedDocuments("Wall", [{ c: [1100, 900, 1100, 1300] }]);
    const [token] = (await scene?.createEmbeddedDocuments("Token", [{ name: "?", x: 1000, y: 1000 }])) ?? [];
    const options = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, ...OWN_WRITE };
    const reaches = (x: number, y: number): Promise<boolean> =>
      soon(() => token?._source.x === x && token._source.y === y);
    await token?.move(
      [
        { x: 1000, y: 1100 },
        { x: 1200, y: 1100 },
      ],
      options,
    );
    if (!(await reaches(1200, 1100))) return false;
    await token?.move([{ x: 1000, y: 1000, action: "displace" }], options);
    return reaches(1000, 1000);
  },
  async "region outline"({ token: { parent: scene } }) {
    const shapes = [{ type: "rectangle" as const, x: 1500, y: 1500, width: 100, height: 100 }];
    const behaviors = [{ type: "modifyMovementCost" as const, system: { difficulties: { walk: 2 } } }];
    await scene?.createEmbeddedDocuments("Region", [{ name: "?", shapes, behaviors }]);
    const [zone] = scene ? (sceneMapOf(scene, d20, () => []).zones ?? []) : [];
    const corners = zone?.outlines.flat() ?? [];
    return zone?.costs.walk === 2 && corners.some(({ x, y }) => x === 16 && y === 16);
  },
  async "null difficulty"({ token: { parent: scene } }) {
    const shapes = [{ type: "rectangle" as const, x: 1700, y: 1500, width: 100, height: 100 }];
    const behaviors = [{ type: "modifyMovementCost" as const, system: { difficulties: { walk: null } } }];
    await scene?.createEmbeddedDocuments("Region", [{ name: "?", shapes, behaviors }]);
    return scene && sceneMapOf(scene, d20, () => []).zones?.some(({ costs }) => costs.walk === null);
  },
  async "zone behaviour"({ token: { parent: scene } }) {
    const shapes = [{ type: "rectangle" as const, x: 1500, y: 1700, width: 100, height: 100 }];
    const zone: object = { type: zoneType(d20), system: { surroundings: { cover: "yes" } } };
    await scene?.createEmbeddedDocuments("Region", [{ name: "zone", shapes, behaviors: [zone] }]);
    const isRead = (): unknown => scene && sceneMapOf(scene, d20, () => []).zones?.some((one) => one.surroundings);
    if (!isRead()) return false;
    await scene?.regions.getName("zone")?.behaviors.contents[0]?.update({ disabled: true });
    return !isRead();
  },
  async "carried light"({ token, foe }) {
    const torch: object = { name: "?", type: "d20Gear", system: { glow: 3, lit: true } };
    const [item] = await Item.implementation.createDocuments([torch as Item.CreateData], { parent: foe });
    const shines = await soon(() => token.light.dim);
    await item?.delete();
    return shines && !token._source.light.dim && soon(() => !token.light.dim);
  },
  // A wall's window may need the wall to be drawn.
  async "wall window"() {
    const sheet = canvas.scene?.walls.contents[0]?.sheet;
    if (!(sheet instanceof foundry.applications.api.ApplicationV2)) throw new NotTestable("wall");
    const wasOpen = sheet.rendered;
    await sheet.render({ force: true });
    const hasControl = (name: string): unknown => sheet.element.querySelector(`form select[name="${name}"]`);
    const holds = await soon(() => ["sight", "light", `flags.${SYSTEM_ID}.cover`].every(hasControl));
    if (!wasOpen) await sheet.close({ animate: false });
    return holds;
  },
  // Foundry tests only the walls of the scene in view.
  "one-way wall"() {
    const walls = canvas.scene?.walls.filter(({ dir, move, door }) => Boolean(dir && move && !door)) ?? [];
    // Another wall at the same spot would stop both ways, which tells nothing.
    const telling = walls.filter((wall) => stopsFrom(wall, 1) !== stopsFrom(wall, -1));
    if (telling.length === 0) throw new NotTestable("wall");
    return telling.every((wall) => stopsFrom(wall, wall.dir === 1 ? 1 : -1));
  },
  async "adventure map"() {
    const adventure = await game.packs.get(shippedPackId("d20", "adventure"))?.getDocument(starterId("d20"));
    const [scene] = adventure instanceof Adventure.implementation ? adventure.toObject().scenes : [];
    const levels = readPath(scene, ["levels"]);
    const holder: unknown = isV14() ? Array.isArray(levels) && levels[0] : scene;
    return String(readPath(holder, ["background", "src"])).includes("/art/");
  },
  async "adventure import"() {
    const [name, _id] = [tr("selfcheck.title"), temporaryId()];
    await new Adventure.implementation({ name, journal: [{ _id, name }] }).import({ dialog: false });
    return game.journal.has(_id);
  },
  // Activating a scene would move every player to it.
  "current scene": ({ token }) =>
    typeof token.parent?.activate === "function" &&
    game.scenes.current === (game.scenes.find(({ isView }) => isView) ?? game.scenes.active),
  async "world compendium"({ hero }) {
    const { CompendiumCollection } = foundry.documents.collections;
    const label = tr("selfcheck.title");
    const pack = await CompendiumCollection.createCompendium({ type: "Item", name: TEMPORARY_PACK, label });
    const [_id, where] = [temporaryId(), { pack: pack.collection }];
    const items = hero.toObject().items.map((item) => ({ ...item, _id }));
    await Item.implementation.createDocuments(items, { ...where, keepId: true });
    await Item.implementation.updateDocuments([{ _id, name: label }], where);
    const stored = await pack.getDocuments();
    return pack.metadata.packageType === "world" && stored.some(({ id, name }) => id === _id && name === label);
  },
  async "fight with no scene"({ base }) {
    const combat = await createTemporary<Combat.Implementation>(Combat.implementation, { scene: null });
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: base.id, hidden: true }]);
    await combat.update({ round: 1, turn: 0 }, { ...OWN_WRITE });
    const held = !combat.scene && combat.combatant?.actor === base;
    await combat.delete({ ...OWN_WRITE });
    return held;
  },
  "world clock": () => movesClock((seconds) => game.time.advance(seconds)),
  async "round time"({ token }) {
    const combat = await createTemporary<Combat.Implementation>(Combat.implementation, {
      scene: token.parent?.id,
      round: 2,
    });
    const options = (delta: number): typeof OWN_WRITE => ({ ...OWN_WRITE, ...{ worldTime: { delta } } });
    return movesClock((delta) => combat.update({ round: combat.round + delta }, options(delta))).finally(() =>
      combat.delete({ ...OWN_WRITE }),
    );
  },
  "effect registry"() {
    const effects: { name: string; registry?: { refresh?: unknown } } = foundry.documents.ActiveEffect;
    return !isV14() || typeof effects.registry?.refresh === "function";
  },
  async "socket sender"() {
    const peers = await rollCall();
    if (peers.length === 0 && game.users.contents.every(({ active, isSelf }) => isSelf || !active))
      throw new NotTestable("peer");
    return (
      peers.length > 0 && peers.every(({ user, sender }) => user === sender && game.users.get(String(user))?.active)
    );
  },
  userConnected() {
    const agrees = game.users.contents.every(({ id, active }) => local.online.has(id) === active);
    if (agrees && !local.sawConnection) throw new NotTestable("connection");
    return agrees;
  },
  "private modes"() {
    const modes = isV14() ? readPath(CONFIG.ChatMessage, ["modes"]) : readPath(CONFIG.Dice, ["rollModes"]);
    return ["public", "gm", "blind", "self"].every((mode) =>
      Object.keys(modes ?? {}).some((id) => id.startsWith(mode)),
    );
  },
  "dice configuration"() {
    const keys = Object.keys(game.settings.get("core", "diceConfiguration"));
    const known = keys.every((key) => /^(default|d(\d+|\w))$/.test(key));
    if (known && !keys.includes(isV14() ? "default" : "d20")) throw new NotTestable("dice");
    return known;
  },
  "notification text"() {
    const sample = text("selfcheck.sample");
    notify("info", sample);
    return soon(() => document.querySelector("#notifications")?.textContent?.includes(tr(sample.key)));
  },
  "style layer"() {
    const button = Object.assign(document.createElement("button"), { className: "dw-probe" });
    const style = document.createElement("style");
    // With no specificity, only its layer can put this rule above core's.
    style.textContent = "@layer system { :where(.dw-probe) { padding: 3px; } }";
    document.body.append(style, button);
    const { paddingLeft } = getComputedStyle(button);
    for (const element of [style, button]) element.remove();
    return Math.round(parseFloat(paddingLeft)) === 3;
  },
  "combatant row"() {
    const [first] = game.combats.viewed?.turns ?? [];
    if (!first) throw new NotTestable("combatant");
    return soon(() => document.querySelector(`#combat [data-combatant-id="${first.id}"]`));
  },
  async "status overlay"({ base }) {
    const dead = await ActiveEffect.implementation.fromStatusEffect(DEAD);
    const made = await base.toggleStatusEffect(CONFIG.specialStatusEffects.INVISIBLE, { active: true, overlay: true });
    await base.toggleStatusEffect(CONFIG.specialStatusEffects.INVISIBLE, { active: false });
    return [dead, made].every((effect) => readPath(effect, ["flags", "core", "overlay"]) === true);
  },
  async "import over an actor"() {
    const actor = await createTemporary<Actor.Implementation>(Actor.implementation, { type: "d100Npc" });
    let whole = false;
    const hook = Hooks.on("updateActor", (updated, _changed, options) => {
      whole ||= updated === actor && options.diff === false && options.recursive === false;
    });
    const file = JSON.stringify({ ...actor.toObject(), name: "?" });
    await actor.importFromJSON(file).finally(() => Hooks.off("updateActor", hook));
    return whole;
  },
  enrichHTML: async () =>
    (await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/test]]")).includes("data-dw-link"),
  "tour selectors": () =>
    game.tours
      .get(`${SYSTEM_ID}.welcome`)
      ?.steps.every(({ selector }) => !selector || document.querySelector(selector)),
  "sidebar selectors": () =>
    [
      "#combat [data-application-part=header]",
      "#actors .directory-header .header-actions",
      "#compendium li[data-pack]",
    ].every((selector) => document.querySelector(selector)),
  async "hidden message"() {
    const message = new ChatMessage.implementation({ _id: temporaryId(), content: "1" });
    Object.defineProperty(message, "visible", { value: false });
    const log: { id: string; postOne?(posted: typeof message): Promise<unknown> } | undefined = ui.chat;
    if (!log?.postOne) return false;
    await log.postOne(message);
    const row = document.querySelector(`[data-message-id="${message.id}"]`);
    row?.remove();
    return !row;
  },
  "filled-in roll"() {
    const blank = new Roll("1d6").toJSON();
    const terms = blank.terms.map((term) => ({ ...term, evaluated: true, results: [{ result: 4, active: true }] }));
    const stored = JSON.stringify({ ...blank, terms, total: 4, evaluated: true });
    const [roll] = new ChatMessage.implementation({ rolls: [stored] }).rolls;
    return roll?.total === 4 && roll.dice[0]?.total === 4;
  },
  "chat notify": () => typeof readPath(ui.chat, ["notify"]) === "function",
  "simulator's worker"() {
    const [worker, [ruleset]] = [startWorker(), RULESETS];
    const state = ruleset && snapshotOf(worldOn(ruleset, { scene: null, combat: null }));
    // With no fighters the worker answers with a refusal, which is enough to show that its script runs.
    worker.postMessage({ ruleset: ruleset?.id, state, runs: 1, seed: 1 });
    return new Promise((resolve) => {
      worker.onmessage = () => resolve(true);
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(false);
      };
    }).finally(() => worker.terminate());
  },
};
