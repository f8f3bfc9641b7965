import type { Point } from '../../geometry/space.js';
import type { OnLeave } from '../../runtime/element/add-ons.js';
import type { PlaceAddOn, PlacedTag } from '../../runtime/element/place.js';
import { isStillLoading } from '../../runtime/element/references.js';
import type { World } from '../../runtime/world/world.js';
import { placesOf } from './places.js';

/** The place that a tag's `at` names in its world's files. */
export class NamedPlace implements PlaceAddOn {
  /** A name wins over degrees. */
  readonly precedence = 1;
  #found: Point | undefined;
  #stop: (() => void) | undefined;
  readonly #host: PlacedTag;

  constructor(host: PlacedTag) {
    this.#host = host;
  }

  get point(): Point | undefined {
    return this.#host.at ? this.#found : undefined;
  }

  join(_: World, onLeave: OnLeave): void {
    this.#seek();
    onLeave(() => this.#stop?.());
  }

  settingChanged(name: string): void {
    if (name === 'at') this.#seek();
  }

  /** Until the new place is found, the old one holds. */
  #seek(): void {
    const { world, at } = this.#host;
    this.#stop?.();
    this.#stop = undefined;
    if (!at) this.#found = undefined;
    if (!at || !world) return;
    const message = `no file of this world has a shape named "${at.slice(0, 60)}"`;
    const onFound = (place: Point) => {
      this.#found = place;
      this.#host.placeChanged();
    };
    const onMissing = () => this.#host.report({ attribute: 'at', value: at, message });
    const isEarly = () => isStillLoading(this.#host.ownerDocument, world);
    this.#stop = placesOf(world).follow(at, onFound, onMissing, isEarly);
  }
}
