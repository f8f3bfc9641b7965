import { expect, it } from 'vitest';
import { setWaypoints } from '../../src/core.ts';
import { Dive } from '../../src/sim/index.ts';
import { run, world } from './support/worlds.js';

function grinding(steps) {
  const sim = world('line 10,-9000 10,9000', { heading: 45, maxSpeed: 40 });
  setWaypoints(sim, [{ x: -100, y: 0 }]);
  const dive = new Dive(sim);
  dive.start();
  sim.setControls({ thrust: 1 });
  run(sim, steps);
  return { sim, dive };
}

it('grinding along the rock costs a hit every 1.5 s, and resting against it none', () => {
  const { sim, dive } = grinding(130);
  expect(dive.hull).toBe(3);
  sim.setControls({ thrust: 0 });
  run(sim, 600);
  expect([dive.hull, sim.craft.colliding]).toEqual([3, true]);
});

it('a sunk craft stays where it sank and reaches nothing, until it is restarted', () => {
  const { sim, dive } = grinding(400);
  const { x, y } = sim.craft;
  run(sim, 60);
  expect([dive.scene, sim.craft.x, sim.craft.y]).toEqual(['game-over', x, y]);
  sim.setPose({ x: -100, y: 0 });
  expect(sim.waypoints[0].reached).toBe(false);
  sim.restart();
  expect([dive.scene, dive.hull]).toEqual(['play', 5]);
});
