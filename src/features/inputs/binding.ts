import type { CraftHandle } from '../../api/craft-handle.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { attributeTextOf } from '../../runtime/element/setting.js';
import type { Parser } from '../../runtime/element/setting.js';

/** They name a file or a server, which a reader's input must never choose. */
const ADDRESSES = ['src', 'image', 'tiles'];

/** One attribute of one of navdeck's tags. */
export class Binding {
  readonly target: NavElement;
  readonly attribute: string;
  readonly parser: Parser;
  readonly #property: string;

  private constructor(target: NavElement, attribute: string, property: string, parser: Parser) {
    this.target = target;
    this.attribute = attribute;
    this.parser = parser;
    this.#property = property;
  }

  /** Gives the reason if there can be none. */
  static to(target: NavElement, attribute: string): Binding | string {
    if (ADDRESSES.includes(attribute))
      return `"${attribute}" holds an address, which an input never sets`;
    for (const [property, declaration] of (target.constructor as typeof NavElement)
      .elementProperties) {
      const { parser } = declaration as { parser?: Parser };
      if (parser && declaration.attribute === attribute)
        return new Binding(target, attribute, String(property), parser);
    }
    return `<${target.localName}> has no attribute "${attribute.slice(0, 60)}"`;
  }

  /** For an attribute that is left to the world, what that comes to. */
  get value(): unknown {
    const own = this.target.readSetting(this.#property);
    if (own !== undefined) return own;
    const { craft, sim } = this.target as NavElement & { craft?: CraftHandle };
    const viewpoint = craft ?? (this.target.localName === 'nav-sim' ? sim : undefined);
    return (
      viewpoint &&
      Reflect.get({ ...viewpoint.settings, ...viewpoint.view.craft.start }, this.#property)
    );
  }

  set(value: string | boolean): void {
    const { target, attribute } = this;
    if (typeof value === 'string') return target.setAttribute(attribute, value);
    target.toggleAttribute(attribute, value);
    // A script may have set the property, which taking away an absent attribute leaves as it is.
    if (this.value !== value) Reflect.set(target, this.#property, value);
  }

  /** Whether the attribute would be as it is now, were it given this text. */
  has(text: string): boolean {
    if (!text && !this.parser.readsEmpty) return !this.target.states(this.#property);
    return attributeTextOf(this.parser.read(text)) === attributeTextOf(this.value);
  }
}
