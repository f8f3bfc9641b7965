import { wrap } from '../../geometry/angles.js';
import { pointListsOf } from '../../geometry/extent.js';
import { partsOf } from '../../geometry/shapes.js';
import { STEPS_IN } from '../craft/craft-body.js';
import type { CraftBody } from '../craft/craft-body.js';
import { setVelocity } from '../craft/motion.js';
import { NOT_TRACKED } from '../craft/tracked.js';
import type { Model } from '../model.js';
import type { Obstacle } from '../types.js';
import type { SavedCraft } from './format.js';

function describe(obstacle: Obstacle): string {
  if (obstacle.kind === 'asteroid') return `asteroid ${obstacle.id}`;
  const [first] = partsOf(obstacle);
  const [points = []] = first ? pointListsOf(first) : [];
  const ends = [0, 1, 2, 3, points.length - 2, points.length - 1].map((i) => points[i]);
  return [obstacle.kind, obstacle.id, points.length, ...ends].join(' ');
}

/**
 * A number for an obstacle that is the same when its world is built again, in any order: the
 * FNV-1a hash of its id and its ends. Snapshots hold these, so the formula must stay as it is.
 */
function keyOf(obstacle: Obstacle): number {
  let hash = 0x811c9dc5;
  for (const character of describe(obstacle))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

export function saveCraft(body: CraftBody): SavedCraft {
  const { craft, controls, drive, timer, atStart, jammed, tracked, senses } = body;
  const { touching } = senses.tracker;
  const isAsteroid = touching?.kind === 'asteroid';
  return {
    craft,
    controls: controls.current,
    scripted: controls.scripted,
    drive,
    timer,
    atStart,
    jammed,
    touching: touching && !isAsteroid ? keyOf(touching) : undefined,
    struck: isAsteroid ? { id: touching.id, size: touching.size } : undefined,
    lingering: [],
    ...(tracked?.save() ?? NOT_TRACKED),
  };
}

/** `elapsed` is how far the world's clock is ahead of the snapshot's. */
export function loadCraft(body: CraftBody, saved: SavedCraft, elapsed: number): void {
  const { craft, drive, atStart, jammed } = saved;
  Object.assign(body.craft, craft, { heading: wrap(craft.heading, 360) });
  setVelocity(body.craft, craft.vx, craft.vy);
  Object.assign(body, { drive, atStart, jammed, previous: body.craft });
  body.timer = Math.min(saved.timer, STEPS_IN[craft.state]);
  body.jumps++;
  body.controls.restore(saved.controls, saved.scripted);
  body.tracked?.load(saved, elapsed);
}

function findTouched({ obstacles, asteroids }: Model, saved: SavedCraft): Obstacle | undefined {
  const { touching, struck } = saved;
  if (struck) {
    // It may have been broken by the blow.
    const whole = asteroids.list.find(({ obstacle }) => obstacle.id === struck.id);
    return whole?.obstacle ?? { kind: 'asteroid', ...struck };
  }
  if (touching === undefined) return undefined;
  return obstacles.walls.find(({ obstacle }) => keyOf(obstacle) === touching)?.obstacle;
}

/** Takes up the craft's place among the obstacles, once the rest of the world is loaded. */
export function resumeCraft(model: Model, saved: SavedCraft): void {
  const { body } = model;
  // A snapshot from another level, or one that was edited, may have it in a wall or past an edge.
  if (!saved.jammed) body.place(saved.craft, true);
  const hasMoved = body.craft.x !== saved.craft.x || body.craft.y !== saved.craft.y;
  if (!model.started) body.senses.forget();
  else if (!hasMoved) body.senses.resume(findTouched(model, saved));
}
