// A peer has a `library` and a `tuning` to name it. `prepare()` builds its mesh and gives
// `route(from, to)`, whose answer `pointsOf` turns into { x, y } points when the clock has stopped.
import { DEFAULT_QUERY_FILTER, findPath } from 'navcat';
import * as navcat from 'navcat/blocks';
import { init, NavMeshQuery } from 'recast-navigation';
import * as recast from 'recast-navigation/generators';

await init();

/** `cells` is the number of cells to the craft's radius, and `tile` the number to a tile's side. */
const TUNINGS = [{ cells: 2 }, { cells: 2, tile: 128 }, { cells: 3, tile: 128 }];
/** A map that is thousands of radii wide overflows both libraries with finer cells, or in one piece. */
const MAP_TUNINGS = [
  { cells: 1, tile: 128 },
  { cells: 1, tile: 512 },
];
/** Heights are in cells. The walls are too high to climb, and nothing else has a height. */
const [CLIMB, HEADROOM, WALL_HEIGHT] = [1, 3, 8];
/** The most that Detour allows, and room for the longest way through the maze. */
const [SEARCH_NODES, PATH_LENGTH] = [65_535, 4096];
/** navcat has no defaults of its own. */
const RECAST_DEFAULTS = {
  walkableSlopeAngleDegrees: 60,
  minRegionArea: 8 ** 2,
  mergeRegionArea: 20 ** 2,
  maxSimplificationError: 1.3,
  maxVerticesPerPoly: 6,
};

/** A map's own open triangles, each turned to face up. */
function meshOf(floor) {
  const corners = floor.flatMap(([ax, ay, bx, by, cx, cy]) => {
    const facesUp = (bx - ax) * (cy - ay) < (by - ay) * (cx - ax);
    return facesUp ? [ax, 0, ay, bx, 0, by, cx, 0, cy] : [ax, 0, ay, cx, 0, cy, bx, 0, by];
  });
  const indices = Uint32Array.from({ length: corners.length / 3 }, (_, i) => i);
  return { positions: Float32Array.from(corners), indices };
}

/** A floor with an upright wall on each segment. It reaches a radius past the bounds. */
function trianglesOf({ segments: s, bounds, radius, floor }, wallHeight) {
  if (floor) return meshOf(floor);
  const [left, right] = [bounds.x - radius, bounds.x + bounds.width + radius];
  const [top, bottom] = [bounds.y - radius, bounds.y + bounds.height + radius];
  const quads = [[left, 0, top, left, 0, bottom, right, 0, bottom, right, 0, top]];
  for (let i = 0; i < s.length; i += 4) {
    const [ax, ay, bx, by] = s.subarray(i, i + 4);
    quads.push([ax, 0, ay, bx, 0, by, bx, wallHeight, by, ax, wallHeight, ay]);
  }
  const indices = quads.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner));
  return { positions: Float32Array.from(quads.flat()), indices: Uint32Array.from(indices) };
}

function recastPeer(scene, { cells, tile }) {
  const { radius } = scene;
  const cell = radius / cells;
  const { positions, indices } = trianglesOf(scene, WALL_HEIGHT * cell);
  const generate = tile ? recast.generateTiledNavMesh : recast.generateSoloNavMesh;
  const options = {
    halfExtents: { x: radius, y: radius, z: radius },
    maxPathPolys: PATH_LENGTH,
    maxStraightPathPoints: PATH_LENGTH,
  };
  const prepare = () => {
    const { navMesh, error } = generate(positions, indices, {
      cs: cell,
      ch: cell,
      tileSize: tile ?? 0,
      walkableRadius: cells,
      walkableClimb: CLIMB,
      walkableHeight: HEADROOM,
      maxEdgeLen: 0,
    });
    if (!navMesh) throw new Error(`Recast built no mesh: ${error}`);
    const query = new NavMeshQuery(navMesh, { maxNodes: SEARCH_NODES });
    const onFloor = ({ x, y }) => ({ x, y: 0, z: y });
    return (from, to) => query.computePath(onFloor(from), onFloor(to), options);
  };
  const pointsOf = ({ path }) => path.map(({ x, z }) => ({ x, y: z }));
  return { library: 'recast-navigation', prepare, pointsOf };
}

function navcatPeer(scene, { cells, tile }) {
  const { radius } = scene;
  const cell = radius / cells;
  const triangles = trianglesOf(scene, WALL_HEIGHT * cell);
  const generate = tile ? navcat.generateTiledNavMesh : navcat.generateSoloNavMesh;
  const reach = [radius, radius, radius];
  const prepare = () => {
    const { navMesh } = generate(triangles, {
      cellSize: cell,
      cellHeight: cell,
      ...(tile && { tileSizeVoxels: tile, tileSizeWorld: tile * cell }),
      borderSize: tile ? cells + 3 : 0,
      walkableRadiusVoxels: cells,
      walkableRadiusWorld: radius,
      walkableClimbVoxels: CLIMB,
      walkableClimbWorld: CLIMB * cell,
      walkableHeightVoxels: HEADROOM,
      walkableHeightWorld: HEADROOM * cell,
      maxEdgeLength: 0,
      detailSampleDistance: 6 * cell,
      detailSampleMaxError: cell,
      ...RECAST_DEFAULTS,
    });
    return (from, to) =>
      findPath(navMesh, [from.x, 0, from.y], [to.x, 0, to.y], reach, DEFAULT_QUERY_FILTER);
  };
  const pointsOf = ({ path }) => path.map(({ position: [x, , y] }) => ({ x, y }));
  return { library: 'navcat', prepare, pointsOf };
}

/** For a scene that also has its walls as flat `segments`. */
export const routePeers = (scene) =>
  [recastPeer, navcatPeer].flatMap((peer) =>
    (scene.floor ? MAP_TUNINGS : TUNINGS).map(({ cells, tile }) => ({
      ...peer(scene, { cells, tile }),
      tuning: `cell r/${cells}, ${tile ? 'tiled' : 'solo'}`,
    })),
  );
