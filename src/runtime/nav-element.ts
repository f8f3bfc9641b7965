import { LitElement } from 'lit';
import type { CSSResult } from 'lit';
import type { Simulation } from '../sim/simulation.js';
import { adviseSpelling } from './attribute-advice.js';
import { fire } from './events.js';
import type { NavErrorDetail } from './events.js';
import type { Reader } from './setting.js';
import type { World } from './world.js';

/** What every navdeck tag has: checked settings, a world, and errors that never throw. */
export abstract class NavElement extends LitElement {
  readonly #values = new Map<string, unknown>();
  readonly #defaults = new Map<string, unknown>();
  readonly #stated = new Set<string>();
  readonly #warned = new Set<string>();
  #errors: NavErrorDetail[] = [];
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
  writeSetting(name: string, attribute: string, given: unknown, reader: Reader): void {
    if (!this.#defaults.has(name)) {
      this.#defaults.set(name, given);
      this.#values.set(name, given);
      return;
    }
    const stated =
      given !== null &&
      given !== undefined &&
      (reader.readsEmpty || typeof given !== 'string' || given.trim() !== '');
    const value = stated ? reader.read(given) : this.#defaults.get(name);
    if (stated && value === undefined) {
      const { allowed } = reader;
      const message = `expected ${allowed}, found "${String(given).slice(0, 60)}"`;
      return this.report({ attribute, value: given, allowed, message });
    }
    if (value === this.#values.get(name) && stated === this.#stated.has(name)) return;
    this.#stated[stated ? 'add' : 'delete'](name);
    this.#values.set(name, value);
    this.requestUpdate();
    this.settingChanged(name);
  }

  /** The names of the settings that the page has given. */
  protected get stated(): ReadonlySet<string> {
    return this.#stated;
  }

  /** Runs at once when a setting has a new value. */
  protected abstract settingChanged(name: string): void;

  /** @internal Fires `nav-error` once the tag is in a document, and warns once for each message. */
  report(error: NavErrorDetail): void {
    this.#errors.push({
      ...error,
      message: `<${this.localName}> ${error.attribute}: ${error.message}`,
    });
    this.#sendErrors();
  }

  override connectedCallback(): void {
    const page = this.ownerDocument;
    // Style sheets belong to one document, so a tag that has moved to a frame needs new ones.
    if (page !== this.#styledFor && page.defaultView) {
      const { CSSStyleSheet } = page.defaultView;
      const { elementStyles, shadowRootOptions } = this.constructor as typeof NavElement;
      const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
      root.adoptedStyleSheets = elementStyles.map((style) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync((style as CSSResult).cssText);
        return sheet;
      });
      Object.assign(this, { renderRoot: root });
      this.#styledFor = page;
    }
    super.connectedCallback();
    if (this.#errors.length) this.#sendErrors();
  }

  /** @internal What to say of an attribute that the tag does not have, if it looks like a mistake. */
  protected advise?(name: string): string | undefined;

  protected override firstUpdated(): void {
    const known = (this.constructor as typeof NavElement).observedAttributes;
    for (const { name, value } of this.attributes) {
      const message = !known.includes(name) && (this.advise?.(name) ?? adviseSpelling(name, known));
      if (message) this.report({ attribute: name, value, message });
    }
  }

  adoptedCallback(): void {
    if (this.shadowRoot) this.#styledFor = undefined;
  }

  /** A moment later, so that a listener added right after insertion hears them. */
  #sendErrors(): void {
    queueMicrotask(() => {
      for (const error of this.isConnected ? this.#errors.splice(0) : []) {
        if (!this.#warned.has(error.message)) console.warn(error.message);
        this.#warned.add(error.message);
        fire(this, 'nav-error', error);
      }
    });
  }
}

/** Registers a tag, unless a second copy of the script has done so already. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
