// Each peer gives only the distance, while navdeck also makes a contact with a point and a bearing.
//
// matter-js sits out: it has no distance query, and its region query looks at every body.
// check2d sits out: it has no distance query either, and its index is rbush, which runs here bare.
import RAPIER from '@dimforge/rapier2d-compat';
import Flatbush from 'flatbush';
import { DynamicTree } from 'planck';
import RBush from 'rbush';
import { figure } from './report.js';

await RAPIER.init();

/** A first window for flatbush that suits the scattered scenes, beside those fitted to each scene. */
const FIXED_WINDOW = 32;

/** ax, ay, bx, by for each segment of the shapes. */
export function segmentsOf(shapes) {
  const numbers = [];
  for (const part of shapes.flatMap((shape) => shape.parts ?? shape)) {
    const lines = part.rings?.map((ring) => [...ring, ring[0], ring[1]]) ?? [
      part.points ?? [part.x, part.y, part.x, part.y],
    ];
    for (const line of lines) {
      for (let i = 2; i < line.length; i += 2) {
        numbers.push(line[i - 2], line[i - 1], line[i], line[i + 1]);
      }
    }
  }
  return Float64Array.from(numbers);
}

const boxesOf = (s) =>
  Array.from({ length: s.length / 4 }, (_, id) => ({
    minX: Math.min(s[4 * id], s[4 * id + 2]),
    minY: Math.min(s[4 * id + 1], s[4 * id + 3]),
    maxX: Math.max(s[4 * id], s[4 * id + 2]),
    maxY: Math.max(s[4 * id + 1], s[4 * id + 3]),
    id,
  }));

/** The query in hand. One shared object spares the peers a closure for each query. */
const query = { segments: new Float64Array(), x: 0.5, y: 0.5, squared: Infinity };

function begin(segments, x, y) {
  query.segments = segments;
  query.x = x;
  query.y = y;
  query.squared = Infinity;
}

/** Measures one segment. As a filter it refuses all, so that no list of results is made. */
function consider(id) {
  const s = query.segments;
  const ex = s[4 * id + 2] - s[4 * id];
  const ey = s[4 * id + 3] - s[4 * id + 1];
  const px = query.x - s[4 * id];
  const py = query.y - s[4 * id + 1];
  const along = (px * ex + py * ey) / (ex * ex + ey * ey || 1);
  const t = along < 0 ? 0 : along > 1 ? 1 : along;
  const squared = (px - ex * t) * (px - ex * t) + (py - ey * t) * (py - ey * t);
  if (squared < query.squared) query.squared = squared;
  return false;
}

/** Doubles a window until it holds a segment, and then widens it once to that one's distance. */
const doubling = (segments, start, search) => (x, y) => {
  begin(segments, x, y);
  for (let reach = start; ; reach = Math.min(2 * reach, Math.sqrt(query.squared))) {
    search(x - reach, y - reach, x + reach, y + reach);
    if (Math.sqrt(query.squared) <= reach) return Math.sqrt(query.squared);
  }
};

function flatbush(segments, windows) {
  const boxes = boxesOf(segments);
  return [4, 8, 16].flatMap((nodeSize) => {
    const index = new Flatbush(boxes.length, nodeSize);
    for (const { minX, minY, maxX, maxY } of boxes) index.add(minX, minY, maxX, maxY);
    index.finish();
    const search = (minX, minY, maxX, maxY) => index.search(minX, minY, maxX, maxY, consider);
    const neighborsThenWindow = (x, y) => {
      begin(segments, x, y);
      consider(index.neighbors(x, y, 1)[0]);
      const reach = Math.sqrt(query.squared);
      search(x - reach, y - reach, x + reach, y + reach);
      return Math.sqrt(query.squared);
    };
    return [
      ['neighbors, then a window', neighborsThenWindow],
      ...[...windows, FIXED_WINDOW].map((start) => [
        `a window that doubles from ${figure(start)}`,
        doubling(segments, start, search),
      ]),
    ].map(([method, distance]) => ({
      library: 'flatbush',
      tuning: `${method}, node size ${nodeSize}`,
      distance,
    }));
  });
}

function rbush(segments, windows) {
  return [6, 12].flatMap((nodeSize) => {
    const tree = new RBush(nodeSize).load(boxesOf(segments));
    const search = (minX, minY, maxX, maxY) => {
      for (const { id } of tree.search({ minX, minY, maxX, maxY })) consider(id);
    };
    return windows.map((start) => ({
      library: 'rbush',
      tuning: `doubling window, node size ${nodeSize}`,
      distance: doubling(segments, start, search),
    }));
  });
}

function planck(segments, windows) {
  const tree = new DynamicTree();
  const aabb = (minX, minY, maxX, maxY) => ({
    lowerBound: { x: minX, y: minY },
    upperBound: { x: maxX, y: maxY },
  });
  for (const { minX, minY, maxX, maxY, id } of boxesOf(segments)) {
    tree.createProxy(aabb(minX, minY, maxX, maxY), id);
  }
  const visit = (proxy) => !consider(tree.getUserData(proxy));
  const search = (minX, minY, maxX, maxY) => tree.query(aabb(minX, minY, maxX, maxY), visit);
  return windows.map((start) => ({
    library: 'planck',
    tuning: 'doubling window on its bare tree',
    distance: doubling(segments, start, search),
  }));
}

function rapier(segments) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  // One shape holds all the segments, and asking it directly skips the world's own search.
  const indices = Uint32Array.from({ length: segments.length / 2 }, (_, i) => i);
  const collider = world.createCollider(
    RAPIER.ColliderDesc.polyline(Float32Array.from(segments), indices),
  );
  const distance = (x, y) => {
    const { point } = collider.projectPoint({ x, y }, false);
    return Math.sqrt((point.x - x) ** 2 + (point.y - y) ** 2);
  };
  return { library: 'rapier', tuning: 'projectPoint on one polyline', distance, float32: true };
}

/** Every tuning of every peer. Windows start at a multiple of the `typical` answer. */
export function nearestPeers(segments, typical) {
  const windows = [0.25, 1, 2].map((share) => share * typical);
  return [flatbush, rbush, planck, rapier].flatMap((peer) => peer(segments, windows));
}
