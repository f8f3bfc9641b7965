import type { Point } from '../../geometry/space.js';
import { NOISY_GAP, NOISY_RANGE, RESTING_GAP, SKIPPING_GAP } from '../../geometry/tolerances.js';
import type { Events } from '../events.js';
import { Clearing } from '../obstacles/clearing.js';
import { contactAt, measureDisc, nearestFirst } from '../obstacles/contact.js';
import { isLoose } from '../obstacles/key.js';
import type { Walls } from '../obstacles/walls.js';
import type { ColliderSet } from '../queries/collider-set.js';
import type { Queries, QuerySet } from '../queries/queries.js';
import type { Contact, Controls, Craft, Emit, Obstacle } from '../types.js';
import type { Company, Neighbour } from './company.js';
import { ContactTracker } from './contact-tracker.js';
import { isPowered } from './controls.js';
import type { CraftSpec } from './motion.js';

const NONE: readonly Contact[] = [];

/** What a craft asks of its world's systems. */
interface CraftHooks {
  readonly list: readonly {
    readonly colliders?: ColliderSet;
    collidersOf?(body: Neighbour): ColliderSet | undefined;
    renewed?(body: Neighbour): boolean;
  }[];
  keepWreck(body: Neighbour): boolean;
  overlap(place: Point, radius: number): Contact | undefined;
}

/** What a craft knows of its world. */
export interface Surroundings {
  readonly walls: Walls;
  readonly wallColliders: ColliderSet;
  readonly company: Company;
  readonly systems: CraftHooks;
  readonly events: Events;
  /** The world's clock, in ms. */
  now(): number;
  /** On the Earth, converts chart units to true metres and bearings. */
  correct?: (flat: Queries) => QuerySet;
}

/** The craft whose senses these are. */
interface Sensing extends Neighbour {
  /** Queries that ignore the craft itself. */
  readonly queries: QuerySet;
  readonly emit: Emit;
  readonly craft: Craft;
  readonly spec: CraftSpec;
  readonly controls: { readonly current: Controls };
  readonly simulated: boolean;
  readonly blocked: boolean;
  readonly located: boolean;
  readonly isPassive: boolean;
}

/**
 * Finds a craft's collisions and radar contacts. A read brings them up to date. Only a report
 * emits events or is remembered, so reading never changes a run.
 */
export class Senses {
  /** Whether its company has been told that it has something to report. */
  hasNews = false;
  readonly tracker: ContactTracker;
  readonly clearing: Clearing;
  /** Whether the craft or the walls round it have changed since the last `reportTouch`. */
  touchIsOld = true;
  #rangeIsOld = true;
  #previewed = false;
  #contacts: readonly Contact[] | undefined;
  /** `company.changes` when `colliding` and `contacts` were last computed. */
  #touchSeenAt = 0;
  #rangeSeenAt = 0;
  /** Undefined when it has to be looked up again. */
  #buried: boolean | undefined;
  readonly #body: Sensing;
  readonly #surroundings: Surroundings;

  constructor(body: Sensing, surroundings: Surroundings) {
    this.#body = body;
    this.#surroundings = surroundings;
    this.clearing = new Clearing(surroundings.walls);
    this.tracker = new ContactTracker(body.craft, body.emit);
  }

  /** What is in radar range, nearest first. */
  get contacts(): readonly Contact[] {
    const { changes, list } = this.#surroundings.company;
    if (list.length > 1 && this.#rangeSeenAt !== changes) this.#contacts = undefined;
    this.#rangeSeenAt = changes;
    return (this.#contacts ??= this.#scan(this.#body.spec.radarRange));
  }

  /** Whether the craft's centre is in a solid. */
  get buried(): boolean {
    if (this.#buried === undefined) {
      const { x, y } = this.#place;
      this.#buried = !!this.#surroundings.walls.solidAt(x, y);
    }
    return this.#buried;
  }

  /** How far from the craft a change of the walls can matter. */
  get reach(): number {
    return Math.max(this.#body.spec.radius * (1 + NOISY_GAP), this.#leavingRange);
  }

  /** Obstacles just out of radar range, not yet reported as leaving. */
  get lingering(): Obstacle[] {
    const { radarRange } = this.#body.spec;
    const beyond = this.tracker.entered.filter(({ distance }) => distance > radarRange);
    return beyond.map(({ obstacle }) => obstacle);
  }

  /** A fix may lie beyond the edges of a wrapped world. */
  get #place(): Point {
    const { x, y } = this.#body.craft;
    return this.#surroundings.walls.space.fold(x, y);
  }

  get #leavingRange(): number {
    const { simulated, spec } = this.#body;
    const margin = Math.max(spec.radarRange * NOISY_RANGE, spec.radius * NOISY_GAP);
    return simulated ? spec.radarRange : spec.radarRange + margin;
  }

  /** Call it when the craft has jumped, or the walls round it have changed. */
  invalidate(): void {
    this.#buried = undefined;
    this.moved();
  }

  /** Call it when time has passed. A move that walls block cannot end in a solid. */
  moved(): void {
    if (this.#buried || !this.#body.blocked) this.#buried = undefined;
    this.touchIsOld = true;
    this.invalidateRange();
  }

  invalidateRange(): void {
    this.#rangeIsOld = true;
    this.#previewed = false;
    this.#contacts = undefined;
    if (!this.hasNews) this.#surroundings.company.noteNews(this.#body);
    this.hasNews = true;
  }

  /** Keeps the step's reported `colliding` from being recomputed before the next change. */
  endStep(): void {
    this.#touchSeenAt = this.#surroundings.company.changes;
  }

  preview(): void {
    const { changes, list } = this.#surroundings.company;
    if ((this.touchIsOld && !this.#previewed) || (list.length > 1 && this.#touchSeenAt !== changes))
      this.#body.craft.colliding = !!(this.#overlapped() ?? this.#touched());
    this.#previewed = true;
    this.#touchSeenAt = changes;
  }

  /**
   * Emits collision events, and returns true if a collision began. `all` holds the new hits, any
   * fatal hit first. With `lasts`, they count as touching until the next report.
   */
  reportTouch(all: readonly Contact[] = NONE, lasts = true): boolean {
    const { tracker } = this;
    if (!all.length && this.#staysClear()) {
      this.#touchSeenAt = this.#surroundings.company.changes;
      this.touchIsOld = this.#body.craft.colliding = false;
      return false;
    }
    const met = all.at(0) ?? this.#overlapped();
    const touched = this.#touched();
    const cause = met ?? touched;
    const isNewBlow = !!met && isLoose(met.obstacle) && met.obstacle !== tracker.touching;
    const begins = !!cause && (!tracker.touching || tracker.touchingIsGone || isNewBlow);
    if (begins) tracker.startCollision(cause);
    if (cause || tracker.touches.size) {
      const resting = touched ? this.#allTouched(touched) : [];
      tracker.setTouches([...(met ? [met] : []), ...all, ...resting]);
      if (!lasts) tracker.touches = new Set(resting.map(({ obstacle }) => obstacle));
    }
    this.#touchSeenAt = this.#surroundings.company.changes;
    if (touched || (met && lasts)) this.#body.craft.colliding = true;
    else tracker.endCollision();
    this.touchIsOld = false;
    return begins;
  }

  /** Emits `contact-enter` and `contact-leave`. */
  reportRange(mayLinger?: (obstacle: Obstacle) => boolean): void {
    if (!this.#rangeIsOld || this.#body.isPassive) return;
    this.#rangeIsOld = false;
    this.#rangeSeenAt = this.#surroundings.company.changes;
    const { tracker } = this;
    const found = this.#scan(this.#leavingRange);
    const outside = found.findIndex(({ distance }) => distance > this.#body.spec.radarRange);
    const beyond = outside < 0 ? [] : found.splice(outside);
    const lingering = beyond.filter(
      ({ obstacle }) => mayLinger?.(obstacle) ?? tracker.hasEntered(obstacle),
    );
    this.#contacts = found;
    tracker.setInRange(lingering.length ? [...found, ...lingering] : found);
  }

  /** Restores a saved collision, and emits events for any difference. */
  resume(touching: Obstacle | undefined): void {
    const { craft } = this.#body;
    const { tracker } = this;
    const { x, y } = this.#place;
    const nearest = craft.colliding ? this.#body.queries.nearest(x, y) : null;
    const obstacle = craft.colliding ? (touching ?? nearest?.obstacle) : undefined;
    const here = { distance: 0, x, y, bearing: craft.heading };
    if (!obstacle) tracker.endCollision();
    else if (obstacle !== tracker.touching)
      tracker.startCollision({ ...here, ...nearest, obstacle });
    this.invalidate();
    this.touchIsOld = false;
    this.#touchSeenAt = this.#surroundings.company.changes;
  }

  /** Ends the collision and all contacts, emitting their closing events. */
  forget(): void {
    this.tracker.endCollision();
    this.tracker.setTouches([]);
    this.tracker.setInRange([]);
    this.invalidate();
  }

  /** Whether it has touched nothing, and is known without a search to touch nothing now. */
  #staysClear(): boolean {
    const { craft, spec, simulated } = this.#body;
    const { touching, touches } = this.tracker;
    if (touching || touches.size || !simulated || this.#buried !== false) return false;
    const gap = spec.radius * RESTING_GAP;
    return this.#isAlone(gap) && this.clearing.isClear(craft, spec.radius + gap);
  }

  #isAlone(gap: number): boolean {
    const { company } = this.#surroundings;
    return company.list.length === 1 || (company.knowsRoom && this.#body.elbowRoom > gap);
  }

  #scan(range: number): Contact[] {
    const { x, y } = this.#place;
    const { located, queries } = this.#body;
    return located ? queries.within(x, y, range, this.clearing.holds(x, y, range)) : [];
  }

  /** The wall that the craft touches or is in, or else a touched craft. */
  #touched(): Contact | undefined {
    const { craft, spec, located } = this.#body;
    const { walls } = this.#surroundings;
    if (!located || craft.state === 'destroyed') return undefined;
    const { buried } = this;
    const { x, y } = this.#place;
    const reach = spec.radius * (1 + this.#gapThatTouches());
    if (!buried && this.clearing.holds(x, y, reach)) return this.#touchedCraft().at(0);
    const { owner, hit } = walls.nearest(x, y);
    this.clearing.note(x, y, owner ? hit.gap : Infinity);
    const touches = owner && (buried || hit.gap < reach);
    return touches ? contactAt(hit, owner.obstacle, walls.space) : this.#touchedCraft().at(0);
  }

  #touchedCraft(): Contact[] {
    const body = this.#body;
    const { company, walls } = this.#surroundings;
    const gap = this.#gapThatTouches();
    if (this.#isAlone(body.radius * gap)) return [];
    const { x, y } = this.#place;
    const reach = body.radius * (1 + gap);
    const touched = [];
    for (const other of company.near(x, y, reach)) {
      if (other === body || !other.present) continue;
      const hit = measureDisc(walls.space, x, y, other);
      // Solid craft touch when side by side. A craft that is not solid must be overlapped.
      if (hit.gap < (body.solid && !other.solid ? body.radius : reach))
        touched.push(contactAt(hit, other.obstacle, walls.space));
    }
    return touched;
  }

  /** Every touched obstacle. A new touch needs a smaller gap than a lasting touch. */
  #allTouched(nearest: Contact): Contact[] {
    const { walls } = this.#surroundings;
    const { radius } = this.#body;
    const { x, y } = this.#place;
    const around = [...walls.around(x, y, radius * (1 + this.#gapThatTouches()))];
    const contacts = around.map(([obstacle, hit]) => contactAt(hit, obstacle, walls.space));
    const counts = ({ obstacle, distance }: Contact) =>
      distance < radius * (1 + RESTING_GAP) || this.tracker.touches.has(obstacle);
    const all = [...contacts, ...this.#touchedCraft()].filter(counts).sort(nearestFirst);
    return this.buried || !all.length ? [nearest, ...all] : all;
  }

  /** As a share of the radius. */
  #gapThatTouches(): number {
    const { simulated, blocked, controls } = this.#body;
    if (!simulated && this.tracker.touching) return NOISY_GAP;
    if (!blocked) return 0;
    return this.tracker.touching && isPowered(controls.current) ? SKIPPING_GAP : RESTING_GAP;
  }

  /** Nothing blocks an external craft, so it collides while anything overlaps it. */
  #overlapped(): Contact | undefined {
    const { spec, simulated, located } = this.#body;
    return simulated || !located
      ? undefined
      : this.#surroundings.systems.overlap(this.#place, spec.radius);
  }
}
