import { Simulation } from 'navdeck/core';
import { seeded } from '../unit/support/seeded.js';

/** `count` lines, 5 to 40 long, in a square of side 40·√count. */
export function scatter(count) {
  const random = seeded(1);
  const side = 40 * Math.sqrt(count);
  const shapes = Array.from({ length: count }, () => {
    const [x, y] = [random(0, side), random(0, side)];
    const [length, angle] = [random(5, 40), random(0, 2 * Math.PI)];
    const points = [x, y, x + length * Math.cos(angle), y + length * Math.sin(angle)];
    return { kind: 'polyline', points };
  });
  return { shapes, bounds: { x: 0, y: 0, width: side, height: side } };
}

/** `count` craft under way in a closed square, with a scattered wall for each, and clear of all. */
export function pen(count) {
  const [radius, speed, spread] = [5, 120, 1.5];
  const random = seeded(6);
  const { shapes: walls, bounds } = scatter(count);
  const side = spread * bounds.width;
  const shapes = [
    { kind: 'polyline', points: [0, 0, side, 0, side, side, 0, side, 0, 0] },
    ...walls.map((wall) => ({ ...wall, points: wall.points.map((value) => spread * value) })),
  ];
  const { sim } = worldOf(shapes);
  const craft = [];
  while (craft.length < count) {
    const [x, y, heading] = [random(0, side), random(0, side), random(0, 360)];
    const isNear = (other) => (other.x - x) ** 2 + (other.y - y) ** 2 < (2 * radius + 1) ** 2;
    if (sim.nearest(x, y).distance < radius + 1 || craft.some(isNear)) continue;
    const angle = (heading * Math.PI) / 180;
    craft.push({ x, y, heading, vx: speed * Math.sin(angle), vy: -speed * Math.cos(angle) });
  }
  return { shapes, craft, side, radius, speed };
}

/** A shore from west to east, with bays at every scale, by midpoint displacement. */
export function coast(segments) {
  const random = seeded(2);
  const side = 40 * Math.sqrt(segments);
  const points = new Array(2 * segments + 2).fill(side / 2);
  points[0] = 0;
  points[2 * segments] = side;
  const wind = (from, to) => {
    if (to - from < 2) return;
    const middle = (from + to) >> 1;
    const [dx, dy] = [points[2 * to] - points[2 * from], points[2 * to + 1] - points[2 * from + 1]];
    const bend = random(-0.45, 0.45);
    points[2 * middle] = points[2 * from] + dx / 2 - dy * bend;
    points[2 * middle + 1] = points[2 * from + 1] + dy / 2 + dx * bend;
    wind(from, middle);
    wind(middle, to);
  };
  wind(0, segments);
  return {
    shapes: [{ kind: 'polyline', points }],
    bounds: { x: 0, y: 0, width: side, height: side },
  };
}

/** Flat x,y numbers spread over the bounds: too many for a cache or branch predictor to learn. */
export function pointsIn({ x, y, width, height }) {
  const random = seeded(3);
  return Float64Array.from({ length: 2 * 65_536 }, (_, i) =>
    i % 2 ? random(y, y + height) : random(x, x + width),
  );
}

/** A world with its index built, which happens at the first query. */
export function worldOf(shapes) {
  const sim = new Simulation({ edges: 'open', walls: 'ghost' });
  const group = sim.addObstacles(shapes);
  sim.nearest(0, 0);
  return { sim, group };
}

const VERTICES_PER_FEATURE = 500;

/** The generated coast as the bytes of a GeoJSON file, one degree across. */
export function chart(vertices) {
  const { shapes, bounds } = coast(vertices - 1);
  const degrees = (i) => +(shapes[0].points[i] / bounds.width).toFixed(7);
  const features = Array.from({ length: vertices / VERTICES_PER_FEATURE }, (_, feature) => {
    const coordinates = Array.from({ length: VERTICES_PER_FEATURE }, (_, k) => {
      const i = 2 * (feature * VERTICES_PER_FEATURE + k);
      return [degrees(i), degrees(i + 1)];
    });
    const geometry = { type: 'LineString', coordinates };
    return { type: 'Feature', properties: { name: `Shore ${feature}` }, geometry };
  });
  return Buffer.from(JSON.stringify({ type: 'FeatureCollection', features }));
}
