/**
 * For each probe of the self-check, a Foundry that differs in the one way that the probe is there to find.
 * They run in the page. What `patch`, `after` and `hook` change is put back before the next one.
 */
export const BREAKAGES = {
  "message id, record": ({ hook }) =>
    hook("preCreateChatMessage", (message) => void message.updateSource({ "system.record": "{}" })),
  "repeated id": ({ patch }) =>
    patch(ChatMessage, "create", (create) => (data, options) => {
      return game.messages.get(data._id)?.update(data) ?? create.call(ChatMessage, data, options);
    }),
  "linked options": ({ dropOptions }) => dropOptions(Actor, (actor) => !actor.isToken),
  "unlinked options": ({ dropOptions }) => dropOptions(Actor, (actor) => actor.isToken),
  "combat options": ({ dropOptions }) => dropOptions(Combat),
  "combatant options": ({ dropOptions }) => dropOptions(Combatant),
  "delta keepId": ({ patch }) =>
    patch(
      Item,
      "createDocuments",
      (create) => (data, options) => create.call(Item, data, { ...options, keepId: false }),
    ),
  "nullable object": ({ hook }) => hook("preUpdateActor", (_actor, changes) => changes.system?.grapple !== null),
  "delta replaced": ({ dropOptions }) => dropOptions(TokenDocument),
  "token.actor": ({ hook, patch }) =>
    hook("createCombatant", (combatant) => patch(combatant, "actor", (actor) => actor.clone())),
  "bar max": ({ after }) => after(CONFIG.Token.documentClass.prototype, "getBarAttribute", ({ value }) => ({ value })),
  "effect on a gauge": ({ patch }) => patch(Actor.prototype, "allApplicableEffects", () => () => []),
  "scene geometry": ({ hook }) => hook("createCombatant", ({ token }) => (token.parent.grid = { size: 100 })),
  "cell centre": ({ hook }) =>
    hook("createCombatant", ({ token }) => (token.parent.grid.getCenterPoint = (point) => point)),
  "token route": ({ patch }) =>
    patch(
      TokenDocument.prototype,
      "move",
      (move) =>
        function (waypoints, options) {
          return move.call(this, waypoints.slice(0, 1), options);
        },
    ),
  "region outline": ({ hook, patch }) => hook("createRegion", (region) => patch(region, "polygons", () => [])),
  "null difficulty": ({ hook }) =>
    hook("createRegion", ({ behaviors }) => (behaviors.contents[0].system.difficulties.walk = 1)),
  "zone behaviour": ({ patch }) => patch(RegionBehavior.prototype, "update", () => async () => undefined),
  "carried light": ({ patch }) => patch(CONFIG.Token.documentClass.prototype, "prepareDerivedData", () => () => {}),
  "wall window": ({ hook }) => hook("renderWallConfig", (_, form) => form.querySelector("[name=sight]").remove()),
  "one-way wall": ({ patch }) =>
    patch(CONFIG.Canvas.polygonBackends.move, "testCollision", (test) => (from, to) => test(to, from)),
  // The tokens keep their pictures.
  "adventure map": ({ after }) =>
    after(Adventure.prototype, "toObject", (source) => {
      for (const scene of source.scenes) (scene.levels?.[0] ?? scene).background.src = null;
      return source;
    }),
  "adventure import": ({ patch }) => patch(Adventure.prototype, "import", () => async () => ({})),
  "current scene": ({ patch }) => patch(game.scenes, "current", () => null),
  "world compendium": ({ hook }) => hook("preUpdateItem", (item) => !item.pack),
  "fight with no scene": ({ hook }) => hook("preCreateCombatant", ({ tokenId }) => Boolean(tokenId)),
  "world clock": ({ patch }) =>
    patch(
      Hooks,
      "callAll",
      (call) =>
        (name, ...args) =>
          name === "updateWorldTime" || call.call(Hooks, name, ...args),
    ),
  "round time": ({ dropOptions }) => dropOptions(Combat),
  "effect registry": ({ patch }) => patch(ActiveEffect, "registry", () => undefined),
  "socket sender": ({ patch }) =>
    patch(game.socket, "on", (on) => (channel, listener) => on(channel, (packet) => listener(packet))),
  userConnected: ({ patch }) =>
    patch(
      game.users.find(({ active }) => !active),
      "active",
      () => true,
    ),
  "private modes": ({ patch }) => {
    const modes = () => ({ public: {}, private: {}, blind: {}, self: {} });
    patch(...(game.release.generation < 14 ? [CONFIG.Dice, "rollModes"] : [CONFIG.ChatMessage, "modes"]), modes);
  },
  "dice configuration": ({ patch }) =>
    patch(
      game.settings,
      "get",
      (get) => (scope, key) => (key === "diceConfiguration" ? { fallback: "manual" } : get(scope, key)),
    ),
  "notification text": ({ patch }) => {
    ui.notifications.clear();
    patch(ui.notifications, "info", (info) => (message) => info(foundry.utils.escapeHTML(message)));
  },
  "style layer": ({ undo }) => {
    const style = Object.assign(document.createElement("style"), { textContent: "button { padding: 8px }" });
    document.head.append(style);
    undo(() => style.remove());
  },
  "combatant row": ({ hide }) => hide("data-combatant-id"),
  "status overlay": ({ hook }) =>
    hook("preCreateActiveEffect", (effect) => void effect.updateSource({ "flags.core.overlay": false })),
  "import over an actor": ({ dropOptions }) => dropOptions(Actor),
  enrichHTML: ({ patch }) => patch(CONFIG.TextEditor, "enrichers", () => []),
  "tour selectors": ({ patch }) =>
    patch(game.tours.get("doomed-world.welcome"), "steps", (steps) => [...steps, { selector: "#renamed" }]),
  "sidebar selectors": ({ hide }) => hide("data-pack"),
  "hidden message": ({ patch }) =>
    patch(ui.chat, "postOne", () => async (message) => ui.chat.log.append(await message.renderHTML())),
  "filled-in roll": ({ patch }) => patch(Roll, "fromData", () => (data) => new Roll(data.formula)),
  "chat notify": ({ patch }) => patch(ui.chat, "notify", () => undefined),
  "simulator's worker": ({ patch }) =>
    patch(
      globalThis,
      "Worker",
      (Real) =>
        function () {
          return new Real(URL.createObjectURL(new Blob(["throw new Error('refused')"])));
        },
    ),
};

/** Gives the page `withBreakage(breakage, work)`. */
export function installBreaker() {
  const undos = [];
  const undo = (step) => undos.push(step);
  const patch = (object, key, make) => {
    const own = Object.getOwnPropertyDescriptor(object, key);
    Object.defineProperty(object, key, { value: make(object[key]), configurable: true, writable: true });
    undo(() => (own ? Object.defineProperty(object, key, own) : Reflect.deleteProperty(object, key)));
  };
  const after = (object, key, change) =>
    patch(
      object,
      key,
      (method) =>
        function (...args) {
          return change(method.apply(this, args));
        },
    );
  const hook = (name, listener) => {
    const id = Hooks.on(name, listener);
    undo(() => Hooks.off(name, id));
  };
  const dropOptions = (type, when = () => true) =>
    patch(
      type.prototype,
      "update",
      (update) =>
        function (changes, options) {
          return update.call(this, changes, when(this) ? {} : options);
        },
    );
  const hide = (attribute) =>
    patch(
      document,
      "querySelector",
      (find) => (selector) => find.call(document, selector.replace(attribute, "renamed")),
    );
  globalThis.withBreakage = async (breakage, work) => {
    breakage({ undo, patch, after, hook, dropOptions, hide });
    try {
      return await work();
    } finally {
      while (undos.length > 0) undos.pop()();
    }
  };
}
