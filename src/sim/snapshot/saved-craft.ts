import { wrap } from '../../geometry/angles.js';
import { LIMITS } from '../../geometry/limits.js';
import type { CraftBody } from '../craft/craft-body.js';
import { copyOf } from '../craft/craft-row.js';
import { setVelocity } from '../craft/motion.js';
import { NOT_TRACKED } from '../craft/tracked.js';
import type { Model } from '../model.js';
import { isLoose, keyOf } from '../obstacles/key.js';
import type { Obstacle } from '../types.js';
import { NO_SYSTEMS_OF_A_CRAFT } from './format.js';
import type { SavedCraft } from './format.js';

export function saveCraft({ systems }: Model, body: CraftBody): SavedCraft {
  const { craft, controls, drive, timer, atStart, jammed, tracked, senses } = body;
  const { id, options, jostled } = body;
  const { touching, touches, hits } = senses.tracker;
  const struck = touching && isLoose(touching) ? touching : undefined;
  return {
    id,
    options,
    craft: copyOf(craft),
    controls: controls.current,
    scripted: controls.scripted,
    drive,
    timer,
    atStart,
    jammed,
    touching: touching && !struck ? keyOf(touching) : undefined,
    struck: struck && { id: struck.id, size: struck.size },
    lingering: senses.lingering.map(keyOf),
    touches: [...touches].map(keyOf).sort(),
    hits,
    jostled,
    ...NO_SYSTEMS_OF_A_CRAFT,
    ...Object.assign({}, ...systems.list.map((system) => system.saveCraft?.(body))),
    ...(tracked?.save() ?? NOT_TRACKED),
  };
}

/** `elapsed` is how far the world's clock is ahead of the snapshot's. */
export function loadCraft(body: CraftBody, saved: SavedCraft, elapsed: number): void {
  const { craft, drive, atStart, jammed, jostled } = saved;
  Object.assign(body.craft, craft, { heading: wrap(craft.heading, 360) });
  setVelocity(body.craft, craft.vx, craft.vy);
  Object.assign(body, { drive, atStart, jammed, jostled });
  body.craft.forgetPose();
  body.senses.tracker.hits = saved.hits;
  body.timer = Math.min(saved.timer, body.stepsIn(craft.state));
  body.jumps++;
  body.controls.restore(saved.controls, saved.scripted);
  body.tracked?.load(saved, elapsed);
}

function findTouched(
  { obstacles, fleet }: Model,
  body: CraftBody,
  saved: SavedCraft,
): Obstacle | undefined {
  const { touching, struck } = saved;
  if (struck) {
    // The collision may have broken the asteroid.
    const near = body.queries.within(body.x, body.y, LIMITS.coordinate);
    const whole = near.find(({ obstacle }) => isLoose(obstacle) && obstacle.id === struck.id);
    return whole?.obstacle ?? { kind: 'asteroid', ...struck };
  }
  if (touching === undefined) return undefined;
  const isIt = ({ obstacle }: { obstacle: Obstacle }) => keyOf(obstacle) === touching;
  return (obstacles.walls.find(isIt) ?? fleet.list.find(isIt))?.obstacle;
}

/** A snapshot from another level, or one that was edited, may have a craft in a wall or past an edge. */
export function placeCraft(body: CraftBody, saved: SavedCraft): void {
  body.placed = true;
  if (!saved.jammed) body.place(saved.craft, 'anywhere');
  body.unpushed = undefined;
}

/** Restores a craft's collision and contacts, once the rest of the world is loaded. */
export function resumeCraft(
  model: Model,
  body: CraftBody,
  saved: SavedCraft,
  elapsed: number,
): void {
  const { senses, craft } = body;
  for (const system of model.systems.list) system.loadCraft?.(body, saved, elapsed);
  if (!model.started) return senses.forget();
  if (craft.x !== saved.craft.x || craft.y !== saved.craft.y) return;
  senses.resume(findTouched(model, body, saved));
  const { x, y } = model.space.fold(craft.x, craft.y);
  const around = saved.touches.length ? body.queries.within(x, y, senses.reach) : [];
  const candidates = [senses.tracker.touching, ...around.map(({ obstacle }) => obstacle)];
  senses.tracker.touches = new Set(
    candidates.filter((each): each is Obstacle => !!each && saved.touches.includes(keyOf(each))),
  );
  if (body.simulated && !model.isRadarHeard) return;
  senses.reportRange((obstacle) => saved.lingering.includes(keyOf(obstacle)));
}
