import type { Point } from '../../geometry/space.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { isStillLoading } from '../../runtime/element/references.js';
import { Places } from './places.js';

type Host = NavElement & { at: string | undefined };

/** The place that a tag's `at` names in its world's files. */
export class NamedPlace {
  place: Point | undefined;
  #stop: (() => void) | undefined;
  readonly #host: Host;
  readonly #onChange: () => void;

  constructor(host: Host, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** Call it when `at` or the world has changed. Until the new place is found, the old one holds. */
  seek(): void {
    const { world, at } = this.#host;
    this.#stop?.();
    this.#stop = undefined;
    if (!at) this.place = undefined;
    if (!at || !world) return;
    const message = `no file of this world has a shape named "${at.slice(0, 60)}"`;
    const onFound = (place: Point) => {
      this.place = place;
      this.#onChange();
    };
    const onMissing = () => this.#host.report({ attribute: 'at', value: at, message });
    const isEarly = () => isStillLoading(this.#host.ownerDocument, world);
    this.#stop = world.shared(Places).follow(at, onFound, onMissing, isEarly);
  }
}
