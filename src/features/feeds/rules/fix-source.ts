// What a page's feed does to a simulation.

import type { CraftHandle } from '../../../api/craft-handle.js';
import type { Point } from '../../../geometry/space.js';
import type { FixSource } from '../../../sim/craft/tracked.js';
import { gapToLeg, hasPassed } from '../../waypoints/rules/passing.js';
import { routeOf } from '../../waypoints/rules/routes-of-craft.js';

/** Makes a craft external and says what is known of it, or with `undefined` gives it back. */
export function setFixSource(craft: CraftHandle, fixSource: FixSource | undefined): void {
  const { model, body } = craft;
  if (model.fleet.find(body.id) !== body) return;
  const isChange = !body.fixSource !== !fixSource;
  body.fixSource = fixSource;
  if (isChange) {
    model.configure(body);
    if (!model.started) model.laidOut = false;
    else if (body.simulated) body.makeWay();
  }
  model.commit();
}

export const fixSourceOf = (craft: CraftHandle) => craft.body.fixSource;

/** Says that a craft's position is already too old, by so many seconds. */
export function expireFix(craft: CraftHandle, age: number): void {
  const { model, body } = craft;
  if (!body.tracked?.expire(age)) return;
  model.fleet.changed(body);
  model.commit();
}

/** The next fix is then the craft's first. */
export function forgetFixes(craft: CraftHandle): void {
  const { model, body } = craft;
  if (!body.tracked) return;
  body.returnToStart();
  model.commit();
}

/** Sets a craft's progress as if it had come by some points, and tells nobody. */
export function retrace(craft: CraftHandle, track: Iterable<Point>): void {
  const { model, body } = craft;
  const waypoints = routeOf(model, body)?.points ?? [];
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
  routeOf(model, body)?.setProgress(waypoints.map((_, i) => i < passed));
  model.commit();
}
