import type { Asteroid } from './asteroids/asteroid.js';
import type { CraftBody } from './craft/craft-body.js';
import type { Passage } from './obstacles/passage.js';
import type { Snapshot } from './snapshot/format.js';
import type { Scene } from './types.js';

/** Something that a visitor plays: it takes the fire control, and has a pause of its own. */
export interface Activity {
  /** Whether it is being played, so that pausing means something. */
  readonly running: boolean;
  /** While it is paused, steps move nothing. */
  readonly paused: boolean;
  pause(): void;
  resume(): void;
}

/**
 * Rules that are added to a world: its waypoints, the arcade game, the dive. A world without one
 * does not carry its code. The hooks are listed in the order in which a step calls them.
 */
export interface System {
  /** Also the key of its part of a snapshot. A world has one system of each name. */
  readonly name: string;
  readonly activity?: Activity;
  /** For a game: what it is showing. */
  readonly scene?: Scene | undefined;
  /** While true, the craft does not answer its controls and cannot be hit. */
  readonly groundsCraft?: boolean;
  /** While true, nothing destroys a craft. */
  readonly shieldsCraft?: boolean;
  /** While true, no waypoint is reached. */
  readonly closesRoute?: boolean;
  /** While true, steps still have work to do for it. */
  readonly busy?: boolean;

  /**
   * Does slow work that the next step would otherwise have to, until it is out of time. Tells
   * whether that is all done. It changes nothing that a run depends on.
   */
  prepare?(isOutOfTime: () => boolean): boolean;
  /** Nothing has been planned yet. It also runs while the activity is paused. */
  beforeStep?(): void;
  /** The asteroids' moves are planned, and nothing has moved. */
  planStep?(): void;
  /** A craft has begun a collision. */
  collided?(body: CraftBody): void;
  /** A craft has come this way, by a move, a fix or, if `inStep`, the step that is ending. */
  travelled?(passage: Passage, body: CraftBody, inStep: boolean): void;
  /** The main craft has reached its last waypoint. */
  arrived?(): void;
  /** A craft has been destroyed, by an asteroid or by something harmful. */
  destroyed?(body: CraftBody, by: Asteroid | undefined): void;
  /** A craft has left the world. */
  removed?(body: CraftBody): void;
  afterStep?(): void;
  /** A step or any other change is complete, and is about to be told. */
  committing?(): void;

  /** The craft is going back to its start. Tells whether that changed the system. */
  restart?(): boolean;
  /** The world is being made new. Without this hook, `restart` is called. */
  reset?(): void;
  save(): unknown;
  /** Checks its part of a snapshot, which may be absent, and gives the function that applies it. */
  load(part: unknown, snapshot: Snapshot): () => void;
}

/** A world's systems, in the order of their names, so that the order of adding never matters. */
export class Systems {
  #list: readonly System[] = [];

  get list(): readonly System[] {
    return this.#list;
  }

  get activity(): Activity | undefined {
    return this.#list.find(({ activity }) => activity)?.activity;
  }

  get scene(): Scene | undefined {
    return this.#list.findLast(({ scene }) => scene)?.scene;
  }

  get groundCraft(): boolean {
    return this.#list.some(({ groundsCraft }) => groundsCraft);
  }

  get shieldCraft(): boolean {
    return this.#list.some(({ groundsCraft, shieldsCraft }) => groundsCraft || shieldsCraft);
  }

  get routeIsClosed(): boolean {
    return this.#list.some(({ closesRoute }) => closesRoute);
  }

  get busy(): boolean {
    return this.#list.some(({ busy }) => busy);
  }

  find<Found extends System>(name: Found['name']): Found | undefined {
    return this.#list.find((system) => system.name === name) as Found | undefined;
  }

  add<Added extends System>(system: Added): Added {
    this.#list = [...this.#list, system].sort((a, b) => (a.name < b.name ? -1 : 1));
    return system;
  }

  remove(system: System): void {
    this.#list = this.#list.filter((other) => other !== system);
  }
}
