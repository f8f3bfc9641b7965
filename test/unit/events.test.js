import { afterEach, describe, expect, it, vi } from 'vitest';
import { addGame, setWaypoints, Simulation } from '../../src/core.ts';
import { expectAt, fieldOf, record, run, types, world } from './support/worlds.js';

afterEach(() => vi.restoreAllMocks());

const PAIRS = ['contact-enter', 'contact-leave', 'collision-start', 'collision-end'];
const rock = (x, more) => ({ kind: 'circle', x, y: 0, radius: 3, ...more });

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

  it('are also heard under the names that the tags fire', () => {
    const sim = world('point 100,0');
    const heard = record(sim, 'nav-collision-start');
    sim.moveBy(200, 0);
    expect(heard).toHaveLength(1);
  });
});

describe('an obstacle that moves', () => {
  it.each([
    ['its id', (x) => [rock(x, { id: 'a' })]],
    [
      'its id, among others that change places',
      (x) => {
        const shapes = [rock(x, { id: 0 }), rock(500, { id: 1 }), rock(600 + x)];
        return x % 2 ? shapes : shapes.reverse();
      },
    ],
    ['being the same object', ((shape) => (x) => [Object.assign(shape, { x })])(rock(0))],
  ])('is known by %s, and enters and leaves once', (_, shapesAt) => {
    const sim = world('');
    const heard = record(sim, ...PAIRS);
    const group = sim.addObstacles(shapesAt(45));
    for (let x = 44; x > 14; x--) {
      sim.step();
      group.replace(shapesAt(x));
    }
    expect(sim.contacts).toMatchObject([{ obstacle: { x: 15 } }]);
    group.remove();
    expect(types(heard)).toEqual(['contact-enter', 'contact-leave']);
    expect(heard[1][1].obstacle).toBe(heard[0][1].obstacle);
  });

  it('is another obstacle if its id is another', () => {
    const sim = world('');
    const group = sim.addObstacles([rock(30, { id: 'a' })]);
    sim.step();
    const heard = record(sim, ...PAIRS);
    group.replace([rock(31, { id: 'b' })]);
    expect(heard.map(([type, { obstacle }]) => `${type} ${obstacle.id}`)).toEqual([
      'contact-leave a',
      'contact-enter b',
    ]);
  });
});

describe('a listener that changes the world each time that it is called', () => {
  it.each([
    [
      'sets the same controls twice',
      3,
      (sim) => [{ thrust: 1 }, { turn: 1 }].map((c) => sim.setControls(c)),
    ],
    ['sets them back and forth', 101, (sim) => [1, 0].map((thrust) => sim.setControls({ thrust }))],
    ['steps twice', 101, (sim) => run(sim, 2)],
  ])('and %s lets the step return', (_, mostCalls, act) => {
    const sim = world('');
    const listener = vi.fn(() => act(sim));
    sim.on('change', listener);
    sim.step();
    expect(listener.mock.calls.length).toBeLessThan(mostCalls);
  });

  it('and doubles the events lets it return too, and loses none', () => {
    const sim = world('point 100,0');
    const heard = record(sim, 'contact-enter', 'contact-leave');
    const stop = sim.on('contact-enter', () => [0, 60, 0, 60].forEach((x) => sim.setPose({ x })));
    sim.setPose({ x: 60 });
    stop();
    sim.setPose({ x: 0 });
    expect(types(heard).every((type, i) => type.endsWith(i % 2 ? 'leave' : 'enter'))).toBe(true);
    expect(types(heard).at(-1)).toBe('contact-leave');
  });
});

it('a call that changes nothing tells no one, and wakes nothing', () => {
  const sim = world('', { x: 50, y: 50 });
  const [shapes, waypoints] = [[rock(80)], [{ x: 300, y: 300 }]];
  const group = sim.addObstacles(shapes);
  const field = sim.addAsteroids({ count: 0 });
  const game = addGame(sim, { count: 0 });
  setWaypoints(sim, waypoints);
  run(sim, 2);
  const heard = record(sim, 'change');
  sim.setControls({ thrust: 0, fire: false });
  sim.configure({ x: 50, radius: undefined });
  sim.setPose({ x: 50, heading: 0, vx: 0 });
  sim.moveBy(0, 0);
  sim.restart();
  sim.advance(1);
  sim.addObstacles([]).remove();
  group.replace(shapes);
  group.replace([rock(80)]);
  setWaypoints(sim, waypoints);
  field.configure({ max: 6 });
  game.configure({ lives: 3 });
  game.pause();
  game.resume();
  expect([heard, sim.still]).toEqual([[], true]);
});

describe('contacts', () => {
  const expectFresh = (sim) =>
    expect(sim.contacts).toEqual(sim.within(sim.craft.x, sim.craft.y, 50));

  it('have an asteroid as soon as it is spawned, and lose it with its field', () => {
    const sim = new Simulation();
    const field = fieldOf(sim, [{ x: 450, y: 225 }]);
    expect(sim.contacts).toHaveLength(1);
    field.remove();
    expect(sim.contacts).toEqual([]);
  });

  it('are those of the start once a game has begun', () => {
    const sim = world('point 100,100', { x: 400, y: 225, edges: 'wrap' });
    const game = addGame(sim);
    sim.setPose({ x: 100, y: 120 });
    expect(sim.contacts).not.toEqual([]);
    game.start();
    expectFresh(sim);
  });
});

it('a restore ends the collision that it leaves, and begins the one that it comes to', () => {
  const sim = world('point 100,0');
  const heard = record(sim, ...PAIRS);
  sim.step();
  const clear = sim.snapshot();
  sim.moveBy(200, 0);
  const touching = sim.snapshot();
  for (const data of [clear, touching, touching]) sim.restore(data);
  expect(types(heard)).toEqual([
    ...['collision-start', 'contact-enter', 'collision-end', 'contact-leave'],
    ...['collision-start', 'contact-enter'],
  ]);
});

it('a misspelt event gives a warning, and the program goes on', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const sim = new Simulation();
  sim.on('nav-collision-start', () => {});
  const stop = sim.on('colision-start', () => {});
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/"colision-start".*collision-start/)]]);
  expect(stop).not.toThrow();
});
