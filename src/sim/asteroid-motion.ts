// Moves asteroids by one step without making garbage. Each flies straight until its first hit,
// turns there, and rests until the next step, so that no speed carries it through anything.

import { bearingOf, shortest } from '../geometry/angles.js';
import { ROW } from '../geometry/pair-grid.js';
import { Probe, sweep } from '../geometry/segment.js';
import { Encounter } from '../geometry/space.js';
import type { Space } from '../geometry/space.js';
import { RADIUS, UNTIL, VX, VY, X, Y } from './asteroid.js';
import type { Asteroid } from './asteroid.js';
import type { Asteroids } from './asteroids.js';
import type { Part } from './body.js';
import type { Model } from './model.js';
import { STEPS_PER_SECOND } from './settings.js';
import type { Walls } from './walls.js';

const STEP = 1 / STEPS_PER_SECOND;
/** Units per second given to two overlapping asteroids that would otherwise never part. */
const PARTING_SPEED = 30;
const MOST_PASSES = 16;

const probe = new Probe<Part>();
const encounter = new Encounter();
/** Whether the present pass has stopped an asteroid short. */
let shortened = false;
/** Not a local, which V8 boxes at every addition when it has compiled the loop in mid-run. */
const totalSpeed = new Float64Array(1);

function findWall(asteroid: Asteroid, walls: Walls): void {
  const speed = Math.sqrt(asteroid.vx * asteroid.vx + asteroid.vy * asteroid.vy);
  probe.x = asteroid.x;
  probe.y = asteroid.y;
  probe.ux = asteroid.vx / speed;
  probe.uy = asteroid.vy / speed;
  probe.radius = asteroid.radius;
  probe.length = speed * STEP;
  walls.sweep(probe);
  walls.searchEdges(probe, sweep);
  if (probe.best >= probe.length) return;
  asteroid.until = probe.best / probe.length;
  if (probe.rank === Infinity) return;
  asteroid.nx = probe.hit.nx;
  asteroid.ny = probe.hit.ny;
}

function noteMeeting(asteroid: Asteroid, partner: Asteroid, asteroids: Asteroids): void {
  if (!asteroid.partner) asteroids.met[asteroids.meetings++] = asteroid;
  else if (asteroid.meeting <= encounter.time + 1e-9) return;
  asteroid.meeting = encounter.time;
  asteroid.partner = partner;
  if (encounter.time >= asteroid.until) return;
  asteroid.until = encounter.time;
  asteroid.nx = asteroid.ny = 0;
  shortened = true;
}

function findMeeting(a: Asteroid, b: Asteroid, { space, asteroids }: Model): void {
  if (a === b || a.field.collisions === 'pass' || b.field.collisions === 'pass') return;
  // First both fly, and then the one that no wall has stopped.
  const together = Math.min(a.until, b.until);
  const longest = Math.max(a.until, b.until);
  encounter.reach = a.radius + b.radius;
  for (let phase = 0; phase < (longest > together ? 2 : 1); phase++) {
    const from = phase * together;
    const aFlies = +(!phase || a.until > from) * STEP;
    const bFlies = +(!phase || b.until > from) * STEP;
    encounter.dx = b.x - a.x + (b.vx - a.vx) * from * STEP;
    encounter.dy = b.y - a.y + (b.vy - a.vy) * from * STEP;
    encounter.vx = b.vx * bFlies - a.vx * aFlies;
    encounter.vy = b.vy * bFlies - a.vy * aFlies;
    encounter.span = (phase ? longest : together) - from;
    if (!space.meet(encounter)) continue;
    encounter.time += from;
    noteMeeting(a, b, asteroids);
    noteMeeting(b, a, asteroids);
    return;
  }
}

/** Works out how far each gets, and moves none yet. Tells whether any is in motion. */
export function planFlight(model: Model): boolean {
  const { space, walls, asteroids } = model;
  const { list, rows, grid } = asteroids;
  const walled = walls.index.vertices > 0 || space.edges === 'clamp';
  if (!list.length) return false;
  let radius = 0;
  let fastest = 0;
  totalSpeed[0] = 0;
  for (let i = 0, at = 0; i < list.length; i++, at += ROW) {
    const speed = Math.sqrt(rows[at + VX] * rows[at + VX] + rows[at + VY] * rows[at + VY]);
    rows[at + UNTIL] = 1;
    if (walled && speed) findWall(list[i], walls);
    if (rows[at + RADIUS] > radius) radius = rows[at + RADIUS];
    if (speed > fastest) fastest = speed;
    totalSpeed[0] += speed;
  }
  // The few that are far faster than the rest meet everyone directly, and keep the cells small.
  const ordinary = Math.min(fastest, (4 * totalSpeed[0]) / list.length + 8 / STEP);
  const reach = 2 * (radius + ordinary * STEP);
  const length = grid.update(rows, list.length, reach, fastest * STEP, space);
  // A hit stops an asteroid short, perhaps in the way of a third, so hits are followed up.
  for (let pass = 0; pass < MOST_PASSES && (!pass || shortened); pass++) {
    shortened = false;
    for (let k = 0; k < length; k += 2) {
      const a = list[grid.pairs[k]];
      const b = list[grid.pairs[k + 1]];
      if (!pass || a.partner || b.partner) findMeeting(a, b, model);
    }
    for (let i = 0, at = 0; fastest > ordinary && i < list.length; i++, at += ROW) {
      const speed = Math.sqrt(rows[at + VX] * rows[at + VX] + rows[at + VY] * rows[at + VY]);
      for (let j = 0; speed > ordinary && j < list.length; j++)
        findMeeting(list[i], list[j], model);
    }
  }
  return fastest > 0 || asteroids.meetings > 0;
}

/** Tells whether the two broke. */
function respond(a: Asteroid, space: Space): boolean {
  const b = a.partner as Asteroid;
  const dx = shortest(b.x - a.x, space.loopX);
  const dy = shortest(b.y - a.y, space.loopY);
  const distance = Math.sqrt(dx * dx + dy * dy);
  a.partner = undefined;
  // The partner may have been stopped sooner by a third.
  if (distance > a.radius + b.radius + 1e-3) return false;
  const nx = distance ? dx / distance : Math.sign(b.obstacle.id - a.obstacle.id);
  const ny = distance ? dy / distance : 0;
  if (a.field.collisions === 'break' && b.field.collisions === 'break') {
    a.brokenTowards ??= bearingOf(-nx, -ny);
    b.brokenTowards ??= bearingOf(nx, ny);
    return true;
  }
  const inStep = a.vx === b.vx && a.vy === b.vy;
  const closing = inStep ? PARTING_SPEED : (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;
  if (closing <= 0) return false;
  // An elastic bounce, with mass by area.
  const share = (b.radius * b.radius) / (a.radius * a.radius + b.radius * b.radius);
  a.vx -= 2 * closing * share * nx;
  a.vy -= 2 * closing * share * ny;
  b.vx += 2 * closing * (1 - share) * nx;
  b.vy += 2 * closing * (1 - share) * ny;
  return false;
}

/** Carries out the plan, then replaces the asteroids that have broken or left. */
export function fly({ space, asteroids, rules }: Model): void {
  const { list, rows } = asteroids;
  const { left, top, width, height } = space;
  const bounded = space.edges !== 'open';
  for (let i = 0, at = 0; i < list.length; i++, at += ROW) {
    const until = rows[at + UNTIL];
    const x = (rows[at + X] += rows[at + VX] * until * STEP) - left;
    const y = (rows[at + Y] += rows[at + VY] * until * STEP) - top;
    // Asked only when needed: it serves many kinds of point, and so boxes what it reads.
    if (bounded && (x < 0 || y < 0 || x >= width || y >= height)) space.confine(list[i]);
    if (until === 1) continue;
    const asteroid = list[i];
    const into = asteroid.vx * asteroid.nx + asteroid.vy * asteroid.ny;
    asteroid.vx -= 2 * into * asteroid.nx;
    asteroid.vy -= 2 * into * asteroid.ny;
    asteroid.nx = asteroid.ny = 0;
  }
  // A game's shots break asteroids too.
  let broke = !!rules;
  for (let i = 0; i < asteroids.meetings; i++) broke = respond(asteroids.met[i], space) || broke;
  asteroids.meetings = 0;
  if (broke) asteroids.shatter();
  asteroids.replenish();
}
