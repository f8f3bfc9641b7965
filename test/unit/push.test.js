import { describe, expect, it } from 'vitest';
import { parseShapes, Simulation } from '../../src/core.ts';
import { exerciseChanges } from './support/changing-rooms.js';
import { seeded } from './support/seeded.js';
import { expectAt, fieldOf, run, world } from './support/worlds.js';
import { SWEEP } from './support/sweep.js';

const ROOM = 'polyline 100,100 300,100 300,300 100,300 100,100';
const CLOSET = 'polyline 0,0 60,0 60,20 0,20 0,0';
const shapesOf = (text) => parseShapes(text).shapes;
const isIn = ({ x, y }, left, top, right, bottom) => x > left && x < right && y > top && y < bottom;

function expectClear(sim) {
  const { x, y } = sim.craft;
  expect(sim.solidAt(x, y)).toBeNull();
  expect(sim.nearest(x, y).distance).toBeGreaterThan(sim.settings.radius - 1e-6);
}

describe.each(['being built', 'running'])('in a world that is %s', (phase) => {
  const begin = (text, options) => {
    const sim = world(text, options);
    if (phase === 'running') sim.step();
    return sim;
  };

  it('a crate on the craft puts it beside the crate, inside the room', () => {
    const sim = begin(ROOM, { x: 295, y: 200 });
    sim.addObstacles(shapesOf('rect 261,170 30,60'));
    expect(sim.craft.x).toBeCloseTo(295, 6);
    expect(Math.abs(sim.craft.y - 200)).toBeCloseTo(33, 1);
  });

  it.each([
    ['lines', ROOM],
    ['blocks', 'rect 98,98 204,2; rect 98,300 204,2; rect 98,98 2,204; rect 300,98 2,204'],
    ['a frame', 'path M98 98H302V302H98ZM100 100H300V300H100Z'],
    ['posts', Array.from({ length: 80 }, (_, i) => `point 300,${i * 5}`).join(';')],
  ])('no crate pushes it through a wall of %s', (_, walls) => {
    const random = seeded(1);
    for (let i = 0; i < 60; i++) {
      const sim = begin(walls, { x: 295, y: 200 });
      const [x, y] = [random(240, 299), random(150, 204)];
      const [width, height] = [random(291 - x, 80), random(200 - y, 90)].map((n) => Math.max(n, 1));
      const crate = i % 3 ? `rect ${x},${y} ${width},${height}` : `circle ${x},200 ${299 - x}`;
      sim.addObstacles(shapesOf(crate));
      expect(isIn(sim.craft, 100, 100, 300, 300), crate).toBe(true);
      expectClear(sim);
    }
  });

  it('a craft that outgrows its closet stays and collides, until it shrinks', () => {
    const sim = begin(CLOSET, { x: 30, y: 10 });
    sim.configure({ radius: 10.5 });
    expect(sim.craft).toMatchObject({ x: 30, y: 10, colliding: true });
    sim.setPose({ heading: 45 });
    sim.setControls({ thrust: 1, turn: 0.2 });
    run(sim, 200);
    expect(isIn(sim.craft, 0, 0, 60, 20)).toBe(true);
    sim.configure({ radius: 5 });
    expectClear(sim);
  });

  it.each([0, 33])('one that outgrows a corridor at %d° leaves by its end', (degrees) => {
    const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
    const at = (x, y) => `${x * cos - y * sin},${x * sin + y * cos}`;
    const corridor = `polyline ${at(40, -10)} ${at(-500, -10)} ${at(-500, 10)} ${at(40, 10)}`;
    const sim = begin(corridor);
    sim.configure({ radius: 10.5 });
    const along = 40 + Math.sqrt(10.5 ** 2 - 100);
    expectAt(sim.craft, along * cos, along * sin, 3);
  });

  it('a crate that fills a bent passage pushes it round the bends', () => {
    const passage = 'polyline 100,0 0,0 0,100 100,100 100,80 20,80 20,20 80,20 80,60 200,60';
    const sim = begin(`${passage}; polyline 100,0 100,45 200,45`, { x: 90, y: 90 });
    sim.addObstacles(shapesOf('rect -5,-5 110,110'));
    expectAt(sim.craft, 110, 55, 3);
    expectClear(sim);
  });

  it('a covered start is left without crossing a wall, or not at all', () => {
    const sim = begin(ROOM, { x: 295, y: 200 });
    sim.setPose({ x: 150 });
    const crate = sim.addObstacles(shapesOf('rect 261,170 38,60'));
    sim.restart();
    expect(isIn(sim.craft, 100, 100, 300, 300)).toBe(true);
    expectClear(sim);
    crate.replace(shapesOf('rect 101,101 198,198'));
    sim.restart();
    expect(sim.craft).toMatchObject({ x: 295, y: 200, colliding: true });
    crate.remove();
    expectClear(sim);
  });
});

it('a moving wall shoves the craft along, and leaves it where it was shoved', () => {
  const sim = world(ROOM, { x: 200, y: 200 });
  const wallAt = (x) => shapesOf(`line ${x},150 ${x},250`);
  const wall = sim.addObstacles(wallAt(190));
  for (let x = 191; x <= 250; x++) wall.replace(wallAt(x));
  wall.remove();
  expectAt(sim.craft, 255, 200);
});

it('a pose in a crate by a wall goes to the side that it was on', () => {
  const sim = world(`${ROOM}; rect 261,170 38,60`, { x: 150, y: 150 });
  sim.setPose({ x: 295, y: 200 });
  expect(isIn(sim.craft, 100, 100, 300, 300)).toBe(true);
});

describe('an asteroid', () => {
  it('is pushed aside, and not through the wall', () => {
    const sim = world(ROOM);
    const field = fieldOf(sim, [{ x: 268, y: 200 }]);
    sim.addObstacles(shapesOf('rect 150,190 140,20'));
    expect(isIn(field.list()[0], 131, 131, 269, 269)).toBe(true);
  });

  it('that is squeezed stays, and its fragments stay on its side', () => {
    const sim = world('polyline 0,100 80,100 80,200 0,200 0,100', { x: -200 });
    const field = fieldOf(sim, [{ x: 32, y: 150 }]);
    sim.addObstacles(shapesOf('line 40,100 40,200'));
    expect(field.list()).toMatchObject([{ x: 32, y: 150 }]);
    field.spawn({ x: 32, y: 60, vy: 600, size: 1 });
    field.spawn({ x: 20, y: 180, size: 1 });
    // In so little room the two soon break each other, so they are looked at in every step.
    const fragments = [];
    for (let step = 0; step < 30; step++) {
      sim.step();
      fragments.push(...field.list().filter(({ y }) => y > 100));
    }
    expect(fragments.length).toBeGreaterThanOrEqual(2);
    expect(fragments.filter((fragment) => !isIn(fragment, 0, 100, 40, 200))).toEqual([]);
  });

  it('that is buried with no way out is gone', () => {
    const sim = world(ROOM);
    const field = fieldOf(sim, [{ x: 200, y: 200 }]);
    sim.addObstacles(shapesOf('rect 101,101 198,198'));
    expect(field.list()).toEqual([]);
  });
});

it.each([1, 2, 3, 4])('changing obstacles and radii show no fault (seed %d)', SWEEP, (seed) => {
  const random = seeded(seed);
  for (let room = 0; room < 3; room++)
    expect(() => exerciseChanges(Simulation, random, 60)).not.toThrow();
});

describe('a start that is written in rock', () => {
  const tiles = (gap) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].map(
      (i) =>
        `rect ${(i % 3) * (40 + gap) - 60 - gap},${Math.floor(i / 3) * (40 + gap) - 60 - gap} 40,40`,
    );

  it.each([
    ['tiles', tiles(0).join(';'), 65],
    [
      'circles',
      'circle 0,0 30; circle 40,0 35; circle -40,0 35; circle 0,40 35; circle 0,-40 35',
      62,
    ],
  ])('leaves a mass of %s as if it were one, and so does a restart', (_, text, farthest) => {
    const sim = world(text);
    expectClear(sim);
    expect(Math.hypot(sim.craft.x, sim.craft.y)).toBeLessThan(farthest + 1e-3);
    sim.restart();
    expectClear(sim);
  });

  it('is left in the same way when it is set later, or when the rock comes later', () => {
    const [moved, covered] = [world(tiles(0).join(';'), { x: 500 }), world('')];
    for (const sim of [moved, covered]) sim.step();
    moved.configure({ x: 0 });
    covered.addObstacles(shapesOf(tiles(0).join(';')));
    for (const sim of [moved, covered]) expectClear(sim);
  });

  it('is not what a crate makes of the blocks that were round the craft before it', () => {
    const sim = world(tiles(0).toSpliced(4, 1).join(';'));
    sim.step();
    sim.addObstacles(shapesOf('rect -25,-25 50,50'));
    expect(sim.craft).toMatchObject({ x: 0, y: 0, colliding: true });
  });

  it('stays in a solid that other solids fence in without touching it', () => {
    expect(world(tiles(1).join(';')).craft).toMatchObject({ x: 0, y: 0, colliding: true });
  });
});
