/** Calls back whenever a fighter's data may have changed, whichever of its documents was written. */
export function onFighterChange(changed: (actor: Actor.Implementation) => void): void {
  const ofEmbedded = ({ parent }: Item.Implementation | ActiveEffect.Implementation): void => {
    const actor = parent instanceof Item.implementation ? parent.parent : parent;
    if (actor) changed(actor);
  };
  Hooks.on("updateActor", changed);
  Hooks.on("updateToken", ({ actor }) => void (actor && changed(actor)));
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, ofEmbedded);
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ofEmbedded);
}
