import { wrap } from '../../geometry/angles.js';
import type { CraftBody } from '../craft/craft-body.js';
import { setVelocity } from '../craft/motion.js';
import { NOT_TRACKED } from '../craft/tracked.js';
import type { Model } from '../model.js';
import { keyOf } from '../obstacles/key.js';
import type { Obstacle } from '../types.js';
import type { SavedCraft } from './format.js';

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
    lingering: senses.lingering.map(keyOf),
    ...(tracked?.save() ?? NOT_TRACKED),
  };
}

/** `elapsed` is how far the world's clock is ahead of the snapshot's. */
export function loadCraft(body: CraftBody, saved: SavedCraft, elapsed: number): void {
  const { craft, drive, atStart, jammed } = saved;
  Object.assign(body.craft, craft, { heading: wrap(craft.heading, 360) });
  setVelocity(body.craft, craft.vx, craft.vy);
  Object.assign(body, { drive, atStart, jammed, previous: body.craft });
  body.timer = Math.min(saved.timer, body.stepsIn(craft.state));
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
  if (!saved.jammed) body.place(saved.craft, 'anywhere');
  body.unpushed = undefined;
  const hasMoved = body.craft.x !== saved.craft.x || body.craft.y !== saved.craft.y;
  if (!model.started) return body.senses.forget();
  if (hasMoved) return;
  body.senses.resume(findTouched(model, saved));
  body.senses.reportRange((obstacle) => saved.lingering.includes(keyOf(obstacle)));
}
