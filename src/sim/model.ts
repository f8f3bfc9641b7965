import { Space } from '../geometry/space.js';
import { isHarmful } from './asteroids/asteroid.js';
import type { Asteroid } from './asteroids/asteroid.js';
import { Asteroids } from './asteroids/asteroids.js';
import { Fields } from './asteroids/fields.js';
import { Flight } from './asteroids/flight.js';
import { between, COORDINATE } from './check.js';
import { approachesOf } from './craft/approaches.js';
import { CraftBody } from './craft/craft-body.js';
import type { World } from './craft/craft-body.js';
import { Fleet } from './craft/fleet.js';
import { Events } from './events.js';
import { Obstacles } from './obstacles/obstacles.js';
import type { Passage } from './obstacles/passage.js';
import type { Wall } from './obstacles/body.js';
import { Walls } from './obstacles/walls.js';
import { DiscColliders } from './queries/disc-colliders.js';
import { WallColliders } from './queries/wall-colliders.js';
import { Random } from './random.js';
import { DEFAULTS, STEPS_PER_SECOND } from './settings.js';
import type { Settings } from './settings.js';
import { Systems } from './system.js';

/** Among more craft than this, one's move is news to the others, but for the main one, only at the next step. */
const MOST_TOLD_AT_ONCE = 16;

/** How a call ended: it changed nothing, it changed something, or it left the world at rest. */
export type Outcome = 'unchanged' | 'changed' | 'still';

/**
 * The parts of a world, and how a change to them ends. It trusts its callers: `Simulation` and the
 * handles check their arguments.
 *
 * Until a world has `started`, its craft and asteroids follow from its settings, obstacles and
 * fields, and are laid out afresh after each edit. From then on an edit acts on them at once.
 */
export class Model {
  readonly space = new Space();
  readonly events = new Events();
  readonly random = new Random(DEFAULTS.seed);
  readonly obstacles = new Obstacles();
  readonly walls = new Walls(this.obstacles.index, this.space);
  readonly asteroids = new Asteroids(this.space);
  readonly fleet = new Fleet(this.space);
  /** The main craft. */
  readonly body: CraftBody;
  readonly fields: Fields;
  readonly flight: Flight;
  readonly systems = new Systems();
  /** Each group of marks, in the form that painters take. */
  readonly marks = new Map<object, readonly Wall[]>();
  /** Those that are called before each step. The list is replaced and never changed. */
  stepListeners: readonly { listener: () => void }[] = [];

  /** What a point's x and y may be. A world that begins near the limit may reach past it. */
  coordinates = COORDINATE;
  steps = 0;
  /** The part of a step that `advance` has in hand. */
  due = 0;
  still = false;
  /** Counts the changes. */
  revision = 0;
  /** Gives the real time in ms. Without it, the world goes by simulated time. */
  clock: (() => number) | undefined;
  started = false;
  /** Whether the craft and the asteroids are up to date with the edits before the start. */
  laidOut = false;
  /** While true, a commit reports nothing of the craft, and leaves that to a later one. */
  deferring = false;
  /** While true, a commit does nothing at all, and leaves it to a later one. */
  isGathering = false;
  isCallingListeners = false;
  /** The fleet's count of changes when every craft last knew of them. */
  fleetKnownAt = 0;
  readonly surroundings: World;

  constructor(public settings: Settings) {
    const { space, walls, asteroids, random, events } = this;
    const wallColliders = new WallColliders(walls);
    const sight = { isEmpty: () => !asteroids.list.length, sees: () => true, threatens: isHarmful };
    const colliders = [
      wallColliders,
      new DiscColliders(asteroids, sight, space, wallColliders),
    ] as const;
    this.surroundings = {
      walls,
      asteroids,
      company: this.fleet,
      colliders,
      events,
      now: () => this.now,
    };
    const body = this.addBody('main');
    const hull = () => ({ x: body.craft.x, y: body.craft.y, radius: body.spec.radius });
    this.body = body;
    this.fields = new Fields({ asteroids, walls, random, events, hull });
    this.flight = new Flight(asteroids, this.fields, walls);
    this.resolve();
  }

  /** Simulated so far. */
  get seconds(): number {
    return this.steps / STEPS_PER_SECOND;
  }

  /** In ms. */
  get now(): number {
    return this.clock?.() ?? (this.steps * 1000) / STEPS_PER_SECOND;
  }

  /** It has yet to be configured and placed. */
  addBody(id: string): CraftBody {
    const body = new CraftBody(this.surroundings, id);
    this.fleet.add(body);
    return body;
  }

  /** Hands the settings to the parts. `auto` depends on whether there is an asteroid field. */
  resolve(): void {
    const { settings } = this;
    this.asteroids.fitTo(this.fields.list);
    const edges = this.fields.list.length ? 'wrap' : 'clamp';
    this.space.set(settings, settings.edges === 'auto' ? edges : settings.edges, settings.yAxis);
    const { left, top, width, height } = settings;
    this.coordinates = between(
      COORDINATE.min,
      Math.max(COORDINATE.max, left + width, top + height),
    );
    for (const body of this.fleet.list) this.configure(body);
  }

  configure(body: CraftBody): void {
    body.configure(this.settings, this.fields.list.length ? 'drift' : 'tank');
  }

  /** Makes the world ready for a query. It always starts from the seed, so it leaves no trace. */
  layOut(): void {
    if (!this.laidOut) this.#layOutAfresh();
  }

  #layOutAfresh(): void {
    this.laidOut = true;
    this.random.reseed(this.settings.seed);
    this.asteroids.clear();
    for (const body of this.fleet.list) body.placed = false;
    for (const body of this.fleet.list) {
      body.returnToStart();
      body.jumps = 0;
    }
    this.fields.replenish();
  }

  /** Puts every craft back for another run. */
  renewFleet(state: 'alive' | 'recovery'): void {
    for (const body of this.fleet.list) body.placed = false;
    for (const body of this.fleet.list) body.renew(body.simulated ? state : 'alive');
  }

  /** A craft, made ready for a reader. */
  read(body = this.body): CraftBody {
    this.layOut();
    body.senses.preview();
    return body;
  }

  /** Comes before anything that moves the craft or an asteroid. */
  start(): void {
    if (this.started) return;
    // Read, so that it starts the same whether or not anyone else has.
    for (const body of this.fleet.list) this.read(body);
    this.started = true;
    if (!this.deferring) for (const body of this.fleet.list) body.unpushed = undefined;
  }

  canBeDestroyed(body: CraftBody): boolean {
    return (
      body.simulated && body.craft.state === 'alive' && !body.finish && !this.systems.shieldCraft
    );
  }

  destroy(body: CraftBody, by?: Asteroid): void {
    body.destroy();
    for (const system of this.systems.list) system.destroyed?.(body, by);
  }

  tellPassage(body: CraftBody, passage: Passage, inStep: boolean): void {
    body.route?.travelled(passage, body);
    for (const system of this.systems.list) system.travelled?.(passage, body, inStep);
  }

  /** Tells listeners and systems of a place that a craft has come to without a move. */
  reportPlace(body: CraftBody): void {
    if (!body.senses.touchIsOld) return;
    const passage = body.takePassage();
    if (body.isPassive) body.senses.touchIsOld = false;
    else if (body.senses.reportTouch())
      for (const system of this.systems.list) system.collided?.(body);
    if (passage) this.tellPassage(body, passage, false);
  }

  reportDangers(body: CraftBody): void {
    const { settings, fleet, space } = this;
    if (settings.cpaLimit === undefined && !body.dangers.open.size) return;
    const approaches = settings.cpaLimit === undefined ? [] : approachesOf(space, body, fleet);
    body.dangers.update(approaches, settings, this.now);
  }

  /** Reports all that is new round the craft. */
  report(): void {
    const { fleet } = this;
    const { list } = fleet;
    if (this.fields.makePendingWay()) for (const { senses } of list) senses.invalidateRange();
    if (list.length > 1 && this.fleetKnownAt !== fleet.changes) {
      for (const { senses } of list.length > MOST_TOLD_AT_ONCE ? [this.body] : list) senses.moved();
    }
    this.fleetKnownAt = fleet.changes;
    // A door that opens on the way is news for those that have had their turn.
    while (fleet.hasNews) {
      fleet.hasNews = false;
      for (const body of list) {
        body.unpushed = undefined;
        this.reportPlace(body);
      }
      for (const { senses } of list) senses.reportRange();
      this.reportDangers(this.body);
    }
  }

  /** Ends every call that may have changed the world. Listeners run here, and nowhere else. */
  commit(outcome: Outcome = 'changed'): void {
    const { events, deferring } = this;
    // What is read meanwhile must still be up to date.
    if (this.isGathering) return void this.revision++;
    if (this.started && !deferring) this.report();
    for (const system of this.systems.list) system.committing?.();
    if (outcome === 'unchanged' && events.isEmpty) return;
    this.still = outcome === 'still' && events.isEmpty;
    this.revision++;
    events.emit('change', undefined);
    // What a listener does is not part of an edit that is being deferred.
    this.deferring = false;
    events.deliver();
    this.deferring = deferring;
  }
}
