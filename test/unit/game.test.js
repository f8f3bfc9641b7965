import { describe, expect, it } from 'vitest';
import { addGame } from '../../src/core.ts';
import { record, run, world } from './support/worlds.js';

/** A game in play whose only asteroids are the given ones. The craft is at 400,225, facing east. */
function staged(asteroids, { text = '', ...options } = {}) {
  const sim = world(text, { edges: 'wrap', x: 400, y: 225, heading: 90 });
  const game = addGame(sim, options);
  game.start();
  const data = sim.snapshot();
  data.asteroids = asteroids.map((given, i) => ({
    vx: 0,
    vy: 0,
    size: 1,
    field: 0,
    id: i + 1,
    ...given,
  }));
  Object.assign(data, { timer: 0, reload: 0, craft: { ...data.craft, state: 'alive' } });
  sim.restore(data);
  return { sim, game };
}

function fire(sim, steps) {
  sim.setControls({ fire: true });
  sim.step();
  sim.setControls({ fire: false });
  run(sim, steps);
}

describe('the game', () => {
  it('waits at the title, where nothing can hit the craft, until the trigger', () => {
    const sim = world('', { edges: 'wrap', x: 400, y: 225 });
    const game = addGame(sim, { count: 12, speed: 300 });
    sim.setControls({ thrust: 1 });
    run(sim, 600);
    expect([game.status.scene, sim.craft.state, sim.craft.speed]).toEqual(['title', 'alive', 0]);
    fire(sim, 0);
    expect(game.status).toEqual({ scene: 'play', score: 0, lives: 3, wave: 1 });
  });

  it('keeps its ending for as long as the trigger is hammered', () => {
    const sim = world('', { x: 400, y: 225 });
    const game = addGame(sim);
    const saved = sim.snapshot();
    sim.restore({ ...saved, game: { ...saved.game, scene: 'game-over', wait: 60 } });
    for (let i = 0; i < 30; i++) fire(sim, 15);
    expect(game.status.scene).toBe('game-over');
    run(sim, 60);
    fire(sim, 0);
    expect(game.status.scene).toBe('play');
  });

  it('splits a big asteroid and scores it', () => {
    const { sim } = staged([{ x: 600, y: 225, size: 2 }]);
    const heard = record(sim, 'score');
    fire(sim, 25);
    expect(sim.snapshot().asteroids.map(({ size }) => size)).toEqual([1, 1]);
    expect(heard).toMatchObject([['score', { points: 20, score: 20 }]]);
  });

  it('has shots that wrap, expire and stop at walls', () => {
    const scoreFrom = (x, target, text) => {
      const { sim, game } = staged([{ x: target, y: 225 }], { text });
      sim.setPose({ x });
      fire(sim, 60);
      expect(game.shots).toEqual([]);
      return game.status.score;
    };
    expect(scoreFrom(700, 100)).toBe(50);
    expect(scoreFrom(100, 700)).toBe(0);
    expect(scoreFrom(400, 600, 'line 500,0 500,450')).toBe(0);
  });

  it('hits an asteroid that crosses the shot within one step', () => {
    const { sim, game } = staged([
      { x: 404, y: 225 - 100, vy: 12_000 },
      { x: 50, y: 50 },
    ]);
    fire(sim, 0);
    expect(game.status.score).toBe(50);
  });

  it('follows a cleared wave with a bigger and faster one, and ends in a win', () => {
    const { sim, game } = staged([{ x: 500, y: 225 }]);
    fire(sim, 20);
    expect(game.status.scene).toBe('wave-cleared');
    while (game.status.scene !== 'play') sim.step();
    const speeds = sim.snapshot().asteroids.map(({ vx, vy }) => Math.round(Math.hypot(vx, vy)));
    expect([game.status.wave, speeds]).toEqual([2, [75, 75, 75, 75]]);

    const last = staged([{ x: 500, y: 225 }], { waves: 1 });
    fire(last.sim, 20);
    expect(last.game.status.scene).toBe('won');
  });

  it('ends with the last life, and starts again only after a moment', () => {
    const { sim, game } = staged(
      [
        { x: 430, y: 225, vx: -60 },
        { x: 50, y: 50 },
      ],
      { lives: 1 },
    );
    run(sim, 20);
    fire(sim, 200);
    expect([game.status.scene, game.status.lives, sim.craft.state]).toEqual([
      'game-over',
      0,
      'destroyed',
    ]);
    fire(sim, 0);
    expect([game.status.scene, game.status.lives, sim.craft.state]).toEqual([
      'play',
      1,
      'recovery',
    ]);
  });

  it('holds the world still while paused', () => {
    const { sim, game } = staged([{ x: 50, y: 50, vx: 60 }]);
    game.pause();
    run(sim, 60);
    expect([sim.still, sim.snapshot().asteroids[0].x]).toEqual([true, 50]);
    game.resume();
    run(sim, 60);
    expect(sim.snapshot().asteroids[0].x).toBeCloseTo(110, 9);
  });
});

it('does nothing once it is removed', () => {
  const sim = world('');
  const game = addGame(sim);
  game.remove();
  const before = sim.snapshot();
  for (const call of ['start', 'pause', 'resume', 'remove']) game[call]();
  game.configure({ count: 9 });
  expect(sim.snapshot()).toEqual(before);
  expect(() => world('').restore(before)).not.toThrow();
  expect(addGame(sim).status.scene).toBe('title');
});

it('refuses a change of options that names none of them', () => {
  const game = addGame(world(''));
  expect(() => game.configure({ ships: 5 })).toThrow(/lives, waves.*"ships"/);
});
