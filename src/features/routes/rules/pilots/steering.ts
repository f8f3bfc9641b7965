// From a pilot's plan and its clearance to this step's controls.

import { distanceBetween, lengthOf, nearestCopy } from '../../../../geometry/points.js';
import type { Point } from '../../../../geometry/space.js';
import type { Model } from '../../../../sim/model.js';
import { STEPS_PER_SECOND } from '../../../../sim/settings.js';
import type { Controls } from '../../../../sim/types.js';
import { WaypointSystem } from '../../../waypoints/rules/waypoint-system.js';
import { freeRun } from '../paths/clearway.js';
import {
  brake,
  face,
  forecast,
  settingOffSpeed,
  speedAlong,
  speedBefore,
  steer,
  stoppingDistance,
} from './helm.js';
import { cutAt, runBefore } from './lane.js';
import { noteHeld } from './patience.js';
import { LEAST_BERTH, ON_THE_SPOT } from './pilot.js';
import type { Pilot } from './pilot.js';
import type { ActivePath } from './pilot-state.js';
import type { Clearance } from './right-of-way.js';

/** Beyond what it needs to stop, a craft looks this many radii and this many seconds ahead. */
const [LANE_RADII, LANE_SECONDS] = [12, 0.5];
/** In radii: how near it may come to another craft, and the least room that it counts on in a corner. */
const [CRAFT_BERTH, LEAST_ROOM] = [1.03, 0.05];
/** In radii a second. A lower speed is rounding error. */
const AT_REST = 1e-6;
/** Below this share of its top speed, a craft that others hinder is held up. */
const MAKING_WAY = 0.05;

const passesThrough = ({ later, goals }: ActivePath) =>
  later.length > 0 && goals[0].heading === undefined;

/** The part of a pilot's path within its look-ahead. */
export function laneOf({ body, state }: Pilot): Point[] {
  const voyage = state.voyage as ActivePath;
  const { at, points, next, later } = voyage;
  const { speed, x, y } = body.craft;
  const length =
    LANE_RADII * body.radius +
    LANE_SECONDS * speed +
    ((speed * speed) / body.spec.acceleration || 0);
  const way = [at, ...points.slice(next), ...(passesThrough(voyage) ? later.slice(1) : [])];
  return cutAt(way, length).map((point) => ({ x: x + (point.x - at.x), y: y + (point.y - at.y) }));
}

/** Whether the craft could still stop short of everything, after one step at these controls. */
function isSafe(model: Model, pilot: Pilot, controls: Controls): boolean {
  const { body, quarry, ground } = pilot;
  const { fleet, space } = model;
  const next = forecast(body, controls);
  const distance = Math.min(stoppingDistance(body, next), space.width + space.height);
  if (!distance) return true;
  const [dx, dy] = [(next.vx / next.speed) * distance, (next.vy / next.speed) * distance];
  if (freeRun(ground, body, dx, dy, body.radius * LEAST_BERTH) < Infinity) return false;
  const way = [
    { x: body.x, y: body.y },
    { x: body.x + dx, y: body.y + dy },
  ];
  const reach =
    distance +
    CRAFT_BERTH * body.radius +
    stoppingDistance(body, { ...next, speed: body.spec.maxSpeed });
  const { planners } = WaypointSystem.of(model);
  return fleet.near(body.x, body.y, reach).every((other) => {
    if (other === body || other === quarry || !other.present || pilot.preysOn(other)) return true;
    // Leave another pilot its stopping distance.
    const at = nearestCopy(space, body, other);
    const seconds = planners.has(other)
      ? stoppingDistance(other, other.craft) / other.craft.speed || 0
      : 0;
    const points = [at, { x: at.x + other.vx * seconds, y: at.y + other.vy * seconds }];
    return runBefore({ points, radius: other.radius }, way, CRAFT_BERTH * body.radius) === Infinity;
  });
}

function stayPut(pilot: Pilot, isAtGoal: boolean): Controls {
  const { body, finalHeading } = pilot;
  if (body.craft.speed || !isAtGoal) return brake(body);
  if (finalHeading !== undefined) return face(body, finalHeading);
  pilot.arrive();
  return brake(body);
}

export function controlsFor(
  model: Model,
  pilot: Pilot,
  { points, stopAt, isOwnWay }: Clearance,
): Controls {
  const { body } = pilot;
  const { radius, craft } = body;
  if (craft.speed < AT_REST * radius) body.halt();
  const voyage = pilot.state.voyage as ActivePath;
  const [at, aim = at] = points;
  const [toAim, length] = [distanceBetween(at, aim), lengthOf(points)];
  const isLastLeg = isOwnWay && voyage.next === voyage.points.length - 1 && !passesThrough(voyage);
  // A craft that has come to rest just beside its goal does not set out again.
  const slack = craft.speed > radius / 10 ? ON_THE_SPOT : 10 * ON_THE_SPOT;
  const isAtEnd = length <= slack * radius;
  const noteHindrance = (isHindered: boolean) => {
    const isMakingWay = isOwnWay && craft.speed > MAKING_WAY * body.spec.maxSpeed;
    // A craft that turns on the spot is not held up, but it may not have got free either.
    if (isMakingWay || (isOwnWay && isAtEnd)) noteHeld(pilot, false);
    else if (isHindered || !isOwnWay) noteHeld(pilot, true);
  };
  if (isAtEnd || stopAt <= slack * radius || !toAim) {
    noteHindrance(true);
    return stayPut(pilot, isLastLeg && isAtEnd);
  }

  const room = Math.max(LEAST_ROOM * radius, 2 * (voyage.berth - radius));
  const runsInto = isLastLeg && pilot.quarry && !voyage.fallsShort ? length + 4 * radius : length;
  const way = { x: (aim.x - at.x) / toAim, y: (aim.y - at.y) / toAim };
  const isTank = body.motion.handling === 'tank';
  // The way to a goal in a narrow place has less room than the rest of the plan.
  const isTight =
    isTank && freeRun(pilot.walls, at, aim.x - at.x, aim.y - at.y, radius + room / 4) < Infinity;
  const speed = Math.min(
    isTight ? settingOffSpeed(body, way, LEAST_ROOM * radius) : Infinity,
    speedAlong(body, points, room),
    speedBefore(body, Math.min(stopAt, runsInto)),
    toAim * STEPS_PER_SECOND,
  );
  const choices = [
    speed,
    Math.min(speed, craft.speed),
    Math.min(speed, craft.speed) / 2,
    speed / 16,
  ];
  for (const choice of choices) {
    const controls = steer(body, way, choice);
    if (!choice || !isSafe(model, pilot, controls)) continue;
    noteHindrance(choice < speed || stopAt < radius);
    return controls;
  }
  noteHindrance(true);
  // Braking in a straight line was safe a step ago, and still is.
  const turning = steer(body, way, 0);
  return isTank && isSafe(model, pilot, turning) ? turning : stayPut(pilot, false);
}
