import { bareKey, type Data, getProperty } from "../common/objects.ts";
import { type Operation, ownershipLevel } from "../common/protocol.ts";
import type { Place, World } from "./world.ts";

const OWNER = 3;
const ASSISTANT = 3;
const LOCKED = 2;

/** Whether a player may make one entry of an operation. */
function playerMay(world: World, userId: string, operation: Operation, place: Place, entry: Data): boolean {
  const { action, type, parent } = operation;
  const stored = action === "create" ? entry : (place.documents.get(entry._id) ?? {});
  const changed = action === "update" ? Object.keys(entry).map(bareKey) : [];
  const only = (...keys: string[]): boolean => changed.every((key) => key === "_id" || keys.includes(key));
  const owns = (source: Data | undefined): boolean => ownershipLevel(source, userId) === OWNER;
  const ownsActorOf = (source: Data | undefined): boolean => owns(world.collection("Actor").get(source?.actorId));

  if (operation.pack || changed.includes("ownership")) return false;
  if (place.synthetic) return owns(place.synthetic.actor);
  switch (parent[0]?.[0] ?? type) {
    case "Actor":
    case "Item":
    case "JournalEntry":
    case "RollTable":
      return parent.length ? owns(place.parents[0]) : action === "update" && owns(stored);
    case "Macro":
    case "ChatMessage":
      return stored.author === userId && !changed.includes("author");
    case "Setting":
      return stored.key.endsWith(`@${userId}`);
    case "User":
      return action === "update" && entry._id === userId && !changed.includes("role");
    case "Scene":
      if (type === "Wall")
        return action === "update" && only("ds") && stored.door > 0 && ![stored.ds, entry.ds].includes(LOCKED);
      return type === "Token" && action === "update" && ownsActorOf(stored);
    case "Combat":
      if (type === "Combat") return action === "update" && only("round", "turn") && stored.combatants.some(ownsActorOf);
      return action !== "delete" && ownsActorOf(stored) && only("initiative", "defeated", "flags", "system");
    default:
      return false;
  }
}

/** Throws unless the user may make the whole operation. */
export function authorise(world: World, manifest: Data, user: Data, operation: Operation, place: Place): void {
  const { action, type, pack } = operation;
  if (pack && (world.setting("core.compendiumConfiguration")?.[pack]?.locked ?? !pack.startsWith("world."))) {
    throw new Error(`You may not ${action} documents in the locked compendium "${pack}"`);
  }
  if (user.role >= ASSISTANT) return;
  for (const entry of operation.entries) {
    const guarded: string[] =
      manifest.documentTypes?.[type]?.[place.documents.get(entry._id)?.type]?.gmOnlyFields ?? [];
    const trespasses = guarded.some((path) => getProperty(entry.system, path) !== undefined);
    if (trespasses || !playerMay(world, user._id, operation, place, entry)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${entry._id}]`);
    }
  }
}
