// What a page's feed does to a simulation.

import { clamp } from '../geometry/angles.js';
import type { Globe } from '../geometry/globe.js';
import { distanceBetween, pointAlong } from '../geometry/points.js';
import type { Point } from '../geometry/space.js';
import type { CraftHandle } from './craft-handle.js';
import type { Feeding } from './craft/tracked.js';
import { GlobeQueries } from './queries/globe-queries.js';
import type { Simulation } from './simulation.js';

/** From now on ranges, bearings, speeds and approaches come from degrees. */
export function useGlobe(sim: Simulation, globe: Globe | undefined): void {
  const { model } = sim;
  const { space } = model;
  space.globe = globe;
  model.surroundings.correct = globe && ((flat) => new GlobeQueries(flat, globe, space.yAxis));
  for (const { senses } of model.fleet.list) senses.invalidate();
  model.commit();
}

/** Makes a craft external and says what is known of it, or with `undefined` gives it back. */
export function setFeeding(craft: CraftHandle, feeding: Feeding | undefined): void {
  const { model, body } = craft.viewpoint;
  if (model.fleet.find(body.id) !== body) return;
  const isChange = !body.feeding !== !feeding;
  body.feeding = feeding;
  if (isChange) {
    model.configure(body);
    if (!model.started) model.laidOut = false;
    else if (body.simulated) body.makeWay();
  }
  model.commit();
}

/** Says that a craft's position is already too old, by so many seconds. */
export function expireFix(craft: CraftHandle, age: number): void {
  const { model, body } = craft.viewpoint;
  if (!body.tracked?.expire(age)) return;
  model.fleet.changed();
  model.commit();
}

/** The next fix is then the craft's first. */
export function forgetFixes(craft: CraftHandle): void {
  const { model, body } = craft.viewpoint;
  if (!body.tracked) return;
  body.returnToStart();
  model.commit();
}

/** Sets a craft's progress as if it had come by some points, and tells nobody. */
export function retrace(craft: CraftHandle, track: Iterable<Point>): void {
  const { model, body } = craft.viewpoint;
  const waypoints = body.route?.points ?? [];
  let [passed, last] = [0, undefined as Point | undefined];
  for (const point of track) {
    if (passed === waypoints.length) break;
    const from = last ?? point;
    while (
      waypoints[passed] &&
      gapToLeg(waypoints[passed], from, point) <= waypoints[passed].radius
    )
      passed++;
    last = point;
  }
  body.route?.setProgress(waypoints.map((_, i) => i < passed));
  model.commit();
}

function gapToLeg(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  return distanceBetween(point, pointAlong(from, to, clamp(along, 0, 1)));
}

/** Many changes with one commit, or each ship of a thousand would be news to all the rest. */
export function inOneGo(sim: Simulation, change: () => void): void {
  const { model } = sim;
  const { isGathering } = model;
  model.isGathering = true;
  try {
    change();
  } finally {
    model.isGathering = isGathering;
    model.commit();
  }
}
