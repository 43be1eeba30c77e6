import type { Data, Loose } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import { handle, send } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, CONFIG, game, strict, ui } from "../core/host.ts";
import { escapeHTML } from "../core/utils.ts";
import { watchWrites } from "../documents/responses.ts";
import { renderSurround } from "../ui/interface.ts";
import { destroyGraphics, interfaceGroup } from "./graphics.ts";
import { closeHud, refreshHud } from "./hud.ts";
import { drawLights, drawScenery } from "./scenery.ts";
import type { Token } from "./token.ts";

const placed = new Map<string, Token>();
const board = document.getElementById("board") as HTMLElement;
const stage = board.firstElementChild as HTMLElement;
export const view = { x: 0, y: 0, scale: 1 };

/** Puts the scene's point `x`, `y` in the middle of the board. */
export function pan(wanted: Data = {}): void {
  Object.assign(view, wanted);
  const [left, top] = [board.clientWidth / 2 - view.x * view.scale, board.clientHeight / 2 - view.y * view.scale];
  stage.style.transform = `translate(${left}px, ${top}px) scale(${view.scale})`;
}

function setTargetsOf(user: Loose, ids: string[]): void {
  const wanted = new Set(ids.map((id) => placed.get(id)).filter(Boolean));
  for (const token of new Set<Loose>([...user.targets, ...wanted])) {
    const targeted = wanted.has(token);
    if (targeted === user.targets.has(token)) continue;
    user.targets[targeted ? "add" : "delete"](token);
    token.targeted[targeted ? "add" : "delete"](user);
    token.refresh();
    Hooks.callAll("targetToken", user, token, targeted);
  }
}

const tokens: Data = strict("canvas.tokens", {
  hover: null,
  get: (id: string) => placed.get(id),
  get placeables(): Token[] {
    return [...placed.values()];
  },
  get controlled(): Token[] {
    return [...placed.values()].filter((token) => token.controlled);
  },
  get ownedTokens(): Token[] {
    return [...placed.values()].filter((token) => token.actor?.isOwner);
  },
  releaseAll(): void {
    closeHud();
    for (const token of tokens.controlled) token.release();
  },
  setTargets(given: Iterable<string>, { mode = "replace" } = {}): void {
    const [chosen, now]: [string[], string[]] = [[...given], game.user.targets.ids];
    const ids =
      mode === "release" ? now.filter((id) => !chosen.includes(id)) : mode === "acquire" ? [...now, ...chosen] : chosen;
    setTargetsOf(game.user, ids);
    send({ kind: "targets", ids });
  },
});

function gridLines({ grid, dimensions }: Loose): string {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const lines = new Set<string>();
  const corners = grid.isSquare ? 4 : 6;
  const radius = grid.size / (grid.isSquare ? Math.SQRT2 : Math.sqrt(3));
  const step = grid.isSquare ? grid.size : grid.size * 0.75;
  for (let y = sceneY + step / 2; !grid.isGridless && y < sceneY + sceneHeight; y += step) {
    for (let x = sceneX + step / 2; x < sceneX + sceneWidth; x += step) {
      const centre = grid.getCenterPoint({ x, y });
      const points = Array.from({ length: corners }, (_, n) => {
        const angle = ((n + (grid.columns ? 0 : 0.5)) * 2 * Math.PI) / corners;
        return `${Math.round(centre.x + radius * Math.cos(angle))} ${Math.round(centre.y + radius * Math.sin(angle))}`;
      });
      lines.add(`M${points.join("L")}z`);
    }
  }
  return `<path d="${[...lines].join("")}" fill="none" stroke="${escapeHTML(grid.color)}" opacity="${grid.alpha}"/>`;
}

const pictureOf = (scene: Loose): string | null => scene.levels?.[0]?.background?.src ?? scene.background.src;

function drawGround(scene: Loose): void {
  const { width, height, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const area = `x="${sceneX}" y="${sceneY}" width="${sceneWidth}" height="${sceneHeight}"`;
  const src = pictureOf(scene);
  stage.querySelector("svg")?.remove();
  stage.insertAdjacentHTML(
    "afterbegin",
    `<svg width="${width}" height="${height}" aria-hidden="true"><rect ${area} fill="${escapeHTML(scene.backgroundColor)}"/>
    ${src ? `<image ${area} href="${escapeHTML(src)}" preserveAspectRatio="none"/>` : ""}${gridLines(scene)}</svg>`,
  );
  drawScenery(stage.firstElementChild as Element);
}

function place(document: Loose): void {
  const token: Token = new CONFIG.Token.objectClass(document);
  placed.set(token.id, token);
  stage.append(token.element);
  token.refresh();
}

function remove(token: Token): void {
  token.release();
  closeHud();
  placed.delete(token.id);
  for (const user of token.targeted) setTargetsOf(user, user.targets.ids);
  token.element.remove();
}

/** Shows the tokens of a drawn map, or the whole of a bare one, leaving room for a window on the left. */
function frame(scene: Loose): void {
  const { x, y, width, height } = scene.dimensions.sceneRect;
  const corners = [
    { x, y },
    { x: x + width, y: y + height },
  ];
  const points: Data[] = pictureOf(scene) && placed.size ? [...placed.values()].map((token) => token.center) : corners;
  const span = (axis: string): [middle: number, length: number] => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low + 2 * scene.grid.size];
  };
  const [[midX, across], [midY, down]] = [span("x"), span("y")];
  const room = Math.min(420, board.clientWidth / 2.5);
  const scale = Math.min(0.8, (board.clientWidth - room) / across, (board.clientHeight - 130) / down);
  pan({ x: midX - room / 2 / scale, y: midY, scale });
}

function draw(scene: Loose): void {
  for (const token of placed.values()) remove(token);
  destroyGraphics();
  stage.replaceChildren();
  Object.assign(canvas, {
    scene: scene ?? null,
    ready: Boolean(scene),
    grid: scene?.grid ?? null,
    dimensions: scene?.dimensions ?? null,
  });
  game.user.viewedScene = scene?.id ?? null;
  if (scene) {
    drawGround(scene);
    scene.tokens.forEach(place);
    frame(scene);
    Hooks.callAll("canvasReady", canvas);
  }
  if (!("combat" in ui)) return;
  renderSurround();
  ui.combat.render();
}

function onWrite({ action, type, entries, pack }: Operation, documents: Loose[], parent: Loose): void {
  if (pack) return;
  if (type === "Scene") {
    const activated = documents.find(
      (scene) => scene.active && entries.some((entry) => entry._id === scene.id && entry.active),
    );
    if (activated) draw(activated);
    else if (!documents.includes(canvas.scene)) return;
    else if (action === "delete") draw(game.scenes.active);
    else if (
      entries.some((entry) =>
        ["grid", "width", "height", "padding", "tokens", "walls"].some((key) => key in entry || `==${key}` in entry),
      )
    )
      draw(canvas.scene);
    else drawScenery(stage.firstElementChild as Element);
  } else if (["Wall", "Region", "AmbientLight"].includes(type) && parent.isView)
    drawScenery(stage.firstElementChild as Element);
  else if (type === "Token" && parent.isView) {
    for (const document of documents) {
      if (action === "create") place(document);
      else if (action === "delete") remove(placed.get(document.id) as Token);
      else document.object.refresh();
    }
    drawLights();
  } else if (["Actor", "Item", "ActiveEffect"].includes(type)) {
    const actors = type === "Actor" ? documents : [parent?.documentName === "Item" ? parent.parent : parent];
    for (const actor of actors) {
      if (actor?.token) actor.token.object?.refresh();
      else for (const token of placed.values()) if (token.document.actorId === actor?.id) token.refresh();
    }
    refreshHud();
  }
}

export function startBoard(): void {
  Object.assign(canvas, {
    tokens,
    interface: interfaceGroup,
    draw,
    pan,
    animatePan: async ({ x, y }: Data) => pan({ x, y }),
  });
  handle("targets", ({ userId, ids }) => userId !== game.userId && setTargetsOf(game.users.get(userId), ids));
  watchWrites(onWrite);
  addEventListener("resize", () => pan());
  draw(game.scenes.active);
}
