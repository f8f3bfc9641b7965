import type { World } from '../world/world.js';
import type { OnLeave } from './add-ons.js';
import { Connection } from './connection.js';
import { NavElement } from './nav-element.js';
import { ReferenceCheck } from './references.js';
import type { Reference } from './references.js';
import { setting, TEXT } from './setting.js';
import { mendUnclosed } from './unclosed.js';

/** A tag that joins a world which it does not own. */
export abstract class Member extends NavElement {
  /** The id of the `<nav-sim>` to join. Without it: the enclosing one, or the page's default. */
  @setting(TEXT) for: string | undefined = undefined;

  /** @internal Whether it was written as markup, and not made by a program that may fill it later. */
  protected readonly isFromMarkup =
    this.isConnected || this.ownerDocument?.readyState === 'loading';
  /** @internal Whether what it holds is its own to show. */
  protected readonly holdsContent: boolean = false;
  #membership: AbortController | undefined;
  readonly #referenceCheck = new ReferenceCheck(this, () => this.references);
  readonly #connection = new Connection(this, () => this.#changeWorld());

  /** @internal Angular writes `[for]` to this property. */
  set htmlFor(id: string | undefined) {
    this.for = id;
  }

  get world(): World | undefined {
    return this.#connection.world;
  }

  /** Adds what the tag brings to a world. Each function given to `onLeave` runs when it leaves. */
  protected abstract join(world: World, onLeave: (undo: () => void) => void): void;

  protected worldChanged?(): void;

  protected override firstUpdated(): void {
    super.firstUpdated();
    if (this.holdsContent) return;
    const { localName: name } = this;
    const message = `the tag is not closed. Write <${name}></${name}>, since HTML ignores "/>"`;
    mendUnclosed(this, this.isFromMarkup, () =>
      this.report({ attribute: name, value: name, message }),
    );
  }

  /** @internal Its attributes that name something in its world. */
  protected get references(): Reference[] {
    return [];
  }

  protected override updated(): void {
    this.#referenceCheck.review();
  }

  protected settingChanged(name: string): void {
    if (name === 'for') this.#connection.resolve();
  }

  #changeWorld(): void {
    const { world } = this;
    this.#membership?.abort();
    this.#membership = undefined;
    if (world) {
      this.#membership = new AbortController();
      const { signal } = this.#membership;
      const onLeave: OnLeave = (undo) => signal.addEventListener('abort', undo);
      this.addOns.catchUp();
      this.join(world, onLeave);
      this.addOns.join(world, onLeave);
    }
    this.worldChanged?.();
    this.#referenceCheck.review();
  }
}
