import { expect, it } from 'vitest';
import { contestOf, setWaypoints } from '../../src/core.ts';
import { Dive } from '../../src/features/games/rules/dive.ts';
import { run, world } from './support/worlds.js';

function grinding(steps) {
  const sim = world('line 10,-9000 10,9000', { heading: 45, maxSpeed: 40 });
  setWaypoints(sim, [{ x: -100, y: 0 }]);
  new Dive(sim);
  const dive = contestOf(sim);
  dive.start();
  sim.setControls({ thrust: 1 });
  run(sim, steps);
  return { sim, dive };
}

it('grinding along the rock costs a hit every 1.5 s, and resting against it none', () => {
  const { sim, dive } = grinding(130);
  expect(dive.status.lives).toBe(3);
  sim.setControls({ thrust: 0 });
  run(sim, 600);
  expect([dive.status.lives, sim.craft.colliding]).toEqual([3, true]);
});

it('a sunk craft stays where it sank and reaches nothing, until it is restarted', () => {
  const { sim, dive } = grinding(400);
  const { x, y } = sim.craft;
  run(sim, 60);
  expect([dive.status.scene, sim.craft.x, sim.craft.y]).toEqual(['game-over', x, y]);
  sim.setPose({ x: -100, y: 0 });
  expect(sim.waypoints[0].reached).toBe(false);
  sim.restart();
  expect([dive.status.scene, dive.status.lives]).toEqual(['play', 5]);
});

function diving(lives = 5) {
  const sim = world('line 50,-99 50,99');
  const route = [{ x: -100, y: 0 }];
  setWaypoints(sim, route);
  const rule = new Dive(sim);
  rule.setLives(lives);
  const dive = contestOf(sim);
  dive.start();
  return { sim, dive, rule, route };
}

it('one hit ends a dive with one life, and a change of lives keeps the hits taken', () => {
  const [frail, sturdy] = [diving(1), diving(3)];
  for (const { sim } of [frail, sturdy]) sim.moveBy(60, 0);
  expect(frail.dive.status).toEqual({ scene: 'game-over', score: 0, lives: 0, wave: 1 });
  for (const { rule } of [frail, sturdy]) rule.setLives(9);
  expect([frail.dive.status.lives, sturdy.dive.status.lives]).toEqual([0, 8]);
});

it.each([
  ['won', -100],
  ['game-over', 60],
  ['play', -20],
])('new waypoints take a dive from %s to the briefing of a fresh one', (scene, dx) => {
  const { sim, dive } = diving(1);
  sim.moveBy(dx, 0);
  expect(dive.status.scene).toBe(scene);
  setWaypoints(sim, [{ x: 0, y: 300 }]);
  expect([dive.status.scene, dive.status.lives, sim.craft.x]).toEqual(['title', 1, 0]);
});

it('a waypoint that moves is a new level only once the dive has ended', () => {
  const { sim, dive, route } = diving();
  const edit = (changes) => setWaypoints(sim, [Object.assign(route[0], changes)]);
  edit({ x: -200 });
  sim.moveBy(-200, 0);
  edit({ label: 'Wreck' });
  expect(dive.status.scene).toBe('won');
  edit({ y: 300 });
  expect([dive.status.scene, sim.waypoints[0].reached]).toEqual(['title', false]);
});
