// Seeded worlds for routes. A scene has `shapes`, and the `settings` of its simulation.
import { mazeWalls } from './mazes.js';

const SIDE = 120;

const times = (count, make) => Array.from({ length: Math.floor(count) }, make);
const pick = (random, choices) => choices[Math.floor(random(0, choices.length))];
const line = (points, thickness = 0) => ({ kind: 'polyline', points, thickness });
const polygon = (rings, options) => ({ kind: 'polygon', rings, ...options });
const box = (x, y, width, height) => [x, y, x + width, y, x + width, y + height, x, y + height];
const anywhere = (random) => [random(0, SIDE), random(0, SIDE)];

/** A ring whose corners lie between `size` and half of that from a centre. */
function star(random, [x, y], size, corners) {
  return times(corners, (_, i) => {
    const [angle, reach] = [(2 * Math.PI * (i + random(0, 0.6))) / corners, random(size / 2, size)];
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  }).flat();
}

function zigzag(random, thickness) {
  let [x, y] = anywhere(random);
  const onward = () => [(x += random(-50, 50)), (y += random(-50, 50))];
  return line([x, y, ...times(random(1, 4), onward).flat()], thickness);
}

function disc(random, radius) {
  const [x, y] = anywhere(random);
  return { kind: 'circle', x, y, radius };
}

const thinWall = (random) => zigzag(random, 0);
const thickWall = (random) => zigzag(random, random(1, 12));
const point = (random) => disc(random, 0);
const circle = (random) => disc(random, random(1, 20));
const rock = (random) => polygon([star(random, anywhere(random), random(10, 35), 5)]);
const pen = (random) => ({ ...rock(random), as: 'outline', thickness: pick(random, [0, 3]) });

function atoll(random) {
  const centre = anywhere(random);
  return polygon([star(random, centre, 60, 6), star(random, centre, 24, 5)]);
}

const several = (count, makers) => (random) => times(count, () => pick(random, makers)(random));

function freeRoom(random) {
  const room = polygon([star(random, [SIDE / 2, SIDE / 2], SIDE / 2, 11)], { as: 'free' });
  return [room, ...several(4, [point, circle, thinWall])(random)];
}

/** Whole numbers, so that walls share corners, lie along one another and leave exact gaps. */
function lattice(random, count) {
  const step = (from, to) => 10 * Math.floor(random(from, to + 1));
  return times(count, () => {
    const [x, y, length] = [step(0, 11), step(0, 11), step(1, 4)];
    const [dx, dy] = pick(random, [
      [length, 0],
      [0, length],
      [length, length],
      [length, -length],
    ]);
    return pick(random, [
      line([x, y, x + dx, y + dy]),
      line([x, y, x + dx, y + dy, x + 2 * dx, y + 2 * dy]),
      line([x, y, x + dx, y + dy], 4),
      polygon([box(x, y, length, step(1, 2))]),
      { kind: 'circle', x, y, radius: pick(random, [0, 2, 5]) },
    ]);
  });
}

/** A few walls are left out, which makes loops. */
function maze(random, across) {
  return mazeWalls(across, random)
    .filter(() => random() > 0.1)
    .map((ends) => line(ends.map((value) => (value * SIDE) / across)));
}

/** Each gives the shapes for a world, and fewer if `share` is below 1. */
export const LAYOUTS = {
  'thin walls': (random, share) => several(8 * share, [thinWall])(random),
  'thick walls': (random, share) => several(6 * share, [thickWall, thinWall])(random),
  'points and circles': (random, share) => several(16 * share, [point, circle])(random),
  'solids, holes and outlines': (random, share) => several(5 * share, [rock, atoll, pen])(random),
  'a free room': freeRoom,
  'a lattice': (random, share) => lattice(random, 16 * share),
  'a maze': (random, share) => maze(random, share < 1 ? 4 : 6),
};

function moved(shape, left, top) {
  const move = (flat) => flat.map((value, i) => value + (i % 2 ? top : left));
  if (shape.kind === 'circle') return { ...shape, x: shape.x + left, y: shape.y + top };
  if (shape.kind === 'polygon') return { ...shape, rings: shape.rings.map(move) };
  return { ...shape, points: move(shape.points) };
}

/** Some have y upwards, and some lie a million from the origin. */
export function sceneOf(layout, edges, random) {
  const [left, top] = pick(random, [
    [0, 0],
    [-60, -60],
    [1e6, -1e6],
  ]);
  const radius = pick(random, [2, 4, 5, random(0.5, 7)]);
  const yAxis = pick(random, ['down', 'up']);
  // The oracle lays a wrapped world out nine times.
  const shapes = LAYOUTS[layout](random, edges === 'wrap' ? 0.5 : 1);
  return {
    shapes: shapes.map((shape) => moved(shape, left, top)),
    settings: { left, top, width: SIDE, height: SIDE, edges, yAxis, radius },
  };
}

/** Half of them have whole coordinates, which line up with the walls of a lattice. */
export function placeIn({ settings: { left, top } }, random) {
  const snap = pick(random, [(value) => value, (value) => 5 * Math.floor(value / 5)]);
  const [x, y] = anywhere(random).map(snap);
  return { x: left + x, y: top + y };
}
