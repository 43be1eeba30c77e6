/* global Hooks, game */
// Holds a system to the HUD's contract. `game.tokenActionHud.build(actor)` gives the buttons, and `click` presses one.
const demand = (holds, what) => holds || console.error(`Token Action HUD: ${what}`);

class ActionHandler {
  get actor() {
    return this.hudManager.actor;
  }
  addActions(actions, { id, type = "system" }) {
    const { groups, buttons } = this.hudManager;
    demand(
      groups.some((group) => group.id === id && group.type === type),
      `the layout has no group ${id}`,
    );
    for (const action of actions) {
      demand(typeof action.id === "string" && action.name, "an action needs an id and a name");
      demand(!buttons.some((other) => other.id === action.id), `two actions share the id ${action.id}`);
      buttons.push({ ...action, group: id });
    }
  }
}

class RollHandler {
  get actor() {
    return this.hudManager.actor;
  }
}

class SystemManager {
  registerDefaults() {}
}

Hooks.on("tokenActionHudSystemReady", async ({ api }) => {
  demand(api.requiredCoreModuleVersion.split(".")[0] === "2", "the major version differs");
  const manager = new api.SystemManager("token-action-hud-core");
  const { layout, groups } = await manager.registerDefaults();
  demand(manager instanceof SystemManager && manager.getAvailableRollHandlers().core, "there is no core roll handler");
  for (const parent of layout) {
    demand(!parent.id.includes("_") && parent.nestId === parent.id, `${parent.id} cannot be nested in`);
    demand(!parent.name.startsWith("DOOMED."), `${parent.name} is not translated`);
    for (const { id, nestId } of parent.groups)
      demand(nestId === `${parent.id}_${id}` && groups.some((group) => group.id === id), `${nestId} is misplaced`);
  }
  const hudManager = { groups: layout.flatMap((parent) => parent.groups), buttons: [], actor: null };
  const [actions, rolls] = [manager.getActionHandler(), manager.getRollHandler("core")];
  demand(actions instanceof ActionHandler && rolls instanceof RollHandler, "the handlers must extend the HUD's");
  actions.hudManager = rolls.hudManager = hudManager;
  game.tokenActionHud = {
    async build(actor) {
      Object.assign(hudManager, { actor, buttons: [] });
      await actions.buildSystemActions(hudManager.groups.map(({ id }) => id));
      return hudManager.buttons;
    },
    click(id, type = "click") {
      rolls.action = hudManager.buttons.find((button) => button.id === id);
      return rolls.handleActionClick(new MouseEvent(type));
    },
  };
  Hooks.on("controlToken", (token, controlled) => void game.tokenActionHud.build(controlled ? token.actor : null));
});

Hooks.on("ready", () => {
  const module = game.modules.get("token-action-hud-core");
  module.api = { ActionHandler, RollHandler, SystemManager };
  Hooks.callAll("tokenActionHudCoreApiReady", module);
});
