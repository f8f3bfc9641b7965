import { Space } from '../geometry/space.js';
import { between, COORDINATE } from './check.js';
import { CraftBody } from './craft/craft-body.js';
import { copyOf } from './craft/craft-row.js';
import { Fleet } from './craft/fleet.js';
import type { Surroundings } from './craft/senses.js';
import { Events } from './events.js';
import { Obstacles } from './obstacles/obstacles.js';
import type { Path } from './obstacles/path.js';
import { Walls } from './obstacles/walls.js';
import { WallColliders } from './queries/wall-colliders.js';
import { Random } from './random.js';
import { DEFAULTS, STEPS_PER_SECOND } from './settings.js';
import type { Settings } from './settings.js';
import type { Snapshot } from './snapshot/format.js';
import { Systems } from './system.js';
import type { FatalHit, System } from './system.js';
import type { Craft } from './types.js';

/**
 * When one craft moves between steps, every other looks round again. That is too costly among more
 * craft than this, so then only the main one does, and the rest wait for the next step.
 */
const MOST_TOLD_AT_ONCE = 16;

const AUTO = { edges: 'clamp', handling: 'tank' } as const;

/** How a call ended: it changed nothing, it changed something, or it left the world at rest. */
export type Outcome = 'unchanged' | 'changed' | 'still';

/**
 * The parts of a world, and how a change to them ends. It trusts its callers: `Simulation` and the
 * handles check their arguments.
 *
 * Until a world has `started`, its craft and its systems' things follow from its settings and
 * obstacles, and are laid out afresh after each edit. From then on an edit acts on them at once.
 */
export class Model {
  readonly space = new Space();
  readonly events = new Events();
  readonly random = new Random(DEFAULTS.seed);
  readonly obstacles = new Obstacles();
  readonly walls = new Walls(this.obstacles.index, this.space);
  readonly wallColliders = new WallColliders(this.walls);
  readonly fleet = new Fleet(this.space);
  /** The main craft. */
  readonly body: CraftBody;
  readonly systems = new Systems();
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
  /** Whether someone could press a button. */
  hasVisitor = () => false;
  started = false;
  /** Whether all things are up to date with the edits before the start. */
  laidOut = false;
  isBatching = false;
  /** Until it is, a craft's radar is worked out only when it is read. */
  isRadarHeard = false;
  isCallingListeners = false;
  /** The fleet's count of changes when every craft last knew of them. */
  fleetKnownAt = 0;
  readonly surroundings: Surroundings;
  /** The plain objects that scripts hold of some craft. They are brought up to date at each commit. */
  readonly #published = new Map<CraftBody, Craft>();
  /** How the commits that a batch has put off would have ended. */
  #owed: Outcome = 'unchanged';

  constructor(public settings: Settings) {
    const { walls, wallColliders, fleet: company, systems, events } = this;
    this.surroundings = { walls, wallColliders, company, systems, events, now: () => this.now };
    this.body = this.addBody('main');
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

  /** Adds the systems that its settings and some of its craft have come to need. */
  addMissingSystems(craft = this.fleet.list): void {
    for (const system of missingSystems(this, craft)) this.systems.add(system);
  }

  /** Hands the settings to the parts. */
  resolve(): void {
    const { settings } = this;
    this.addMissingSystems();
    for (const system of this.systems.list) system.configured?.();
    const { edges } = this.#autoSettings;
    this.space.set(settings, settings.edges === 'auto' ? edges : settings.edges, settings.yAxis);
    const { left, top, width, height } = settings;
    this.coordinates = between(
      COORDINATE.min,
      Math.max(COORDINATE.max, left + width, top + height),
    );
    for (const body of this.fleet.list) this.configure(body);
  }

  configure(body: CraftBody): void {
    this.fleet.revision++;
    body.configure(this.settings, this.#autoSettings.handling);
  }

  get #autoSettings() {
    return this.systems.list.find(({ autoSettings }) => autoSettings)?.autoSettings ?? AUTO;
  }

  /** Makes the world ready for a query. It always starts from the seed, so it leaves no trace. */
  layOut(): void {
    if (!this.laidOut) this.#layOutAfresh();
  }

  #layOutAfresh(): void {
    this.laidOut = true;
    this.random.reseed(this.settings.seed);
    for (const body of this.fleet.list) body.placed = false;
    for (const body of this.fleet.list) {
      body.returnToStart();
      body.jumps = 0;
    }
    for (const system of this.systems.list) system.layOut?.();
  }

  /** A craft, made ready for a reader. */
  read(body = this.body): CraftBody {
    this.layOut();
    body.senses.preview();
    return body;
  }

  /** A craft's one live object. */
  publish(body: CraftBody): Craft {
    const { craft } = this.read(body);
    if (!this.#published.has(body)) this.#published.set(body, copyOf(craft));
    return copyOf(craft, this.#published.get(body));
  }

  unpublish(body: CraftBody): void {
    this.#published.delete(body);
  }

  /** Comes before anything moves. */
  start(): void {
    if (this.started) return;
    // Read, so that it starts the same whether or not anyone else has.
    for (const body of this.fleet.list) this.read(body);
    this.started = true;
    if (!this.isBatching) for (const body of this.fleet.list) body.unpushed = undefined;
  }

  canBeDestroyed(body: CraftBody): boolean {
    return body.simulated && body.craft.state === 'alive' && !this.systems.shield(body);
  }

  destroy(body: CraftBody, by?: FatalHit): void {
    body.destroy();
    for (const system of this.systems.list) system.destroyed?.(body, by);
  }

  reportPath(body: CraftBody, way: Path, inStep: boolean): void {
    for (const system of this.systems.list) system.travelled?.(way, body, inStep);
  }

  /** Tells listeners and systems of a place that a craft has come to without a move. */
  reportPlace(body: CraftBody): void {
    if (!body.senses.touchIsOld) return;
    const way = body.takePath();
    if (body.isPassive) body.senses.touchIsOld = false;
    else if (body.senses.reportTouch())
      for (const system of this.systems.list) system.collided?.(body);
    if (way) this.reportPath(body, way, false);
  }

  /** Call it before anyone listens for contacts. What is in range by then is no news. */
  hearRadar(): void {
    if (this.isRadarHeard) return;
    this.isRadarHeard = true;
    if (!this.started) return;
    this.events.silently(() => {
      for (const { senses } of this.fleet.list) senses.reportRange();
    });
  }

  /** Reports all that is new round the craft. */
  report(): void {
    const { fleet } = this;
    const { list } = fleet;
    for (const system of this.systems.list) system.settle?.();
    if (list.length > 1 && this.fleetKnownAt !== fleet.changes) {
      for (const { senses } of list.length > MOST_TOLD_AT_ONCE ? [this.body] : list) senses.moved();
    }
    this.fleetKnownAt = fleet.changes;
    // One craft's report may open a door, and then those before it have to look again.
    while (fleet.hasNews) {
      const news = fleet.takeNews();
      for (const body of news) {
        body.unpushed = undefined;
        body.senses.hasNews = false;
        this.reportPlace(body);
      }
      // An external craft's contacts linger, so it must keep them whether or not anyone listens.
      for (const { senses, simulated } of news)
        if (this.isRadarHeard || !simulated) senses.reportRange();
      for (const system of this.systems.list) system.reported?.();
    }
  }

  /**
   * Makes changes that belong together, such as a new x and then a new y. Each can be read at once,
   * but nothing is reported or told until the next commit after the batch.
   */
  batch<T>(change: () => T): T {
    const { isBatching } = this;
    this.isBatching = true;
    try {
      return change();
    } finally {
      this.isBatching = isBatching;
    }
  }

  /** Ends every call that may have changed the world. Listeners run here, and nowhere else. */
  commit(ownOutcome: Outcome = 'changed'): void {
    const { events } = this;
    const outcome =
      this.#owed === 'changed' || ownOutcome === 'unchanged' ? this.#owed : ownOutcome;
    if (this.isBatching) return this.#putOff(outcome);
    this.#owed = 'unchanged';
    if (this.started) this.report();
    for (const system of this.systems.list) system.committing?.();
    for (const [body, copy] of this.#published) copyOf(body.craft, copy);
    if (outcome === 'unchanged' && events.isEmpty) return;
    this.still = outcome === 'still' && events.isEmpty;
    this.revision++;
    events.emit('change', undefined);
    events.deliver();
  }

  #putOff(outcome: Outcome): void {
    const main = this.#published.get(this.body);
    if (main) copyOf(this.body.craft, main);
    this.#owed = outcome;
    this.still &&= outcome !== 'changed';
    if (outcome !== 'unchanged') this.revision++;
  }
}

/** A system that a world adds by itself, once its settings, its craft or a snapshot call for it. */
export interface SystemKind {
  readonly name: string;
  isNeededBy(model: Model, craft: readonly CraftBody[], snapshot?: Snapshot): boolean;
  create(model: Model): System;
}

const kinds = new Set<SystemKind>();

export const offerSystem = (kind: SystemKind) => void kinds.add(kind);

/** New systems of the kinds that a world needs and lacks. They have not been added. */
export const missingSystems = (
  model: Model,
  craft: readonly CraftBody[],
  snapshot?: Snapshot,
): System[] =>
  [...kinds]
    .filter((kind) => !model.systems.find(kind.name) && kind.isNeededBy(model, craft, snapshot))
    .map((kind) => kind.create(model));
