import { isHarmful } from './asteroids/asteroid.js';
import { contactOfStrike, firstStrike } from './asteroids/strike.js';
import type { Strike } from './asteroids/strike.js';
import type { CraftBody } from './craft/craft-body.js';
import { keepApart } from './craft/crowd.js';
import { callSafely } from './events.js';
import type { Model } from './model.js';
import { isFixed } from './obstacles/key.js';
import type { Move } from './obstacles/mover.js';
import { cutShort, endOf } from './obstacles/passage.js';
import { STEP_SECONDS } from './settings.js';
import type { Obstacle } from './types.js';

const LOOKOUTS_PER_STEP = 16;

/** A craft's move, once all that it runs into is known. */
interface Journey {
  body: CraftBody;
  move: Move;
  /** The share of the move's time at which the craft is destroyed, and the asteroid if one does it. */
  doom: number | undefined;
  strike: Strike | undefined;
}

function harms({ fleet }: Model, obstacle: Obstacle, body: CraftBody): boolean {
  if (isFixed(obstacle)) return !!obstacle.harmful;
  return (
    obstacle.kind === 'craft' && !!fleet.find(obstacle.id)?.options.harmful && !body.options.harmful
  );
}

/** `seconds` is how long the asteroids fly meanwhile. */
function journeyOf(model: Model, body: CraftBody, move: Move, seconds: number): Journey {
  if (!model.canBeDestroyed(body)) return { body, move, doom: undefined, strike: undefined };
  const { from, path, met } = move;
  const striker = { from, path, radius: body.radius, seconds };
  const strike = firstStrike(model.asteroids, model.space, striker, isHarmful);
  const harm = met.find(({ contact }) => harms(model, contact.obstacle, body));
  return harm && !(strike && strike.time <= harm.time)
    ? { body, move, doom: harm.time, strike: undefined }
    : { body, move, doom: strike?.time, strike };
}

function travel({ space }: Model, { body, move, doom, strike }: Journey): void {
  if (strike || doom === undefined) return body.moveTo(strike ?? move);
  const { x, y } = endOf(cutShort(move, doom));
  body.moveTo(space.fold(x, y));
}

/** Tells listeners and systems what came of a move that has been made. */
function reportMove(model: Model, { body, move, doom, strike }: Journey, seconds: number): void {
  const met = move.met.filter(({ time }) => time <= (doom ?? 1)).map(({ contact }) => contact);
  if (strike) met.unshift(contactOfStrike(model.space, strike, seconds));
  // A step's touch lasts until the next step. That of a `moveBy` is over when the call is.
  const collides = body.senses.reportTouch(met, doom !== undefined || seconds > 0);
  if (collides) for (const system of model.systems.list) system.collided?.(body);
  model.tellPassage(body, doom === undefined ? move : cutShort(move, doom), seconds > 0);
}

/** It comes after every move has been reported, so that two which meet both know of it. */
function settleFate(model: Model, { body, doom, strike }: Journey): void {
  const { touches } = body.senses.tracker;
  const restsOnHarm =
    touches.size > 0 && [...touches].some((obstacle) => harms(model, obstacle, body));
  const isDoomed = strike
    ? body.craft.state === 'alive'
    : (doom !== undefined || restsOnHarm) && model.canBeDestroyed(body);
  if (isDoomed) model.destroy(body, strike?.asteroid);
}

/** Each craft's move in this step, if it makes one, with the others taken into account. */
function planMoves({ fleet, space, systems }: Model): (Move | undefined)[] {
  const { groundCraft } = systems;
  const moves = fleet.list.map((body) => body.plan(groundCraft));
  if (moves.length === 1) return moves;
  return keepApart(space, fleet, moves).map(({ body, move, toward }, i) => {
    if (toward && moves[i]) body.jostle(move, toward);
    return moves[i] && move;
  });
}

/** Each craft looks at every other, so in a crowd they take turns. The main one looks at every commit. */
function keepLookout(model: Model): void {
  const { list } = model.fleet;
  const period = Math.ceil((list.length - 1) / LOOKOUTS_PER_STEP);
  for (let i = 1 + (model.steps % period); i < list.length; i += period) {
    // A ship that only reports where it is keeps none.
    if (list[i].simulated) model.reportDangers(list[i]);
  }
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
  const { fleet, flight, systems } = model;
  callStepListeners(model);
  model.start();
  model.report();
  model.steps++;
  for (const system of systems.list) system.beforeStep?.();
  const { list: bodies } = fleet;
  if (systems.activity?.paused) {
    for (const body of bodies) body.previous = body.craft;
    model.commit('still');
    return;
  }

  const { groundCraft } = systems;
  for (const body of bodies) body.tick(groundCraft);
  const asteroidsMove = flight.plan();
  for (const system of systems.list) system.planStep?.();
  const moves = planMoves(model);

  const journeys = moves.map((move, i) => move && journeyOf(model, bodies[i], move, STEP_SECONDS));

  journeys.forEach((journey, i) =>
    journey ? travel(model, journey) : bodies[i].moveTo(bodies[i].craft),
  );
  flight.fly();

  journeys.forEach((journey, i) =>
    journey ? reportMove(model, journey, STEP_SECONDS) : model.reportPlace(bodies[i]),
  );
  for (const journey of journeys) if (journey) settleFate(model, journey);
  model.fleetKnownAt = fleet.changes;
  for (const { senses } of bodies) senses.endStep();
  keepLookout(model);
  for (const system of systems.list) system.afterStep?.();
  const isBusy = asteroidsMove || systems.busy || model.stepListeners.length > 0;
  model.commit(isBusy || bodies.some(({ busy }) => busy) ? 'changed' : 'still');
}

/** One swept move, in no time, among craft that stand still. It does not commit. */
export function moveCraft(model: Model, body: CraftBody, dx: number, dy: number): void {
  const { fleet, space } = model;
  model.report();
  if (body.craft.state === 'destroyed') return;
  let move = body.tryMove(dx, dy);
  if (fleet.list.length > 1) {
    const moves = fleet.list.map((each) => (each === body ? move : undefined));
    ({ move } = keepApart(space, fleet, moves)[fleet.list.indexOf(body)]);
  }
  const journey = journeyOf(model, body, move, 0);
  body.previous = body.craft;
  travel(model, journey);
  reportMove(model, journey, 0);
  settleFate(model, journey);
}
