import { expect, it } from 'vitest';
import { scanEchoes } from '../../src/features/radar/echoes.ts';
import { towards } from '../../src/geometry/points.ts';
import { clutter } from './support/rooms.js';
import { seeded } from './support/seeded.js';
import { world } from './support/worlds.js';

const spansOf = (text, options) =>
  scanEchoes(world(text, { radarRange: 100, ...options })).map((stretch) =>
    [stretch[0], stretch.at(-1)].map(({ bearing }) => Math.round(bearing)),
  );

it('a wall round three sides is one stretch from end to end, with y either way', () => {
  expect(spansOf('polyline -40,-40 -40,40 40,40 40,-40')).toEqual([[45, 315]]);
  expect(spansOf('polyline -40,40 -40,-40 40,-40 40,40', { yAxis: 'up' })).toEqual([[45, 315]]);
});

it('a near wall cuts its shadow out of a far one, and one wholly behind it is not seen', () => {
  expect(spansOf('line 30,-10 30,10; line 60,-60 60,60; line 45,-5 45,5')).toEqual([
    [45, 72],
    [72, 108],
    [108, 135],
  ]);
});

it('a wall ends at the range, and a thin post between two rays is found', () => {
  expect(spansOf('line 50,-900 50,900')).toEqual([[30, 150]]);
  const { x, y } = towards({ x: 0, y: 0 }, 200.2, 90);
  expect(spansOf(`circle ${x},${y} 0.05`)).toEqual([[200, 200]]);
});

it('what is painted between two echoes is within 4% of the range from a wall', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const sim = world('', { radarRange: 100, walls: 'ghost' });
    sim.addObstacles(clutter(seeded(seed), 40, 40));
    if (sim.solidAt(0, 0)) continue;
    for (const stretch of scanEchoes(sim)) {
      const points = stretch.map(({ bearing, distance }) => towards(sim.craft, bearing, distance));
      points.slice(1).forEach(({ x, y }, i) => {
        const middle = sim.nearest((x + points[i].x) / 2, (y + points[i].y) / 2);
        expect(middle.distance).toBeLessThanOrEqual(4);
      });
    }
  }
});
