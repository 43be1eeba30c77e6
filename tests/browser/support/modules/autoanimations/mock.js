/* global Hooks, game */
// Lists in `AutomatedAnimations.played` what this client was asked to play. Set `broken` to make it throw.
const demand = (holds, what) => holds || console.error(`Automated Animations: ${what}`);
const isPlaceable = (token) => token?.document?.object === token;
const namesOf = (tokens) => tokens.map(({ document }) => document.name);

globalThis.AutomatedAnimations = {
  played: [],
  broken: false,
  async playAnimation(source, item, { targets = [...game.user.targets], hitTargets = [] } = {}) {
    if (this.broken) throw new Error("Automated Animations is broken");
    demand([source, ...targets, ...hitTargets].every(isPlaceable), "tokens must be placeables");
    demand(typeof item.name === "string", "an item needs a name");
    const [name] = namesOf([source]);
    this.played.push({ source: name, item: item.name, targets: namesOf(targets), hit: namesOf(hitTargets) });
  },
};

// The module also animates any message that names an item, at its author's own targets.
Hooks.on("createChatMessage", ({ type, flags, content, rolls }) => {
  const { itemId, itemUuid } = flags[game.system.id] ?? {};
  const namesItem = itemId || itemUuid || rolls[0]?.options.itemId || /data-item-(uu)?id/.test(content);
  demand(type !== "exchange" || !namesItem, "a card names its item, and would be animated twice");
});
