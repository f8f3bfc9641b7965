import { bearingOf, shortest } from '../../../geometry/angles.js';
import { ROW } from '../../../geometry/rows.js';
import { Probe, sweep } from '../../../geometry/segment.js';
import { Encounter } from '../../../geometry/space.js';
import { FLIGHT_MARGIN, SAME_TIME } from '../../../geometry/tolerances.js';
import type { Part } from '../../../sim/obstacles/body.js';
import type { Walls } from '../../../sim/obstacles/walls.js';
import { STEP_SECONDS } from '../../../sim/settings.js';
import { RADIUS, UNTIL, VX, VY, X, Y } from './asteroid.js';
import type { Asteroid, Field } from './asteroid.js';
import type { Asteroids } from './asteroids.js';
import type { Fields } from './fields.js';

/** Units per second given to two overlapping asteroids that would otherwise never part. */
const PARTING_SPEED = 30;
const MOST_PASSES = 16;
/** An asteroid is unusually fast past this many times the mean speed, and this many units a step. */
const [FAST_FACTOR, FAST_EXTRA] = [4, 8];

const letsPass = ({ collisions }: Field) => collisions === 'pass';

const probe = new Probe<Part>();
const encounter = new Encounter();
/** Not a local, which V8 boxes at every addition when it has compiled the loop in mid-run. */
const totalSpeed = new Float64Array(1);

/**
 * Moves asteroids by one step without making garbage. Each flies straight until its first hit,
 * turns there, and rests until the next step, so that no speed carries it through anything.
 */
export class Flight {
  /** Those that meet another in this step are the first `#meetings` of `#met`. */
  readonly #met: Asteroid[] = [];
  #meetings = 0;
  /** Whether the present pass has stopped an asteroid short. */
  #shortened = false;
  readonly #asteroids: Asteroids;
  readonly #fields: Fields;
  readonly #walls: Walls;

  constructor(asteroids: Asteroids, fields: Fields, walls: Walls) {
    this.#asteroids = asteroids;
    this.#fields = fields;
    this.#walls = walls;
  }

  /** Works out how far each gets, and moves none yet. Tells whether any is in motion. */
  plan(): boolean {
    const { index, space } = this.#walls;
    const { list, rows, pairs: grid } = this.#asteroids;
    if (!list.length) return false;
    const walled = index.vertices > 0 || space.edges === 'clamp';
    let radius = 0;
    let fastest = 0;
    totalSpeed[0] = 0;
    for (let i = 0, at = 0; i < list.length; i++, at += ROW) {
      const speed = Math.sqrt(rows[at + VX] * rows[at + VX] + rows[at + VY] * rows[at + VY]);
      rows[at + UNTIL] = 1;
      if (walled && speed) this.#findWall(list[i]);
      if (rows[at + RADIUS] > radius) radius = rows[at + RADIUS];
      if (speed > fastest) fastest = speed;
      totalSpeed[0] += speed;
    }
    if (this.#fields.list.every(letsPass)) return fastest > 0;
    // The few that are far faster than the rest meet everyone directly, and keep the cells small.
    const fast = (FAST_FACTOR * totalSpeed[0]) / list.length + FAST_EXTRA / STEP_SECONDS;
    const reach = 2 * (radius + Math.min(fastest, fast) * STEP_SECONDS);
    const length = grid.update(rows, list.length, reach, fastest * STEP_SECONDS, space);
    // A hit stops an asteroid short, perhaps in the way of a third, so hits are followed up.
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      this.#shortened = false;
      for (let k = 0; k < length; k += 2) {
        const a = list[grid.pairs[k]];
        const b = list[grid.pairs[k + 1]];
        if (pass === 0 || a.partner || b.partner) this.#findMeeting(a, b);
      }
      if (fastest > fast) this.#meetEveryone(fast);
      if (!this.#shortened) break;
    }
    return fastest > 0 || this.#meetings > 0;
  }

  /** Carries out the plan, then replaces the asteroids that have broken or left. */
  fly(): void {
    const { space } = this.#walls;
    const { list, rows } = this.#asteroids;
    const { left, top, width, height } = space;
    const bounded = space.edges !== 'open';
    for (let i = 0, at = 0; i < list.length; i++, at += ROW) {
      const until = rows[at + UNTIL];
      rows[at + X] += rows[at + VX] * until * STEP_SECONDS;
      rows[at + Y] += rows[at + VY] * until * STEP_SECONDS;
      const x = rows[at + X] - left;
      const y = rows[at + Y] - top;
      // Asked only when needed: it serves many kinds of point, and so boxes what it reads.
      if (bounded && (x < 0 || y < 0 || x >= width || y >= height)) space.confine(list[i]);
      if (until === 1) continue;
      const asteroid = list[i];
      const into = asteroid.vx * asteroid.nx + asteroid.vy * asteroid.ny;
      asteroid.vx -= 2 * into * asteroid.nx;
      asteroid.vy -= 2 * into * asteroid.ny;
      asteroid.nx = asteroid.ny = 0;
    }
    for (let i = 0; i < this.#meetings; i++) this.#collide(this.#met[i]);
    this.#meetings = 0;
    this.#asteroids.moved();
    this.#fields.shatter();
    this.#fields.replenish();
  }

  #findWall(asteroid: Asteroid): void {
    const speed = Math.sqrt(asteroid.vx * asteroid.vx + asteroid.vy * asteroid.vy);
    probe.x = asteroid.x;
    probe.y = asteroid.y;
    probe.ux = asteroid.vx / speed;
    probe.uy = asteroid.vy / speed;
    probe.radius = asteroid.radius;
    probe.length = speed * STEP_SECONDS;
    this.#walls.sweep(probe);
    this.#walls.searchEdges(probe, sweep);
    if (probe.best >= probe.length) return;
    asteroid.until = probe.best / probe.length;
    if (probe.rank === Infinity) return;
    asteroid.nx = probe.hit.nx;
    asteroid.ny = probe.hit.ny;
  }

  /** Tries each asteroid that is faster than `speed` against all the others. */
  #meetEveryone(speed: number): void {
    const { list, rows } = this.#asteroids;
    for (let i = 0, at = 0; i < list.length; i++, at += ROW) {
      if (Math.sqrt(rows[at + VX] * rows[at + VX] + rows[at + VY] * rows[at + VY]) <= speed)
        continue;
      for (let j = 0; j < list.length; j++) this.#findMeeting(list[i], list[j]);
    }
  }

  #findMeeting(a: Asteroid, b: Asteroid): void {
    if (a === b || a.field.collisions === 'pass' || b.field.collisions === 'pass') return;
    // In a heap most have a partner from the first moment, and none can come sooner.
    if (a.partner && b.partner && a.meeting <= SAME_TIME && b.meeting <= SAME_TIME) return;
    // First both fly, and then the one that no wall has stopped.
    const together = Math.min(a.until, b.until);
    const longest = Math.max(a.until, b.until);
    encounter.reach = a.radius + b.radius;
    for (let phase = 0; phase < (longest > together ? 2 : 1); phase++) {
      const bothFly = phase === 0;
      const from = bothFly ? 0 : together;
      const aSeconds = bothFly || a.until > from ? STEP_SECONDS : 0;
      const bSeconds = bothFly || b.until > from ? STEP_SECONDS : 0;
      encounter.dx = b.x - a.x + (b.vx - a.vx) * from * STEP_SECONDS;
      encounter.dy = b.y - a.y + (b.vy - a.vy) * from * STEP_SECONDS;
      encounter.vx = b.vx * bSeconds - a.vx * aSeconds;
      encounter.vy = b.vy * bSeconds - a.vy * aSeconds;
      encounter.span = (bothFly ? together : longest) - from;
      if (!this.#walls.space.meet(encounter)) continue;
      encounter.time += from;
      this.#noteMeeting(a, b);
      this.#noteMeeting(b, a);
      return;
    }
  }

  /** Keeps the meeting that `encounter` holds, if it is the asteroid's first. */
  #noteMeeting(asteroid: Asteroid, partner: Asteroid): void {
    if (!asteroid.partner) this.#met[this.#meetings++] = asteroid;
    else if (asteroid.meeting <= encounter.time + SAME_TIME) return;
    asteroid.meeting = encounter.time;
    asteroid.partner = partner;
    if (encounter.time >= asteroid.until) return;
    asteroid.until = encounter.time;
    asteroid.nx = asteroid.ny = 0;
    this.#shortened = true;
  }

  /** Breaks or bounces an asteroid and the one that it has met. */
  #collide(a: Asteroid): void {
    const { loopX, loopY } = this.#walls.space;
    const b = a.partner as Asteroid;
    const dx = shortest(b.x - a.x, loopX);
    const dy = shortest(b.y - a.y, loopY);
    const distance = Math.sqrt(dx * dx + dy * dy);
    a.partner = undefined;
    // The partner may have been stopped sooner by a third.
    if (distance > a.radius + b.radius + FLIGHT_MARGIN) return;
    const nx = distance ? dx / distance : Math.sign(b.obstacle.id - a.obstacle.id);
    const ny = distance ? dy / distance : 0;
    if (a.field.collisions === 'break' && b.field.collisions === 'break') {
      this.#fields.break(a, bearingOf(-nx, -ny));
      this.#fields.break(b, bearingOf(nx, ny));
      return;
    }
    const inStep = a.vx === b.vx && a.vy === b.vy;
    const closing = inStep ? PARTING_SPEED : (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;
    if (closing <= 0) return;
    // An elastic bounce, with mass by area.
    const share = (b.radius * b.radius) / (a.radius * a.radius + b.radius * b.radius);
    a.vx -= 2 * closing * share * nx;
    a.vy -= 2 * closing * share * ny;
    b.vx += 2 * closing * (1 - share) * nx;
    b.vy += 2 * closing * (1 - share) * ny;
  }
}
