import type { Viewport } from '../../draw/viewport.js';
import type { Point } from '../../geometry/space.js';
import type { Instrument } from '../../runtime/element/instrument.js';
import type { World } from '../../runtime/world/world.js';
import type { Tag } from './items.js';

/** What a map gives its editor to work with. */
export interface EditorHost {
  readonly map: Instrument;
  readonly world: World;
  readonly camera: {
    readonly viewport: Viewport;
    toWorld(at: Point): Point;
    reset(): void;
  };
  readonly controls: {
    pan(dx: number, dy: number): void;
    zoom(factor: number, at?: Point): boolean;
  };
  /** The tags that have joined the world. */
  listTags(): Tag[];
}
