import { extentOf, pointListsOf } from '../../geometry/extent.js';
import { partsOf } from '../../geometry/shapes.js';
import type { Point } from '../../geometry/space.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import type { Level } from './readers/level.js';

/** Reads the shapes of one name from a file. */
export type ReadNamed = (name: string) => Promise<Level>;

/** The ms after which a name that no file has is an error, unless one is still on its way. */
const PATIENCE = 200;

/** Finds the places of named shapes in a world's files, for `at`. */
class Places {
  readonly #files = new Map<object, ReadNamed>();
  readonly #seekers = new Set<() => void>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  set(owner: object, read: ReadNamed | undefined): void {
    if (read === this.#files.get(owner)) return;
    if (read) this.#files.set(owner, read);
    else this.#files.delete(owner);
    for (const seek of this.#seekers) seek();
  }

  /** Tells of the middle of a named shape whenever the files change. Gives the function that stops that. */
  follow(
    name: string,
    onFound: (place: Point) => void,
    onMissing: () => void,
    isEarly: () => boolean,
  ): () => void {
    const { clock } = this.#world;
    const wait = () => timer.setAt(clock.now() + PATIENCE);
    const timer = clock.timer(() => (isEarly() ? wait() : onMissing()));
    let latest: object | undefined;
    const seek = async () => {
      const attempt = (latest = {});
      timer.clear();
      const place = await this.#find(name);
      if (attempt !== latest) return;
      if (place) onFound(place);
      else wait();
    };
    this.#seekers.add(seek);
    void seek();
    return () => {
      latest = undefined;
      timer.clear();
      this.#seekers.delete(seek);
    };
  }

  async #find(name: string): Promise<Point | undefined> {
    for (const read of this.#files.values()) {
      const level = await read(name).catch(() => undefined);
      if (!level?.shapes.length) continue;
      const { x, y, width, height } = extentOf(partsOf(level.shapes[0]).flatMap(pointListsOf));
      return { x: x + width / 2, y: y + height / 2 };
    }
    return undefined;
  }
}

export const placesOf = perWorld((world) => new Places(world));
