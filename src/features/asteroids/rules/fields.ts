import { directionOf } from '../../../geometry/angles.js';
import { LIMITS } from '../../../geometry/limits.js';
import type { Point } from '../../../geometry/space.js';
import { HAIRLINE, ROUNDING } from '../../../geometry/tolerances.js';
import type { Events } from '../../../sim/events.js';
import { measureDisc } from '../../../sim/obstacles/contact.js';
import type { Disc } from '../../../sim/obstacles/contact.js';
import type { Footprint } from '../../../sim/obstacles/footprint.js';
import { depthAt } from '../../../sim/obstacles/free-place.js';
import { move } from '../../../sim/obstacles/mover.js';
import { pushOut } from '../../../sim/obstacles/push-out.js';
import type { Jump } from '../../../sim/obstacles/push-out.js';
import type { Walls } from '../../../sim/obstacles/walls.js';
import type { Random } from '../../../sim/random.js';
import type { AsteroidState, FieldOptions } from '../../../sim/types.js';
import { bigRadiusOf, FIELD_DEFAULTS, stateOf } from './asteroid.js';
import type { Asteroid, Field, Placement } from './asteroid.js';
import type { Asteroids } from './asteroids.js';

/** Tries for a clear place to enter. The last third look inside, for a walled-in perimeter. */
const ENTRY_TRIES = 24;
/** Past this many, looking for a gap between the others costs more than it is worth. */
const CROWD = 100;
/** A fragment flies off at this many degrees from the blow, and up to the second number more. */
const [FRAGMENT_ANGLE, FRAGMENT_SPREAD] = [35, 40];

interface Needs {
  asteroids: Asteroids;
  walls: Walls;
  random: Random;
  events: Events;
  /** What a new asteroid keeps away from. */
  hull(): Disc;
}

/** The rules by which asteroids enter, break and leave. */
export class Fields {
  list: Field[] = [];
  /** Those that a restore has left out, and whose handles may still be held. */
  dropped: Field[] = [];
  #anyBroken = false;
  #pendingFootprints: Footprint[] = [];
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  add(options: FieldOptions, owner?: string): Field {
    const field = { ...options, population: 0, owner };
    this.list.push(field);
    return field;
  }

  remove(field: Field): void {
    this.empty(field);
    this.list = this.list.filter((other) => other !== field);
    this.dropped = this.dropped.filter((other) => other !== field);
  }

  empty(field: Field): void {
    this.#needs.asteroids.remove((asteroid) => asteroid.field === field);
  }

  membersOf(field: Field): Asteroid[] {
    return this.#needs.asteroids.list.filter((asteroid) => asteroid.field === field);
  }

  /** Gives a field new options. A new speed or size also applies to the asteroids in flight. */
  configure(field: Field, options: FieldOptions): void {
    const { speed, count } = field;
    Object.assign(field, options);
    // A restore may have dropped this field.
    if (!this.list.includes(field)) this.list.push(field);

    const room = field.count < count ? Math.min(field.count, field.max) : field.max;
    // Asteroids at rest have no direction to speed up in, so new ones take their place.
    const wasAtRest = speed < ROUNDING;
    const stalled = wasAtRest && field.speed > speed && field.count > 0;
    const surplus = new Set(this.membersOf(field).slice(stalled ? 0 : room));
    this.#needs.asteroids.remove((asteroid) => surplus.has(asteroid));
    if (wasAtRest || speed === field.speed) return;
    for (const asteroid of this.membersOf(field)) {
      const { vx, vy } = asteroid;
      const factor = Math.min(field.speed / speed, LIMITS.speed / Math.hypot(vx, vy));
      [asteroid.vx, asteroid.vy] = [vx * factor, vy * factor];
    }
  }

  /** Adds an asteroid where it is asked for or, if that is in a wall, beside it. */
  spawn(field: Field, state: AsteroidState): void {
    this.#pushOut(this.#needs.asteroids.add(field, state), 'anywhere');
  }

  /** Adds a placed asteroid, if its field has room. */
  place(field: Field, placement: Placement): void {
    const { asteroids, walls } = this.#needs;
    const { x, y, heading, speed = field.speed, size } = placement;
    const [ux, uy] = directionOf(heading, walls.space.yAxis);
    placement.madeId = field.population < field.max ? asteroids.nextId : undefined;
    if (placement.madeId) this.spawn(field, { x, y, vx: ux * speed, vy: uy * speed, size });
  }

  placeAll(field: Field): void {
    for (const placement of field.placements?.() ?? []) this.place(field, placement);
  }

  /** Puts an asteroid somewhere else or, if that is in a wall, beside it. */
  carry(asteroid: Asteroid, { x, y }: Point): void {
    [asteroid.x, asteroid.y] = [x, y];
    this.#pushOut(asteroid, 'anywhere');
  }

  /** Pushes asteroids away from walls that have come to them. One that is buried for good is gone. */
  makeWay(footprint: Footprint): void {
    const { asteroids, walls } = this.#needs;
    const near = asteroids.list.filter((asteroid) => footprint(asteroid, asteroid.radius));
    const jammed = near.filter((asteroid) => !this.#pushOut(asteroid, 'never'));
    const buried = new Set(jammed.filter(({ x, y }) => walls.solidAt(x, y)));
    if (buried.size) asteroids.remove((asteroid) => buried.has(asteroid));
  }

  /** The same, once the edits that belong with this one have been made. */
  makeWayLater(footprint: Footprint): void {
    if (this.list.length) this.#pendingFootprints.push(footprint);
  }

  /** Tells whether there was anything to do. */
  makePendingWay(): boolean {
    if (!this.#pendingFootprints.length) return false;
    const footprints = this.#pendingFootprints.splice(0);
    this.makeWay((point, range) => footprints.some((footprint) => footprint(point, range)));
    this.replenish();
    return true;
  }

  /** Brings in one big asteroid, if there is a place for it. */
  enter(field: Field): boolean {
    const { walls, random, asteroids } = this.#needs;
    const { space } = walls;
    const { left, top, width, height } = space;
    const hull = this.#needs.hull();
    const radius = bigRadiusOf(field);
    const berth = { ...hull, radius: hull.radius + 2 * radius };
    for (let i = 0; i < ENTRY_TRIES; i++) {
      const along = random.next() * (width + height);
      const across = i < ENTRY_TRIES * (2 / 3) ? Math.round(random.next()) : random.next();
      const x = left + (along < width ? along : across * width);
      const y = top + (along < width ? across * height : along - width);
      const isNear = (other: Disc) => measureDisc(space, x, y, other).gap < radius;
      const crowded =
        i < ENTRY_TRIES / 3 &&
        (isNear(berth) || (asteroids.list.length < CROWD && asteroids.list.some(isNear)));
      if (crowded || depthAt(walls, { x, y }, radius)) continue;
      const [ux, uy] = directionOf(random.next() * 360);
      const [vx, vy] = [ux * field.speed, uy * field.speed];
      space.confine(asteroids.add(field, { x, y, vx, vy, size: 2 }));
      return true;
    }
    return false;
  }

  /** Marks an asteroid for `shatter`. Its fragments will fly towards the bearing. */
  break(asteroid: Asteroid, bearing: number): void {
    asteroid.brokenTowards ??= bearing;
    this.#anyBroken = true;
  }

  /** Replaces each broken asteroid with its fragments. */
  shatter(): void {
    if (!this.#anyBroken) return;
    this.#anyBroken = false;
    const { asteroids, events } = this.#needs;
    const isBroken = (asteroid: Asteroid) => asteroid.brokenTowards !== undefined;
    const broken = asteroids.list.filter(isBroken);
    asteroids.remove(isBroken);
    for (const parent of broken) {
      const { id, size } = parent.obstacle;
      events.emit('asteroid-break', { ...stateOf(parent), id });
      if (size === 2) this.#split(parent);
    }
  }

  /** Keeps every field up to its count. */
  replenish(): void {
    const { walls, asteroids } = this.#needs;
    if (walls.space.edges === 'open') asteroids.remove(this.#hasLeft);
    for (const field of this.list) {
      while (field.population < Math.min(field.count, field.max)) {
        if (!this.enter(field)) break;
      }
    }
  }

  /**
   * Two fragments start side by side within their parent, so they are clear of the walls and of
   * each other. They fly outwards and away from the blow, so they miss the other's fragments.
   */
  #split(parent: Asteroid): void {
    const { walls, random, asteroids } = this.#needs;
    const { field, brokenTowards: away = 0 } = parent;
    const offset = field.asteroidRadius + HAIRLINE;
    const speed = field.speed || FIELD_DEFAULTS.speed;
    const isJammed = depthAt(walls, parent, parent.radius) > 0;
    for (const side of [-1, 1]) {
      if (field.population >= field.max) break;
      const [sideX, sideY] = directionOf(away + side * 90);
      const [ux, uy] = directionOf(
        away + side * (FRAGMENT_ANGLE + FRAGMENT_SPREAD * random.next()),
      );
      const [dx, dy] = [sideX * offset, sideY * offset];
      const { x, y } = isJammed
        ? move(walls, parent, field.asteroidRadius, dx, dy, 'slide')
        : { x: parent.x + dx, y: parent.y + dy };
      walls.space.confine(asteroids.add(field, { x, y, vx: ux * speed, vy: uy * speed, size: 1 }));
    }
  }

  /** Tells whether there was room for it. */
  #pushOut(asteroid: Asteroid, jump: Jump): boolean {
    const { walls, asteroids } = this.#needs;
    walls.space.confine(asteroid);
    const place = pushOut(walls, { x: asteroid.x, y: asteroid.y }, asteroid.radius, jump);
    if (place) [asteroid.x, asteroid.y] = [place.x, place.y];
    asteroids.rearranged();
    return !!place;
  }

  /** Past an open edge and still going, an asteroid gives its place to a new one. */
  readonly #hasLeft = (asteroid: Asteroid): boolean => {
    const { left, top, width, height } = this.#needs.walls.space;
    const dx = asteroid.x - left - width / 2;
    const dy = asteroid.y - top - height / 2;
    const margin = bigRadiusOf(asteroid.field);
    return (
      asteroid.field.count > 0 &&
      ((Math.abs(dx) > width / 2 + margin && dx * asteroid.vx > 0) ||
        (Math.abs(dy) > height / 2 + margin && dy * asteroid.vy > 0))
    );
  };
}
