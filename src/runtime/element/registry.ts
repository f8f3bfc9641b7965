import { perPage } from '../per-page.js';

/** A tag's link to its world, which can be looked up again. */
export interface Registered {
  readonly host: Element;
  readonly wantedId: string | undefined;
  readonly world: object | undefined;
  resolve(): void;
}

/** The element, and the host of each shadow root that it lies in. */
function withShadowHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? [element, ...withShadowHosts(host)] : [element];
}

/** What lies inside an element, or is slotted into it. */
function contentOf(element: Element): Element[] {
  return [...element.querySelectorAll('*')].flatMap((inner) => [inner, ...slottedInto(inner)]);
}

function slottedInto(element: Element): Element[] {
  const assigned = (element as HTMLSlotElement).assignedElements?.({ flatten: true }) ?? [];
  return assigned.flatMap((slotted) => [slotted, ...contentOf(slotted)]);
}

/**
 * A page's connections, filed by all that could change their world. A provider that comes or goes
 * finds those that it concerns, and so does not cost more in a page with many others.
 */
class Registry {
  readonly #byKey = new Map<unknown, Set<Registered>>();

  /** Gives the function that takes it out again. */
  add(connection: Registered): () => void {
    const { host, wantedId, world } = connection;
    const keys = [...withShadowHosts(host), wantedId, world].filter((key) => key !== undefined);
    for (const key of keys)
      this.#byKey.set(key, (this.#byKey.get(key) ?? new Set()).add(connection));
    return () => {
      for (const key of keys) {
        const filed = this.#byKey.get(key);
        filed?.delete(connection);
        if (!filed?.size) this.#byKey.delete(key);
      }
    };
  }

  /** The tags that have joined a world, in no order. */
  membersOf(world: object): Element[] {
    return Array.from(this.#byKey.get(world) ?? [], ({ host }) => host);
  }

  /** Lets the tags inside a provider look for their world again. */
  resolveInside(provider: Element): void {
    this.#resolve(contentOf(provider));
  }

  /** The same for the tags that are in a world, and those that ask for an id. */
  resolveFor(world: object, id: string): void {
    this.#resolve([world, id]);
  }

  #resolve(keys: unknown[]): void {
    const concerned = new Set(keys.flatMap((key) => [...(this.#byKey.get(key) ?? [])]));
    for (const connection of concerned) connection.resolve();
  }
}

export const registryOf = perPage('connections', () => new Registry());
