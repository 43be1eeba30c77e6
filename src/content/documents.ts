/** An imported entry as Foundry stores it, the same in a world's compendium and in a module. */
import { derivedId } from "../engine/ids.ts";
import { type Entry, identityOf } from "./kinds.ts";
import { SYSTEM_ID } from "./shipped/stamp.ts";

export interface ItemSource {
  _id: string;
  type: string;
  name: string;
  img: string;
  system: Entry["system"];
}

export interface TokenSource {
  name: string;
  width: number;
  height: number;
  texture: { src: string };
}

export interface ActorSource extends ItemSource {
  prototypeToken: TokenSource;
  items: ItemSource[];
}

/** Foundry's own picture for an actor. */
export const ACTOR_PICTURE = "icons/svg/mystery-man.svg";

export function itemSource(_id: string, { type, name, img, system }: Entry): ItemSource {
  return { _id, type, name, img: img ?? `systems/${SYSTEM_ID}/icons/item.${type}.svg`, system };
}

export const carriedSource = (actorId: string, item: Entry): ItemSource =>
  itemSource(derivedId(`${actorId}/${identityOf(item)}`), item);

export function actorSource(
  _id: string,
  { type, name, img = ACTOR_PICTURE, system, size = 1, items = [] }: Entry,
): ActorSource {
  const prototypeToken = { name, width: size, height: size, texture: { src: img } };
  return { _id, type, name, img, system, prototypeToken, items: items.map((item) => carriedSource(_id, item)) };
}
