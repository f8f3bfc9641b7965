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

/** Gives a new point each time. They lie well clear of the walls, so that a peer's coarser mesh holds them too. */
export function freePointsIn(scene) {
  const { bounds, radius } = scene;
  const random = seeded(10);
  const { view } = worldFor(scene);
  return () => {
    for (;;) {
      const [x, y] = [bounds.x + random(0, bounds.width), bounds.y + random(0, bounds.height)];
      if (view.clearanceAt(x, y) > 2 * radius) return { x, y };
    }
  };
}

/** Pairs of points that have a way between them, as a world of their own has found. */
export function tripsIn(scene, count) {
  const [freePoint, route] = [freePointsIn(scene), routerFor(scene)];
  const trips = [];
  while (trips.length < count) {
    const [from, to] = [freePoint(), freePoint()];
    if (route(from, to)) trips.push([from, to]);
  }
  return trips;
}
