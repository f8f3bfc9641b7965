import { describe, expect, it } from 'vitest';
import { setWaypoints } from '../../src/core.ts';
import { fieldOf, record, run, world } from './support/worlds.js';

const reachedOf = (sim) => sim.waypoints.map(({ reached }) => reached);
const along = (...xs) => xs.map((x) => ({ x, y: 0, radius: 1 }));

describe('waypoints', () => {
  it('are reached in turn, once, by position and heading', () => {
    const sim = world('');
    const heard = record(sim, 'waypoint');
    setWaypoints(sim, [
      { x: 100, y: 0, label: 'A' },
      { x: 200, y: 0, heading: 355 },
    ]);
    sim.setPose({ x: 200 });
    expect(heard).toEqual([]);
    sim.setPose({ x: 110, heading: 90 });
    sim.setPose({ x: 200 });
    expect(heard).toEqual([
      [
        'waypoint',
        { waypoint: { x: 100, y: 0, label: 'A' }, craftId: 'main', index: 0, remaining: 1 },
      ],
    ]);
    sim.setPose({ heading: 5 });
    run(sim, 3);
    expect(heard).toHaveLength(2);
    sim.restart();
    expect(sim.waypoints.map(({ reached }) => reached)).toEqual([false, false]);
  });

  it('are not skipped at speed, and keep their progress through an edit', () => {
    const sim = world('');
    const first = { x: 100, y: 0, radius: 1 };
    setWaypoints(sim, [first]);
    sim.moveBy(1000, 0);
    setWaypoints(sim, [first, { x: 0, y: 500 }]);
    expect(sim.waypoints.map(({ reached }) => reached)).toEqual([true, false]);
  });

  it.each([
    [
      [100, 50],
      [true, false],
    ],
    [
      [50, 100],
      [true, true],
    ],
    [
      [50, 100, 50],
      [true, true, false],
    ],
    [
      [50, 49.5],
      [true, true],
    ],
  ])('at %j are reached on one move only in their order', (xs, reached) => {
    const sim = world('');
    setWaypoints(sim, along(...xs));
    sim.moveBy(120, 0);
    expect(reachedOf(sim)).toEqual(reached);
  });

  it('count on the way back from a bounce, and up to the asteroid that ends a move', () => {
    const sim = world('line 125,-50 125,50', { walls: 'bounce' });
    setWaypoints(sim, along(100, 50, -50, -200));
    fieldOf(sim, [{ x: -120, y: 0 }]);
    sim.moveBy(600, 0);
    expect([sim.craft.state, ...reachedOf(sim)]).toEqual(['destroyed', true, true, true, false]);
  });

  it('keep the progress of each turn when one object is visited twice', () => {
    const sim = world('');
    const [a, b] = along(100, 200);
    setWaypoints(sim, [a, b, a]);
    sim.moveBy(150, 0);
    setWaypoints(sim, [a, b, a]);
    expect(reachedOf(sim)).toEqual([true, false, false]);
    setWaypoints(sim, [b, a]);
    expect(reachedOf(sim)).toEqual([false, false]);
    sim.restart();
    setWaypoints(sim, [a, b, a]);
    expect(reachedOf(sim)).toEqual([false, false, false]);
  });

  it('take a null label as none, and a number as text', () => {
    const sim = world('');
    setWaypoints(
      sim,
      [null, 7].map((label) => ({ x: 100, y: 0, label })),
    );
    expect(sim.waypoints.map(({ label }) => label)).toEqual([undefined, '7']);
  });

  it('are all told of when one move passes 20,000', () => {
    const sim = world('');
    const heard = record(sim, 'waypoint');
    setWaypoints(sim, along(...Array.from({ length: 20_000 }, (_, i) => 10 + i * 5)));
    sim.moveBy(200_000, 0);
    expect([heard.length, heard[0][1].remaining, heard.at(-1)[1].remaining]).toEqual([
      20_000, 19_999, 0,
    ]);
  });
});
