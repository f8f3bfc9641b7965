import { describe, expect, it } from 'vitest';
import { addGame, Simulation } from '../../src/core.ts';
import { seeded } from './support/seeded.js';
import { fieldOf, record, run, world } from './support/worlds.js';

const radiiIn = (sim) => sim.view.asteroids.map(({ radius }) => radius);

describe('asteroidRadius', () => {
  it.each([
    [24.9, 'destroyed'],
    [25.1, 'alive'],
  ])('of 10 leaves a craft %d from a big one %s', (x, state) => {
    const sim = world('');
    fieldOf(sim, [{ x, y: 0 }], { asteroidRadius: 10 });
    sim.step();
    expect(sim.craft.state).toBe(state);
  });

  it.each([0.5, 5, 16, 70])('of %d leaves four fragments of two big ones, for good', (radius) => {
    const sim = world('', { y: 1e4 });
    const pair = [-1, 1].map((side) => ({ x: side * (2 * radius + 5), y: 0, vx: side * -60 }));
    fieldOf(sim, pair, { asteroidRadius: radius });
    run(sim, 30);
    expect(radiiIn(sim)).toEqual(Array(4).fill(radius));
  });

  it('changes those in flight, in a game too, and keeps them out of the walls', () => {
    const sim = world('line 140,-500 140,500');
    fieldOf(sim, [{ x: 100, y: 300 }]).configure({ asteroidRadius: 30 });
    expect(sim.view.asteroids).toMatchObject([{ x: expect.closeTo(80, 3), radius: 60 }]);
    const arcade = new Simulation();
    const game = addGame(arcade, { count: 2 });
    game.start();
    game.configure({ asteroidRadius: 4 });
    expect(radiiIn(arcade)).toEqual([8, 8]);
  });

  it('is respected by queries in a crowd of several sizes', () => {
    const [sim, random] = [world('', { y: -1e4 }), seeded(3)];
    const scatter = () =>
      Array.from({ length: 60 }, () => ({ x: random(0, 9e3), y: random(0, 9e3) }));
    for (const asteroidRadius of [1, 150]) fieldOf(sim, scatter(), { asteroidRadius });
    for (const { x, y } of scatter()) {
      const gaps = sim.view.asteroids.map(
        (rock) => Math.hypot(rock.x - x, rock.y - y) - rock.radius,
      );
      expect(sim.nearest(x, y).distance).toBeCloseTo(Math.min(...gaps.map(Math.abs)), 6);
      expect(sim.within(x, y, 200)).toHaveLength(gaps.filter((gap) => Math.abs(gap) <= 200).length);
    }
  });

  it('must be positive', () => {
    expect(() => world('').addAsteroids({ asteroidRadius: 0 })).toThrow(/asteroidRadius must be/);
  });
});

describe('harmless asteroids', () => {
  it.each(['drift', 'external'])('pass through a craft (%s), which senses them', (handling) => {
    const sim = world('', { handling, staleAfter: 0 });
    const heard = record(sim, 'collision-start', 'craft-state', 'contact-enter');
    fieldOf(sim, [{ x: -100, y: 0, vx: 120 }], { harmless: true });
    expect(sim.timeToImpact()).toBe(null);
    for (let i = 0; i < 100; i++) {
      sim.setPose({ x: 0, y: 0 });
      sim.step();
    }
    expect(heard.map(([type]) => type)).toEqual(['contact-enter']);
  });

  it('still break each other, and do not shield the craft from a harmful one', () => {
    const sim = world('');
    const pair = [
      { x: 20, y: 0 },
      { x: 100, y: 0, vx: -60 },
    ];
    const harmless = fieldOf(sim, pair, { harmless: true });
    fieldOf(sim, [{ x: 0, y: 50, vy: -60 }], { collisions: 'pass' });
    run(sim, 30);
    expect([sim.craft.state, harmless.list().length]).toEqual(['destroyed', 4]);
  });
});

it.each([
  [{}, [72, 108]],
  [{ respawnDelay: 0.5, recoveryTime: 3 }, [30, 180]],
  [{ respawnDelay: 0, recoveryTime: 0 }, [1, 1]],
])('with %j, destruction and recovery last %j steps', (options, steps) => {
  const sim = world('', options);
  const changes = [];
  sim.on('craft-state', () => changes.push(Math.round(sim.time * 60)));
  const field = fieldOf(sim, [{ x: 30, y: 0 }]);
  sim.step();
  field.remove();
  while (!sim.still) sim.step();
  expect([changes[1] - changes[0], changes[2] - changes[1]]).toEqual(steps);
});
