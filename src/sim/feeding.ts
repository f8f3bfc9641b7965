// What a page's feed does to a simulation.

import type { Globe } from '../geometry/globe.js';
import type { Point } from '../geometry/space.js';
import type { CraftHandle } from './craft-handle.js';
import type { Feeding } from './craft/tracked.js';
import { GlobeQueries } from './queries/globe-queries.js';
import type { Simulation } from './simulation.js';
import { gapToLeg, hasPassed } from './waypoints/passing.js';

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

export const feedingOf = (craft: CraftHandle) => craft.viewpoint.body.feeding;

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
  let passed = 0;
  let first: Point | undefined;
  let last: Point | undefined;
  for (const point of track) {
    if (passed === waypoints.length) break;
    const start = (first ??= point);
    const from = last ?? point;
    const boat = { ...point, vx: point.x - from.x, vy: point.y - from.y };
    const isDone = (i: number) =>
      gapToLeg(waypoints[i], from, point) <= waypoints[i].radius ||
      (!!model.space.globe &&
        hasPassed(boat, waypoints[i - 1] ?? start, waypoints[i], waypoints[i + 1]));
    while (passed < waypoints.length && isDone(passed)) passed++;
    last = point;
  }
  body.route?.setProgress(waypoints.map((_, i) => i < passed));
  model.commit();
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
