import { Space } from '../geometry/space.js';
import { Asteroids } from './asteroids/asteroids.js';
import { Fields } from './asteroids/fields.js';
import { Flight } from './asteroids/flight.js';
import { between, COORDINATE } from './check.js';
import { CraftBody } from './craft/craft-body.js';
import { Events } from './events.js';
import { Obstacles } from './obstacles/obstacles.js';
import { Walls } from './obstacles/walls.js';
import { AsteroidColliders } from './queries/asteroid-colliders.js';
import { Queries } from './queries/queries.js';
import { WallColliders } from './queries/wall-colliders.js';
import { Random } from './random.js';
import { DEFAULTS, STEPS_PER_SECOND } from './settings.js';
import { Systems } from './system.js';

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
  settings = DEFAULTS;
  readonly space = new Space();
  readonly events = new Events();
  readonly random = new Random(DEFAULTS.seed);
  readonly obstacles = new Obstacles();
  readonly walls = new Walls(this.obstacles.index, this.space);
  readonly asteroids = new Asteroids(this.space);
  readonly queries: Queries;
  readonly body: CraftBody;
  readonly fields: Fields;
  readonly flight: Flight;
  readonly systems = new Systems();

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

  constructor() {
    const { space, walls, asteroids, random, events } = this;
    const wallColliders = new WallColliders(walls);
    const queries = new Queries(space, [
      wallColliders,
      new AsteroidColliders(asteroids, space, wallColliders),
    ]);
    const body = new CraftBody({ walls, asteroids, queries, events, now: () => this.now });
    const hull = () => ({ x: body.craft.x, y: body.craft.y, radius: body.spec.radius });
    this.queries = queries;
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

  /** Hands the settings to the parts. `auto` depends on whether there is an asteroid field. */
  resolve(): void {
    const { settings } = this;
    this.asteroids.fitTo(this.fields.list);
    const hasField = this.fields.list.length > 0;
    const [edges, handling] = hasField
      ? (['wrap', 'drift'] as const)
      : (['clamp', 'tank'] as const);
    this.space.set(settings, settings.edges === 'auto' ? edges : settings.edges, settings.yAxis);
    const { left, top, width, height } = settings;
    this.coordinates = between(
      COORDINATE.min,
      Math.max(COORDINATE.max, left + width, top + height),
    );
    this.body.configure(settings, settings.handling === 'auto' ? handling : settings.handling);
  }

  /** Makes the world ready for a query. It always starts from the seed, so it leaves no trace. */
  layOut(): void {
    if (!this.laidOut) this.#layOutAfresh();
  }

  #layOutAfresh(): void {
    this.laidOut = true;
    this.random.reseed(this.settings.seed);
    this.asteroids.clear();
    this.body.returnToStart();
    this.body.jumps = 0;
    this.fields.replenish();
  }

  /** The craft, made ready for a reader. */
  read(): CraftBody {
    this.layOut();
    this.body.senses.preview();
    return this.body;
  }

  /** Comes before anything that moves the craft or an asteroid. */
  start(): void {
    if (this.started) return;
    // Read, so that it starts the same whether or not anyone else has.
    this.read();
    this.started = true;
    if (!this.deferring) this.body.unpushed = undefined;
  }

  /** Tells listeners and systems of a place that the craft has come to without a move. */
  reportPlace(): void {
    const { body } = this;
    if (!body.senses.touchIsOld) return;
    const passage = body.takePassage();
    if (body.senses.reportTouch()) for (const system of this.systems.list) system.collided?.();
    if (passage) for (const system of this.systems.list) system.travelled?.(passage);
  }

  /** Reports all that is new round the craft. */
  report(): void {
    this.body.unpushed = undefined;
    if (this.fields.makePendingWay()) this.body.senses.invalidateRange();
    this.reportPlace();
    this.body.senses.reportRange();
  }

  /** Ends every call that may have changed the world. Listeners run here, and nowhere else. */
  commit(outcome: Outcome = 'changed'): void {
    const { events, deferring } = this;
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
