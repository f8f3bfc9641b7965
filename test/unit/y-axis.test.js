import { describe, expect, it } from 'vitest';
import { addGame, parseShapes, setWaypoints, Simulation } from '../../src/core.ts';
import { createProjection, readLevel } from '../../src/levels.ts';
import { mirrorIn } from '../../src/features/files/readers/mirror.ts';
import { boxOf, fixture, loadFile } from './levels/level-helpers.js';
import { seeded } from './support/seeded.js';
import { expectAt, record, run, world } from './support/worlds.js';

const UP = { yAxis: 'up' };

it.each([
  ['0,10', 0],
  ['10,0', 90],
  ['0,-10', 180],
  ['-10,10', 315],
])('the point %s bears %d', (point, bearing) => {
  const sim = world(`point ${point}`, UP);
  expect(sim.nearest(0, 0).bearing).toBeCloseTo(bearing, 9);
  expect(sim.cast(0, 0, bearing)?.obstacle.kind).toBe('circle');
});

it('heading north takes the craft and its shots to greater y', () => {
  const sim = world('', UP);
  const game = addGame(sim, { harmless: true });
  game.start();
  sim.setControls({ thrust: 1, fire: true });
  run(sim, 20);
  expect([sim.craft.x, Math.sign(sim.craft.y), Math.sign(game.shots[0].vy)]).toEqual([0, 1, 1]);
});

it('a change of axis keeps the numbers, and turns the bearings', () => {
  const sim = world('point 0,20');
  sim.step();
  sim.configure(UP);
  expect(sim.contacts).toMatchObject([{ y: 20, bearing: 0 }]);
  expect(() => sim.configure({ yAxis: 'north' })).toThrow(/yAxis must be one of down, up/);
});

describe.each(['tank', 'drift'])('with %s handling', (handling) => {
  const PAGE = { x: 0, y: 0, width: 400, height: 300 };
  const { shapes } = parseShapes(
    'circle 120,90 31; line 230,40 340,131; polygon 61,203 150,262 42,281',
  );

  it.each(['slide', 'stop', 'bounce', 'ghost'])(
    'a run is the mirror of its twin, walls %s',
    (walls) => {
      for (let seed = 1; seed <= 6; seed++) {
        const [down, up] = ['down', 'up'].map((yAxis) => {
          const y = (value) => (yAxis === 'up' ? PAGE.height - value : value);
          const edges = seed % 2 ? 'clamp' : 'wrap';
          const sim = new Simulation({ ...PAGE, x: 190, y: y(140), yAxis, handling, walls, edges });
          sim.addObstacles(yAxis === 'up' ? shapes.map((shape) => mirrorIn(PAGE, shape)) : shapes);
          setWaypoints(sim, [{ x: 200, y: y(60), radius: 70 }]);
          return { sim, heard: record(sim, 'collision-start', 'contact-enter', 'waypoint') };
        });
        const random = seeded(seed);
        for (let i = 0; i < 8; i++) {
          const controls = { thrust: random(0.2, 1), turn: random(-1, 1) };
          for (const { sim } of [down, up]) {
            sim.setControls(controls);
            run(sim, 20);
          }
          expectAt(up.sim.craft, down.sim.craft.x, PAGE.height - down.sim.craft.y, 4);
          expect(up.sim.craft.heading).toBeCloseTo(down.sim.craft.heading, 4);
        }
        const news = ({ heard }) => heard.map(([type, { bearing }]) => [type, bearing?.toFixed(2)]);
        expect(news(up)).toEqual(news(down));
      }
    },
  );
});

describe('a file stays upright', () => {
  it.each(['features.svg', 'yard.tmx', 'harbour.geojson'])('%s', async (name) => {
    const down = await readLevel(fixture(name), { loadFile });
    const up = await readLevel(fixture(name), { loadFile, ...UP });
    const { y, height } = down.bounds;
    expectAt(up.bounds, down.bounds.x, y, 3);
    expect(up.shapes).toHaveLength(down.shapes.length);
    down.shapes.forEach((shape, i) => {
      const [left, top, right, bottom] = boxOf(shape);
      const expected = [left, 2 * y + height - bottom, right, 2 * y + height - top];
      boxOf(up.shapes[i]).forEach((side, k) => expect(side).toBeCloseTo(expected[k], 1));
    });
  });

  it('and its projection counts metres to the north', () => {
    const origin = { longitude: 10, latitude: 0 };
    const { toWorld, toLonLat } = createProjection(origin, origin, 'up');
    expectAt(toWorld(10, 1), 0, 110574.3, 0);
    expect(toLonLat(0, 110574.3).latitude).toBeCloseTo(1, 5);
  });
});
