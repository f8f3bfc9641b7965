// A scene has `shapes`, the `bounds` that hold the craft's centre, and the craft's `radius`.
import { readFileSync } from 'node:fs';
import { readLevel } from 'navdeck/levels';
import { seeded } from '../unit/support/seeded.js';
import { mazeWalls } from '../unit/support/mazes.js';
import { coast } from './scenes.js';

const RADIUS = 5;
/** A chart's longer side, in radii of the craft. */
const CHART_RADII = 500;

const line = (...points) => ({ kind: 'polyline', points });
const square = (side) => ({ x: 0, y: 0, width: side, height: side });

/** What `make(column, row)` gives for each cell of a square grid. */
const inGrid = (across, make) =>
  Array.from({ length: across ** 2 }, (_, i) => make(i % across, Math.floor(i / across))).flat();

/** A grid of rooms, each with two crates, and with a door in most of its walls. */
export function rooms(segments) {
  const [size, door, segmentsEach] = [100, 24, 11.6];
  const random = seeded(7);
  const across = Math.round(Math.sqrt(segments / segmentsEach));
  const wall = (x, y, dx, dy) => {
    const piece = (from, to) => line(x + from * dx, y + from * dy, x + to * dx, y + to * dy);
    const jamb = random(5, size - door - 5);
    return random() < 0.2 ? [piece(0, size)] : [piece(0, jamb), piece(jamb + door, size)];
  };
  const crate = (x, y) => {
    const [left, top] = [x + random(20, 60), y + random(20, 60)];
    const [right, bottom] = [left + random(8, 20), top + random(8, 20)];
    return { kind: 'polygon', rings: [[left, top, right, top, right, bottom, left, bottom]] };
  };
  const shapes = inGrid(across, (column, row) => {
    const [x, y] = [column * size, row * size];
    return [...wall(x, y, 1, 0), ...wall(x, y, 0, 1), crate(x, y), crate(x, y)];
  });
  return { shapes, bounds: square(across * size), radius: RADIUS };
}

/** One way between any two cells, and a separate segment for each side of a cell. */
export function maze(segments) {
  const size = 25;
  const across = Math.round(Math.sqrt(segments)) - 1;
  const walls = mazeWalls(across, seeded(8));
  const shapes = walls.map((ends) => line(...ends.map((value) => value * size)));
  return { shapes, bounds: square(across * size), radius: RADIUS };
}

/** A winding shore with half of the segments, and ragged islands with the rest. */
export function islands(segments) {
  const corners = 50;
  const random = seeded(9);
  const { shapes: shore, bounds } = coast(Math.round(segments / 2));
  const island = () => {
    const [x, y, size] = [random(0, bounds.width), random(0, bounds.height), random(30, 90)];
    const waves = [2, 3, 5, 8, 13].map((count) => ({ count, phase: random(0, 2 * Math.PI) }));
    const ring = Array.from({ length: corners }, (_, i) => {
      const angle = (2 * Math.PI * i) / corners;
      const heights = waves.map(({ count, phase }) => Math.sin(count * angle + phase) / count);
      const reach = size * (1 + heights.reduce((sum, height) => sum + height) / 2);
      return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    });
    return { kind: 'polygon', rings: [ring.flat()] };
  };
  const shapes = [...shore, ...Array.from({ length: segments / 2 / corners }, island)];
  return { shapes, bounds, radius: RADIUS };
}

export async function chartIn(file) {
  const { shapes, bounds } = await readLevel(readFileSync(file));
  return { shapes, bounds, radius: Math.max(bounds.width, bounds.height) / CHART_RADII };
}

/** A game's map as JSON: `walls` are ax, ay, bx, by each, `triangles` are its open floor, and `trips` are a start and a goal each. */
export function mapIn(file) {
  const { walls, triangles, trips } = JSON.parse(readFileSync(file, 'utf8'));
  const random = seeded(11);
  const mostOn = (axis) =>
    walls.reduce((most, wall) => Math.max(most, wall[axis], wall[axis + 2]), 0);
  return {
    shapes: walls.map((wall) => line(...wall)),
    bounds: { x: 0, y: 0, width: mostOn(0), height: mostOn(1) },
    radius: 0.25,
    floor: triangles,
    // They are listed from short to long, and each round needs some of all.
    trips: trips
      .map((trip) => [random(), trip])
      .sort(([a], [b]) => a - b)
      .map(([, [x, y, toX, toY]]) => [
        { x, y },
        { x: toX, y: toY },
      ]),
  };
}
