import type { FeatureSupplier } from '../runtime/suppliers.js';
import type { NavErrorDetail } from '../runtime/world/events.js';
import { has } from './triggers.js';
import type { Trigger } from './triggers.js';

/** What a module of the catalogue may export. */
interface Exports {
  /** A tag's class. */
  default?: CustomElementConstructor;
  /** What `load` gives to a page's own script. */
  forScripts?: object;
}

interface Entry {
  load(): Promise<object>;
  /** A tag asks for it if any of these holds. */
  when?: Trigger[];
  /** The readout's fields that it brings. A readout or a question that names one asks for it. */
  fields?: string[];
}

export type Catalogue = Record<string, Entry>;

/** In ms. The wait before another try doubles from the first to the second. */
const FIRST_DELAY = 1000;
const LONGEST_DELAY = 30_000;

/** A module on its way. */
interface Order {
  /** The tags that wait for it, each with the attribute that asks. */
  readonly tags: Map<Element, string>;
  readonly firstTry: Promise<void>;
  failure?: string;
}

function reportFailure(tag: Element, attribute: string, name: string, cause: string): void {
  const what = name === tag.localName ? 'the tag' : `the feature "${name}"`;
  const message = `<${tag.localName}> ${attribute}: ${what} could not be loaded, and will be tried again (${cause})`;
  const detail: NavErrorDetail = { attribute, value: tag.getAttribute(attribute), message };
  console.warn(message);
  tag.dispatchEvent(new CustomEvent('nav-error', { detail, bubbles: true, composed: true }));
}

/** Fetches the modules of a catalogue for the tags that ask, and tries again until they come. */
export class Supplier implements FeatureSupplier {
  isBusy = false;
  readonly fields: string[];
  readonly arrived = new Map<string, Exports>();
  onArrival: (() => void) | undefined;
  keepsWaiting: FeatureSupplier['keepsWaiting'];
  readonly #triggers: [string, Trigger[]][];
  readonly #orders = new Map<string, Order>();
  readonly #catalogue: Catalogue;
  readonly #prefetch: ((name: string) => Promise<unknown>) | undefined;

  constructor(catalogue: Catalogue, prefetch?: (name: string) => Promise<unknown>) {
    this.#catalogue = catalogue;
    this.#prefetch = prefetch;
    this.fields = Object.values(catalogue).flatMap(({ fields = [] }) => fields);
    this.#triggers = Object.entries(catalogue).map(([name, { when = [], fields = [] }]) => [
      name,
      [
        ...when,
        ...fields.flatMap((field) => [
          has('*', 'fields', field),
          has('nav-question', 'field', field),
        ]),
      ],
    ]);
  }

  get unserved(): Element[] {
    return [...this.#orders.values()].flatMap(({ tags }) => [...tags.keys()]);
  }

  /** One try. */
  async load(name: string): Promise<Exports> {
    await this.#prefetch?.(name);
    const exports: Exports = await this.#catalogue[name].load();
    this.arrived.set(name, exports);
    return exports;
  }

  supply(tag: Element): Promise<unknown> | undefined {
    const waits: Promise<void>[] = [];
    for (const [name, triggers] of this.#triggers) {
      if (this.arrived.has(name)) continue;
      const reason = triggers.map((asks) => asks(tag)).find(Boolean);
      if (!reason && name !== tag.localName) continue;
      const wait = this.fetch(name, tag, typeof reason === 'string' ? reason : name);
      if (wait) waits.push(wait);
    }
    return waits.length ? Promise.all(waits) : undefined;
  }

  /** Gives the first try, if that is still under way. */
  fetch(name: string, tag: Element, attribute = name): Promise<void> | undefined {
    if (this.arrived.has(name)) return undefined;
    const order: Order = this.#orders.get(name) ?? { tags: new Map(), firstTry: this.#try(name) };
    this.#orders.set(name, order);
    const isNew = !order.tags.has(tag);
    order.tags.set(tag, attribute);
    if (isNew && order.failure) reportFailure(tag, attribute, name, order.failure);
    return order.failure ? undefined : order.firstTry;
  }

  async #try(name: string, delay = FIRST_DELAY): Promise<void> {
    try {
      await this.load(name);
      this.#orders.delete(name);
      this.onArrival?.();
    } catch (error) {
      const order = this.#orders.get(name) as Order;
      const isNews = !order.failure;
      const cause = (order.failure = (error as Error).message);
      if (isNews)
        order.tags.forEach((attribute, tag) => reportFailure(tag, attribute, name, cause));
      setTimeout(() => {
        if (![...order.tags.keys()].some((tag) => tag.isConnected)) this.#orders.delete(name);
        else void this.#try(name, Math.min(2 * delay, LONGEST_DELAY));
      }, delay);
    }
  }
}
