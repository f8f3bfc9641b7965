import { describe, expect, it } from 'vitest';
import {
  addGame,
  addMarks,
  addZones,
  contestOf,
  LIMITS,
  parseShapes,
  setWaypoints,
  Simulation,
} from '../../src/core.ts';
import { Dive } from '../../src/features/games/rules/dive.ts';
import { expectAt, fieldOf, record, run, types, world } from './support/worlds.js';

const shapes = (text) => parseShapes(text).shapes;
const DRIFTING = { handling: 'drift' };

describe('a craft', () => {
  it('has its own settings over its world’s, and the main one does not pass its own on', () => {
    const sim = world('', { maxSpeed: 60, acceleration: 1e6 });
    sim.fleet[0].configure({ id: 'me', maxSpeed: 120, label: 'Me' });
    const ferry = sim.addCraft({ x: 100 });
    for (const craft of sim.fleet) craft.setControls({ thrust: 1 });
    run(sim, 60);
    expectAt(sim.craft, 0, -120);
    expectAt(ferry.craft, 100, -60);
    expect([
      sim.fleet.map(({ id }) => id),
      sim.craftById('craft-2'),
      sim.settings.maxSpeed,
    ]).toEqual([['me', 'craft-2'], ferry, 60]);
  });

  it('is refused for a taken id, a bad option or a full world, and nothing changes', () => {
    const sim = world('', { walls: 'ghost' });
    const before = sim.snapshot();
    expect(() => sim.addCraft({ id: 'main' })).toThrow(/"main" is another craft's/);
    expect(() => sim.addCraft({ radius: -1 })).toThrow(/options.radius/);
    expect(() => sim.addCraft({ sensors: [0, 'left'] })).toThrow(/options.sensors\[1\]/);
    expect(() => sim.fleet[0].remove()).toThrow(/main craft/);
    expect(sim.snapshot()).toEqual(before);
    for (let i = 1; i < LIMITS.craft; i++) sim.addCraft();
    expect(() => sim.addCraft()).toThrow(/limit of 5000 craft/);
  });

  it('is seen by the others and by queries, and never by itself', () => {
    const sim = world('');
    const ferry = sim.addCraft({
      id: 'ferry',
      label: 'Ferry',
      x: 40,
      y: 0,
      radius: 10,
      sensors: [270, 0],
      sensorRange: 80,
    });
    const obstacle = { kind: 'craft', id: 'ferry', label: 'Ferry' };
    expect(sim.contacts).toEqual([{ distance: 30, x: 30, y: 0, bearing: 90, obstacle }]);
    expect(ferry.contacts).toMatchObject([
      { distance: 35, bearing: 270, obstacle: { id: 'main' } },
    ]);
    expect([sim.solidAt(41, 0), sim.solidAt(0, 0), sim.cast(-20, 0, 90).distance]).toEqual([
      obstacle,
      null,
      50,
    ]);
    expect(ferry.sense()).toEqual([35, 80]);
    ferry.setPose({ vx: -50 });
    expect([sim.timeToImpact().time, ferry.timeToImpact().time]).toEqual([0.5, 0.5]);
  });

  it('ends its pairs of events when it is removed, and then does nothing', () => {
    const sim = world('');
    const ferry = sim.addCraft({ x: 40, y: 0 });
    const heard = record(sim, 'collision-start', 'collision-end', 'contact-enter', 'contact-leave');
    ferry.moveBy(-100, 0);
    expectAt(ferry.craft, 10, 0);
    ferry.remove();
    ferry.moveBy(50, 0);
    for (const id of ['main', 'craft-2']) {
      const own = heard.filter(([, { craftId }]) => craftId === id);
      expect(types(own).sort()).toEqual([
        'collision-end',
        'collision-start',
        'contact-enter',
        'contact-leave',
      ]);
    }
    expect([sim.fleet.length, sim.nearest(0, 0), ferry.craft.x]).toEqual([1, null, 10]);
  });

  it.each([
    ['down', 135],
    ['up', 45],
  ])('that walks with y %s faces %d, and is no faster on a diagonal', (yAxis, heading) => {
    const sim = world('', { handling: 'walk', maxSpeed: 60, yAxis });
    sim.setControls({ moveX: 1, moveY: 1 });
    run(sim, 30);
    expect(sim.craft).toMatchObject({
      heading,
      speed: expect.closeTo(60),
      vy: expect.closeTo(42.43, 1),
    });
    sim.setControls({ moveX: 0, moveY: 0 });
    run(sim, 30);
    expect([sim.craft.heading, sim.still]).toEqual([heading, true]);
  });

  it('has waypoints of its own', () => {
    const sim = world('');
    const ferry = sim.addCraft({ id: 'ferry', x: 100 });
    setWaypoints(ferry, [{ x: 50, y: 0 }]);
    const heard = record(sim, 'waypoint');
    sim.moveBy(50, 0);
    sim.moveBy(0, 50);
    ferry.moveBy(-50, 0);
    expect([heard.map(([, { craftId }]) => craftId), sim.waypoints]).toEqual([['ferry'], []]);
  });

  it('tells of each thing that it newly touches, also while a collision lasts', () => {
    const sim = world('line -50,10 50,10; line 50,10 50,-50');
    const heard = record(sim, 'touch', 'collision-start');
    for (const dx of [10, 10, 100]) sim.moveBy(dx, 20);
    expect(heard.map(([type, { bearing }]) => `${type} ${bearing}`)).toEqual([
      'collision-start 180',
      'touch 180',
      'touch 90',
    ]);
    expect(sim.fleet[0].hits).toBe(2);
  });

  it('is destroyed by an asteroid without costing the arcade game a life', () => {
    const sim = world('', { edges: 'open' });
    const game = addGame(sim, { count: 1, speed: 0 });
    const ferry = sim.addCraft({ x: 5000 });
    game.start();
    run(sim, 120);
    fieldOf(sim, [{ x: 5030, y: 0 }]);
    sim.step();
    expect([ferry.craft.state, game.status.lives]).toEqual(['destroyed', 3]);
  });
});

describe('approaches', () => {
  function crossing(options) {
    const sim = world('', { ...DRIFTING, ...options });
    return { sim, ship: sim.addCraft({ id: 'ship', x: 1000, y: 100, heading: 270, speed: 10 }) };
  }

  it('give the least distance and its time, or the present distance for two that part', () => {
    const { sim } = crossing();
    sim.addCraft({ id: 'away', x: 30, y: -40, speed: 5 });
    expect(sim.fleet[0].approaches()).toMatchObject([
      { obstacle: { id: 'ship' }, cpa: 100, tcpa: 100 },
      { obstacle: { id: 'away' }, cpa: 50, tcpa: 0 },
    ]);
  });

  it('raise one alarm for a ship that yaws in and out of the limit, which ends when it has passed', () => {
    const { sim, ship } = crossing({ cpaLimit: 110 });
    const heard = record(sim, 'danger', 'danger-end');
    for (let second = 0; second < 130; second++) {
      ship.setPose({ vx: -10, vy: second % 6 < 3 ? -0.8 : 0.8 });
      run(sim, 60);
    }
    expect(types(heard.filter(([, { craftId }]) => craftId === 'main'))).toEqual([
      'danger',
      'danger-end',
    ]);
  });

  it('are no danger without a limit, or beyond the time limit', () => {
    for (const options of [{}, { cpaLimit: 110, tcpaLimit: 60 }]) {
      const { sim } = crossing(options);
      sim.step();
      expect(sim.fleet[0].dangers).toEqual([]);
    }
  });
});

describe('what is harmful', () => {
  const HAZARDS = {
    obstacle: (sim) => sim.addObstacles([{ ...shapes('line 105,-50 105,50')[0], harmful: true }]),
    zone: (sim) => addZones(sim, shapes('rect 100,-50 0.01,100'), { harmful: true }),
    craft: (sim) => sim.addCraft({ x: 110, y: 0, harmful: true }),
    ghost: (sim) => sim.addCraft({ x: 110, y: 0, harmful: true, walls: 'ghost' }),
  };

  it.each(Object.keys(HAZARDS))(
    'destroys a craft where it meets it, at any speed, until its lives are gone: %s',
    (kind) => {
      const sim = world('', { ...DRIFTING, maxSpeed: 1e6 });
      const [me] = sim.fleet;
      me.configure({ lives: 2 });
      HAZARDS[kind](sim);
      const heard = record(sim, 'scene');
      for (const lives of [1, 0]) {
        expect([sim.craft.state, sim.craft.x]).toEqual(['alive', 0]);
        sim.setPose({ vx: 6e5 });
        sim.step();
        expect([sim.craft.state, me.lives, sim.craft.x]).toEqual([
          'destroyed',
          lives,
          expect.closeTo(100, 4),
        ]);
        run(sim, 200);
      }
      expect([sim.craft.state, sim.still, ...heard.map(([, { scene }]) => scene)]).toEqual([
        'destroyed',
        true,
        'play',
        'game-over',
      ]);
      contestOf(sim).start();
      expect([sim.craft.state, contestOf(sim).status]).toEqual([
        'alive',
        { scene: 'play', score: 0, lives: 2, wave: 1 },
      ]);
    },
  );

  it('spares a craft in recovery, but not once that is over', () => {
    const sim = world('');
    addZones(sim, shapes('circle 0,0 20'), { harmful: true });
    const heard = record(sim, 'craft-state');
    run(sim, 185);
    expect(heard.map(([, { state }]) => state)).toEqual([
      'destroyed',
      'recovery',
      'alive',
      'destroyed',
    ]);
  });
});

describe('beforeStep', () => {
  it('is called before each step, keeps the world awake, and stops', () => {
    const [sim, times] = [world(''), []];
    const stop = sim.beforeStep(() => times.push(sim.time * 60));
    run(sim, 3);
    expect([times, sim.still]).toEqual([[0, 1, 2], false]);
    stop();
    sim.step();
    expect([times.length, sim.still]).toEqual([3, true]);
  });
});

describe('marks', () => {
  it('are seen by no query, and a change of them leaves the walls and a still world alone', () => {
    const sim = world('point 0,90');
    const marks = addMarks(sim, shapes('line -9,9 9,9'));
    run(sim, 2);
    const { walls } = sim.view;
    marks.replace(shapes('circle 0,0 30; point 1,1'));
    expect([sim.nearest(0, 0).distance, sim.view.marks.length, sim.still]).toEqual([90, 2, true]);
    expect(sim.view.walls).toBe(walls);
    expect(() => marks.replace(Array(LIMITS.marks + 1))).toThrow(/limit of 100000 marks/);
  });
});

describe.each(['plain', 'arcade', 'dive'])('a %s world with company', (kind) => {
  function build({ withCraft = true } = {}) {
    const sim = new Simulation({
      width: 400,
      height: 300,
      edges: 'clamp',
      handling: 'tank',
      cpaLimit: 40,
      seed: 5,
    });
    sim.addObstacles([
      { ...shapes('line 260,0 260,200')[0], id: 'door' },
      ...shapes('circle 90,70 25'),
    ]);
    addZones(sim, shapes('circle 200,110 40; circle 120,200 30'), { once: true, opens: 'door' });
    addZones(sim, shapes('rect 330,0 70,300'), { finish: true });
    addZones(sim, shapes('rect 0,260 400,40'), { harmful: true });
    setWaypoints(sim, [
      { x: 200, y: 90, radius: 40 },
      { x: 9, y: 9 },
    ]);
    if (withCraft) {
      for (let i = 0; i < 6; i++)
        sim.addCraft({
          x: 60 + 30 * i,
          y: 150,
          radius: 12,
          lives: 3,
          handling: ['tank', 'drift', 'walk'][i % 3],
          walls: i % 2 ? 'bounce' : 'slide',
          harmful: i === 4,
        });
    }
    sim.addAsteroids({ count: 1, asteroidRadius: 6 });
    if (kind === 'arcade') addGame(sim, { count: 1, asteroidRadius: 6 });
    if (kind === 'dive') new Dive(sim);
    return sim;
  }

  function play(sim, steps) {
    const heard = [];
    const stops = [
      'touch',
      'zone-enter',
      'zone-leave',
      'finish',
      'danger',
      'craft-state',
      'scene',
      'waypoint',
    ].map((type) => sim.on(type, ({ craftId }) => heard.push([sim.time, type, craftId])));
    for (let n = 0; n < steps; n++) {
      const phase = Math.floor(sim.time * 2);
      sim.fleet.forEach((craft, i) => {
        const [a, b] = [Math.sin(phase * 7 + i), Math.cos(phase * 3 + 5 * i)];
        craft.setControls({ thrust: 1, turn: a, moveX: a, moveY: b, fire: phase % 2 === 0 });
      });
      sim.step();
    }
    for (const stop of stops) stop();
    return { heard, snapshot: sim.snapshot() };
  }

  it('repeats bit for bit after a reset, which makes it as a new one', () => {
    const sim = build();
    const first = play(sim, 500);
    expect(first.heard.map(([, type]) => type)).toEqual(
      expect.arrayContaining(['touch', 'zone-enter', 'danger']),
    );
    sim.reset();
    expect(sim.snapshot()).toEqual(build().snapshot());
    expect(play(sim, 500)).toEqual(first);
  });

  it.each([true, false])(
    'goes on bit for bit from any snapshot, in a world with its craft: %s',
    (withCraft) => {
      const sim = build();
      for (let i = 0; i < 12; i++) {
        const copy = build({ withCraft });
        copy.restore(JSON.parse(JSON.stringify(sim.snapshot())));
        expect(play(copy, 47)).toEqual(play(sim, 47));
      }
    },
  );
});
