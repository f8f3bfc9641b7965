import type { Edges, Point } from '../geometry/space.js';
import type { CraftBody } from './craft/craft-body.js';
import type { Sweep } from './craft/crowd.js';
import type { Footprint } from './obstacles/footprint.js';
import type { Move } from './obstacles/mover.js';
import type { Path } from './obstacles/path.js';
import type { ColliderSet } from './queries/collider-set.js';
import type { Handling } from './settings.js';
import type { SavedCraft, Snapshot } from './snapshot/format.js';
import type { Contact, Scene } from './types.js';

/** Something that a visitor plays. Simulated time passes only while it is running. */
export interface Activity {
  readonly scene: Scene;
  readonly running: boolean;
  readonly paused: boolean;
  /** Whether it takes the fire control. */
  readonly armed: boolean;
  /** Whether craft may be neither steered nor placed for now. */
  readonly grounds: boolean;
  /** Whether it needs no visitor, and so does not wait for one who has looked away. */
  readonly runsItself: boolean;
  /** Whether steps still have work to do for it. */
  readonly busy: boolean;
  pause(): void;
  resume(): void;
  /** It comes first in a step. True ends the step there, with no time passed. */
  holdsStep(): boolean;
  /** If a snapshot is of another level, gives the function that puts that one into the world. */
  stageFor(snapshot: Snapshot): (() => void) | undefined;
}

/** Something of a system's that destroys a craft on its move. Its x and y are where the craft then is. */
export interface FatalHit extends Point {
  /** The share of the move's time that had gone by. */
  time: number;
  /** Where the two touched. It is asked for once everything has moved. */
  contact(): Contact;
}

/**
 * A feature's rules in one world. The kernel calls these hooks and knows nothing else of it. Every
 * hook is optional, and none commits.
 */
export interface System {
  /** A world has one system of each name. */
  readonly name: string;
  readonly activity?: Activity | undefined;
  /** While true, steps still have work to do for it. */
  readonly busy?: boolean;
  /** Things of its own that queries see. */
  readonly colliders?: ColliderSet;
  /** What `auto` comes to while it is there. */
  readonly autoSettings?: { edges: Edges; handling: Handling } | undefined;

  // Edits

  /** The settings have been handed out. */
  configured?(): void;
  /** A world that has not started is being laid out, and its craft have their places. */
  layOut?(): void;
  reseeded?(): void;
  /** Walls or edges have changed within a footprint, and the craft have made way. */
  wallsChanged?(footprint: Footprint): void;
  /** Finishes what it has put off until the end of a batch. */
  settle?(): void;
  /** Every craft has reported what is round it. */
  reported?(): void;

  // A step, in order

  /**
   * Does slow work that the next step would otherwise have to, until it is out of time. Tells
   * whether that is all done. It changes nothing that a run depends on.
   */
  prepare?(isOutOfTime: () => boolean): boolean;
  /** Nothing has been planned yet. */
  beforeStep?(): void;
  /** It plans its own moves, before the craft plan theirs. */
  planStep?(): void;
  /** Takes each craft's planned move, if it has one, and gives those that come near others, cut where they meet. */
  resolveCollisions?(moves: (Move | undefined)[]): Sweep[];
  /** Every move is settled, and none has been made. It may take a craft's move away. */
  planned?(moves: (Move | undefined)[]): void;
  /** The first thing that destroys a craft on a move, which lasts so many seconds. */
  firstHit?(body: CraftBody, move: Path, seconds: number): FatalHit | undefined;
  /** The craft have moved, and now its own things do. */
  moveStep?(): void;
  afterStep?(): void;
  /** A step or any other change is complete, and is about to be told. */
  committing?(): void;

  // One craft

  /** Things that only this craft's queries see. They are asked for when it is configured. */
  collidersOf?(body: CraftBody): ColliderSet | undefined;
  /** What of its own lies over an external craft, which nothing can stop. */
  overlap?(place: Point, radius: number): Contact | undefined;
  /** Whether nothing may destroy it for now. */
  shields?(body: CraftBody): boolean;
  /** Whether it stays a wreck, now that it is destroyed. */
  keepsWreck?(body: CraftBody): boolean;
  /** It has begun a collision. */
  collided?(body: CraftBody): void;
  /** It has come this way, by a move, a fix or, if `inStep`, the step that is ending. */
  travelled?(path: Path, body: CraftBody, inStep: boolean): void;
  destroyed?(body: CraftBody, by: FatalHit | undefined): void;
  /** It is going back to its start for another run. Tells whether that changed the system. */
  renewed?(body: CraftBody): boolean;
  /** A script has restarted it, or its world is being reset. Tells whether that changed the system. */
  restarted?(body: CraftBody): boolean;
  removed?(body: CraftBody): void;

  // Starting again, and snapshots

  /** The main craft is going back to its start. Tells whether that changed the system. */
  restart?(): boolean;
  /** The world is about to be made new. */
  resetting?(): void;
  /** The world is being made new. Without this hook, `restart` is called. */
  reset?(): void;
  /** Its members of a snapshot. */
  save?(): Partial<Snapshot>;
  /** Checks those, which may be absent, and gives the function that applies them. */
  load?(snapshot: Snapshot): () => void;
  saveCraft?(body: CraftBody): Partial<SavedCraft>;
  /** Comes last. `elapsed` is how far the world's clock is ahead of the snapshot's. */
  loadCraft?(body: CraftBody, saved: SavedCraft, elapsed: number): void;
}

/** A world's systems, in the order of their names, so that the order of adding never matters. */
export class Systems {
  /** It is replaced and never changed, so a hook may add a system. */
  list: readonly System[] = [];

  get activity(): Activity | undefined {
    return this.list.find(({ activity }) => activity)?.activity;
  }

  /** Whether a game keeps time still, so that nothing may be reached or taken. */
  get isHeld(): boolean {
    return this.activity?.running === false;
  }

  get busy(): boolean {
    return this.list.some(({ busy }) => busy);
  }

  /** Nothing in a world that has only ever had one craft. */
  resolveCollisions(moves: (Move | undefined)[]): Sweep[] | undefined {
    return this.list.find((system) => system.resolveCollisions)?.resolveCollisions?.(moves);
  }

  shield(body: CraftBody): boolean {
    for (const system of this.list) if (system.shields?.(body)) return true;
    return false;
  }

  keepWreck(body: CraftBody): boolean {
    return this.list.some((system) => system.keepsWreck?.(body));
  }

  firstHit(body: CraftBody, move: Path, seconds: number): FatalHit | undefined {
    let first: FatalHit | undefined;
    for (const system of this.list) {
      const hit = system.firstHit?.(body, move, seconds);
      if (hit && !(first && first.time <= hit.time)) first = hit;
    }
    return first;
  }

  overlap(place: Point, radius: number): Contact | undefined {
    for (const system of this.list) {
      const contact = system.overlap?.(place, radius);
      if (contact) return contact;
    }
    return undefined;
  }

  find<Found extends System>(name: Found['name']): Found | undefined {
    return this.list.find((system) => system.name === name) as Found | undefined;
  }

  add<Added extends System>(system: Added): Added {
    this.list = [...this.list, system].sort((a, b) => (a.name < b.name ? -1 : 1));
    return system;
  }

  remove(system: System): void {
    this.list = this.list.filter((other) => other !== system);
  }
}
