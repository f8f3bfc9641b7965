import { SHAPE_NAMES } from '../levels/shape-text.js';
import type { Piece } from '../levels/shape-text.js';
import { inDocumentOrder } from '../runtime/element/document-order.js';
import type { NavElement } from '../runtime/element/nav-element.js';
import { cornersOf, tidy } from './figure.js';
import type { Figure } from './figure.js';
import { dropAttribute } from './history.js';
import type { History } from './history.js';
import { isLodger, isShapeKind } from './items.js';
import type { Address, Item, Items, Kind, Tag } from './items.js';

type Attributes = Iterable<[string, string]>;

const SHAPE_SOURCES: string[] = [...SHAPE_NAMES, 'src', 'select', 'exclude'];
/** What two tags cannot both have, and what a new tag gets from its place in the page. */
const NOT_COPIED = [...SHAPE_SOURCES, 'id', 'main', 'for', 'x', 'y'];

const endOf = ({ bodyStart, body }: Piece) => bodyStart + body.length;

/** Shape text without one of its shapes, and without the semicolon that it then has to spare. */
function withoutPiece(text: string, piece: Piece): string {
  const [before, after] = [text.slice(0, piece.start), text.slice(endOf(piece))];
  const rest = after.replace(/^[\s;,]+/, '');
  return rest ? before + rest : before.replace(/[\s;,]+$/, '');
}

function attributesFor(kind: Kind, figure: Figure): [string, string][] {
  if (isShapeKind(kind)) return [[figure.form, figure.text.trim()]];
  return Object.entries(cornersOf(figure)[0]).map(([axis, value]) => [axis, String(value)]);
}

const addressIn = (tag: Tag, kind: Kind, { form }: Figure): Address => ({
  tag,
  attribute: isShapeKind(kind) ? form : 'x',
  index: 0,
});

const copyContent = (from: Element, to: Element) =>
  to.append(...Array.from(from.childNodes, (node) => node.cloneNode(true)));

const attributesOf = (kind: Kind) =>
  (customElements.get(kind) as unknown as typeof NavElement).observedAttributes;

/** Makes every change to the markup, and tells the history of each. */
export class Writer {
  /** Those that have an id only because a zone opens them. */
  readonly #named = new WeakSet<Tag>();
  readonly #map: Element;
  readonly #items: Items;
  readonly #history: History;

  constructor(map: Element, items: Items, history: History) {
    this.#map = map;
    this.#items = items;
    this.#history = history;
  }

  /** Tells whether the tag took the value. If not, the attribute stays as it was. */
  set(tag: Tag, name: string, value: string | undefined): boolean {
    const old = tag.getAttribute(name);
    this.#history.touch(tag);
    if (value === undefined) dropAttribute(tag, name);
    else if (value !== tag.markupAttributes.get(name)) tag.setAttribute(name, value);
    if (tag.markupAttributes.get(name) === value) return true;
    if (old === null) tag.removeAttribute(name);
    else tag.setAttribute(name, old);
    return false;
  }

  /** It goes after the world's last tag, which keeps the main craft and the waypoints' order. */
  add(kind: Kind, figure: Figure, others: Attributes = [], after = this.#lastTag()): Address {
    const tag = this.#map.ownerDocument.createElement(kind) as Tag;
    const joining: Attributes = after?.for ? [['for', after.for]] : [];
    for (const [name, value] of [...attributesFor(kind, figure), ...others, ...joining])
      tag.setAttribute(name, value);
    this.#history.touch(tag);
    if (after) after.after(tag);
    else this.#map.append(tag);
    return addressIn(tag, kind, figure);
  }

  /** Gives its address, which is another if its form has changed. */
  reshape(item: Item, figure: Figure): Address {
    const { tag, kind, piece } = item;
    const isSameForm = figure.form === item.form;
    if (piece) {
      const { obstacles: text = '' } = tag;
      const head = isSameForm
        ? text.slice(0, piece.bodyStart)
        : text.slice(0, piece.start) + figure.form;
      // Path data that is written anew begins with a letter, which must not run into the name.
      const gap = /^[a-z]/i.test(figure.text) ? ' ' : '';
      this.set(tag, 'obstacles', head + gap + figure.text + text.slice(endOf(piece)));
    } else if (isShapeKind(kind)) {
      this.set(tag, figure.form, figure.text);
      if (!isSameForm) this.set(tag, item.form, undefined);
    } else if (isLodger(item) && tag.localName !== 'nav-sim') {
      return this.add(kind, figure);
    } else {
      const [to] = cornersOf(figure);
      for (const axis of ['x', 'y'] as const)
        if (to[axis] !== tag[axis]) this.set(tag, axis, String(tidy(to[axis])));
    }
    return piece ? item : addressIn(tag, kind, figure);
  }

  remove(item: Item): void {
    const { tag, piece, attribute, kind } = item;
    const isOtherSource = (name: string) => name !== attribute && SHAPE_SOURCES.includes(name);
    if (piece) this.set(tag, 'obstacles', withoutPiece(tag.obstacles ?? '', piece) || undefined);
    else if (isLodger(item)) return;
    else if (isShapeKind(kind) && [...tag.markupAttributes.keys()].some(isOtherSource))
      this.set(tag, attribute, undefined);
    else {
      this.#history.touch(tag);
      tag.remove();
    }
  }

  duplicate(item: Item, figure: Figure): Address {
    if (item.piece) return this.add(item.kind, figure);
    // A copy of a craft without a tag would take its place as the main one.
    const [{ tag }, { kind }] = [this.ownTag(item), item];
    const copied = [...tag.markupAttributes].filter(([name]) => !NOT_COPIED.includes(name));
    const address = this.add(kind, figure, copied, tag);
    copyContent(tag, address.tag);
    for (const inner of address.tag.querySelectorAll('[id]')) inner.removeAttribute('id');
    return address;
  }

  /** Moves a shape into a tag of another kind, with all that is not the old kind's alone. */
  recast(item: Item, kind: Kind): Address {
    if (isLodger(item)) return this.#moveOut(item, kind);
    const { tag } = item;
    const carries = ([name]: [string, string]) =>
      !SHAPE_SOURCES.includes(name) &&
      (attributesOf(kind).includes(name) || !attributesOf(item.kind).includes(name));
    const address = this.add(kind, item, [...tag.markupAttributes].filter(carries), tag);
    copyContent(tag, address.tag);
    this.remove(item);
    return address;
  }

  /** Gives it a tag of its own, if it has none. */
  ownTag(item: Item): Address {
    return isLodger(item) ? this.#moveOut(item, item.kind) : item;
  }

  /** Has a zone open an obstacle, or nothing. */
  link(zone: Tag, obstacle: Item | undefined): void {
    const { tag } = obstacle ? this.ownTag(obstacle) : {};
    if (tag && !tag.id) {
      this.set(tag, 'id', this.#freeId('door'));
      this.#named.add(tag);
    }
    this.set(zone, 'opens', tag?.id);
    // Going down a list by key chooses each entry in turn, and that must leave no litter.
    const { tags } = this.#items;
    for (const other of tags.filter((each) => this.#named.has(each)))
      if (!tags.some(({ opens }) => opens === other.id)) this.set(other, 'id', undefined);
  }

  #moveOut(item: Item, kind: Kind): Address {
    const address = this.add(kind, item);
    this.remove(item);
    return address;
  }

  #freeId(stem: string): string {
    const root = this.#map.getRootNode() as Document;
    // A key whose door has been deleted must not come to open another.
    const opened = new Set(this.#items.tags.map(({ opens }) => opens));
    let id = stem;
    for (let number = 2; root.getElementById(id) || opened.has(id); number++)
      id = `${stem}-${number}`;
    return id;
  }

  #lastTag(): Tag | undefined {
    const isDescription = ({ localName, parentElement }: Tag) =>
      (isShapeKind(localName) || localName === 'nav-craft' || localName === 'nav-waypoint') &&
      !parentElement?.closest('nav-craft');
    const later = (a: Tag | undefined, b: Tag) => (a && inDocumentOrder(b, a) < 0 ? a : b);
    return this.#items.tags.filter(isDescription).reduce<Tag | undefined>(later, undefined);
  }
}
