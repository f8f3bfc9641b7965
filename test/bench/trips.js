import { Simulation } from 'navdeck/core';
import { findRoute } from 'navdeck/routes';
import { seeded } from '../unit/support/seeded.js';

/** Builds a scene's world, which knows no route yet. */
export function worldFor({ shapes, bounds: { x, y, width, height } }) {
  const sim = new Simulation({ left: x, top: y, width, height, edges: 'clamp', walls: 'ghost' });
  sim.addObstacles(shapes);
  return sim;
}

/** Gives `route(from, to)` on a new world. */
export function routerFor(scene) {
  const [sim, options] = [worldFor(scene), { radius: scene.radius }];
  return (from, to) => findRoute(sim, from, to, options);
}

/**
 * Pairs of points that have a way between them, as a world of their own has found. They lie well
 * clear of the walls, so that a peer's coarser mesh holds them too.
 */
export function tripsIn(scene, count) {
  const { bounds, radius } = scene;
  const random = seeded(10);
  const sim = worldFor(scene);
  const freePoint = () => {
    for (;;) {
      const [x, y] = [bounds.x + random(0, bounds.width), bounds.y + random(0, bounds.height)];
      if (sim.view.clearanceAt(x, y) > 2 * radius) return { x, y };
    }
  };
  const trips = [];
  while (trips.length < count) {
    const [from, to] = [freePoint(), freePoint()];
    if (findRoute(sim, from, to, { radius })) trips.push([from, to]);
  }
  return trips;
}
