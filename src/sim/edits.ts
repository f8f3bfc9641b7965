// Edits change what a world is made of: its settings, obstacles and fields.

import type { Shape } from '../geometry/shapes.js';
import { holds } from '../geometry/space.js';
import type { Point } from '../geometry/space.js';
import { sameValues } from './check.js';
import type { Model } from './model.js';
import { EVERYWHERE, footprintOf } from './obstacles/footprint.js';
import type { Footprint } from './obstacles/footprint.js';
import type { Group, Replacement } from './obstacles/obstacles.js';
import type { Settings } from './settings.js';
import type { Pose } from './types.js';

function moveAsteroidsFrom({ fields, deferring }: Model, footprint: Footprint): void {
  if (deferring) fields.makeWayLater(footprint);
  else fields.makeWay(footprint);
}

/** Brings the craft and the asteroids into line with new settings or fields. */
function adjust(model: Model): void {
  if (!model.started) {
    model.laidOut = false;
    return;
  }
  moveAsteroidsFrom(model, EVERYWHERE);
  model.body.makeWay();
  model.fields.replenish();
}

/** Ends a change to the asteroid fields. */
export function commitFields(model: Model): void {
  model.resolve();
  adjust(model);
  model.commit();
}

/** The parts of the start pose that a change states anew. */
function restatedPose(before: Settings, after: Settings): Partial<Pose> | undefined {
  const keys = (['x', 'y', 'heading'] as const).filter(
    (key) => after[key] !== before[key] && after[key] !== undefined,
  );
  return keys.length ? Object.fromEntries(keys.map((key) => [key, after[key]])) : undefined;
}

export function changeSettings(model: Model, settings: Settings): void {
  const { body, space, settings: before } = model;
  if (sameValues(before, settings)) return;
  const { start, tracked } = body;
  // A world whose size comes late, from a file, may not have had room for its start until now.
  const waitsForRoom = body.atStart && !holds(space, start);
  model.settings = settings;
  model.resolve();

  // For an external craft the start pose is a fix. A change of the world's size is not.
  const fix = tracked && tracked === body.tracked && restatedPose(before, settings);
  const hasHadFix = Object.keys(body.tracked?.arrivals ?? {}).length > 0;
  if (fix) {
    model.start();
    body.setPose(fix);
  } else if (!sameValues(start, body.start) && !hasHadFix) {
    body.returnToStart();
  } else if (waitsForRoom && holds(space, start)) {
    body.place(start);
  }
  if (settings.seed !== before.seed) {
    model.random.reseed(settings.seed);
    model.asteroids.remove(({ field }) => field.count > 0);
  }
  adjust(model);
  model.commit();
}

/** Only what is near the change is looked at, so that it costs the same in a world of any size. */
function makeWayFor(model: Model, { added, removed }: Replacement): void {
  const { body, fields, space } = model;
  const { craft, senses } = body;
  const [come, gone] = [footprintOf(space, added), footprintOf(space, removed)];
  // A free shape that goes may leave solid behind it.
  moveAsteroidsFrom(model, gone === EVERYWHERE ? gone : come);
  const isNear = (point: Point) => come(point, senses.reach) || gone(point, senses.reach);
  if (isNear(craft) || isNear(body.unpushed ?? craft)) body.makeWay(added.flat());
  else if (senses.tracker.touchingIsGone || senses.buried) senses.invalidate();
  if (!fields.list.length) return;
  fields.replenish();
  senses.invalidateRange();
}

export function replaceObstacles(model: Model, group: Group, shapes: readonly Shape[]): void {
  const { obstacles, body } = model;
  const change = obstacles.plan(group, shapes);
  const { added, removed, successors } = change;
  // Adding is how a world is built. Moving or removing an obstacle is something that happens in it.
  if (removed.length) model.start();
  obstacles.apply(change);
  body.senses.tracker.follow(change);
  if (successors.size) body.senses.invalidateRange();
  if (added.length || removed.length) {
    if (model.started) makeWayFor(model, change);
    else model.laidOut = false;
  }
  model.commit(change.differs ? 'changed' : 'unchanged');
}
