import { directionOf, wrap } from '../geometry/angles.js';
import { Probe, sweep } from '../geometry/segment.js';
import { Encounter } from '../geometry/space.js';
import type { Point } from '../geometry/space.js';
import type { Part } from './body.js';
import { spotByCircle } from './contacts.js';
import type { Model } from './model.js';
import type { Contact, Impact, Obstacle, Velocity } from './types.js';
import { aim } from './walls.js';

const probe = new Probe<Part>();
const encounter = new Encounter();

/** Seconds until a circle in straight flight reaches a wall or an edge. The probe tells which. */
function timeToWall(
  { walls }: Model,
  { x, y, vx, vy }: Point & Velocity,
  radius: number,
  horizon: number,
) {
  const speed = Math.hypot(vx, vy);
  probe.owner = undefined;
  if (!speed) return horizon;
  walls.sweep(aim(probe, x, y, radius, vx / speed, vy / speed, speed * horizon));
  if (radius) walls.searchEdges(probe, sweep);
  return probe.best / speed;
}

/** The first thing that a circle in straight flight meets. Asteroids fly too if `pace` is 1. */
function firstMet(
  model: Model,
  flight: Point & Velocity,
  radius: number,
  horizon: number,
  pace: number,
): Impact | null {
  const { space, asteroids } = model;
  const { x, y, vx, vy } = flight;
  let time = timeToWall(model, flight, radius, horizon);
  let obstacle: Obstacle | undefined = probe.owner?.obstacle;
  for (const asteroid of asteroids.list) {
    encounter.dx = asteroid.x - x;
    encounter.dy = asteroid.y - y;
    encounter.vx = asteroid.vx * pace - vx;
    encounter.vy = asteroid.vy * pace - vy;
    encounter.reach = radius + asteroid.radius;
    encounter.span = time;
    const overlaps = spotByCircle(space, x, y, asteroid).gap < radius;
    if (!overlaps && !space.meet(encounter)) continue;
    const when = overlaps ? 0 : encounter.time;
    // One that a wall will turn away first is no threat on its present course.
    if (pace && when && timeToWall(model, asteroid, asteroid.radius, when) < when - 1e-9) continue;
    time = when;
    obstacle = asteroid.obstacle;
  }
  if (!obstacle) return null;
  const impact = { time, x: x + vx * time, y: y + vy * time, obstacle };
  if (space.loopX) space.confine(impact);
  return impact;
}

export const impact = (model: Model, horizon: number) =>
  model.craft.state === 'destroyed'
    ? null
    : firstMet(model, model.craft, model.settings.radius, horizon, 1);

export function cast(
  model: Model,
  x: number,
  y: number,
  heading: number,
  range: number,
): Contact | null {
  const [vx, vy] = directionOf(heading);
  const met = firstMet(model, { x, y, vx, vy }, 0, range, 0);
  if (!met) return null;
  const { time: distance, ...place } = met;
  return { ...place, distance, bearing: wrap(heading, 360) };
}
