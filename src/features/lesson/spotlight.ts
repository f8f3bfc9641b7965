import type { Quantity } from '../../draw/look.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import { sameValues } from '../../sim/check.js';

/** A world's lessons, and the one quantity that the reader is pointing at or has in focus. */
class Spotlight {
  /** The maps that explain. */
  readonly lessons = new Set<{ readonly steps: string }>();
  /** As the last lesson was painted, for the figures in the prose. */
  colors: (Record<Quantity, string> & { face: string }) | undefined;
  readonly #sources: Partial<Record<'pointer' | 'focus', Quantity>> = {};
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  get lit(): Quantity | undefined {
    return this.#sources.pointer ?? this.#sources.focus;
  }

  light(source: 'pointer' | 'focus', quantity: Quantity | undefined): void {
    if (quantity === this.#sources[source]) return;
    this.#sources[source] = quantity;
    this.#world.refresh();
  }

  useColors(colors: NonNullable<Spotlight['colors']>): void {
    if (this.colors && sameValues(colors, this.colors)) return;
    this.colors = colors;
    this.#world.refresh();
  }

  /** For markup whose parts have a `data-quantity`. It listens to pointers and to the focus. */
  readonly handleEvent = ({ type, target }: Event): void => {
    const marked = (target as Element).closest<HTMLElement>('[data-quantity]');
    const quantity = type.endsWith('out') ? undefined : (marked?.dataset.quantity as Quantity);
    const source = type.startsWith('focus') ? 'focus' : 'pointer';
    // The focus also leaves when a rendering takes a line away.
    queueMicrotask(() => this.light(source, quantity));
  };
}

export const spotlightOf = perWorld((world) => new Spotlight(world));
