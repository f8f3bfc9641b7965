// Shortest routes by brute force. The end of every wall gets a fine polygon round it, and Dijkstra's
// method runs on the visibility graph of their corners. A wrapped world is laid out as tiles.
import { at, gapAlong, inPolygon, piecesOf } from './oracle.js';

/** A polygon's corners stand this share of the craft's radius outside the circle that it holds. */
export const COARSENESS = 0.001;
const ROUNDING = 1e-7;

const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const gapBeside = (from, to, wall) => gapAlong(at(from.x, from.y), at(to.x, to.y), wall);
const shifted = (point, by) => at(point.x + by.x, point.y + by.y);

/** The shifts to the world's tiles, up to `reach` of them each way. */
function tilesOf({ edges, width, height }, reach) {
  if (edges !== 'wrap') return [at(0, 0)];
  const steps = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
  return steps.flatMap((column) => steps.map((row) => at(column * width, row * height)));
}

const wallsOf = ({ shapes, settings }, reach) =>
  tilesOf(settings, reach).flatMap((tile) =>
    shapes
      .flatMap(piecesOf)
      .map(({ a, b, radius }) => ({ a: shifted(a, tile), b: shifted(b, tile), radius })),
  );

export const isWithinEdges = ({ edges, left, top, width, height }, { x, y }) =>
  edges !== 'clamp' || (x >= left && x <= left + width && y >= top && y <= top + height);

/** Whether a polygon blocks the point. */
export function isInSolid({ shapes, settings }, point) {
  const holds = (shape) =>
    tilesOf(settings, 1).some((tile) => inPolygon(shifted(point, tile), shape));
  const polygonsAs = (as) =>
    shapes.filter((shape) => shape.kind === 'polygon' && (shape.as ?? 'solid') === as);
  const rooms = polygonsAs('free');
  return polygonsAs('solid').some(holds) || (rooms.length > 0 && !rooms.some(holds));
}

const isFarFrom = ({ a, b }, from, to, reach) =>
  Math.min(a.x, b.x) - reach > Math.max(from.x, to.x) ||
  Math.max(a.x, b.x) + reach < Math.min(from.x, to.x) ||
  Math.min(a.y, b.y) - reach > Math.max(from.y, to.y) ||
  Math.max(a.y, b.y) + reach < Math.min(from.y, to.y);

/** The least distance from any wall to a line through the points. */
export function clearanceAlong(scene, points) {
  let least = Infinity;
  for (const wall of wallsOf(scene, 3))
    points.forEach((to, i) => {
      const from = points[i - 1] ?? to;
      if (!isFarFrom(wall, from, to, least + wall.radius))
        least = Math.min(least, gapBeside(from, to, wall));
    });
  return least;
}

/** The radius of the craft that just fits between each two walls, or a wall and a clamped edge. */
export function gapRadiiOf(scene) {
  const { edges, left, top, width, height } = scene.settings;
  const [walls, tiledWalls] = [wallsOf(scene, 0), wallsOf(scene, 1)];
  const toEdges = ({ x, y }) =>
    edges === 'clamp' ? [x - left, left + width - x, y - top, top + height - y] : [];
  return walls.flatMap(({ a, b, radius }) => [
    ...tiledWalls.map((other) => (gapAlong(a, b, other) - radius) / 2),
    ...[a, b].flatMap(toEdges).map((gap) => gap - radius),
  ]);
}

/** The corners of a polygon round a circle, each with its outward direction. */
function cornersAround(centre, radius, excess) {
  const count = Math.ceil(Math.PI / Math.acos(radius / (radius + excess)));
  const reach = radius / Math.cos(Math.PI / count);
  const slant = Math.sin(Math.PI / count) + ROUNDING;
  return Array.from({ length: count }, (_, i) => {
    const [nx, ny] = [Math.cos((2 * Math.PI * i) / count), Math.sin((2 * Math.PI * i) / count)];
    return { x: centre.x + reach * nx, y: centre.y + reach * ny, nx, ny, slant };
  });
}

/** A trip's end, which lines may leave in any direction. */
const endAt = ({ x, y }) => ({ x, y, nx: 0, ny: 0, slant: 1 });

/** A taut line touches a polygon at a corner only if it does not point into it either way. */
const grazes = ({ nx, ny, slant }, dx, dy) =>
  (nx * dx + ny * dy) ** 2 <= slant * slant * (dx * dx + dy * dy);

/**
 * Gives `shortest(from, to)` for two free points, which is Infinity if there is no way. It lies
 * between the true lengths for this radius and for one that is larger by `COARSENESS`.
 */
export function bruteForce(scene, radius) {
  const { settings } = scene;
  const walls = wallsOf(scene, 2);
  const isClear = (from, to) =>
    walls.every(
      (wall) =>
        isFarFrom(wall, from, to, radius + wall.radius) ||
        gapBeside(from, to, wall) >= radius - ROUNDING,
    );
  const wallEnds = new Map(
    wallsOf(scene, 1).flatMap(({ a, b, radius: half }) =>
      [a, b].map((end) => [`${end.x} ${end.y} ${half}`, { end, half }]),
    ),
  );
  const corners = [...wallEnds.values()]
    .flatMap(({ end, half }) => cornersAround(end, half + radius, COARSENESS * radius))
    .filter((corner) => isWithinEdges(settings, corner) && isClear(corner, corner));

  return (from, to) => {
    const goals = tilesOf(settings, 1).map((tile) => endAt(shifted(to, tile)));
    const open = [endAt(from), ...goals, ...corners].map((node, i) => ({
      node,
      cost: i ? Infinity : 0,
    }));
    for (;;) {
      const next = open.reduce((least, entry) => (entry.cost < least.cost ? entry : least));
      const { node, cost } = next;
      if (cost === Infinity || goals.includes(node)) return cost;
      open.splice(open.indexOf(next), 1);
      for (const entry of open) {
        const dx = entry.node.x - node.x;
        const dy = entry.node.y - node.y;
        if (!grazes(node, dx, dy) || !grazes(entry.node, dx, dy)) continue;
        const through = cost + distance(node, entry.node);
        if (through < entry.cost && isClear(node, entry.node)) entry.cost = through;
      }
    }
  };
}
