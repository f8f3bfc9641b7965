import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import { DIVE_LIVES } from './rules/dive-rules.js';
import { Dive } from './rules/dive.js';

/** Keeps one dive in a world for as long as any of its maps is blind. */
class SharedDive {
  #dive: Dive | undefined;
  /** Each map that is blind, with the lives that it states, if it does. */
  readonly #users = new Map<object, number | undefined>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Call it again when the lives change. */
  acquire(user: object, lives: number | undefined): Dive {
    const dive = (this.#dive ??= this.#world.edit(() => new Dive(this.#world.sim)));
    this.#users.set(user, lives);
    this.#agreeOnLives();
    return dive;
  }

  #agreeOnLives(): void {
    const [dive, stated] = [this.#dive, [...this.#users.values()]];
    if (dive && stated.length)
      this.#world.edit(() => (dive.lives = stated.findLast(Boolean) ?? DIVE_LIVES));
  }

  /** With `mayReturn` the dive lasts a moment longer, in case its map is only being moved. */
  release(user: object, mayReturn: boolean): void {
    this.#users.delete(user);
    this.#agreeOnLives();
    const endIfUnused = () => {
      if (this.#users.size) return;
      this.#dive?.remove();
      this.#dive = undefined;
    };
    if (mayReturn) queueMicrotask(endIfUnused);
    else endIfUnused();
  }
}

export const diveOf = perWorld((world) => new SharedDive(world));
