import type { ReactiveController } from 'lit';
import { Clock } from '../clock.js';
import { areTagsComing } from '../suppliers.js';
import type { World } from '../world/world.js';
import type { NavElement } from './nav-element.js';
import { idIn } from './setting.js';

/** An attribute that names something in the tag's world. */
export interface Reference {
  attribute: string;
  /** What to say if it leads nowhere. */
  message: string;
  isFound(world: World): boolean;
}

/** A name is judged after this many ms, when a script has had time to add what it names. */
const PATIENCE = 200;

/** A tag that waits for its world has no clock of that world yet. */
const clock = new Clock();

/** A feed may bring a craft of any name, at any time. */
export function craftReference(attribute: string, name: string | undefined): Reference[] {
  const id = idIn(name);
  if (!id) return [];
  const isFound = ({ sim, feeds }: World) => !!sim.craftById(id) || feeds.size > 0;
  return [{ attribute, message: `no craft has the id "${id.slice(0, 60)}"`, isFound }];
}

/** Whether more may still come to a world, from its page or its files. */
export const isStillLoading = (page: Document, world: World | undefined) =>
  page.readyState === 'loading' || areTagsComing() || !!world?.isLoading;

/** Reports each of a tag's names when it comes to lead nowhere. It still binds if that arrives later. */
export class ReferenceCheck implements ReactiveController {
  /** The messages that have been reported, and still hold. */
  #reported: string[] = [];
  #followed: { world: World; stop: () => void } | undefined;
  readonly #timer = clock.timer(() => this.#check());
  readonly #tag: NavElement & { readonly for: string | undefined };
  readonly #list: () => Reference[];

  constructor(tag: NavElement & { readonly for: string | undefined }, list: () => Reference[]) {
    this.#tag = tag;
    this.#list = list;
    tag.addController(this);
  }

  hostDisconnected(): void {
    this.review();
    this.#reported = [];
  }

  /** Call it when the tag's names or its world may have changed. */
  review(): void {
    const world = this.#list().length ? this.#tag.world : undefined;
    if (world !== this.#followed?.world) {
      this.#followed?.stop();
      this.#followed = world && { world, stop: world.sim.on('change', () => this.review()) };
    }
    const missing = this.#missing().map(({ message }) => message);
    this.#reported = this.#reported.filter((message) => missing.includes(message));
    if (missing.length === this.#reported.length) this.#timer.clear();
    else if (!this.#timer.pending) this.#timer.setAt(clock.now() + PATIENCE);
  }

  #missing(): Omit<Reference, 'isFound'>[] {
    const { world, isConnected } = this.#tag;
    const id = idIn(this.#tag.for);
    if (world) return this.#list().filter(({ isFound }) => !isFound(world));
    if (!isConnected || !id) return [];
    return [{ attribute: 'for', message: `no <nav-sim> has the id "${id.slice(0, 60)}"` }];
  }

  #check(): void {
    const tag = this.#tag;
    if (isStillLoading(tag.ownerDocument, tag.world)) return this.review();
    for (const { attribute, message } of this.#missing()) {
      if (this.#reported.includes(message)) continue;
      this.#reported.push(message);
      tag.report({ attribute, value: tag.markupAttributes.get(attribute), message });
    }
  }
}
