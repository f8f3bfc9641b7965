import { describe, expect, test } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { exerciseCrowd } from './support/crowds.js';
import { seeded } from './support/seeded.js';
import { expectAt, record, run, world } from './support/worlds.js';

const [EAST, SOUTH, WEST] = [90, 180, 270];

/** A world and a handle for each craft, which by default drifts and has a radius of 5. */
function crowd([first, ...rest], text = '', settings = {}) {
  const sim = world(text, { handling: 'drift', maxSpeed: 1e6, ...settings });
  sim.fleet[0].configure(first);
  for (const options of rest) sim.addCraft(options);
  return [sim, ...sim.fleet];
}

/** Options for a craft that is under way, by so much a step. */
const going = (x, y, heading, stride, more) => ({ x, y, heading, speed: 60 * stride, ...more });

const distance = (a, b) => Math.hypot(a.craft.x - b.craft.x, a.craft.y - b.craft.y);

function leastGap(fleet) {
  const gap = (a, b) => distance(a, b) - a.settings.radius - b.settings.radius;
  return Math.min(...fleet.flatMap((a, i) => fleet.slice(0, i).map((b) => gap(a, b))));
}

describe('two craft', () => {
  test.each([1, 100, 16_000])('meet in the middle, head-on at %d a step', (stride) => {
    const [sim, a, b] = crowd([going(-50, 0, EAST, stride), going(50, 0, WEST, stride)]);
    const heard = record(sim, 'touch');
    run(sim, 60);
    expectAt(a.craft, -5, 0, 6);
    expectAt(b.craft, 5, 0, 6);
    expect(heard.map(([, { craftId, obstacle }]) => [craftId, obstacle.id])).toEqual([
      [a.id, b.id],
      [b.id, a.id],
    ]);
  });

  test('meet across a wrapped edge', () => {
    const pair = [going(750, 99, EAST, 200), going(50, 99, WEST, 200)];
    const [sim, a, b] = crowd(pair, '', { edges: 'wrap' });
    sim.step();
    expectAt(a.craft, 795, 99);
    expectAt(b.craft, 5, 99);
  });

  test('collide where their courses cross within a step', () => {
    const pair = [going(-5000, 0, EAST, 1e4), going(0, -5000, SOUTH, 1e4)];
    const [sim, a, b] = crowd(pair, '', { walls: 'stop' });
    sim.step();
    expectAt(a.craft, -10 / Math.SQRT2, 0);
    expectAt(b.craft, 0, -10 / Math.SQRT2);
  });

  test('miss when they pass the crossing at different moments of a step', () => {
    const [sim, a, b] = crowd([going(-5000, 0, EAST, 1e4), going(0, -5015, SOUTH, 1e4)]);
    const heard = record(sim, 'touch');
    sim.step();
    expectAt(a.craft, 5000, 0);
    expectAt(b.craft, 0, 4985);
    expect(heard).toEqual([]);
  });

  // The mover touches at -6,0, with 10 of its 40 to go, where the other lies along 0.6,0.8.
  test.each([
    ['slide', 6.4, -4.8],
    ['stop', 0, 0],
    ['bounce', 2.8, -9.6],
  ])('%s off each other, and the one at rest is not pushed', (walls, dx, dy) => {
    const [sim, a, b] = crowd([going(-36, 0, EAST, 40, { walls }), { x: 0, y: 8 }]);
    sim.step();
    expectAt(a.craft, dx - 6, dy);
    expectAt({ x: a.craft.vx, y: a.craft.vy }, 240 * dx, 240 * dy);
    expect(b.craft).toMatchObject({ x: 0, y: 8, speed: 0 });
  });

  test('both bounce back from a head-on meeting', () => {
    const pair = [going(-50, 0, EAST, 100), going(50, 0, WEST, 100)];
    const [sim, a, b] = crowd(pair, '', { walls: 'bounce' });
    sim.step();
    expectAt(a.craft, -60, 0);
    expectAt(b.craft, 60, 0);
  });

  test('stop each other in a moveBy', () => {
    const [, a, b] = crowd([{}, { x: 100, y: 0, radius: 20 }]);
    a.moveBy(1e5, 0);
    expectAt(a.craft, 75, 0);
    expectAt(b.craft, 100, 0);
  });

  test.each([{ walls: 'ghost' }, { handling: 'external' }])('overlap if one has %o', (options) => {
    const [sim, a, b] = crowd([going(-50, 0, EAST, 50), { x: 0, y: 0, ...options }]);
    sim.step();
    expectAt(a.craft, 0, 0);
    sim.step();
    expectAt(a.craft, 50, 0);
    b.moveBy(100, 0);
    expectAt(b.craft, 100, 0);
    expectAt(a.craft, 50, 0);
  });
});

test('a convoy keeps its speed, though each passes where the next one was', () => {
  const convoy = Array.from({ length: 30 }, (_, i) => going(11 * i, 0, EAST, 1000));
  const [sim, ...fleet] = crowd(convoy);
  const heard = record(sim, 'touch');
  run(sim, 10);
  fleet.forEach(({ craft }, i) => expectAt(craft, 11 * i + 10_000, 0));
  expect(heard).toEqual([]);
});

test('a convoy piles up at a wall, and pushes none through it', () => {
  const convoy = Array.from({ length: 30 }, (_, i) => going(-11 * i, 0, EAST, 1000));
  const [sim, ...fleet] = crowd(convoy, 'line 105,-50 105,50');
  run(sim, 2);
  fleet.forEach(({ craft }, i) => expectAt(craft, 100 - 10 * i, 0, 6));
});

describe.each(['tank', 'drift', 'walk'])('with %s handling', (handling) => {
  test.each(['slide', 'stop'])('a jam in a corridor comes apart, with walls=%s', (walls) => {
    const sides = [-1, 1, -1, 1, -1, 1];
    const starts = sides.map((side, i) => going(side * (20 + 10 * i), (i % 3) - 1, -90 * side, 0));
    const corridor = 'line -2000,-8 2000,-8; line -2000,8 2000,8';
    const [sim, ...fleet] = crowd(starts, corridor, { handling, walls, maxSpeed: 300 });
    const drive = (thrust) =>
      fleet.forEach((handle, i) => handle.setControls({ thrust, moveX: -sides[i] * thrust }));
    drive(1);
    run(sim, 120);
    expect(fleet.map(({ craft }) => craft.colliding)).not.toContain(false);
    expect(leastGap(fleet)).toBeCloseTo(0, 6);
    drive(-1);
    run(sim, 120);
    fleet.forEach(({ craft }, i) => expect(craft.x * sides[i]).toBeGreaterThan(200));
  });
});

test.each([0, 1])('craft added on one spot after %d steps get room on their side', (steps) => {
  const sim = world('line 12,-1000 12,1000');
  run(sim, steps);
  for (let i = 0; i < 40; i++) sim.addCraft({ x: 0, y: 0, radius: 2 + (i % 7) });
  expectAt(sim.craft, 0, 0);
  expect(leastGap(sim.fleet)).toBeGreaterThan(-1e-6);
  for (const { craft, settings } of sim.fleet) {
    expect(craft.x + settings.radius).toBeLessThan(12 + 1e-6);
    expect(Math.hypot(craft.x, craft.y)).toBeLessThan(100);
  }
});

test.each([1, 2, 3, 4, 5, 6])('crowds keep clear of each other and of walls, seed %d', (seed) => {
  const random = seeded(seed);
  let touches = 0;
  for (let i = 0; i < 3; i++) touches += exerciseCrowd(Simulation, random, 30);
  expect(touches).toBeGreaterThan(0);
});

test('a craft that is put into the wedge between a wall and another craft finds room', () => {
  expect(() => exerciseCrowd(Simulation, seeded(796), 35)).not.toThrow();
});

test('a path keeps its order of time where a turn and a wall come at one moment', () => {
  expect(() => exerciseCrowd(Simulation, seeded(35), 47)).not.toThrow();
});
