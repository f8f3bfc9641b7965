import { afterEach, describe, expect, it, vi } from 'vitest';
import { LIMITS, setWaypoints, Simulation } from '../../src/core.ts';
import { expectAt, fieldOf, record, run, types, world } from './support/worlds.js';

afterEach(() => vi.restoreAllMocks());

describe('time', () => {
  it.each([30, 60, 144])('covers 60 units in a second at %d Hz', (rate) => {
    const sim = world('', { handling: 'drift' });
    sim.setPose({ vx: 60, vy: 0 });
    for (let frame = 0; frame < rate; frame++) sim.advance(1000 / rate);
    expectAt(sim.craft, 60, 0);
  });

  it('gives the same world at any frame rate, and another for another seed', () => {
    const after = (rate, seed) => {
      const sim = new Simulation({ seed });
      const field = sim.addAsteroids();
      sim.setControls({ thrust: 1, turn: 0.2 });
      for (let frame = 0; frame < rate * 20; frame++) sim.advance(1000 / rate);
      return [sim.craft, field.list()];
    };
    expect(after(144, 3)).toEqual(after(30, 3));
    expect(after(30, 4)).not.toEqual(after(30, 3));
  });

  it('catches up at most 250 ms', () => {
    const sim = new Simulation();
    expect(sim.advance(30_000)).toBe(15);
    expect(sim.advance(0)).toBe(0);
  });
});

describe('handling', () => {
  it('starts at the centre, and moves to a new start pose', () => {
    const sim = new Simulation({ width: 100, height: 60, heading: -90 });
    expect(sim.craft).toMatchObject({ x: 50, y: 30, heading: 270, speed: 0, state: 'alive' });
    sim.configure({ x: 10 });
    expectAt(sim.craft, 10, 30);
  });

  it.each([1, -1])('a tank with thrust %d follows its heading, and coasts to a stop', (thrust) => {
    const sim = world('', { heading: 90 });
    sim.setControls({ thrust });
    run(sim, 90);
    expect(sim.craft).toMatchObject({ vx: 300 * thrust, vy: 0, y: 0 });
    sim.setControls({ thrust: 0 });
    sim.step();
    expect([sim.craft.acceleration, sim.still]).toEqual([-300, false]);
    run(sim, 62);
    expect([sim.craft.speed, sim.still]).toEqual([0, true]);
  });

  it('turns clockwise and through north', () => {
    const sim = world('', { heading: 359 });
    sim.setControls({ turn: 1 });
    sim.step();
    expect(sim.craft).toMatchObject({ heading: 2, turnRate: 180 });
  });

  it("limits a drifter's speed and keeps its direction", () => {
    const sim = world('', { handling: 'drift', heading: 0 });
    sim.setPose({ vx: 300, vy: 0 });
    sim.setControls({ thrust: 1 });
    sim.step();
    expect(sim.craft.speed).toBeCloseTo(300, 9);
    expect(sim.craft.vy / sim.craft.vx).toBeCloseTo(-5 / 300, 12);
  });

  it.each(['tank', 'drift'])('a %s keeps its speed through a bounce', (handling) => {
    const sim = world('line 50,-500 50,500', {
      handling,
      walls: 'bounce',
      heading: 90,
      acceleration: 0,
    });
    sim.setPose({ vx: 120, vy: 0 });
    run(sim, 45);
    expectAt(sim.craft, 0, 0);
    expect(sim.craft.vx).toBeCloseTo(-120, 9);
  });
});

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
      ['waypoint', { waypoint: { x: 100, y: 0, label: 'A' }, index: 0, remaining: 1 }],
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
});

describe('external handling', () => {
  it('reports collisions and never corrects the pose', () => {
    const sim = world('rect 0,0 100,100', { handling: 'external', edges: 'clamp', x: 300 });
    sim.setPose({ x: 50, y: 50 });
    sim.setControls({ thrust: 1 });
    run(sim, 5);
    expect(sim.craft).toMatchObject({ x: 50, y: 50, colliding: true });
    sim.setPose({ x: -900 });
    expect(sim.craft).toMatchObject({ x: -900, colliding: false });
  });

  it.each([1, 6, 60])('derives speed and turn rate from a fix every %d steps', (steps) => {
    const sim = world('', { handling: 'external' });
    for (let i = 0; i < 4; i++) {
      sim.setPose({ x: sim.time * 30, heading: 350 + sim.time * 20 });
      expect(sim.craft.acceleration).toBeCloseTo(0, 6);
      run(sim, steps);
    }
    expect(sim.craft.speed).toBeCloseTo(30, 6);
    expect(sim.craft.turnRate).toBeCloseTo(20, 6);
  });

  it('goes stale once, until the next fix', () => {
    const sim = world('', { handling: 'external', staleAfter: 1 });
    const heard = record(sim, 'stale');
    run(sim, 100);
    sim.setPose({ x: 1 });
    run(sim, 59);
    expect(heard).toEqual([]);
    run(sim, 100);
    expect([heard.length, sim.stale]).toEqual([1, true]);
    sim.setPose({ x: 2 });
    expect(sim.stale).toBe(false);
  });
});

describe('events', () => {
  it('tell of radar range, with details that stay as they were', () => {
    const sim = world('point 100,0');
    const heard = record(sim, 'contact-enter', 'contact-leave');
    for (const x of [60, 70, 0]) sim.setPose({ x });
    expect(types(heard)).toEqual(['contact-enter', 'contact-leave']);
    expect(heard[0][1].distance).toBe(40);
  });

  it('survive a listener that throws, and stop when told', () => {
    const report = vi.spyOn(console, 'error').mockImplementation(() => {});
    const sim = world('point 100,0');
    const off = sim.on('contact-enter', () => {
      throw new Error('listener');
    });
    const heard = record(sim, 'contact-enter');
    sim.setPose({ x: 60 });
    off();
    for (const x of [0, 60]) sim.setPose({ x });
    expect([heard.length, report.mock.calls.length]).toEqual([2, 1]);
  });

  it('let a listener change the world, and even step it', () => {
    const sim = world('');
    const field = fieldOf(sim, [
      { x: 300, y: 200, vx: 60 },
      { x: 364.5, y: 200, vx: -60 },
    ]);
    const seen = [];
    sim.on('asteroid-break', () => {
      seen.push(field.list().length);
      field.remove();
      sim.addObstacles([{ kind: 'circle', x: 1, y: 0, radius: 10 }]);
      sim.step();
    });
    sim.step();
    expect(seen).toEqual([4, 0]);
    expectAt(sim.craft, -14, 0);
  });
});

describe('bad arguments', () => {
  const point = { kind: 'circle', x: 9, y: 9, radius: 0 };
  it.each([
    [(sim) => sim.configure({ radius: 9, width: NaN }), RangeError, /width/],
    [(sim) => sim.configure({ walls: 'sticky' }), RangeError, /walls.*slide, stop/],
    [(sim) => sim.setPose({ x: 5, y: '7' }), TypeError, /pose\.y/],
    [(sim) => sim.setPose(null), TypeError, /pose/],
    [(sim) => sim.setPose({ lat: 51, lon: 4 }), TypeError, /x, y, heading.*"lat"/],
    [(sim) => sim.setControls({ throttle: 1 }), TypeError, /thrust, turn, fire.*"throttle"/],
    [(sim) => sim.configure({ max_speed: 9 }), TypeError, /maxSpeed.*"max_speed"/],
    [(sim) => sim.addAsteroids({ number: 9 }), TypeError, /count.*"number"/],
    [(sim) => sim.setControls({ turn: 1, thrust: 2 }), RangeError, /thrust/],
    [(sim) => sim.moveBy(1, Infinity), RangeError, /dy/],
    [(sim) => sim.advance(-1), RangeError, /ms/],
    [(sim) => sim.nearest(2e9, 0), RangeError, /^x/],
    [(sim) => sim.within(0, 0, NaN), RangeError, /range/],
    [(sim) => sim.cast(0, 0), TypeError, /heading/],
    [(sim) => sim.addObstacles('rect'), TypeError, /shapes/],
    [(sim) => sim.addObstacles([point, { kind: 'blob' }]), RangeError, /shapes\[1\]\.kind/],
    [
      (sim) => sim.addObstacles([point, { kind: 'polyline', points: [0, NaN] }]),
      RangeError,
      /points\[1\]/,
    ],
    [(sim) => sim.addObstacles([{ kind: 'polyline', points: [0, 0, 1] }]), RangeError, /pairs/],
    [
      (sim) =>
        sim.addObstacles([{ kind: 'polyline', points: { length: 2 * LIMITS.vertices + 2 } }]),
      RangeError,
      /limit/,
    ],
    [(sim) => sim.addAsteroids({ max: LIMITS.asteroids + 1 }), RangeError, /max/],
    [(sim) => setWaypoints(sim, [{ x: 1 }]), TypeError, /waypoints\[0\]\.y/],
    [(sim, field) => field.spawn({ x: 0, y: 0, size: 3 }), RangeError, /size/],
    [(sim, field) => field.spawn({ x: 0, y: 0 }), RangeError, /max of 3/],
    [(sim) => sim.on('stale'), TypeError, /listener/],
  ])('%s throws and changes nothing', (call, Kind, message) => {
    const sim = new Simulation();
    const field = sim.addAsteroids({ max: 3 });
    const state = () => [sim.snapshot(), sim.nearest(9, 9)];
    const before = state();
    expect(() => call(sim, field)).toThrow(Kind);
    expect(() => call(sim, field)).toThrow(message);
    expect(state()).toEqual(before);
  });

  it('does not include a pose with other fields, with getters or with no fields', () => {
    const sim = new Simulation();
    sim.setPose({ battery: 80, x: 10 });
    sim.setPose(
      new (class {
        metres = 2;
        get y() {
          return this.metres * 10;
        }
      })(),
    );
    sim.setPose({});
    expect(sim.craft).toMatchObject({ x: 10, y: 20 });
  });
});
