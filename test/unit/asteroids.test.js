import { describe, expect, it } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { PairGrid } from '../../src/geometry/pair-grid.ts';
import { ROW } from '../../src/geometry/rows.ts';
import { Space } from '../../src/geometry/space.ts';
import { seeded } from './support/seeded.js';
import { fieldOf, record, run, world } from './support/worlds.js';

const aside = (text = '', options) => world(text, { edges: 'wrap', x: 20, y: 420, ...options });
const sizes = (field) => field.list().map(({ size }) => size);

describe('a field', () => {
  it('fills with big asteroids on the perimeter, at one speed', () => {
    const list = new Simulation().addAsteroids({ count: 5, speed: 80 }).list();
    expect(list).toHaveLength(5);
    for (const { x, y, vx, vy, size } of list) {
      expect([size, x * y]).toEqual([2, 0]);
      expect(Math.hypot(vx, vy)).toBeCloseTo(80, 9);
    }
  });

  it('keeps between count and max for two minutes', () => {
    const sim = new Simulation({ seed: 7 });
    const field = sim.addAsteroids({ count: 5, max: 6, speed: 150 });
    const breaks = record(sim, 'asteroid-break');
    const populations = new Set();
    for (let i = 0; i < 7200; i++) {
      sim.step();
      populations.add(field.list().length);
    }
    expect([...populations].sort()).toEqual([5, 6]);
    expect(breaks.length).toBeGreaterThan(20);
  });

  it('turns auto edges and handling to wrap and drift while it is there', () => {
    const sim = new Simulation();
    const field = sim.addAsteroids();
    expect([sim.edges, sim.handling]).toEqual(['wrap', 'drift']);
    field.remove();
    expect([sim.edges, sim.handling, sim.nearest(0, 0)]).toEqual(['clamp', 'tank', null]);
  });

  it('takes new options at once', () => {
    const sim = new Simulation();
    const field = sim.addAsteroids({ count: 5 });
    sim.step();
    expect(field.list()).toHaveLength(5);
    field.configure({ count: 2, speed: 10 });
    expect(field.list().map(({ vx, vy }) => Math.round(Math.hypot(vx, vy)))).toEqual([10, 10]);
  });

  it('enters a cave whose perimeter is rock, and replaces what leaves an open world', () => {
    const cave = new Simulation();
    cave.addObstacles([
      { kind: 'polygon', as: 'free', rings: [[50, 50, 750, 50, 750, 400, 50, 400]] },
    ]);
    const inCave = cave.addAsteroids();
    const open = new Simulation({ edges: 'open' });
    const inOpen = open.addAsteroids();
    run(cave, 3000);
    run(open, 3000);
    expect(inCave.list().length).toBeGreaterThanOrEqual(3);
    expect(inCave.list().every(({ x, y }) => x > 65 && x < 735 && y > 65 && y < 385)).toBe(true);
    expect(inOpen.list().length).toBeGreaterThanOrEqual(3);
    expect(inOpen.list().every(({ x }) => Math.abs(x - 400) < 440)).toBe(true);
  });
});

describe('asteroids that meet', () => {
  it.each([64.5, 60, 40, 5])('leave four small ones when two big ones start %d apart', (gap) => {
    const sim = aside();
    const field = fieldOf(
      sim,
      [
        { x: 300, y: 200, vx: 60 },
        { x: 300 + gap, y: 200, vx: -60 },
      ],
      { max: 6 },
    );
    for (let i = 0; i < 60; i++) {
      sim.step();
      expect(sizes(field)).toEqual([1, 1, 1, 1]);
    }
  });

  it('vanish if small, also across a corner of the wrap', () => {
    const sim = aside('', { x: 400 });
    const field = fieldOf(sim, [
      { x: 15, y: 435, vx: -60, vy: 60, size: 1 },
      { x: 785, y: 15, vx: 60, vy: -60, size: 1 },
    ]);
    run(sim, 6);
    expect(field.list()).toEqual([]);
  });

  it.each(['break', 'bounce'])('%s or part from the same spot', (collisions) => {
    const sim = aside();
    const field = fieldOf(
      sim,
      [
        { x: 300, y: 200 },
        { x: 300, y: 200 },
      ],
      { collisions },
    );
    run(sim, 120);
    const list = field.list();
    expect(list.length).toBeGreaterThan(0);
    expect(list.flatMap(Object.values).every(Number.isFinite)).toBe(true);
    if (collisions === 'break') expect(sizes(field)).not.toContain(2);
    else expect(Math.abs(list[0].x - list[1].x)).toBeGreaterThan(64);
  });

  it('pass through each other if told to', () => {
    const sim = aside();
    const field = fieldOf(
      sim,
      [
        { x: 300, y: 200, vx: 60 },
        { x: 400, y: 200, vx: -60 },
      ],
      { collisions: 'pass' },
    );
    run(sim, 100);
    expect(field.list().map(({ x }) => Math.round(x))).toEqual([400, 300]);
  });

  it('keep their energy and never overlap through many bounces', () => {
    const random = seeded(2);
    const sim = aside('circle 400,225 30');
    const start = Array.from({ length: 24 }, (_, i) => ({
      x: 40 + (i % 8) * 100,
      y: 30 + (i >> 3) * 130,
      vx: random(-200, 200),
      vy: random(-200, 200),
      size: 1 + (i % 2),
    }));
    const field = fieldOf(sim, start, { collisions: 'bounce' });
    const energy = (list) =>
      list.reduce((sum, { vx, vy, size }) => sum + size ** 2 * (vx ** 2 + vy ** 2), 0);
    const across = (delta, size) => delta - size * Math.round(delta / size);
    let closest = Infinity;
    for (let i = 0; i < 1200; i++) {
      sim.step();
      field.list().forEach((a, k, list) => {
        for (const b of list.slice(0, k)) {
          const distance = Math.hypot(across(a.x - b.x, 800), across(a.y - b.y, 450));
          closest = Math.min(closest, distance - 16 * (a.size + b.size));
        }
      });
    }
    expect(closest).toBeGreaterThan(-1e-6);
    expect(energy(field.list()) / energy(start)).toBeCloseTo(1, 9);
  });
});

describe.each([600, 30_000, 6_000_000])('at %d units a second', (speed) => {
  it('an asteroid stays between two walls', () => {
    const sim = world('line 0,-1000 0,1000; line 300,-1000 300,1000', { x: -10 });
    const field = fieldOf(sim, [{ x: 150, y: 0, vx: speed }]);
    for (let i = 0; i < 100; i++) {
      sim.step();
      expect(Math.abs(field.list()[0].x - 150)).toBeLessThan(118 + 1e-6);
    }
    expect(sim.craft.state).toBe('alive');
  });

  it.each(['open', 'wrap'])(
    'an asteroid hits the craft and another asteroid, edges %s',
    (edges) => {
      const sim = world('', { edges, x: 300, y: 100 });
      const field = fieldOf(sim, [
        { x: 100, y: 100, vx: speed },
        { x: 100, y: 300, vx: speed, size: 1 },
        { x: 300, y: 300, size: 1 },
      ]);
      run(sim, 20);
      expect(sim.craft.state).toBe('destroyed');
      expect(sizes(field)).toEqual([2]);
    },
  );

  it('the craft hits an asteroid', () => {
    const sim = world('', { maxSpeed: speed });
    fieldOf(sim, [{ x: 200, y: 0 }]);
    sim.setPose({ vx: speed, vy: 0 });
    run(sim, 20);
    expect(sim.craft.state).toBe('destroyed');
    expect(sim.craft.x).toBeCloseTo(163, 6);
  });
});

describe('a hit', () => {
  it.each([
    [36.99, 'destroyed'],
    [37.01, 'alive'],
  ])('at %d from a big asteroid leaves the craft %s', (x, state) => {
    const sim = world('');
    fieldOf(sim, [{ x, y: 0 }]);
    sim.step();
    expect(sim.craft.state).toBe(state);
  });

  it('also ends a moveBy', () => {
    const sim = world('');
    fieldOf(sim, [{ x: 200, y: 0 }]);
    sim.moveBy(1000, 0);
    expect(sim.craft).toMatchObject({ x: 163, state: 'destroyed' });
  });

  it.each([30, 60, 144])('lasts 1200 ms and then 1800 ms of recovery at %d Hz', (rate) => {
    const sim = world('', { heading: 45 });
    fieldOf(sim, [{ x: 300, y: 0 }]);
    const changes = [];
    sim.on('craft-state', ({ state, craft }) => changes.push({ state, craft, time: sim.time }));
    sim.setPose({ x: 280, heading: 200, vx: 10 });
    for (let frame = 0; frame < rate * 4; frame++) sim.advance(1000 / rate);
    expect(changes.map(({ state }) => state)).toEqual(['destroyed', 'recovery', 'alive']);
    expect(changes[1].time - changes[0].time).toBeCloseTo(1.2, 9);
    expect(changes[2].time - changes[1].time).toBeCloseTo(1.8, 9);
    expect(changes[1].craft).toMatchObject({ x: 0, y: 0, heading: 45, speed: 0 });
  });

  it('cannot happen in recovery', () => {
    const sim = world('');
    fieldOf(sim, [{ x: 10, y: 0 }]);
    run(sim, 1 + 72 + 107);
    expect(sim.craft.state).toBe('recovery');
  });
});

it('a heap of 2,000 is given a bounded number of pairs', () => {
  const rows = new Float64Array(2000 * ROW).map((_, i) => (i * 7919) % 100);
  const grid = Object.assign(new PairGrid(), { leastRadius: 16 });
  const pairs = grid.update(rows, 2000, 66, 1, new Space()) / 2;
  expect(pairs).toBeGreaterThan(2000);
  expect(pairs).toBeLessThanOrEqual(60_000);
});
