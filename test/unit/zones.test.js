import { describe, expect, it } from 'vitest';
import { addZones, contestOf, LIMITS, parseShapes } from '../../src/core.ts';
import { seeded } from './support/seeded.js';
import { record, run, types, world } from './support/worlds.js';

const shapes = (text) => parseShapes(text).shapes;
const listen = (sim) => record(sim, 'zone-enter', 'zone-leave');
const THROUGH = ['zone-enter', 'zone-leave'];

describe.each(['tank', 'external'])('a %s craft', (handling) => {
  it.each([
    ['rect 500,-9 0.001,18', [500, 500.001]],
    ['circle 500,3 5', [496, 504]],
    ['line 500,-9 500,9', [500, 500]],
    ['polyline 510,-9 500,0 490,9', [500, 500]],
    ['polygon 490,0 500,-9 510,0 500,9', [490, 510]],
  ])('cannot skip %s', (text, places) => {
    const sim = world('', { handling });
    const [zone] = shapes(text);
    addZones(sim, [zone]);
    const heard = listen(sim);
    sim.setPose({ x: 0, y: 0 });
    sim.moveBy(1e6, 0);
    expect(heard).toEqual(
      THROUGH.map((type, i) => [
        type,
        { zone, x: expect.closeTo(places[i], 6), y: 0, craftId: 'main' },
      ]),
    );
  });
});

it('a zone blocks nothing, is seen by no query, and is not entered by a jump over it or by a hull', () => {
  const sim = world('');
  addZones(sim, shapes('rect 2,-9 20,18'));
  const heard = listen(sim);
  sim.step();
  sim.setPose({ x: 40 });
  expect([heard, sim.nearest(0, 0), sim.solidAt(9, 0), sim.cast(0, 0, 90)]).toEqual([
    [],
    null,
    null,
    null,
  ]);
});

it('entering and leaving agree with where the craft is, over random moves, holes and wrapped edges', () => {
  const TESTS = {
    'circle 20,20 45': (x, y) =>
      [0, 300].some((dx) => [0, 200].some((dy) => Math.hypot(x - 20 - dx, y - 20 - dy) < 45)),
    'path M100,50h100v100h-100z M130,80h40v40h-40z': (x, y) =>
      [50, 20].map((half) => Math.max(Math.abs(x - 150), Math.abs(y - 100)) < half).join() ===
      'true,false',
  };
  const [sim, random, inside] = [
    world('', { edges: 'wrap', width: 300, height: 200 }),
    seeded(4),
    new Set(),
  ];
  addZones(
    sim,
    Object.keys(TESTS).map((id) => ({ ...shapes(id)[0], id })),
  );
  const unpaired = [];
  sim.on('zone-enter', ({ zone }) =>
    inside.has(zone.id) ? unpaired.push(zone) : inside.add(zone.id),
  );
  sim.on('zone-leave', ({ zone }) => inside.delete(zone.id) || unpaired.push(zone));
  for (let i = 0; i < 1500; i++) {
    const length = 10 ** random(0, 3);
    sim.moveBy(random(-length, length), random(-length, length));
    for (const [id, holds] of Object.entries(TESTS))
      expect(inside.has(id), id).toBe(holds(sim.craft.x, sim.craft.y));
  }
  expect(unpaired).toEqual([]);
});

it('a zone that moves with the craft inside says nothing, and one that goes is left', () => {
  const sim = world('');
  const group = addZones(sim, shapes('circle 0,0 20'));
  const heard = listen(sim);
  sim.step();
  group.replace(shapes('circle 5,0 20'));
  expect(types(heard)).toEqual(['zone-enter']);
  group.remove();
  expect(types(heard)).toEqual(THROUGH);
});

it('a key is taken once and opens its door, and a reset puts both back', () => {
  const sim = world('');
  const door = sim.addObstacles([{ ...shapes('line 100,-50 100,50')[0], id: 'door' }]);
  addZones(sim, shapes('circle 0,30 5'), { once: true, opens: 'door' });
  const heard = listen(sim);
  for (let turn = 1; turn <= 2; turn++) {
    expect([sim.view.zones.length, sim.view.walls.length, sim.cast(0, 0, 90).distance]).toEqual([
      1, 1, 100,
    ]);
    for (const dy of [60, -60]) sim.moveBy(0, dy);
    door.replace([{ ...shapes(`line 100,-50 100,5${turn}`)[0], id: 'door' }]);
    sim.moveBy(200, 0);
    expect([sim.craft.x, sim.view.zones, sim.view.walls, heard.length]).toEqual([
      200,
      [],
      [],
      2 * turn,
    ]);
    sim.reset();
  }
});

it('a finish times each craft within its step, places them by that, and waits for the players', () => {
  const sim = world('', { handling: 'drift', maxSpeed: 1e4 });
  sim.fleet[0].configure({ heading: 90, speed: 1200 });
  sim.addCraft({ id: 'quick', y: 50, heading: 90, speed: 1210 });
  sim.addCraft({ id: 'slow', y: 100, heading: 90, speed: 100, player: true });
  addZones(sim, shapes('line 110,-500 110,500'), { finish: true });
  const heard = record(sim, 'finish');
  run(sim, 30);
  expect(contestOf(sim).status.scene).toBe('play');
  run(sim, 60);
  expect(heard.map(([, detail]) => detail)).toEqual([
    { craftId: 'quick', place: 1, time: expect.closeTo(110 / 1210, 9) },
    { craftId: 'main', place: 2, time: expect.closeTo(110 / 1200, 9) },
    { craftId: 'slow', place: 3, time: expect.closeTo(1.1, 9) },
  ]);
  expect(contestOf(sim).status.scene).toBe('won');
});

it('an alarm is on for the wrong side of a whole group', () => {
  const sim = world('');
  addZones(sim, shapes('circle 0,0 20; circle 100,0 20'), { alarm: 'outside' });
  addZones(sim, shapes('circle 100,0 5'), { alarm: 'inside' });
  const alarmsAt = (x) => {
    sim.setPose({ x });
    return sim.view.alarms.map(({ alarm }) => alarm).join();
  };
  expect([0, 50, 100, 110].map(alarmsAt)).toEqual(['', 'outside,outside', 'inside', '']);
});

it('bad zones are refused by name, and leave the world as it was', () => {
  const sim = world('');
  const before = sim.snapshot();
  expect(() => addZones(sim, [], { alarm: 'loud' })).toThrow(/options.alarm must be one of/);
  expect(() => addZones(sim, [{ kind: 'circle', x: 0, y: 0, radius: 1, as: 'free' }])).toThrow(
    /must not be free/,
  );
  expect(() => addZones(sim, Array(LIMITS.zones + 1))).toThrow(/limit of 100000 zones/);
  expect(sim.snapshot()).toEqual(before);
});

it.each([
  [150, 90, 180],
  [150, 210, 0],
  [90, 150, 90],
  [210, 150, 270],
])('a zone is entered once when a step from %d,%d ends exactly on its outline', (x, y, heading) => {
  const sim = world('', { handling: 'drift' });
  sim.fleet[0].configure({ x, y, heading, speed: 120 });
  addZones(sim, shapes('rect 100,100 100,100'));
  const heard = listen(sim);
  run(sim, 70);
  expect(types(heard)).toEqual(THROUGH);
});

it('a race keeps its world awake, so that it times a craft which only sends fixes', () => {
  const sim = world('');
  addZones(sim, shapes('line 195,-9 195,9'), { finish: true });
  const ferry = sim.addCraft({ handling: 'external', x: 190, y: 0 });
  contestOf(sim).start();
  for (let steps = 0; steps < 120 && !sim.still; steps++) sim.step();
  ferry.setPose({ x: 190 });
  ferry.setPose({ x: 200 });
  expect(ferry.finish).toEqual({ time: 2, place: 1 });
});
