import { ContextEvent, createContext } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { World } from '../world/world.js';
import { DefaultWorldSeat } from './default-world.js';
import { registryOf } from './registry.js';
import type { Registered } from './registry.js';
import { idIn } from './setting.js';

/** The context that a `<nav-sim>` provides. Its value is undefined while a `for` is waiting. */
export const worldContext = createContext<World | undefined>(Symbol.for('navdeck.world'));

type Host = ReactiveElement & { for: string | undefined };

export function findById(from: Node, id: string): Element | null {
  const root = from.getRootNode() as ShadowRoot;
  return root.getElementById?.(id) ?? (root.host ? findById(root.host, id) : null);
}

/** Finds a tag's world: by `for`, by context, or the page's default. */
export class Connection implements ReactiveController, Registered {
  world: World | undefined;
  #connected = false;
  #unregister: (() => void) | undefined;
  readonly #seat = new DefaultWorldSeat();
  readonly #onChange: () => void;

  constructor(
    readonly host: Host,
    onChange: () => void,
  ) {
    this.#onChange = onChange;
    host.addController(this);
  }

  /** The id of the `<nav-sim>` that it asks for, if it does. */
  get wantedId(): string | undefined {
    return idIn(this.host.for);
  }

  hostConnected(): void {
    this.#connected = true;
    this.resolve();
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.resolve();
  }

  resolve(): void {
    const { host, world: previous } = this;
    const isInPage = this.#connected && host.isConnected;
    this.#unregister?.();
    this.#seat.leave();
    this.world = isInPage ? this.#find() : undefined;
    this.#unregister = isInPage ? registryOf(host.ownerDocument).add(this) : undefined;
    if (this.world !== previous) this.#onChange();
  }

  #find(): World | undefined {
    const { host, wantedId } = this;
    if (wantedId) {
      const named = findById(host, wantedId) as (Element & { world?: World }) | null;
      return named?.localName === 'nav-sim' ? named.world : undefined;
    }
    // A provider that is itself waiting answers too, with no world.
    let answer: { world: World | undefined } | undefined;
    host.dispatchEvent(new ContextEvent(worldContext, host, (world) => (answer = { world })));
    return answer ? answer.world : this.#seat.take(host.ownerDocument);
  }
}
