import { LitElement } from 'lit';
import type { CSSResult } from 'lit';
import type { Simulation } from '../../api/simulation.js';
import { suppliers } from '../suppliers.js';
import type { NavErrorDetail } from '../world/events.js';
import { setState } from '../world/states.js';
import type { World } from '../world/world.js';
import { AddOns } from './add-ons.js';
import type { AddOn, Socket } from './add-ons.js';
import { ErrorReporter } from './error-reporter.js';
import { attributeTextOf } from './setting.js';
import type { Parser } from './setting.js';
import { adoptStyles } from './style-sheets.js';

export interface TagAddOn extends AddOn {
  /** Runs once the tag has all of its attributes, if some are strange to it. */
  reviewMarkup?(): void;
  adviceOn?(attribute: string): string | undefined;
  /** Asked before the tag's first rendering, which it puts off. */
  keepsPoster?(): boolean;
  markupOf?(world: World, page: Document): string;
}

export type TagSocket = Socket<'tag', NavElement, TagAddOn>;

/** The attributes that any element may have. */
const GLOBAL_ATTRIBUTES = /^(id|class|style|slot|part|lang|dir|title|hidden|role|(data|aria)-.*)$/;

/** What every navdeck tag has: checked settings, a world, and errors that never throw. */
export abstract class NavElement extends LitElement {
  /** @internal The loader adds itself. */
  static readonly suppliers = suppliers;
  /** @internal The names by which features plug into it. */
  static sockets = ['tag'];

  /** @internal */
  readonly addOns: AddOns = new AddOns(this, (this.constructor as typeof NavElement).sockets);
  /** @internal Whether its markup has attributes or tags that it does not know. */
  hasStrangers = false;
  readonly #values = new Map<string, unknown>();
  readonly #defaults = new Map<string, unknown>();
  readonly #stated = new Set<string>();
  /** By attribute, what the page last gave and the tag took, through either that or the property. */
  readonly #given = new Map<string, unknown>();
  readonly #errors = new ErrorReporter(this);
  #isWaiting = false;
  #internals: ElementInternals | undefined;
  #styledFor: Document | undefined = globalThis.document;

  abstract get world(): World | undefined;

  /** The simulation that this tag belongs to. Null outside a document, or while `for` waits. */
  get sim(): Simulation | null {
    return this.world?.sim ?? null;
  }

  /** @internal */
  readSetting(name: string): unknown {
    return this.#values.get(name);
  }

  /** @internal */
  writeSetting(name: string, attribute: string, given: unknown, parser: Parser): void {
    if (!this.#defaults.has(name)) {
      this.#defaults.set(name, given);
      this.#values.set(name, given);
      return;
    }
    const stated =
      given !== null &&
      given !== undefined &&
      (parser.readsEmpty || typeof given !== 'string' || given.trim() !== '');
    const value = stated ? parser.read(given) : this.#defaults.get(name);
    if (stated && value === undefined) {
      if (!this.#given.has(attribute)) this.#given.set(attribute, undefined);
      const { allowed } = parser;
      const message = `expected ${allowed}, found "${String(given).slice(0, 60)}"`;
      return this.report({ attribute, value: given, allowed, message });
    }
    this.#given.set(attribute, given);
    if (value === this.#values.get(name) && stated === this.#stated.has(name)) {
      if (stated) this.settingRepeated?.(name);
      return;
    }
    if (stated) this.#stated.add(name);
    else this.#stated.delete(name);
    this.#values.set(name, value);
    this.requestUpdate();
    this.settingChanged(name);
    for (const each of this.addOns.list) each.settingChanged?.(name);
  }

  /** @internal The attributes that would make it as it is now. Properties count, and refused values do not. */
  get markupAttributes(): Map<string, string> {
    const attributes = new Map(Array.from(this.attributes, ({ name, value }) => [name, value]));
    for (const [name, given] of this.#given) {
      if (given === null || given === undefined || given === false) attributes.delete(name);
      else attributes.set(name, attributeTextOf(given));
    }
    return attributes;
  }

  /** The names of the settings that the page has given. */
  protected get stated(): ReadonlySet<string> {
    return this.#stated;
  }

  /** @internal Whether the page has given a setting. */
  states(name: string): boolean {
    return this.#stated.has(name);
  }

  /** Runs at once when a setting has a new value. */
  protected abstract settingChanged(name: string): void;

  /** @internal Runs when a setting is given the value that it has. */
  protected settingRepeated?(name: string): void;

  /** @internal Fires `nav-error` once the tag is in a document. */
  report(error: NavErrorDetail): void {
    this.#errors.report(error);
  }

  /** @internal A tag can be given its internals only once, and a subclass may want them too. */
  override attachInternals(): ElementInternals {
    return (this.#internals ??= super.attachInternals());
  }

  override connectedCallback(): void {
    const page = this.ownerDocument;
    // With no shadow root and no world, it is just as it was before it was defined.
    const waits = !this.shadowRoot && [...suppliers].some((each) => each.keepsWaiting?.(this));
    if (waits !== this.#isWaiting) setState(this, 'poster', (this.#isWaiting = waits));
    if (waits) return;
    // Style sheets belong to one document, so a tag that has moved to a frame needs new ones.
    if (page !== this.#styledFor && page.defaultView) {
      const { elementStyles, shadowRootOptions } = this.constructor as typeof NavElement;
      const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
      root.adoptedStyleSheets = [];
      adoptStyles(this, elementStyles as CSSResult[]);
      Object.assign(this, { renderRoot: root });
      this.#styledFor = page;
    }
    super.connectedCallback();
    this.#errors.flush();
    if (this.hasUpdated) this.askForFeatures();
  }

  /** @internal Ends its wait behind its world's posters. */
  wake(): void {
    if (this.#isWaiting && this.isConnected) this.connectedCallback();
  }

  /** @internal What to say of an attribute that the tag does not have, if it looks like a mistake. */
  advise?(name: string): string | undefined;

  /** @internal Its world as HTML. */
  protected writeWorld(): string {
    const write = (this.addOns as AddOns<TagAddOn>).get('markupOf');
    if (!this.world) throw new Error(`the <${this.localName}> is in no world`);
    if (!write) throw new Error('with the loader, await navdeck.ready(tag) before toMarkup()');
    return write(this.world, this.ownerDocument);
  }

  /** @internal Its world's time waits for them. */
  protected askForFeatures(): void {
    if (!this.isConnected) return;
    for (const supplier of suppliers) {
      const arrival = supplier.supply(this);
      if (arrival) this.world?.waitFor(arrival);
    }
  }

  /** @internal */
  protected override shouldUpdate(): boolean {
    this.askForFeatures();
    const { list } = this.addOns as AddOns<TagAddOn>;
    return this.hasUpdated || !list.some((each) => each.keepsPoster?.());
  }

  protected override firstUpdated(): void {
    const known = (this.constructor as typeof NavElement).observedAttributes;
    const isStrange = (name: string) => !known.includes(name) && !GLOBAL_ATTRIBUTES.test(name);
    this.hasStrangers =
      this.getAttributeNames().some(isStrange) || !!this.querySelector(':not(:defined)');
    if (!this.hasStrangers) return;
    this.askForFeatures();
    void (this.addOns as AddOns<TagAddOn>).when('reviewMarkup').then((review) => review());
  }

  adoptedCallback(): void {
    if (this.shadowRoot) this.#styledFor = undefined;
  }
}

/** Registers a tag, unless a second copy of the script has done so already. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
