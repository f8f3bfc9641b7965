import { isHarmful } from './asteroids/asteroid.js';
import { contactOfStrike, firstStrike } from './asteroids/strike.js';
import type { Strike } from './asteroids/strike.js';
import type { Model } from './model.js';
import type { Move } from './obstacles/mover.js';
import { cutShort } from './obstacles/passage.js';
import { STEP_SECONDS } from './settings.js';

/** The asteroid that cuts a move short. `seconds` is how long the asteroids fly meanwhile. */
function strikeOn(model: Model, { from, path }: Move, seconds: number): Strike | undefined {
  const { body, systems, asteroids, space } = model;
  if (body.craft.state !== 'alive' || systems.groundCraft) return undefined;
  return firstStrike(
    asteroids,
    space,
    { from, path, radius: body.spec.radius, seconds },
    isHarmful,
  );
}

/** Tells listeners and systems what came of a move that has been made. */
function reportMove(model: Model, moved: Move, strike: Strike | undefined, seconds: number): void {
  const { body, systems, space } = model;
  const met = strike ? contactOfStrike(space, strike, seconds) : moved.contact;
  // A step's touch lasts until the next step. That of a `moveBy` is over when the call is.
  const collides = body.senses.reportTouch(met, !!strike || seconds > 0);
  if (collides) for (const system of systems.list) system.collided?.();
  const passage = strike ? cutShort(moved, strike.time) : moved;
  for (const system of systems.list) system.travelled?.(passage);
  if (!strike) return;
  body.halt();
  body.setState('destroyed');
  for (const system of systems.list) system.struck?.(strike.asteroid);
}

/** One step of time. Everything plans, collisions are resolved, and only then does anything move. */
export function step(model: Model): void {
  const { body, flight, systems } = model;
  model.start();
  model.report();
  model.steps++;
  for (const system of systems.list) system.beforeStep?.();
  if (systems.activity?.paused) {
    body.previous = body.craft;
    model.commit('still');
    return;
  }

  body.tick(systems.groundCraft);
  const asteroidsMove = flight.plan();
  for (const system of systems.list) system.planStep?.();
  const moved = body.plan(systems.groundCraft);

  const strike = moved && strikeOn(model, moved, STEP_SECONDS);

  body.moveTo(strike ?? moved ?? body.craft);
  flight.fly();

  if (moved) reportMove(model, moved, strike, STEP_SECONDS);
  else model.reportPlace();
  for (const system of systems.list) system.afterStep?.();
  model.commit(asteroidsMove || body.busy || systems.busy ? 'changed' : 'still');
}

/** One swept move, in no time. It does not commit. */
export function moveCraft(model: Model, dx: number, dy: number): void {
  const { body } = model;
  model.report();
  if (body.craft.state === 'destroyed') return;
  const moved = body.tryMove(dx, dy);
  const strike = strikeOn(model, moved, 0);
  body.previous = body.craft;
  body.moveTo(strike ?? moved);
  reportMove(model, moved, strike, 0);
}
