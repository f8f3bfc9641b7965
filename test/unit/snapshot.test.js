import { describe, expect, it } from 'vitest';
import * as core from '../../src/core.ts';
import { addGame, contestOf, parseShapes, setWaypoints, Simulation } from '../../src/core.ts';
import { setPilot } from '../../src/routes.ts';
import { Dive } from '../../src/features/games/rules/dive.ts';
import { AT_TITLE } from '../../src/features/games/rules/saved-game.ts';
import { readSnapshot } from './support/fixtures.js';
import { seeded } from './support/seeded.js';
import { raceWorld } from './support/stored-race.js';
import { expectAt, record, run } from './support/worlds.js';

const SHAPES = parseShapes(
  'rect 100,100 80,80; rect 180,100 80,80; circle 600,300 40; line 300,400 500,380',
).shapes;
const EVENTS = [
  'collision-start',
  'contact-enter',
  'contact-leave',
  'asteroid-break',
  'waypoint',
  'score',
  'scene',
];

function build({ game, piecemeal, ...options } = {}) {
  const sim = new Simulation(options);
  // The same obstacles, in an index of another layout.
  for (const shapes of piecemeal ? SHAPES.toReversed().map((shape) => [shape]) : [SHAPES]) {
    sim.addObstacles(shapes);
    sim.nearest(0, 0);
  }
  setWaypoints(sim, [
    { x: 400, y: 200, radius: 60 },
    { x: 100, y: 300, radius: 90 },
  ]);
  if (game) addGame(sim);
  else sim.addAsteroids({ speed: 120 });
  return sim;
}

function play(sim, seed, frames) {
  const random = seeded(seed);
  for (let i = 0; i < frames; i++) {
    if (i % 20 === 0)
      sim.setControls({ thrust: random(-0.3, 1), turn: random(-1, 1), fire: random() < 0.6 });
    sim.advance(random(5, 40));
  }
}

describe('a snapshot', () => {
  it.each([{}, { game: true }, { handling: 'tank', walls: 'bounce' }, { edges: 'clamp' }])(
    'continues bit for bit with %j',
    (options) => {
      const original = build({ ...options, seed: 5 });
      for (let round = 0; round < 12; round++) {
        const copy = build({ game: options.game, piecemeal: true, seed: 99 });
        copy.restore(JSON.parse(JSON.stringify(original.snapshot())));
        const heard = [original, copy].map((sim) => record(sim, ...EVENTS));
        for (const sim of [original, copy]) play(sim, round, 300);
        expect(copy.snapshot()).toEqual(original.snapshot());
        expect(JSON.stringify(heard[1])).toBe(JSON.stringify(heard[0]));
      }
    },
  );

  it.each([300, 2000])('continues a crowd of bouncing asteroids in a world %d wide', (width) => {
    const original = new Simulation({ width, height: width / 2 });
    original.addAsteroids({ count: width / 10, max: 200, collisions: 'bounce' });
    for (let round = 0; round < 8; round++) {
      const copy = new Simulation();
      copy.restore(original.snapshot());
      for (const sim of [original, copy]) run(sim, 43);
      expect(copy.snapshot()).toEqual(original.snapshot());
    }
  });

  it('brings its own field to a world that has none', () => {
    const original = build();
    const copy = new Simulation();
    copy.addObstacles(SHAPES);
    copy.restore(original.snapshot());
    for (const sim of [original, copy]) run(sim, 600);
    expect(copy.snapshot().asteroids).toEqual(original.snapshot().asteroids);
  });

  it('of version 1 still opens whole, in a game too', () => {
    const stored = readSnapshot('v1-field');
    const sim = build();
    sim.restore(stored);
    expect(sim.snapshot()).toMatchObject({ ...stored, version: 4 });
    const arcade = build({ game: true });
    arcade.restore(stored);
    expect(arcade.snapshot()).toMatchObject({
      asteroids: stored.asteroids,
      game: { scene: 'title' },
    });
  });

  it('is refused, by name and without effect, whichever value is damaged', () => {
    const sim = build({ game: true });
    play(sim, 1, 200);
    const good = sim.snapshot();
    play(sim, 2, 50);
    const before = sim.snapshot();
    const paths = (value, path = []) =>
      Object.entries(value).flatMap(([key, inner]) => [
        [...path, key],
        ...(typeof inner === 'object' ? paths(inner, [...path, key]) : []),
      ]);
    for (const path of paths(good)) {
      // Any text is a sound id.
      for (const damage of [null, path.at(-1) === 'id' && path.length === 1 ? 7 : 'x', NaN]) {
        const data = structuredClone(good);
        path.slice(0, -1).reduce((value, key) => value[key], data)[path.at(-1)] = damage;
        expect(() => sim.restore(data), path.join('.')).toThrow(`snapshot.${path[0]}`);
      }
    }
    expect(() => sim.restore({ ...good, version: 5 })).toThrow(/version 5 is newer/);
    expect(() => sim.restore('{}')).toThrow(TypeError);
    expect(() => build().restore(good)).toThrow(/addGame/);
    expect(sim.snapshot()).toEqual(before);
  });
});

describe.each([1, 2, 3, 4])('in version %d', (version) => {
  /** Version 1 named no owners, and up to version 3 the waves were the whole game. */
  const stored = (sim) => {
    const data = sim.snapshot();
    if (version === 1) for (const field of data.fields) delete field.owner;
    if (version < 4 && data.game)
      data.game = { ...data.game, ...data.game.waves, reload: data.reload, waves: undefined };
    return { ...data, version };
  };

  it('a game and fields that were added in another order each get their own asteroids', () => {
    const [original, copy] = [new Simulation(), new Simulation()];
    const game = addGame(original, { count: 5 });
    const options = [
      { count: 2, max: 4 },
      { count: 1, max: 1, speed: 9 },
    ];
    const fields = options.map((each) => original.addAsteroids(each));
    const copies = options
      .toReversed()
      .map((each) => copy.addAsteroids(each))
      .reverse();
    addGame(copy);
    game.start();
    run(original, 30);
    copy.restore(stored(original));
    expect(copies.map((field) => field.list())).toEqual(fields.map((field) => field.list()));
    for (const sim of [original, copy]) play(sim, 1, 300);
    expect(copy.snapshot().asteroids).toEqual(original.snapshot().asteroids);
    expect(copy.snapshot().fields).toEqual(original.snapshot().fields);
  });

  it.each([
    ['destroyed', 0],
    ['recovery', 0],
    ['destroyed', 1e12],
  ])('a craft that is %s for %d more steps comes back', (state, timer) => {
    const sim = new Simulation();
    const data = stored(sim);
    sim.restore({ ...data, timer, craft: { ...data.craft, state } });
    run(sim, 181);
    expect(sim.craft.state).toBe('alive');
  });

  it.each([
    ['in a solid', { x: 140, y: 110 }, { x: 140, y: 95 }],
    ['past an edge', { x: 2000, y: 20 }, { x: 800, y: 20 }],
  ])('a craft %s is put beside it', (_, place, mended) => {
    const sim = new Simulation();
    sim.addObstacles(SHAPES);
    const data = stored(sim);
    sim.restore({ ...data, craft: { ...data.craft, ...place } });
    expectAt(sim.craft, mended.x, mended.y, 5);
  });

  it('a cleared wave with no wait left is followed by the next', () => {
    const sim = new Simulation();
    const game = addGame(sim);
    game.start();
    const data = stored(sim);
    sim.restore({ ...data, asteroids: [], game: { ...data.game, scene: 'wave-cleared', wait: 0 } });
    sim.step();
    expect(game.status).toMatchObject({ scene: 'play', wave: 2 });
  });
});

describe('a dive', () => {
  function diving() {
    const sim = new Simulation({ x: 400, y: 300 });
    sim.addObstacles(SHAPES);
    setWaypoints(sim, [
      { x: 400, y: 200 },
      { x: 700, y: 50 },
    ]);
    return { sim, rule: new Dive(sim), dive: contestOf(sim) };
  }

  function hitRock(sim) {
    for (const dy of [200, -30]) sim.moveBy(0, dy);
    run(sim, 100);
  }

  it('that was lost is as it was after an earlier snapshot is restored', () => {
    const { sim, dive } = diving();
    dive.start();
    hitRock(sim);
    const earlier = sim.snapshot();
    for (let i = 0; i < 4; i++) hitRock(sim);
    expect([dive.status.scene, dive.status.lives]).toEqual(['game-over', 0]);
    sim.restore(earlier);
    expect([dive.status.scene, dive.status.lives]).toEqual(['play', 4]);
  });

  it('of version 2 opens whole, and also in a world that has no dive', () => {
    const data = readSnapshot('v2-dive');
    const { sim, rule, dive } = diving();
    sim.restore(data);
    const settings = {
      ...data.settings,
      respawnDelay: 1.2,
      recoveryTime: 1.8,
      yAxis: 'down',
      tcpaLimit: 600,
    };
    const [controls, scripted] = [data.controls, data.scripted].map((each) => ({
      ...each,
      moveX: 0,
      moveY: 0,
    }));
    const ofCraft = {
      id: 'main',
      options: {},
      controls,
      scripted,
      touches: [data.touching],
      hits: 0,
      losses: 2,
      safeUntil: data.dive.safeUntil,
      jostled: false,
      dangers: [],
    };
    const migrated = {
      ...data,
      ...ofCraft,
      version: 4,
      settings,
      dive: undefined,
      game: {
        ...AT_TITLE,
        scene: 'play',
        score: 1,
        shots: [],
        dive: { statedLives: 5, reached: 1 },
      },
    };
    expect([dive.status.scene, dive.status.lives, sim.snapshot()]).toEqual(['play', 3, migrated]);
    rule.remove();
    sim.restore(data);
    expect(sim.craft).toEqual(data.craft);
  });

  it('is under way, with a whole hull, in a version 1 snapshot of a route', () => {
    const { sim, dive } = diving();
    sim.restore(readSnapshot('v1-route'));
    expect([dive.status.scene, dive.status.lives]).toEqual(['play', 5]);
  });
});

it('a field’s handle is good again when a restore brings the field back', () => {
  const sim = new Simulation();
  const without = sim.snapshot();
  const field = sim.addAsteroids({ count: 2 });
  const withField = sim.snapshot();
  for (const data of [without, withField]) sim.restore(data);
  expect(field.list()).toHaveLength(2);
  field.remove();
  expect(sim.snapshot().asteroids).toEqual([]);
});

describe('a stored game', () => {
  function open(name) {
    const [sim, data] = [new Simulation(), readSnapshot(name)];
    addGame(sim);
    sim.restore(data);
    return { sim, data };
  }

  it('of version 2 goes on as it did in the release that wrote it', () => {
    const { sim } = open('v2-game');
    run(sim, 600);
    const { game, asteroids } = sim.snapshot();
    expect([game.score, sim.fleet[0].lives, asteroids[0]]).toEqual([
      380,
      3,
      {
        x: 379.2709015683977,
        y: 401.0641263411304,
        vx: -71.5184045370916,
        vy: -22.58578784255523,
        size: 2,
        id: 12,
        field: 0,
      },
    ]);
  });

  it('of version 3 opens whole, with its axis, delays and sizes', () => {
    const { sim, data } = open('v3-game');
    const { lives, wave, options, reload, ...rest } = data.game;
    const game = { ...rest, level: 0, waves: { lives, wave, options } };
    expect(sim.snapshot()).toEqual({ ...data, version: 4, reload, game });
    expect(sim.view.space.yAxis).toBe('up');
    expect(sim.view.asteroids).toContainEqual(
      expect.objectContaining({ radius: 18, harmless: true }),
    );
  });
});

it.each([3, 4])('a pilot of version %d goes on round a parked craft to its goal', (version) => {
  const sim = new core.Simulation();
  setPilot(sim, { mode: 'none' });
  sim.restore(readSnapshot(`v${version}-pilot`));
  for (let i = 0; i < 600; i++) sim.step();
  expect([sim.craft.x, sim.craft.y]).toEqual([expect.closeTo(700, 0), expect.closeTo(225, 0)]);
});

it.each([3, 4])('a race of version %d opens with its score, lives, doors and places', (version) => {
  const sim = raceWorld(core);
  sim.restore(readSnapshot(`v${version}-race`));
  expect(contestOf(sim).status).toEqual({ scene: 'play', score: 1, lives: 2, wave: 1 });
  expect([sim.view.walls, sim.craftById('rival').finish.place]).toEqual([[], 1]);
  for (const [dx, dy] of [
    [0, 50],
    [400, 0],
  ])
    sim.moveBy(dx, dy);
  expect([contestOf(sim).status.scene, sim.fleet[0].finish.place]).toEqual(['won', 2]);
});
