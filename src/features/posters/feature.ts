// A tag shows its poster until its world has all that it needs, so that no half-made figure shows between.

import { Clock } from '../../runtime/clock.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { NavElement, TagAddOn, TagSocket } from '../../runtime/element/nav-element.js';
import { suppliers } from '../../runtime/suppliers.js';
import { setState } from '../../runtime/world/states.js';
import type { World } from '../../runtime/world/world.js';

/** In ms. Only instruments hear when something arrives, so each tag looks for itself. */
const LOOK_AGAIN = 50;

const clock = new Clock();

const hasPoster = (tag: Element) => [...tag.children].some(({ slot }) => slot === 'poster');

function lacksSomething(world: World): boolean {
  const { host } = world.roster;
  // A tag that is not defined has no world yet.
  const belongs = (tag: Partial<NavElement>) =>
    tag.world ? tag.world === world : (host?.contains(tag as Element) ?? true);
  return world.isLoading || [...suppliers].some(({ unserved }) => unserved.some(belongs));
}

class StandIn implements TagAddOn {
  /** They show the tag's children as they were before it had a shadow root. */
  #slots: HTMLSlotElement[] | undefined;
  readonly #timer = clock.timer(() => this.#tag.requestUpdate());
  readonly #tag: NavElement;

  constructor(tag: NavElement) {
    this.#tag = tag;
  }

  join(): void {
    // It stops looking while it is out of the page.
    if (this.#slots) this.#tag.requestUpdate();
  }

  keepsPoster(): boolean {
    const tag = this.#tag;
    const { world } = tag;
    // A poster must never hide an alarm, or pass for a live craft.
    const isWatching = world?.feeds.size || world?.hasAlarm;
    // The first time, the world's other tags have yet to say what they lack.
    const waits =
      hasPoster(tag) && !isWatching && (!this.#slots || (!!world && lacksSomething(world)));
    if (waits) this.#show();
    else this.#hide();
    return waits;
  }

  #show(): void {
    const tag = this.#tag;
    const delay = this.#slots ? LOOK_AGAIN : 0;
    if (!this.#slots) {
      const slot = (name: string) =>
        Object.assign(tag.ownerDocument.createElement('slot'), { name });
      this.#slots = ['', 'poster'].map(slot);
      tag.renderRoot.append(...this.#slots);
      setState(tag, 'poster', true);
    }
    if (tag.isConnected) this.#timer.setAt(clock.now() + delay);
  }

  #hide(): void {
    if (!this.#slots) return;
    this.#timer.clear();
    for (const slot of this.#slots) slot.remove();
    setState(this.#tag, 'poster', false);
  }
}

addOn<TagSocket>('tag', (tag) => new StandIn(tag));
