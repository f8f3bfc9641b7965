import { perWorld } from '../world/per-world.js';
import type { World } from '../world/world.js';

/** A page that keeps changing its pictures must not keep them all. */
const MOST_KEPT = 500;

/** The pictures that a world's craft and marks are drawn with. */
class Pictures {
  readonly #images = new Map<string, HTMLImageElement>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** It begins to load when it is first asked for, and the world is painted again when it has. */
  get(src: string, page: Document): HTMLImageElement {
    let image = this.#images.get(src);
    if (image) return image;
    image = page.createElement('img');
    image.addEventListener('load', () => this.#world.refresh());
    image.src = src;
    if (this.#images.size === MOST_KEPT) this.#images.delete([...this.#images.keys()][0]);
    this.#images.set(src, image);
    return image;
  }

  /** Those that have been asked for. */
  get all(): HTMLImageElement[] {
    return [...this.#images.values()];
  }

  loaded(src: string, page: Document): HTMLImageElement | undefined {
    const image = this.get(src, page);
    return image.complete && image.naturalWidth ? image : undefined;
  }
}

export const picturesOf = perWorld((world) => new Pictures(world));
