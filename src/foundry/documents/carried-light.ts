/** A lit torch lights its bearer's token. Only prepared data changes, so an undo of the torch needs nothing more. */
import { readPath } from "../../engine/json.ts";
import { liveFighterOf, rulesetOf } from "../world/fighters.ts";
import { metresPerUnit } from "../world/scene/units.ts";

const FLAME = { color: "#ff9b3d", alpha: 0.25 };
const FLICKER = { type: "torch", speed: 2, intensity: 2 };

const isLit = ({ system }: Item.Implementation): boolean => readPath(system, ["lit"]) === true;

/** A light that was set on the token by hand stays, unless the torch reaches farther. */
function shine({ actor, parent: scene, light }: TokenDocument.Implementation): void {
  if (!scene || !actor?.items.some(isLit) || light.negative) return;
  const glow = rulesetOf(actor)?.carriedLight?.(liveFighterOf(actor));
  if (!glow) return;
  const unit = metresPerUnit(scene);
  if (!light.bright && !light.dim) {
    Object.assign(light, FLAME);
    Object.assign(light.animation, FLICKER);
  }
  light.bright = Math.max(light.bright ?? 0, glow.bright / unit);
  light.dim = Math.max(light.dim ?? 0, glow.dim / unit);
}

function relight(actor: Actor.Implementation): void {
  const linked = (scene: Scene.Implementation): TokenDocument.Implementation[] =>
    scene.tokens.filter(({ actorId }) => actorId === actor.id);
  for (const token of actor.token ? [actor.token] : game.scenes.contents.flatMap(linked)) {
    token.reset();
    token.object?.initializeSources();
  }
}

function onLamp(item: Item.Implementation, changes?: object): void {
  const wasSwitched = readPath(changes, ["system", "lit"]) !== undefined;
  if (item.parent && (isLit(item) || wasSwitched)) relight(item.parent);
}

export function register(): void {
  const Base: typeof TokenDocument = CONFIG.Token.documentClass;
  CONFIG.Token.documentClass = class extends Base {
    override prepareDerivedData(): void {
      super.prepareDerivedData();
      shine(this);
    }
  };
  Hooks.on("createItem", (item) => onLamp(item));
  Hooks.on("updateItem", (item, changes) => onLamp(item, changes));
  Hooks.on("deleteItem", (item) => onLamp(item));
  Hooks.on("updateActor", (actor, changes) => void ("items" in changes && relight(actor)));
}
