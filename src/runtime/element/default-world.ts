import { perPage } from '../per-page.js';
import { World } from '../world/world.js';

interface Occupancy {
  world: World;
  members: number;
}

/** A page's default world exists only while it has members. */
const slotOf = perPage('default', (): { occupancy?: Occupancy } => ({}));

/** One tag's place in its page's default world. */
export class DefaultWorldSeat {
  #page: Document | undefined;
  /** Kept after leaving, so that a tag which comes back to an empty page brings its world along. */
  #occupancy: Occupancy | undefined;

  take(page: Document): World {
    const slot = slotOf(page);
    slot.occupancy ??= this.#occupancy ?? { world: new World(), members: 0 };
    slot.occupancy.members++;
    this.#page = page;
    this.#occupancy = slot.occupancy;
    return slot.occupancy.world;
  }

  leave(): void {
    const [page, occupancy] = [this.#page, this.#occupancy];
    if (!page || !occupancy) return;
    this.#page = undefined;
    occupancy.members--;
    if (occupancy.members) return;
    // The world outlives its last tag by a moment, in case the tag is only being moved.
    queueMicrotask(() => {
      const slot = slotOf(page);
      if (!occupancy.members && slot.occupancy === occupancy) slot.occupancy = undefined;
    });
  }
}
