// Edits change what a world is made of: its settings and obstacles.

import type { Shape } from '../geometry/shapes.js';
import { holds } from '../geometry/space.js';
import type { Point } from '../geometry/space.js';
import { sameValues } from './check.js';
import type { CraftBody } from './craft/craft-body.js';
import type { Model } from './model.js';
import { EVERYWHERE, footprintOf } from './obstacles/footprint.js';
import type { Group, Replacement } from './obstacles/obstacles.js';
import type { Settings } from './settings.js';
import type { Pose } from './types.js';

/** Brings the craft and the systems into line with new settings. */
function adjust(model: Model): void {
  if (!model.started) {
    model.laidOut = false;
    return;
  }
  for (const body of model.fleet.list) body.makeWay();
  for (const system of model.systems.list) system.wallsChanged?.(EVERYWHERE);
}

/** Ends a change to a system that has a say in the settings. */
export function commitSystemChange(model: Model): void {
  model.resolve();
  adjust(model);
  model.commit();
}

const OWN_POSE = ['x', 'y', 'heading'] as const;

/** The parts of the start pose that a change states anew. */
function restatedPose(before: Settings, after: Settings): Partial<Pose> | undefined {
  const keys = OWN_POSE.filter((key) => after[key] !== before[key] && after[key] !== undefined);
  return keys.length ? Object.fromEntries(keys.map((key) => [key, after[key]])) : undefined;
}

/** Call it before a craft's settings change. It gives the function that has the craft follow them. */
export function followChange(model: Model, body: CraftBody): () => void {
  const { space } = model;
  const { start, tracked, spec: before } = body;
  // A world whose size comes late, from a file, may not have had room for its start until now.
  const waitsForRoom = body.atStart && !holds(space, start);
  return () => {
    // For an external craft the start pose is a fix. A change of the world's size is not.
    const isOwn =
      !body.fixSource && (body === model.body || OWN_POSE.some((key) => key in body.options));
    const fix = tracked && tracked === body.tracked && isOwn && restatedPose(before, body.spec);
    const hasHadFix = Object.keys(body.tracked?.arrivals ?? {}).length > 0;
    if (fix) {
      model.start();
      body.setPose(fix);
    } else if (!sameValues(start, body.start) && !hasHadFix) {
      body.returnToStart();
    } else if (waitsForRoom && holds(space, start)) {
      body.place(start);
    }
  };
}

export function changeSettings(model: Model, settings: Settings): void {
  const before = model.settings;
  if (sameValues(before, settings)) return;
  const followers = model.fleet.list.map((body) => followChange(model, body));
  model.settings = settings;
  model.resolve();
  for (const follow of followers) follow();
  if (settings.seed !== before.seed) {
    model.random.reseed(settings.seed);
    for (const system of model.systems.list) system.reseeded?.();
  }
  adjust(model);
  model.commit();
}

type Change = Pick<Replacement, 'added' | 'removed'>;

/** Only what is near the change is looked at, so that it costs the same in a world of any size. */
function makeWayFor(model: Model, { added, removed }: Change): void {
  const { fleet, space } = model;
  if (!added.length && !removed.length) return;
  if (!model.started) {
    model.laidOut = false;
    return;
  }
  const [come, gone] = [footprintOf(space, added), footprintOf(space, removed)];
  for (const body of fleet.list) {
    const { craft, senses } = body;
    const isNear = (point: Point) => come(point, senses.reach) || gone(point, senses.reach);
    if (isNear(craft) || isNear(body.unpushed ?? craft)) body.makeWay(added.flat());
    else if (senses.tracker.touchingIsGone || senses.buried) senses.invalidate();
  }
  // A free shape that goes may leave solid behind it.
  for (const system of model.systems.list) system.wallsChanged?.(gone === EVERYWHERE ? gone : come);
}

/** Follows up obstacles that have been opened, or shut again. It does not commit. */
export function followOpening(model: Model, change: Change): void {
  for (const { senses } of model.fleet.list)
    senses.tracker.follow({ ...change, successors: new Map() });
  makeWayFor(model, change);
}

export function replaceObstacles(model: Model, group: Group, shapes: readonly Shape[]): void {
  const { obstacles, fleet } = model;
  const change = obstacles.plan(group, shapes);
  // Adding is how a world is built. Moving or removing an obstacle is something that happens in it.
  if (change.removed.length) model.start();
  obstacles.apply(change);
  for (const { senses } of fleet.list) {
    senses.tracker.follow(change);
    if (change.successors.size) senses.invalidateRange();
  }
  makeWayFor(model, change);
  model.commit(change.differs ? 'changed' : 'unchanged');
}
