// Turns a wanted velocity into the same controls that a person uses.

import { bearingOf, clamp, directionOf, RADIANS, shortest } from '../../../../geometry/angles.js';
import { distanceBetween } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import { NEUTRAL } from '../../../../sim/craft/controls.js';
import type { CraftBody } from '../../../../sim/craft/craft-body.js';
import { copyOf } from '../../../../sim/craft/craft-row.js';
import type { Movable } from '../../../../sim/craft/motion.js';
import type { Move } from '../../../../sim/obstacles/mover.js';
import { straightPath } from '../../../../sim/obstacles/path.js';
import { STEPS_PER_SECOND } from '../../../../sim/settings.js';
import type { Controls, Craft } from '../../../../sim/types.js';

/** A pilot plans with this share of the craft's brakes, and keeps the rest in hand. */
const BRAKING = 0.7;
/** In degrees, for a drifting craft: the course error ignored, and the aim needed to thrust. */
const [DRIFT_SLACK, DRIFT_AIM] = [6, 25];
/** A tiny input, which turns a walker with next to no movement. */
const GLANCE = 1e-9;

type Steered = Pick<Movable, 'craft' | 'spec'>;

const errorTo = ({ craft }: Steered, heading: number) => shortest(heading - craft.heading, 360);
const turnFor = ({ spec }: Steered, error: number) =>
  clamp((error * STEPS_PER_SECOND) / spec.turnRate, -1, 1) || 0;
const lever = (wanted: number, most: number) => clamp(wanted / most, -1, 1) || 0;

/** Turns a drifting craft to a heading, and thrusts towards `change` once within `aim` degrees. */
function driftControls(body: CraftBody, heading: number, change: Point, aim: number): Controls {
  const { spec, craft } = body;
  const error = errorTo(body, heading);
  const turn = turnFor(body, error);
  const turned = (turn * spec.turnRate) / STEPS_PER_SECOND;
  const [ux, uy] = directionOf(craft.heading + turned, spec.yAxis);
  const thrust = lever((change.x * ux + change.y * uy) * STEPS_PER_SECOND, spec.acceleration);
  return { ...NEUTRAL, turn, thrust: Math.abs(error - turned) <= aim ? thrust : 0 };
}

/** A vector's heading or its reverse, whichever needs less turning. */
function headingAlong(body: Steered, { x, y }: Point): number {
  const heading = bearingOf(x, y, body.spec.yAxis);
  return Math.abs(errorTo(body, heading)) > 90 ? heading + 180 : heading;
}

/** Stops in a straight line. */
export function brake(body: CraftBody): Controls {
  const { vx, vy, speed } = body.craft;
  if (body.motion.handling !== 'drift' || !speed) return NEUTRAL;
  const change = { x: -vx, y: -vy };
  return driftControls(body, headingAlong(body, change), change, GLANCE);
}

/** For a craft at rest. */
export function face(body: CraftBody, heading: number): Controls {
  const error = errorTo(body, heading);
  if (body.motion.handling !== 'walk') return { ...NEUTRAL, turn: turnFor(body, error) };
  const [ux, uy] = directionOf(heading, body.spec.yAxis);
  return { ...NEUTRAL, moveX: ux * GLANCE, moveY: uy * GLANCE };
}

/** Towards a speed along a unit vector. */
export function steer(body: CraftBody, direction: Point, speed: number): Controls {
  const { spec, motion } = body;
  const pace = lever(speed, spec.maxSpeed);
  if (motion.handling === 'walk')
    return { ...NEUTRAL, moveX: direction.x * pace, moveY: direction.y * pace };
  const course = bearingOf(direction.x, direction.y, spec.yAxis);
  if (motion.handling === 'tank') {
    const error = errorTo(body, course);
    const turn = turnFor(body, error);
    const left = Math.abs(error - (turn * spec.turnRate) / STEPS_PER_SECOND);
    return {
      ...NEUTRAL,
      turn,
      thrust: pace * Math.max(0, Math.cos(Math.min(2 * left, 90) * RADIANS) - GLANCE),
    };
  }
  return steerDrifting(body, direction, speed, course);
}

function steerDrifting(body: CraftBody, direction: Point, speed: number, course: number): Controls {
  const { spec, craft } = body;
  const change = { x: direction.x * speed - craft.vx, y: direction.y * speed - craft.vy };
  if (!craft.speed) return driftControls(body, course, change, GLANCE);
  const drift = Math.abs(shortest(bearingOf(craft.vx, craft.vy, spec.yAxis) - course, 360));
  if (drift > DRIFT_SLACK) {
    // A slow craft would circle its goal while turning, so stop and start again.
    const crawl = (spec.acceleration * DRIFT_AIM) / spec.turnRate;
    if (speed < crawl || drift > 90) return brake(body);
    return driftControls(body, headingAlong(body, change), change, DRIFT_AIM);
  }
  // On course, point nearly along the velocity, so that braking needs little turning.
  const pull = speed > craft.speed ? 3 : -2;
  const pointing = {
    x: craft.vx + pull * (direction.x * craft.speed - craft.vx),
    y: craft.vy + pull * (direction.y * craft.speed - craft.vy),
  };
  return driftControls(body, headingAlong(body, pointing), change, DRIFT_AIM);
}

/** The craft as one step at these controls would leave it, in open space. */
export function forecast(
  { craft, spec, drive, jostled, motion, bow }: CraftBody,
  controls: Controls,
): Craft {
  const tryVelocity = (vx: number, vy: number): Move => {
    const [dx, dy] = [vx / STEPS_PER_SECOND, vy / STEPS_PER_SECOND];
    return {
      ...straightPath(craft, dx, dy),
      x: craft.x + dx,
      y: craft.y + dy,
      dx,
      dy,
      deflected: false,
      met: [],
    };
  };
  const twin = { craft: copyOf(craft), spec, drive, jostled, bow, tryVelocity };
  motion.plan(twin, controls);
  return twin.craft;
}

/** The stopping distance from a state, if braking starts after one step. */
export function stoppingDistance(body: CraftBody, craft: Craft): number {
  const { speed, vx, vy } = craft;
  const { acceleration, turnRate } = body.spec;
  const state = { craft, spec: body.spec };
  const askew =
    body.motion.handling === 'drift' && errorTo(state, headingAlong(state, { x: vx, y: vy }));
  const delay = 1 / STEPS_PER_SECOND + (askew ? Math.abs(askew) / turnRate : 0);
  return speed && speed * delay + (speed * speed) / (2 * acceleration);
}

/** The highest speed that can brake to `final` within a distance. */
export function speedBefore({ spec, motion }: CraftBody, distance: number, final = 0): number {
  const brakes = BRAKING * spec.acceleration;
  const lag =
    brakes * (1 / STEPS_PER_SECOND + (motion.handling === 'drift' ? DRIFT_AIM / spec.turnRate : 0));
  return Math.max(final, Math.sqrt(lag * lag + final * final + 2 * brakes * distance) - lag) || 0;
}

/** The highest speed for a turn that swings no wider than `room`. */
function corneringSpeed({ spec, motion }: CraftBody, degrees: number, room: number): number {
  const radius = room / (1 - Math.cos(degrees * RADIANS));
  if (motion.handling === 'tank') return radius * spec.turnRate * RADIANS;
  const gripped = Math.sqrt(radius * spec.acceleration * BRAKING);
  return motion.handling === 'walk' ? gripped : gripped / 2;
}

/** The highest speed for a lane's corners. The lane begins at the craft. */
export function speedAlong(body: CraftBody, lane: readonly Point[], room: number): number {
  const bearingAt = (i: number) => bearingOf(lane[i + 1].x - lane[i].x, lane[i + 1].y - lane[i].y);
  let [speed, distance] = [body.spec.maxSpeed, 0];
  for (let i = 1; i < lane.length - 1; i++) {
    distance += distanceBetween(lane[i - 1], lane[i]);
    const turn = Math.abs(shortest(bearingAt(i) - bearingAt(0), 360));
    if (turn)
      speed = Math.min(speed, speedBefore(body, distance, corneringSpeed(body, turn, room)));
  }
  return speed;
}

/** The highest speed at which a tank may set off, if it is to swing no wider than `room` as it turns. */
export function settingOffSpeed(body: CraftBody, { x, y }: Point, room: number): number {
  const error = Math.abs(errorTo(body, bearingOf(x, y, body.spec.yAxis)));
  return Math.max(body.craft.speed, corneringSpeed(body, error, room));
}
