/** Draws walls by kind, doors, regions and darkness. Nothing is hidden from a player's sight, and walls cast no shadow. */
import type { Data, Loose } from "../../common/objects.ts";
import { canvas, game } from "../core/host.ts";
import { escapeHTML, parseElement } from "../core/utils.ts";

const [CLOSED, OPEN, LOCKED] = [0, 1, 2];
const SECRET = 2;
/** How much of the map full darkness hides. */
const BLACKEST = 0.7;

const layer = parseElement(`<div class="scenery"></div>`);
const shade = parseElement(`<div class="scenery"></div>`);

const svg = ({ dimensions: { width, height } }: Loose, inner: string): string =>
  `<svg width="${width}" height="${height}" aria-hidden="true">${inner}</svg>`;

const showsDoor = ({ door }: Loose): boolean => door > 0 && (door !== SECRET || game.user.isGM);

function kindOf(wall: Loose): string {
  if (showsDoor(wall)) return wall.isOpen ? "door open" : "door";
  if (!wall.sight) return "invisible";
  if (!wall.move) return "ethereal";
  return wall.sight === 10 ? "terrain" : wall.sight > 20 ? "window" : "";
}

function doorControl({ id, c: [x, y, toX, toY], ds }: Loose): string {
  const icon = ds === OPEN ? "door-open" : ds === LOCKED && game.user.isGM ? "lock" : "door-closed";
  return `<button type="button" class="door-control fa-solid fa-${icon}" data-door-id="${id}" aria-pressed="${ds === OPEN}"
    aria-label="${game.i18n.localize("WALL.door")}" style="left: ${(x + toX) / 2}px; top: ${(y + toY) / 2}px"></button>`;
}

/** Foundry's visibility: 0 on the regions' layer only, which here is whenever a GM looks; 1 to a GM; 2 to everyone. */
function regionShape({ id, name, color, polygons, visibility }: Loose): string {
  if (visibility !== 2 && !game.user.isGM) return "";
  const outline = polygons.map(({ points }: Data) => `M${points.join(" ")}z`).join("");
  return `<path class="region" data-region-id="${id}" d="${outline}" color="${escapeHTML(color)}"><title>${escapeHTML(name)}</title></path>`;
}

export function drawLights(): void {
  const { scene } = canvas;
  const level = scene.environment.darknessLevel;
  const sources: Data[] = [
    ...scene.lights.map(({ id, x, y, hidden, config }: Loose) => ({ ...config, id, x, y, hidden })),
    ...scene.tokens.map((token: Loose) => ({
      ...token.light,
      ...token.getCenterPoint(),
      id: token.id,
      hidden: token.hidden,
    })),
  ].filter(
    ({ hidden, bright, dim, darkness }) => !hidden && (bright || dim) && level >= darkness.min && level <= darkness.max,
  );
  const disc = ({ x, y }: Data, units: number, attributes: string): string =>
    `<circle cx="${x}" cy="${y}" r="${units * scene.dimensions.distancePixels}" ${attributes}/>`;
  const lit = sources.filter(({ negative }) => !negative);
  const holes = [
    ...lit.map((light) => disc(light, light.dim, `fill="#777"`)),
    ...lit.map((light) => disc(light, light.bright, `fill="#000"`)),
  ];
  const tints = sources.map((light) => {
    const paint = light.negative
      ? `fill="#000" opacity="${BLACKEST}"`
      : `fill="${escapeHTML(light.color ?? "none")}" opacity="0.08"`;
    return disc(light, Math.max(light.bright, light.dim), `data-light-of="${light.id}" ${paint}`);
  });
  const whole = `width="100%" height="100%"`;
  const night = `<mask id="unlit"><rect ${whole} fill="#fff"/>${holes.join("")}</mask>
    <rect class="darkness" ${whole} fill="#04050f" opacity="${level * BLACKEST}" mask="url(#unlit)"/>`;
  const html = level > 0 || tints.length > 0 ? svg(scene, night + tints.join("")) : "";
  if (html !== shade.dataset.drawn) shade.innerHTML = shade.dataset.drawn = html;
}

/** Over the ground and under the tokens. */
export function drawScenery(ground: Element): void {
  const { scene } = canvas;
  const walls = scene.walls.map(
    (wall: Loose) => `<path class="wall ${kindOf(wall)}" data-wall-id="${wall.id}" d="M${wall.c.join(" ")}"/>`,
  );
  layer.innerHTML =
    svg(scene, [...scene.regions.map(regionShape), ...walls].join("")) +
    scene.walls.filter(showsDoor).map(doorControl).join("");
  ground.after(shade, layer);
  drawLights();
}

layer.addEventListener("pointerdown", (event: Loose) => event.target.dataset.doorId && event.stopPropagation());

layer.addEventListener("click", ({ target }: Loose) => {
  const door = canvas.scene.walls.get(target.dataset.doorId);
  if (door && door.ds !== LOCKED) void door.update({ ds: door.isOpen ? CLOSED : OPEN });
});

/** A GM's double click opens the window of a wall or a region. */
layer.addEventListener("dblclick", ({ target: { dataset } }: Loose) => {
  const { walls, regions } = canvas.scene;
  if (game.user.isGM) (walls.get(dataset.wallId) ?? regions.get(dataset.regionId))?.sheet.render({ force: true });
});
