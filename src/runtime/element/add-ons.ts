// How a feature plugs into a tag. The tag has a socket, and knows nothing of what is in it.

import type { CSSResult, ReactiveController, ReactiveElement } from 'lit';
import type { World } from '../world/world.js';
import { adoptStyles } from './style-sheets.js';

export type OnLeave = (undo: () => void) => void;

/** A feature's part of one tag. It lives as long as the tag, and may come later than the tag did. */
export interface AddOn {
  /** One with a higher precedence has the first say. By default it is 0. */
  readonly precedence?: number;
  /** The tag is in this world. Each function given to `onLeave` runs when it leaves. */
  join?(world: World, onLeave: OnLeave): void;
  settingChanged?(name: string): void;
}

/** What a kind of tag gives its add-ons, and what it asks of them. It is only a type. */
export interface Socket<Name extends string, Host, Plug extends AddOn> {
  name: Name;
  host: Host;
  addOn: Plug;
}

interface Maker {
  socket: string;
  create(host: never): AddOn;
  styles: CSSResult[];
}

const makers: Maker[] = [];
/** Those whose tags are in a page, and so get a new feature at once. */
const live = new Set<{ catchUp(): void }>();

/** Gives every tag with this socket an add-on, and the styles that it needs. */
export function addOn<Kind extends Socket<string, unknown, AddOn>>(
  socket: Kind['name'],
  create: (host: Kind['host']) => Kind['addOn'],
  ...styles: CSSResult[]
): void {
  makers.push({ socket, create, styles });
  // After the rest of the feature has been installed.
  if (live.size) queueMicrotask(() => live.forEach((addOns) => addOns.catchUp()));
}

export const byPrecedence = (a: AddOn, b: AddOn) => (b.precedence ?? 0) - (a.precedence ?? 0);

/** One tag's add-ons. */
export class AddOns<Plug extends AddOn = AddOn> implements ReactiveController {
  /** By precedence. */
  list: Plug[] = [];
  #makersSeen = 0;
  #membership: { world: World; onLeave: OnLeave } | undefined;
  readonly #styles: CSSResult[] = [];
  readonly #waiting: (() => void)[] = [];
  readonly #host: ReactiveElement;
  readonly #sockets: readonly string[];

  constructor(host: ReactiveElement, sockets: readonly string[]) {
    this.#host = host;
    this.#sockets = sockets;
    host.addController(this);
  }

  /** A member of the first add-on that has it. */
  get<Key extends keyof Plug>(key: Key): Plug[Key] | undefined {
    return this.list.find((each) => each[key])?.[key];
  }

  /** The same, once there is one. */
  async when<Key extends keyof Plug>(key: Key): Promise<NonNullable<Plug[Key]>> {
    while (!this.get(key)) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    return this.get(key) as NonNullable<Plug[Key]>;
  }

  hostConnected(): void {
    live.add(this);
    this.catchUp();
    adoptStyles(this.#host, this.#styles);
  }

  hostDisconnected(): void {
    live.delete(this);
  }

  join(world: World, onLeave: OnLeave): void {
    this.#membership = { world, onLeave };
    onLeave(() => (this.#membership = undefined));
    for (const each of this.list) each.join?.(world, onLeave);
  }

  /** Makes the add-ons of the features that have been installed since it last looked. */
  catchUp(): void {
    const host = this.#host;
    const due = makers
      .slice(this.#makersSeen)
      .filter(({ socket }) => this.#sockets.includes(socket));
    this.#makersSeen = makers.length;
    if (!due.length) return;
    const added = due.map(({ create }) => create(host as never) as Plug);
    this.list = [...this.list, ...added].sort(byPrecedence);
    this.#styles.push(...due.flatMap(({ styles }) => styles));
    adoptStyles(host, this.#styles);
    for (const resolve of this.#waiting.splice(0)) resolve();
    host.requestUpdate();
    if (!this.#membership) return;
    const { world, onLeave } = this.#membership;
    for (const each of added) each.join?.(world, onLeave);
    world.refresh();
  }
}
