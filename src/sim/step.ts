import type { CraftBody } from './craft/craft-body.js';
import { callSafely } from './events.js';
import type { Model } from './model.js';
import { isFixed } from './obstacles/key.js';
import type { Move } from './obstacles/mover.js';
import { cutShort, endOf } from './obstacles/path.js';
import { STEP_SECONDS } from './settings.js';
import type { FatalHit } from './system.js';
import type { Obstacle } from './types.js';

/** A craft's move, once all that it runs into is known. */
interface ResolvedMove {
  body: CraftBody;
  move: Move;
  /** The share of the move's time at which the craft is destroyed, if it is. */
  timeOfImpact: number | undefined;
  /** What of a system's does that. Without it, a harmful wall or craft does. */
  hit: FatalHit | undefined;
}

function harms({ fleet }: Model, obstacle: Obstacle, body: CraftBody): boolean {
  if (isFixed(obstacle)) return !!obstacle.harmful;
  return (
    obstacle.kind === 'craft' && !!fleet.find(obstacle.id)?.options.harmful && !body.options.harmful
  );
}

function resolveMove(model: Model, body: CraftBody, move: Move, seconds: number): ResolvedMove {
  if (!model.canBeDestroyed(body)) return { body, move, timeOfImpact: undefined, hit: undefined };
  const { met } = move;
  const hit = model.systems.firstHit(body, move, seconds);
  const harm = met.find(({ contact }) => harms(model, contact.obstacle, body));
  return harm && !(hit && hit.time <= harm.time)
    ? { body, move, timeOfImpact: harm.time, hit: undefined }
    : { body, move, timeOfImpact: hit?.time, hit };
}

function travel({ space }: Model, { body, move, timeOfImpact, hit }: ResolvedMove): void {
  if (hit || timeOfImpact === undefined) return body.moveTo(hit ?? move);
  const { x, y } = endOf(cutShort(move, timeOfImpact));
  body.moveTo(space.fold(x, y));
}

/** Tells listeners and systems what came of a move that has been made. */
function reportMove(
  model: Model,
  { body, move, timeOfImpact, hit }: ResolvedMove,
  seconds: number,
): void {
  const met = move.met
    .filter(({ time }) => time <= (timeOfImpact ?? 1))
    .map(({ contact }) => contact);
  if (hit) met.unshift(hit.contact());
  // A step's touch lasts until the next step. That of a `moveBy` is over when the call is.
  const collides = body.senses.reportTouch(met, timeOfImpact !== undefined || seconds > 0);
  if (collides) for (const system of model.systems.list) system.collided?.(body);
  model.reportPath(
    body,
    timeOfImpact === undefined ? move : cutShort(move, timeOfImpact),
    seconds > 0,
  );
}

/** It comes after every move has been reported, so that two which meet both know of it. */
function destroyIfHit(model: Model, { body, timeOfImpact, hit }: ResolvedMove): void {
  const { touches } = body.senses.tracker;
  const restsOnHarm =
    touches.size > 0 && [...touches].some((obstacle) => harms(model, obstacle, body));
  const isDestroyed = hit
    ? body.craft.state === 'alive'
    : (timeOfImpact !== undefined || restsOnHarm) && model.canBeDestroyed(body);
  if (isDestroyed) model.destroy(body, hit);
}

/** Each craft's move in this step, if it makes one, with the others taken into account. */
function planMoves({ fleet, systems }: Model): (Move | undefined)[] {
  const moves = fleet.list.map((body) => body.plan());
  const sweeps = moves.length > 1 && systems.resolveCollisions(moves);
  if (!sweeps) return moves;
  return sweeps.map(({ body, move, toward }, i) => {
    if (toward && moves[i]) body.jostle(move, toward);
    return moves[i] && move;
  });
}

function callStepListeners(model: Model): void {
  // A listener that steps the world itself would otherwise never return.
  if (model.isCallingListeners) return;
  model.isCallingListeners = true;
  for (const entry of model.stepListeners)
    if (model.stepListeners.includes(entry)) callSafely(entry.listener, undefined);
  model.isCallingListeners = false;
}

/** One step of time. Everything plans, collisions are resolved, and only then does anything move. */
export function step(model: Model): void {
  const { fleet, systems } = model;
  callStepListeners(model);
  const { activity } = systems;
  if (activity?.holdsStep()) {
    for (const body of fleet.list) body.craft.forgetPose();
    const isAwaited = activity.scene === 'title' && model.stepListeners.length > 0;
    model.commit(activity.busy || isAwaited ? 'changed' : 'still');
    return;
  }

  model.start();
  model.report();
  model.steps++;
  for (const system of systems.list) system.beforeStep?.();
  const { list: bodies } = fleet;
  for (const body of bodies) body.tick();
  for (const system of systems.list) system.planStep?.();
  const moves = planMoves(model);
  for (const system of systems.list) system.planned?.(moves);

  const resolved = moves.map(
    (move, i) => move && resolveMove(model, bodies[i], move, STEP_SECONDS),
  );

  resolved.forEach((each, i) => (each ? travel(model, each) : bodies[i].moveTo(bodies[i].craft)));
  for (const system of systems.list) system.moveStep?.();

  resolved.forEach((each, i) =>
    each ? reportMove(model, each, STEP_SECONDS) : model.reportPlace(bodies[i]),
  );
  for (const each of resolved) if (each) destroyIfHit(model, each);
  model.fleetKnownAt = fleet.changes;
  for (const { senses } of bodies) senses.endStep();
  for (const system of systems.list) system.afterStep?.();
  const isBusy = systems.busy || model.stepListeners.length > 0;
  model.commit(isBusy || bodies.some(({ busy }) => busy) ? 'changed' : 'still');
}

/** One swept move, in no time, among craft that stand still. It does not commit. */
export function moveCraft(model: Model, body: CraftBody, dx: number, dy: number): void {
  const { fleet, systems } = model;
  model.report();
  if (body.craft.state === 'destroyed') return;
  let move = body.tryMove(dx, dy);
  if (fleet.list.length > 1) {
    const moves = fleet.list.map((each) => (each === body ? move : undefined));
    move = systems.resolveCollisions(moves)?.[fleet.list.indexOf(body)].move ?? move;
  }
  const resolved = resolveMove(model, body, move, 0);
  body.craft.forgetPose();
  travel(model, resolved);
  reportMove(model, resolved, 0);
  destroyIfHit(model, resolved);
}
