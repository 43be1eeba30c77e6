import type { Data, Loose } from "../../common/objects.ts";
import { followDrag } from "../apps/frame.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, game, strict } from "../core/host.ts";
import { fromUuid } from "../documents/collections.ts";
import { pan, view } from "./board.ts";
import { closeHud, openHud } from "./hud.ts";
import type { Token } from "./token.ts";

const board = document.getElementById("board") as HTMLElement;
const tokenAt = (event: Loose): Token | undefined =>
  canvas.tokens.get(event.target.closest("[data-token-id]")?.dataset.tokenId);

/** The place of a token whose first space covers a point. */
function snapped(point: Data): Data {
  const { x, y } = canvas.grid.getCenterPoint(point);
  return { x: Math.round(x - canvas.grid.sizeX / 2), y: Math.round(y - canvas.grid.sizeY / 2) };
}

/** F during a drag sets a waypoint under the token. */
function dragToken(start: PointerEvent, token: Token): void {
  const waypoints: Data[] = [];
  const keys = new AbortController();
  let offset = { dx: 0, dy: 0 };
  const under = ({ dx, dy }: typeof offset): Data =>
    snapped({
      x: token.x + dx / view.scale + canvas.grid.sizeX / 2,
      y: token.y + dy / view.scale + canvas.grid.sizeY / 2,
    });
  const move = (dx: number, dy: number): void => {
    offset = { dx, dy };
    token.element.style.translate = `${dx / view.scale}px ${dy / view.scale}px`;
    void token.ruler._show([...waypoints, under(offset)]);
  };
  addEventListener("keydown", ({ code }) => code === "KeyF" && waypoints.push(under(offset)), { signal: keys.signal });
  followDrag(start, move, async (end) => {
    const [dx, dy] = [end.clientX - start.clientX, end.clientY - start.clientY];
    keys.abort();
    token.element.style.translate = "";
    void token.ruler._show([]);
    if (Math.hypot(dx, dy) >= 5) await token.document.move([...waypoints, under({ dx, dy })], { method: "dragging" });
  });
}

let lastRightClick = { token: undefined as Token | undefined, time: 0 };

function onPress(event: PointerEvent): void {
  const token = tokenAt(event);
  closeHud();
  if (!token) {
    const { x, y } = view;
    if (event.button === 0) canvas.tokens.releaseAll();
    followDrag(event, (dx, dy) => pan({ x: x - dx / view.scale, y: y - dy / view.scale }));
  } else if (event.button === 2) {
    const twice = lastRightClick.token === token && event.timeStamp - lastRightClick.time < 300;
    lastRightClick = { token, time: event.timeStamp };
    if (twice) token.toggleTarget(event.shiftKey);
    else if (token.isOwner) openHud(token);
  } else if (event.shiftKey || !token.isOwner) token.toggleTarget(event.ctrlKey);
  else if (token.control({ releaseOthers: !event.ctrlKey })) dragToken(event, token);
}

const canvasCoordinatesFromClient = ({ x, y }: Data): Data => ({
  x: view.x + (x - board.clientWidth / 2) / view.scale,
  y: view.y + (y - board.clientHeight / 2) / view.scale,
});

async function onDrop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const { x, y } = canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
  const data: Data = { ...TextEditor.getDragEventData(event), x, y };
  if (!Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor" || !game.user.isGM) return;
  const dropped = await fromUuid(data.uuid);
  const actor = dropped.pack ? await game.actors.importFromCompendium(dropped.compendium, dropped.id) : dropped;
  await canvas.scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument(snapped({ x, y }))]);
}

export function listenToBoard(): void {
  Object.assign(canvas, { canvasCoordinatesFromClient, app: strict("canvas.app", { view: board }) });
  const on = (type: string, handler: (event: Loose) => unknown): void =>
    board.addEventListener(type, (event) => canvas.ready && handler(event));
  on("pointerdown", onPress);
  on("pointerover", (event) => (canvas.tokens.hover = tokenAt(event) ?? null));
  on("pointerleave", () => (canvas.tokens.hover = null));
  on(
    "dblclick",
    (event) =>
      !event.shiftKey && tokenAt(event)?.actor?.visible && tokenAt(event)?.actor.sheet?.render({ force: true }),
  );
  on("wheel", (event) => pan({ scale: Math.min(3, Math.max(0.1, view.scale * (event.deltaY < 0 ? 1.1 : 1 / 1.1))) }));
  on("drop", onDrop);
  for (const type of ["contextmenu", "dragover"]) on(type, (event) => event.preventDefault());
}
