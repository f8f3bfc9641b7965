import type { CraftBody } from './craft/craft-body.js';
import { callSafely } from './events.js';
import type { Model } from './model.js';
import { isFixed } from './obstacles/key.js';
import type { Move } from './obstacles/mover.js';
import { cutShort, endOf } from './obstacles/path.js';
import { STEP_SECONDS } from './settings.js';
import type { FatalHit } from './system.js';
import type { Contact, Obstacle } from './types.js';

/** What destroys a craft on its move. */
interface Fate {
  /** The share of the move's time at which it does. */
  time: number;
  /** What of a system's does that. Without it, a harmful wall or craft does. */
  hit: FatalHit | undefined;
}

function harms({ fleet }: Model, obstacle: Obstacle, body: CraftBody): boolean {
  if (isFixed(obstacle)) return !!obstacle.harmful;
  return (
    obstacle.kind === 'craft' && !!fleet.find(obstacle.id)?.options.harmful && !body.options.harmful
  );
}

function fateOf(model: Model, body: CraftBody, move: Move, seconds: number): Fate | undefined {
  const { met } = move;
  const hit = model.systems.firstHit(body, move, seconds);
  if ((!hit && !met.length) || !model.canBeDestroyed(body)) return undefined;
  const harm = met.find(({ contact }) => harms(model, contact.obstacle, body));
  if (hit && !(harm && harm.time < hit.time)) return { time: hit.time, hit };
  return harm && { time: harm.time, hit: undefined };
}

function travel({ space }: Model, body: CraftBody, move: Move, fate: Fate | undefined): void {
  if (!fate || fate.hit) return body.moveTo(fate?.hit ?? move);
  const { x, y } = endOf(cutShort(move, fate.time));
  body.moveTo(space.fold(x, y));
}

function contactsOn({ met }: Move, fate: Fate | undefined): Contact[] | undefined {
  if (!met.length && !fate) return undefined;
  const contacts = met
    .filter(({ time }) => time <= (fate?.time ?? 1))
    .map(({ contact }) => contact);
  return fate?.hit ? [fate.hit.contact(), ...contacts] : contacts;
}

/** Tells listeners and systems what came of a move that has been made. */
function reportMove(
  model: Model,
  body: CraftBody,
  move: Move,
  fate: Fate | undefined,
  inStep: boolean,
): void {
  // A step's touch lasts until the next step. That of a `moveBy` is over when the call is.
  const collides = body.senses.reportTouch(contactsOn(move, fate), !!fate || inStep);
  if (collides) for (const system of model.systems.list) system.collided?.(body);
  model.reportPath(body, fate ? cutShort(move, fate.time) : move, inStep);
}

/** It comes after every move has been reported, so that two which meet both know of it. */
function destroyIfHit(model: Model, body: CraftBody, fate: Fate | undefined): void {
  const { touches } = body.senses.tracker;
  if (!fate && !touches.size) return;
  const isHarmed = fate || [...touches].some((obstacle) => harms(model, obstacle, body));
  const isDestroyed = fate?.hit
    ? body.craft.state === 'alive'
    : isHarmed && model.canBeDestroyed(body);
  if (isDestroyed) model.destroy(body, fate?.hit);
}

/** Each craft's move in this step, if it makes one, with the others taken into account. */
function planMoves({ fleet, systems }: Model): (Move | undefined)[] {
  const moves = fleet.list.map((body) => body.plan());
  const sweeps = moves.length > 1 ? systems.resolveCollisions(moves) : undefined;
  for (const { body, move, toward } of sweeps ?? []) {
    const i = fleet.indexOf(body);
    if (!moves[i]) continue;
    if (toward) body.jostle(move, toward);
    moves[i] = move;
  }
  return moves;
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

  const fates = moves.map((move, i) => move && fateOf(model, bodies[i], move, STEP_SECONDS));

  fleet.forgetPlaces();
  moves.forEach((move, i) =>
    move ? travel(model, bodies[i], move, fates[i]) : bodies[i].moveTo(bodies[i].craft),
  );
  if (bodies.length > 1) fleet.roomKnownAt = fleet.changes;
  for (const system of systems.list) system.moveStep?.();

  moves.forEach((move, i) =>
    move ? reportMove(model, bodies[i], move, fates[i], true) : model.reportPlace(bodies[i]),
  );
  moves.forEach((move, i) => move && destroyIfHit(model, bodies[i], fates[i]));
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
    move = systems.resolveCollisions(moves)?.find((sweep) => sweep.body === body)?.move ?? move;
  }
  const fate = fateOf(model, body, move, 0);
  body.craft.forgetPose();
  travel(model, body, move, fate);
  reportMove(model, body, move, fate, false);
  destroyIfHit(model, body, fate);
}
