// Craft that have no room: when they are pushed, when they return, and in snapshots of that moment.
import { describe, expect, it } from 'vitest';
import { addZones, parseShapes } from '../../src/core.ts';
import { expectAt, record, run, types, world } from './support/worlds.js';

const shapes = (text) => parseShapes(text).shapes;
const CORRIDOR = 'line 0,43 400,43; line 0,57 400,57';

function queue(xs) {
  const sim = world(CORRIDOR, { x: xs[0], y: 50 });
  for (const x of xs.slice(1)) sim.addCraft({ x, y: 50 });
  return sim;
}

describe('a push', () => {
  it.each(['line 96,43 96,57', 'rect 0,43 96,14'])(
    'by %s passes no craft: it stays and collides',
    (wall) => {
      const sim = queue([100, 110.1, 120.2]);
      sim.step();
      sim.addObstacles(shapes(wall));
      expect(sim.fleet.map(({ craft }) => craft.x)).toEqual([100, 110.1, 120.2]);
      expect(sim.craft.colliding).toBe(true);
    },
  );

  it.each([[[100, 110.1, 120.2]], [[120.2, 110.1, 100]]])(
    'keeps the order of %j in a world that is being built',
    (xs) => {
      const sim = queue(xs);
      sim.addObstacles(shapes('line 96,43 96,57'));
      const after = sim.fleet.map(({ craft }) => craft.x);
      expect(Math.sign(after[1] - after[0])).toBe(Math.sign(xs[1] - xs[0]));
      expect(Math.sign(after[2] - after[1])).toBe(Math.sign(xs[2] - xs[1]));
    },
  );

  it('by growing passes no craft', () => {
    const sim = queue([110.1, 100, 120.2]);
    sim.step();
    sim.fleet[0].configure({ radius: 6 });
    expect(sim.craft.x).toBe(110.1);
  });

  it('goes round a craft where there is room', () => {
    const sim = world('', { x: 100, y: 50 });
    const other = sim.addCraft({ x: 110.1, y: 50 });
    sim.step();
    sim.addObstacles(shapes('line 96,0 96,100'));
    expect(sim.craft.x).toBeGreaterThanOrEqual(101 - 1e-6);
    expect(Math.hypot(sim.craft.x - 110.1, sim.craft.y - 50)).toBeGreaterThanOrEqual(10 - 1e-6);
    expectAt(other.craft, 110.1, 50);
  });
});

describe('a craft whose start is filled, with no room beside it', () => {
  const RETURNS = {
    'after a fatal hit': (sim) => sim.moveBy(100, 0),
    'by restart()': (sim) => sim.restart(),
  };

  it.each(Object.keys(RETURNS))('waits until there is room, %s', (how) => {
    const sim = world('polyline -6,-6 6,-6 6,6 -6,6 -6,-6');
    addZones(sim, shapes('rect 150,-50 20,100'), { harmful: true });
    const other = sim.addCraft({ x: 0, y: 100 });
    sim.setPose({ x: 100 });
    other.setPose({ x: 0, y: 0 });
    RETURNS[how](sim);
    run(sim, 300);
    expect([sim.craft.state, other.craft.colliding]).toEqual(['destroyed', false]);
    other.setPose({ y: 100 });
    sim.step();
    expect(sim.craft).toMatchObject({ x: 0, y: 0, state: 'recovery' });
  });
});

describe('a snapshot', () => {
  const HAZARDS = {
    asteroid: (sim) => sim.addAsteroids({ count: 0 }).spawn({ x: 90, y: 0, vx: -100 }),
    wall: (sim) => sim.addObstacles([{ ...shapes('line 30,-50 30,50')[0], harmful: true }]),
    craft: (sim) => sim.addCraft({ x: 40, y: 0, harmful: true }),
  };

  it.each(Object.keys(HAZARDS))(
    'of any step round a fatal hit by the %s, among two craft, changes nothing',
    (kind) => {
      const build = () => {
        const sim = world('', { handling: 'drift' });
        sim.addCraft({ x: 0, y: 300 });
        HAZARDS[kind](sim);
        sim.setPose({ vx: 100 });
        return sim;
      };
      const EVENTS = ['collision-start', 'collision-end', 'craft-state'];
      const unread = build();
      const expected = record(unread, ...EVENTS);
      run(unread, 40);
      expect(types(expected)).toEqual(expect.arrayContaining(EVENTS));
      for (let steps = 1; steps < 35; steps++) {
        const [sim, copy] = [build(), build()];
        const heard = record(sim, ...EVENTS);
        run(sim, steps);
        copy.restore(sim.snapshot());
        expect(copy.snapshot()).toEqual(sim.snapshot());
        const [before, heardInCopy] = [heard.length, record(copy, ...EVENTS)];
        for (const each of [sim, copy]) run(each, 40 - steps);
        expect(heard).toEqual(expected);
        expect(heardInCopy).toEqual(heard.slice(before));
      }
    },
  );

  it('from before a pickup is the same when it is restored', () => {
    const sim = world('');
    addZones(sim, shapes('circle 50,0 10'), { once: true });
    sim.step();
    const before = sim.snapshot();
    sim.moveBy(50, 0);
    expect(sim.view.zones).toEqual([]);
    sim.restore(before);
    expect(sim.snapshot()).toEqual(before);
  });
});
