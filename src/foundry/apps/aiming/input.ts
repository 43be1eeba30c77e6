/** Takes over the map's left button and the arrow keys while an area is aimed. Panning and zooming stay Foundry's. */
import type { Point } from "../../../engine/map/geometry.ts";
import { ARROWS } from "./steering.ts";

interface Controls {
  /** The pointer's place on the scene, in pixels. */
  point(pixels: Point): void;
  nudge(arrow: Point): void;
  confirm(shift: boolean): void;
  cancel(): void;
}

/** A right button that travels farther than this many pixels pans the map, and cancels nothing. */
const CLICK_SLACK = 5;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onKey(event: KeyboardEvent, controls: Controls): void {
  const { key, target } = event;
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (isIn("input, select, textarea, [contenteditable=true]")) return;
  const arrow = ARROWS[key];
  if (arrow) controls.nudge(arrow);
  else if (key === "Escape") controls.cancel();
  else if (key === "Enter" && !isIn("a, button:not([type=submit])")) {
    // The key that chose the action may still be down.
    if (!event.repeat) controls.confirm(event.shiftKey);
  } else return;
  swallow(event);
}

/** Listens on the window as events come down, so that no token is selected, dragged or walked meanwhile. */
export function listenToMap(controls: Controls, signal: AbortSignal): void {
  const options = { capture: true, signal };
  let rightPress: PointerEvent | undefined;
  const follow = ({ target, clientX: x, clientY: y }: PointerEvent): boolean => {
    const board: unknown = canvas?.app?.view;
    if (!canvas || !(board instanceof Node && target instanceof Node && board.contains(target))) return false;
    controls.point(canvas.canvasCoordinatesFromClient({ x, y }));
    return true;
  };
  const onPress = (event: PointerEvent): void => {
    if (!follow(event)) return;
    if (event.button === 2) rightPress = event;
    if (event.button !== 0) return;
    swallow(event);
    controls.confirm(event.shiftKey);
  };
  const onRelease = ({ button, clientX, clientY }: PointerEvent): void => {
    if (button !== 2 || !rightPress) return;
    if (Math.hypot(clientX - rightPress.clientX, clientY - rightPress.clientY) < CLICK_SLACK) controls.cancel();
    rightPress = undefined;
  };
  addEventListener("pointermove", follow, options);
  addEventListener("pointerdown", onPress, options);
  addEventListener("pointerup", onRelease, options);
  addEventListener("keydown", (event) => onKey(event, controls), options);
}
