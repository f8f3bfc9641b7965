import type { CraftHandle } from '../../api/craft-handle.js';
import { loadPart } from '../../parts/load.js';
import type { Parts } from '../../parts/names.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import type { World } from '../../runtime/world/world.js';
import type { Orders } from './rules/pilots/orders.js';

/** Loads the part `routes` for a world's tags, and hands their orders to it. Time waits meanwhile. */
export class Piloting {
  #part: Parts['routes'] | undefined;
  #loading = 0;
  /** The orders that have come before the part. */
  readonly #waiting = new Map<CraftHandle, Orders[]>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    // A pilot that set out before the walls had come would have another run each time.
    world.scheduler.holds.add(
      () => this.#loading > 0 || (!!this.#part && world.isLoading && !world.sim.time),
    );
  }

  get part(): Parts['routes'] | undefined {
    return this.#part;
  }

  /** If the part does not come, the tag reports that for its attribute. */
  load(tag: NavElement, attribute: string): void {
    if (this.#part) return;
    this.#loading++;
    loadPart('routes')
      .then((part) => this.#receive(part))
      .catch(({ message }: Error) =>
        tag.report({ attribute, value: tag.getAttribute(attribute), message }),
      )
      .finally(() => {
        this.#loading--;
        this.#world.refresh();
      });
  }

  order(craft: CraftHandle, orders: Orders, tag: NavElement, attribute: string): void {
    const part = this.#part;
    if (part) return this.#world.edit(() => part.setPilot(craft, orders));
    // A trip leaves the standing orders before it in place, and any others replace them.
    const before = orders.mode === 'goto' ? (this.#waiting.get(craft) ?? []) : [];
    this.#waiting.set(craft, [...before.filter(({ mode }) => mode !== 'goto'), orders]);
    if (orders.mode !== 'none') this.load(tag, attribute);
  }

  #receive(part: Parts['routes']): void {
    this.#part = part;
    for (const [craft, list] of this.#waiting)
      for (const orders of list) this.#world.edit(() => part.setPilot(craft, orders));
    this.#waiting.clear();
  }
}
