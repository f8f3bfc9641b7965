import type { CraftHandle } from '../../api/craft-handle.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import type { FixSource } from '../../sim/craft/tracked.js';
import { setFixSource } from './rules/fix-source.js';

const UNHEARD: FixSource = {
  isPassive: false,
  judgesAge: false,
  unknown: { heading: true, course: true, speed: true },
};

/** Which craft each of a world's feeds has. One is external for as long as any feed has it. */
class FedCraft {
  readonly #claims = new Map<object, CraftHandle | undefined>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  claim(feed: object, craft: CraftHandle | undefined): void {
    const before = this.#claims.get(feed);
    if (craft === before) return;
    this.#claims.delete(feed);
    const others = new Set(this.#claims.values());
    if (craft) this.#claims.set(feed, craft);
    this.#world.input.steering.releaseAll();
    this.#world.edit(() => {
      if (before && !others.has(before)) setFixSource(before, undefined);
      if (craft && !others.has(craft)) setFixSource(craft, UNHEARD);
    });
  }

  /** Call it when a feed begins anew, so that nothing of the last one is taken as known. */
  renew(feed: object): void {
    const craft = this.#claims.get(feed);
    const isAlone = [...this.#claims.values()].filter((other) => other === craft).length === 1;
    if (craft && isAlone) this.#world.edit(() => setFixSource(craft, UNHEARD));
  }
}

export const fedCraftOf = perWorld((world) => new FedCraft(world));
