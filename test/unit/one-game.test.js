import { describe, expect, it } from 'vitest';
import {
  addGame,
  addZones,
  contestOf,
  parseShapes,
  setWaypoints,
  Simulation,
} from '../../src/core.ts';
import { Dive } from '../../src/features/games/rules/dive.ts';
import { setLevels } from '../../src/features/games/rules/hosting.ts';
import { setPilot } from '../../src/routes.ts';
import { seeded } from './support/seeded.js';
import { record, run } from './support/worlds.js';

const shapes = (text) => parseShapes(text).shapes;
const world = (options) => new Simulation({ x: 100, y: 225, heading: 90, ...options });
const statusOf = (sim) => contestOf(sim).status;

function fire(craft, sim, steps = 40) {
  craft.setControls({ fire: true });
  sim.step();
  craft.setControls({ fire: false });
  run(sim, steps);
}

/** A game in play, with every gun loaded. */
function begin(sim) {
  contestOf(sim).start();
  run(sim, 20);
}

describe('outside play', () => {
  it('a chaser waits at the title, and no time passes', () => {
    const sim = world();
    sim.fleet[0].configure({ lives: 1 });
    const chaser = sim.addCraft({ x: 300, y: 225, harmful: true });
    setPilot(chaser, { mode: 'chase', target: 'main' });
    run(sim, 900);
    expect([statusOf(sim).scene, chaser.craft.x, sim.time, sim.still]).toEqual([
      'title',
      300,
      0,
      true,
    ]);
    contestOf(sim).start();
    run(sim, 900);
    expect(statusOf(sim)).toMatchObject({ scene: 'game-over', lives: 0 });
  });

  it('the clock covers the race alone', () => {
    const timeAfter = (waiting) => {
      const sim = world();
      run(sim, waiting);
      addZones(sim, shapes('line 300,0 300,450'), { finish: true });
      run(sim, waiting);
      sim.setControls({ thrust: 1 });
      run(sim, 30);
      contestOf(sim).pause();
      run(sim, waiting);
      contestOf(sim).resume();
      run(sim, 300 + waiting);
      return [sim.fleet[0].finish.time, sim.time];
    };
    const [time, clock] = timeAfter(400);
    expect([time, clock]).toEqual(timeAfter(0));
    expect(clock - time).toBeLessThan(1 / 60);
  });

  it('a race of pilots waits for nobody', () => {
    const sim = world();
    addZones(sim, shapes('line 300,0 300,450'), { finish: true });
    setPilot(sim, { mode: 'goto', to: { x: 400, y: 225 } });
    run(sim, 300);
    expect(statusOf(sim).scene).toBe('won');
  });

  it('points and an end count only in a game that is under way', () => {
    const sim = world();
    sim.fleet[0].configure({ lives: 1 });
    const game = contestOf(sim);
    const scores = ['end', 'start', 'pause', 'end'].map((call) => {
      game[call]();
      game.addPoints(5);
      return `${game.status.scene} ${game.status.score}`;
    });
    expect(scores).toEqual(['title 0', 'play 5', 'pause 10', 'game-over 10']);
    expect(() => game.addPoints('5')).toThrow(/points must be/);
    expect(() => game.start({ level: 2 })).toThrow(/options.level must be/);
  });
});

describe('a finish', () => {
  it('counts once the waypoints are done, also for a craft that is in it by then', () => {
    const sim = world();
    addZones(sim, shapes('rect 40,0 40,450'), { finish: true });
    setWaypoints(sim, [
      { x: 300, y: 225 },
      { x: 60, y: 100 },
    ]);
    const scenes = [
      [-40, 0],
      [240, 0],
      [-240, 0],
      [0, -125],
    ].map((move) => {
      sim.moveBy(...move);
      return statusOf(sim).scene;
    });
    expect(scenes).toEqual(['play', 'play', 'play', 'won']);
  });

  it('wins an arcade game, which its waves then do not', () => {
    const sim = world();
    const game = addGame(sim, { waves: 1 });
    addZones(sim, shapes('line 300,0 300,450'), { finish: true });
    game.start();
    sim.restore({ ...sim.snapshot(), asteroids: [] });
    run(sim, 200);
    expect(game.status.scene).toBe('play');
    sim.moveBy(250, 0);
    expect([game.status.scene, contestOf(sim).status.scene]).toEqual(['won', 'won']);
  });
});

describe('a shot', () => {
  it('destroys a harmful craft, which stays gone until the next game', () => {
    const sim = world();
    const game = addGame(sim, { count: 1, speed: 0, harmless: true });
    const enemy = sim.addCraft({ x: 250, y: 225, harmful: true });
    begin(sim);
    fire(sim, sim, 600);
    expect([enemy.craft.state, game.status.score]).toEqual(['destroyed', 0]);
    game.start();
    expect(enemy.craft.state).toBe('alive');
  });

  it.each([
    ['in the open', '', {}, 200],
    ['behind a wall', 'line 240,0 240,450', {}, 0],
    ['that crosses it within one step', '', { x: 104, y: 25, heading: 180, speed: 24_000 }, 200],
  ])('scores a craft %s', (_, walls, options, score) => {
    const sim = world({ handling: 'drift', maxSpeed: 1e5, edges: 'open', radius: 1 });
    sim.addObstacles(shapes(walls));
    const { speed, ...place } = options;
    const target = sim.addCraft({ x: 250, y: 225, score: 200, walls: 'ghost', ...place });
    begin(sim);
    if (speed) target.setPose({ vy: speed });
    fire(sim, sim);
    expect(statusOf(sim)).toMatchObject({ score, scene: score ? 'won' : 'play' });
  });

  it('destroys a craft that only fires, which wins a level with nothing else', () => {
    const sim = world();
    sim.addCraft({ x: 250, y: 225, fires: 9 });
    begin(sim);
    fire(sim, sim);
    expect(statusOf(sim).scene).toBe('won');
  });

  it('is each player’s own, and passes a friend', () => {
    const sim = world();
    const second = sim.addCraft({ id: 'second', x: 50, y: 225, lives: 1 });
    sim.addCraft({ x: 250, y: 225, score: 7 });
    begin(sim);
    fire(second, sim, 0);
    expect(sim.snapshot().game.shots).toMatchObject([{ craftId: 'second' }]);
    run(sim, 40);
    expect([sim.craft.state, statusOf(sim).score]).toEqual(['alive', 7]);
  });

  it('comes from a craft with `fires` at its pace, and only at a player that it sees', () => {
    const sim = world();
    sim.fleet[0].configure({ lives: 3 });
    const wall = sim.addObstacles(shapes('line 300,0 300,450'));
    sim.addCraft({ x: 700, y: 100, fires: 2, harmful: true });
    const shots = () => sim.snapshot().game.shots.length;
    contestOf(sim).start();
    run(sim, 600);
    expect([shots(), statusOf(sim).lives]).toEqual([0, 3]);
    wall.remove();
    const counts = [1, 119, 1].map((steps) => (run(sim, steps), shots()));
    run(sim, 40);
    expect([counts, statusOf(sim).lives, statusOf(sim).score]).toEqual([[1, 1, 2], 2, 0]);
  });
});

it('a dive and its waves have one count of lives, and a mine costs one of them', () => {
  const sim = world({ edges: 'clamp' });
  sim.addObstacles([
    { ...shapes('circle 150,225 9')[0], harmful: true },
    ...shapes('line 50,0 50,450'),
  ]);
  setWaypoints(sim, [{ x: 700, y: 50 }]);
  addGame(sim, { lives: 4, harmless: true });
  new Dive(sim);
  begin(sim);
  const lives = [100, -100].map((dx) => {
    run(sim, 200);
    sim.moveBy(dx, 0);
    return [statusOf(sim).lives, sim.fleet[0].lives];
  });
  expect(lives).toEqual([
    [3, 3],
    [2, 2],
  ]);
});

describe('any mix of rules, played at random', () => {
  const FOLLOWERS = {
    title: ['play'],
    play: ['pause', 'wave-cleared', 'level', 'won', 'game-over'],
    'wave-cleared': ['play', 'pause', 'level', 'won', 'game-over'],
    level: ['play', 'pause', 'level', 'won', 'game-over'],
    pause: ['play', 'wave-cleared', 'level', 'won', 'game-over'],
  };
  const isEnding = (scene) => !(scene in FOLLOWERS);

  function build(seed) {
    const random = seeded(seed);
    const maybe = (add) => random() < 0.5 && add();
    const place = () => ({ x: Math.round(random(20, 280)), y: Math.round(random(20, 180)) });
    const disc = (radius) => [{ kind: 'circle', ...place(), radius }];
    const sim = new Simulation({
      width: 300,
      height: 200,
      seed,
      recoveryTime: 0.3,
      respawnDelay: 0.2,
    });
    sim.fleet[0].configure({ lives: random() < 0.5 ? 2 : 1 });
    maybe(() => addGame(sim, { count: 1, waves: 2, asteroidRadius: 8 }));
    maybe(() => (setWaypoints(sim, [{ ...place(), radius: 50 }]), new Dive(sim)));
    maybe(() => sim.addCraft({ ...place(), lives: 1 }));
    const fillings = [0, 1, 2].map(() => ({
      walls: disc(15),
      zones: [{ finish: true }, { once: true, score: 5 }, { harmful: true }].flatMap(
        (options) => maybe(() => [[disc(options.harmful ? 12 : 40), options]]) || [],
      ),
      enemy: maybe(() => ({ ...place(), id: 'enemy', harmful: true, fires: 1.5, score: 100 })),
    }));
    let things = [];
    let current;
    const enter = (level) => {
      if (level === current) return;
      current = level;
      for (const thing of things) thing?.remove?.();
      const { walls, zones, enemy } = fillings[level];
      const groups = zones.map((zone) => addZones(sim, ...zone));
      things = [sim.addObstacles(walls), ...groups, enemy && sim.addCraft(enemy)];
    };
    if (!maybe(() => (setLevels(sim, { count: 3, first: 0, labelOf: String, enter }), true)))
      enter(0);
    return sim;
  }

  /** Plays on from a step until the game is over, and gives the snapshot of each step. */
  function play(sim, seed, from = 0) {
    const game = contestOf(sim);
    const snapshots = [];
    for (let n = from; !isEnding(game.status.scene); n++) {
      const random = seeded(seed * 1000 + Math.floor(n / 12));
      for (const id of game.players)
        sim.craftById(id).setControls({ thrust: 1, turn: random(-1, 1), fire: random() < 0.5 });
      if (n % 97 === 90) game.pause();
      if (n % 97 === 96) game.resume();
      if (n >= 500) game.end();
      else sim.step();
      if (n % 40 === 0) snapshots.push([n, sim.snapshot()]);
    }
    for (const craft of sim.fleet) craft.setControls({ thrust: 0, turn: 0, fire: false });
    return snapshots;
  }

  const pictureOf = (sim) => [
    statusOf(sim),
    sim.time,
    sim.view.fleet.map(({ x, y }) => [x, y]),
    sim.view.asteroids,
  ];

  it('has scenes in a legal order, one end, and runs that repeat', () => {
    const seen = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const sim = build(seed);
      const heard = record(sim, 'scene');
      const scenesHeard = () => heard.splice(0).map(([, { scene }]) => scene);
      run(sim, seed);
      expect([scenesHeard(), sim.time], `seed ${seed}`).toEqual([[], 0]);
      contestOf(sim).start();
      const snapshots = play(sim, seed);
      const end = pictureOf(sim);
      sim.setControls({ thrust: 1 });
      run(sim, 200);
      sim.setControls({ thrust: 0 });
      expect(pictureOf(sim), `seed ${seed}`).toEqual(end);

      const scenes = scenesHeard();
      scenes.forEach((scene, i) => {
        expect(FOLLOWERS[scenes[i - 1] ?? 'title'], `seed ${seed}: ${scenes}`).toContain(scene);
        seen.add(scene);
      });
      expect(scenes.filter(isEnding)).toHaveLength(1);

      contestOf(sim).start();
      play(sim, seed);
      expect([scenesHeard(), pictureOf(sim)], `seed ${seed}`).toEqual([scenes, end]);

      const [n, snapshot] = snapshots[Math.floor(snapshots.length / 2)] ?? [];
      if (!snapshot) continue;
      const copy = build(seed);
      copy.restore(snapshot);
      play(copy, seed, n + 1);
      expect(pictureOf(copy), `seed ${seed}`).toEqual(end);
    }
    expect([...seen].sort()).toEqual([
      'game-over',
      'level',
      'pause',
      'play',
      'wave-cleared',
      'won',
    ]);
  });
});
