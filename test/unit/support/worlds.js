import { expect } from 'vitest';
import { parseShapes, Simulation } from '../../../src/core.ts';

/** An open world, unless the options say otherwise, with the obstacles of some shape text. */
export function world(text, options) {
  const sim = new Simulation({ edges: 'open', x: 0, y: 0, ...options });
  const { shapes, problems } = parseShapes(text);
  expect(problems).toEqual([]);
  sim.addObstacles(shapes);
  return sim;
}

export function run(sim, steps) {
  for (let i = 0; i < steps; i++) sim.step();
}

/** Collects [type, detail] for each of the event types. */
export function record(sim, ...types) {
  const heard = [];
  for (const type of types) sim.on(type, (detail) => heard.push([type, detail]));
  return heard;
}

export const types = (heard) => heard.map(([type]) => type);

export function expectAt(point, x, y, digits = 7) {
  expect(point.x).toBeCloseTo(x, digits);
  expect(point.y).toBeCloseTo(y, digits);
}

/** A field that holds only the given asteroids. */
export function fieldOf(sim, asteroids, options) {
  const field = sim.addAsteroids({ count: 0, max: 100, ...options });
  for (const asteroid of asteroids) field.spawn(asteroid);
  return field;
}
