import { bearingOf, shortest } from '../geometry/angles.js';
import { PairGrid } from '../geometry/pair-grid.js';
import { Probe, sweep } from '../geometry/segment.js';
import { Encounter } from '../geometry/space.js';
import type { Space } from '../geometry/space.js';
import type { Asteroid } from './asteroid.js';
import type { Part } from './body.js';
import { STEPS_PER_SECOND } from './settings.js';
import type { Walls } from './walls.js';

const STEP = 1 / STEPS_PER_SECOND;
/** Units per second given to two overlapping asteroids that would otherwise never part. */
const PARTING_SPEED = 30;
const MOST_PASSES = 16;

const probe = new Probe<Part>();
const encounter = new Encounter();

/**
 * Moves asteroids by one step without making garbage. Each flies straight until its first hit,
 * turns there, and rests until the next step, so that no speed carries it through anything.
 */
export class AsteroidMotion {
  readonly #grid = new PairGrid();
  readonly #space: Space;
  readonly #walls: Walls;
  #list: Asteroid[] = [];
  readonly #met: Asteroid[] = [];
  #metCount = 0;
  readonly #pairs: number[] = [];
  #pairCount = 0;
  #shortened = false;

  constructor(space: Space, walls: Walls) {
    this.#space = space;
    this.#walls = walls;
  }

  /** Works out how far each gets, and moves none yet. Tells whether any is in motion. */
  plan(list: Asteroid[]): boolean {
    const walled = this.#walls.index.vertices > 0 || this.#space.edges === 'clamp';
    let radius = 0;
    let fastest = 0;
    let total = 0;
    this.#list = list;
    this.#metCount = 0;
    for (let i = 0; i < list.length; i++) {
      const asteroid = list[i];
      const speed = Math.sqrt(asteroid.vx * asteroid.vx + asteroid.vy * asteroid.vy);
      asteroid.until = 1;
      if (walled && speed) this.#findWall(asteroid);
      if (asteroid.radius > radius) radius = asteroid.radius;
      if (speed > fastest) fastest = speed;
      total += speed;
    }
    // The few that are far faster than the rest meet everyone directly, and keep the cells small.
    const ordinary = Math.min(fastest, (4 * total) / list.length + 8 / STEP);
    this.#pairCount = 0;
    this.#grid.search(list, 2 * (radius + ordinary * STEP), this.#space, this.#notePair);
    // A hit stops an asteroid short, perhaps in the way of a third, so hits are followed up.
    for (let pass = 0; pass < MOST_PASSES && (!pass || this.#shortened); pass++) {
      this.#shortened = false;
      for (let k = 0; k < this.#pairCount; k += 2) {
        const a = list[this.#pairs[k]];
        const b = list[this.#pairs[k + 1]];
        if (!pass || a.partner || b.partner) this.#findMeeting(a, b);
      }
      for (let i = 0; fastest > ordinary && i < list.length; i++) {
        if (Math.sqrt(list[i].vx * list[i].vx + list[i].vy * list[i].vy) <= ordinary) continue;
        for (let j = 0; j < list.length; j++) this.#findMeeting(list[i], list[j]);
      }
    }
    return total > 0 || this.#metCount > 0;
  }

  /** Carries out the plan. Tells whether any asteroid broke. */
  move(): boolean {
    const list = this.#list;
    const space = this.#space;
    const { left, top, width, height } = space;
    const bounded = space.edges !== 'open';
    for (let i = 0; i < list.length; i++) {
      const asteroid = list[i];
      const x = (asteroid.x += asteroid.vx * asteroid.until * STEP) - left;
      const y = (asteroid.y += asteroid.vy * asteroid.until * STEP) - top;
      // Asked only when needed: it serves many kinds of point, and so boxes what it reads.
      if (bounded && (x < 0 || y < 0 || x >= width || y >= height)) space.confine(asteroid);
      if (asteroid.until === 1) continue;
      const into = asteroid.vx * asteroid.nx + asteroid.vy * asteroid.ny;
      asteroid.vx -= 2 * into * asteroid.nx;
      asteroid.vy -= 2 * into * asteroid.ny;
      asteroid.nx = asteroid.ny = 0;
    }
    let broke = false;
    for (let i = 0; i < this.#metCount; i++) broke = this.#respond(this.#met[i]) || broke;
    for (let i = 0; i < this.#metCount; i++) this.#met[i].partner = undefined;
    return broke;
  }

  #findWall(asteroid: Asteroid): void {
    const speed = Math.sqrt(asteroid.vx * asteroid.vx + asteroid.vy * asteroid.vy);
    probe.x = asteroid.x;
    probe.y = asteroid.y;
    probe.ux = asteroid.vx / speed;
    probe.uy = asteroid.vy / speed;
    probe.radius = asteroid.radius;
    probe.length = speed * STEP;
    this.#walls.sweep(probe);
    this.#walls.searchEdges(probe, sweep);
    if (probe.best >= probe.length) return;
    asteroid.until = probe.best / probe.length;
    if (probe.rank === Infinity) return;
    asteroid.nx = probe.hit.nx;
    asteroid.ny = probe.hit.ny;
  }

  /** Keeps the pairs sorted: their order settles hits among three, and must not be the grid's. */
  readonly #notePair = (i: number, j: number): void => {
    const pairs = this.#pairs;
    let k = this.#pairCount;
    this.#pairCount += 2;
    pairs[k] = i;
    for (; k && pairs[k - 2] === i && pairs[k - 1] < j; k -= 2) pairs[k + 1] = pairs[k - 1];
    pairs[k + 1] = j;
  };

  #findMeeting(a: Asteroid, b: Asteroid): void {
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
      if (!this.#space.meet(encounter)) continue;
      encounter.time += from;
      this.#noteMeeting(a, b);
      this.#noteMeeting(b, a);
      return;
    }
  }

  #noteMeeting(asteroid: Asteroid, partner: Asteroid): void {
    if (!asteroid.partner) this.#met[this.#metCount++] = asteroid;
    else if (asteroid.meeting <= encounter.time + 1e-9) return;
    asteroid.meeting = encounter.time;
    asteroid.partner = partner;
    if (encounter.time >= asteroid.until) return;
    asteroid.until = encounter.time;
    asteroid.nx = asteroid.ny = 0;
    this.#shortened = true;
  }

  #respond(a: Asteroid): boolean {
    const b = a.partner as Asteroid;
    const dx = shortest(b.x - a.x, this.#space.loopX);
    const dy = shortest(b.y - a.y, this.#space.loopY);
    const distance = Math.sqrt(dx * dx + dy * dy);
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
}
