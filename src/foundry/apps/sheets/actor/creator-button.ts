/** A blank actor's sheet has a button for the creator. The creator imports the sheets, so it hands its function in. */
type Opener = (actor: Actor.Implementation) => void;

let opener: Opener | undefined;

export function setCreatorOpener(open: Opener): void {
  opener = open;
}

export const openCreator: Opener = (actor) => opener?.(actor);
