import { describe, expect, it } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { PairGrid } from '../../src/geometry/pair-grid.ts';
import { ROW } from '../../src/geometry/rows.ts';
import { Space } from '../../src/geometry/space.ts';
import {
  at,
  crossing,
  gapAlong,
  gapTo,
  gapToShape,
  inPolygon,
  piecesOf,
} from './support/oracle.js';
import { clutter, exerciseRoom, starRing } from './support/rooms.js';
import { seeded } from './support/seeded.js';

const SEEDS = [1, 2, 3, 4, 5, 6];

/** Shapes added, replaced and removed in small groups, so that the index has many layouts. */
function churned(random, edges, make) {
  const sim = new Simulation({ edges, walls: 'ghost' });
  const groups = new Map();
  for (let i = 0; i < 60; i++) {
    const shapes = make(random, random(0, 800), random(0, 450));
    const group = [...groups.keys()][Math.floor(random(0, groups.size * 3))];
    group?.replace(shapes);
    groups.set(group ?? sim.addObstacles(shapes), shapes);
    if (group && random() < 0.3) groups.delete((group.remove(), group));
    if (random() < 0.5) sim.nearest(0, 0);
  }
  return { sim, shapes: [...groups.values()].flat() };
}

describe.each(['open', 'wrap'])('against jsts and brute force, edges %s', (edges) => {
  const offsets = edges === 'wrap' ? [-1, 0, 1] : [0];
  const copies = (x, y) => offsets.flatMap((i) => offsets.map((j) => at(x + i * 800, y + j * 450)));

  it.each(SEEDS)('distance, contact point, range and containment agree (seed %d)', (seed) => {
    const random = seeded(seed);
    const { sim, shapes } = churned(random, edges, clutter);
    for (let i = 0; i < 40; i++) {
      const [x, y] = [random(0, 800), random(0, 450)];
      const gap = (shape, points = copies(x, y)) =>
        Math.min(...points.map((point) => gapToShape(point, shape)));
      const distances = shapes.map((shape) => Math.abs(gap(shape))).sort((a, b) => a - b);
      const contact = sim.nearest(x, y);
      expect(contact.distance).toBeCloseTo(distances[0], 9);
      const angle = (contact.bearing * Math.PI) / 180;
      const reached = at(
        x + Math.sin(angle) * contact.distance,
        y - Math.cos(angle) * contact.distance,
      );
      expect(
        Math.min(...copies(contact.x, contact.y).map((copy) => copy.distance(reached))),
      ).toBeCloseTo(0, 9);
      if (gap(contact.obstacle) > 0)
        expect(gap(contact.obstacle, copies(contact.x, contact.y))).toBeCloseTo(0, 9);

      const rounded = (list) => list.map((distance) => distance.toFixed(6));
      expect(rounded(sim.within(x, y, 90).map(({ distance }) => distance))).toEqual(
        rounded(distances.filter((d) => d <= 90)),
      );

      const holders = shapes.filter(
        (shape) =>
          gap(shape) < 0 || (shape.rings && copies(x, y).some((copy) => inPolygon(copy, shape))),
      );
      expect(holders.length ? holders : [null]).toContain(sim.solidAt(x, y));
    }
  });

  it.each(SEEDS)('rays agree (seed %d)', (seed) => {
    const random = seeded(seed);
    const thin = (random, x, y) => [{ kind: 'polygon', rings: [starRing(random, x, y, 30, 6)] }];
    const { sim, shapes } = churned(random, edges, thin);
    const pieces = shapes.flatMap(piecesOf);
    for (let i = 0; i < 40; i++) {
      const [x, y, heading] = [random(0, 800), random(0, 450), random(0, 360)];
      const [dx, dy] = [
        Math.sin((heading * Math.PI) / 180) * 300,
        -Math.cos((heading * Math.PI) / 180) * 300,
      ];
      const distances = copies(x, y).flatMap((from) =>
        pieces.map(
          (piece) => crossing(from, at(from.x + dx, from.y + dy), piece)?.distance(from) ?? 999,
        ),
      );
      expect(sim.cast(x, y, heading, 300)?.distance ?? 999).toBeCloseTo(Math.min(...distances), 7);
    }
  });

  it.each(SEEDS)('the pair grid agrees while the points move (seed %d)', (seed) => {
    const random = seeded(seed);
    const [loopX, loopY] = edges === 'wrap' ? [800, 450] : [0, 0];
    const space = new Space();
    space.set({ left: 0, top: 0, width: 800, height: 450 }, edges);
    const grid = Object.assign(new PairGrid(), { leastRadius: 16 });
    const across = (a, b, loop) => Math.min(Math.abs(a - b), Math.abs(loop - Math.abs(a - b)));
    for (const count of [0, 1, 2, 30, 200]) {
      const reach = random(1, 150);
      const points = Array.from({ length: count }, () => ({
        x: random(0, 800),
        y: seed > 1 ? random(0, 450) : 7,
        angle: random(0, 2 * Math.PI),
      }));
      grid.covered = 0;
      for (const travel of [0, 3, 3, 3, 3, 3, 3, 3, 3, 40, 1, 1]) {
        const rows = new Float64Array(count * ROW);
        points.forEach(({ x, y }, i) => rows.set([x, y], i * ROW));
        const found = new Set();
        const length = grid.update(rows, count, reach, travel, space);
        for (let k = 0; k < length; k += 2) {
          const [a, b] = grid.pairs.slice(k, k + 2);
          if (a !== b) found.add(`${a} ${b}`);
        }
        const isNear = (a, b) =>
          Math.hypot(across(a.x, b.x, loopX), across(a.y, b.y, loopY)) <= reach;
        // In the grid's own order, which must not depend on when it last searched.
        const expected = points.flatMap((a, i) =>
          points
            .slice(0, i)
            .flatMap((b, j) => (isNear(a, b) ? [`${i} ${j}`] : []))
            .reverse(),
        );
        expect([...found]).toEqual(expected);
        for (const point of points) {
          point.x += travel * Math.cos(point.angle);
          point.y += travel * Math.sin(point.angle);
          space.confine(point);
        }
      }
    }
  });
});

it.each(SEEDS)('a ray stops on round outlines, with nothing before them (seed %d)', (seed) => {
  const random = seeded(seed);
  const { sim, shapes } = churned(random, 'open', clutter);
  let hits = 0;
  for (let i = 0; i < 60; i++) {
    const from = at(random(0, 800), random(0, 450));
    const hit = sim.solidAt(from.x, from.y) ? null : sim.cast(from.x, from.y, random(0, 360));
    if (!hit) continue;
    hits++;
    expect(gapToShape(at(hit.x, hit.y), hit.obstacle)).toBeCloseTo(0, 7);
    const gaps = shapes.flatMap(piecesOf).map((piece) => gapAlong(from, at(hit.x, hit.y), piece));
    expect(Math.min(...gaps)).toBeGreaterThan(-1e-7);
  }
  expect(hits).toBeGreaterThan(5);
});

function expectNearestByBruteForce(sim, shapes, nextPoint) {
  const pieces = shapes.flatMap(piecesOf);
  for (let i = 0; i < 300; i++) {
    const point = nextPoint();
    const distance = Math.min(...pieces.map((piece) => gapTo(point, piece)));
    expect(sim.nearest(point.x, point.y).distance).toBeCloseTo(distance, 9);
  }
}

it.each(SEEDS)('nearest agrees with brute force among many short lines (seed %d)', (seed) => {
  const random = seeded(seed);
  const shapes = Array.from({ length: 600 }, (_, i) => {
    // A third are heaped in one corner, so that some parts are crowded and some sparse.
    const [x, y] = [0, 0].map(() => random(0, i % 3 ? 800 : 60));
    return { kind: 'polyline', points: [x, y, x + random(-20, 20), y + random(-20, 20)] };
  });
  const sim = new Simulation({ edges: 'open', walls: 'ghost' });
  const groups = shapes.map((shape) => sim.addObstacles([shape]));
  sim.nearest(0, 0);
  for (const group of groups.slice(0, 100)) group.remove();
  expectNearestByBruteForce(sim, shapes.slice(100), () => at(random(-50, 850), random(-50, 850)));
});

it.each([
  ['a thin strip', 8000, 2, 5],
  ['a single row', 8000, 0, 0],
  ['lists that are nearly full', 400, 400, 25],
  ['long walls', 400, 400, 400],
])('nearest agrees with brute force in %s', (_, width, height, length) => {
  const random = seeded(1);
  const shapes = Array.from({ length: 400 }, () => {
    const [x, y] = [random(0, width), random(0, height)];
    const end = [x + random(-length, length), y + random(-length, length)];
    return { kind: 'polyline', points: [x, y, ...end] };
  });
  const sim = new Simulation({ edges: 'open', walls: 'ghost' });
  sim.addObstacles(shapes);
  expectNearestByBruteForce(sim, shapes, () => at(random(-5, width + 5), random(0, height)));
});

it.each(SEEDS)('random moves in cluttered rooms show no fault (seed %d)', (seed) => {
  const random = seeded(seed);
  for (let room = 0; room < 5; room++)
    expect(() => exerciseRoom(Simulation, random, 300)).not.toThrow();
});
