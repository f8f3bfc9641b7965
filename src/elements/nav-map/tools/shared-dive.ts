import type { World } from '../../../runtime/world/world.js';
import { Dive } from '../../../sim/index.js';
import type { GameStatus } from '../../../sim/index.js';

/** What a page may do with a dive. */
export interface DiveHandle {
  /** Its `score` is the waypoints reached, and its `lives` the hits that are left. */
  readonly status: GameStatus;
  /** Begins from the start, with a whole hull and no waypoint reached. It ends any pause. */
  start(): void;
}

/** Keeps one dive in a world for as long as any of its maps is blind. */
export class SharedDive {
  #dive: Dive | undefined;
  #users = 0;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  get isShared(): boolean {
    return this.#users > 1;
  }

  acquire(): Dive {
    this.#users++;
    this.#dive ??= this.#world.edit(() => new Dive(this.#world.sim));
    return this.#dive;
  }

  /** With `mayReturn` the dive lasts a moment longer, in case its map is only being moved. */
  release(mayReturn: boolean): void {
    this.#users--;
    const endIfUnused = () => {
      if (this.#users) return;
      this.#dive?.remove();
      this.#dive = undefined;
    };
    if (mayReturn) queueMicrotask(endIfUnused);
    else endIfUnused();
  }
}
