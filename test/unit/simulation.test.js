import { describe, expect, it } from 'vitest';
import { LIMITS, setWaypoints, Simulation } from '../../src/core.ts';
import { expectAt, fieldOf, run, world } from './support/worlds.js';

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
    [(sim) => sim.setPose({ vx: 1e9 }), RangeError, /pose\.vx/],
    [(sim) => sim.setPose({ x: 1 }, { time: new Date() }), TypeError, /options\.time/],
    [(sim, field) => field.spawn({ x: 0, y: 0, vy: -1e9 }), RangeError, /asteroid\.vy/],
    [(sim, field) => field.configure({ speed: -1 }), RangeError, /speed/],
    [(sim) => setWaypoints(sim, [{ x: 1, y: 1, label: {} }]), TypeError, /label/],
    [(sim) => sim.on(() => {}), TypeError, /^type/],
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

describe('a world takes its own snapshot and position', () => {
  function expectSelfConsistent(sim) {
    const { x, y } = sim.craft;
    const before = sim.snapshot();
    sim.restore(JSON.parse(JSON.stringify(before)));
    sim.setPose(sim.craft);
    sim.within(x, y, 10);
    expect(sim.snapshot().craft).toEqual(before.craft);
    expect(sim.snapshot().asteroids).toEqual(before.asteroids);
  }

  it.each(['tank', 'external'])('after a %s is refused a move past the limit', (handling) => {
    const sim = world('', { handling });
    sim.moveBy(1e9, 0);
    expect(() => sim.moveBy(1e9, 0)).toThrow(/x \+ dx/);
    expect(sim.craft.x).toBe(1e9);
    expectSelfConsistent(sim);
  });

  it('after driving or bouncing to the limit', () => {
    const driven = world('', { x: 1e9 - 1e6, heading: 100, maxSpeed: 1e7, acceleration: 1e9 });
    driven.setControls({ thrust: 1 });
    run(driven, 60);
    const bounced = world('line 8e8,-1e8 8e8,1e8', { x: 9e8, walls: 'bounce' });
    bounced.moveBy(-1e9, 0);
    for (const sim of [driven, bounced]) {
      expect(Math.abs(sim.craft.x)).toBeLessThanOrEqual(1e9);
      expectSelfConsistent(sim);
    }
    expect(driven.craft.x).toBe(1e9);
  });

  it('when it reaches past the limit itself', () => {
    const sim = new Simulation({ left: 1e9, width: 1e9 });
    expect(sim.craft.x).toBe(1.5e9);
    expectSelfConsistent(sim);
  });

  it('after a fix that has jumped across the whole world', () => {
    const sim = world('', { handling: 'external' });
    sim.setPose({ x: -1e9 });
    sim.step();
    sim.setPose({ x: 1e9 });
    expectSelfConsistent(sim);
  });

  it.each([0, 1e-320, 1e-200, 1e-8])("after a field's speed has gone from %d to 60", (speed) => {
    const sim = new Simulation();
    const field = sim.addAsteroids({ speed });
    const own = fieldOf(sim, [{ x: 50, y: 50, vx: 60 }], { speed, collisions: 'pass' });
    for (const each of [field, own]) each.configure({ speed: 60 });
    for (const { vx, vy } of field.list()) expect(Math.hypot(vx, vy)).toBeCloseTo(60, 6);
    expect(own.list()[0].vx).toBeLessThanOrEqual(LIMITS.speed);
    run(sim, 5);
    expectSelfConsistent(sim);
  });
});
