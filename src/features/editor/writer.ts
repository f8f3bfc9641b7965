import { inDocumentOrder } from '../../runtime/element/document-order.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { SHAPE_NAMES } from '../../text/shape-names.js';
import type { Piece } from '../../text/shape-text.js';
import { dropAttribute } from './history.js';
import type { History } from './history.js';
import { isInline, isShapeKind } from './items.js';
import type { Address, Item, Items, Kind, Tag } from './items.js';
import { cornersOf, tidy } from './written-shape.js';
import type { WrittenShape } from './written-shape.js';

type Attributes = Iterable<[string, string]>;

const SHAPE_SOURCES: string[] = [...SHAPE_NAMES, 'src', 'select', 'exclude'];
/** A copy takes none of these: they are unique, or are set for the new tag. */
const NOT_COPIED = [...SHAPE_SOURCES, 'id', 'main', 'for', 'x', 'y'];

const endOf = ({ bodyStart, body }: Piece) => bodyStart + body.length;

/** Shape text without one shape and its separator. */
function withoutPiece(text: string, piece: Piece): string {
  const [before, after] = [text.slice(0, piece.start), text.slice(endOf(piece))];
  const rest = after.replace(/^[\s;,]+/, '');
  return rest ? before + rest : before.replace(/[\s;,]+$/, '');
}

function attributesFor(kind: Kind, written: WrittenShape): [string, string][] {
  if (isShapeKind(kind)) return [[written.form, written.text.trim()]];
  return Object.entries(cornersOf(written)[0]).map(([axis, value]) => [axis, String(value)]);
}

const addressIn = (tag: Tag, kind: Kind, { form }: WrittenShape): Address => ({
  tag,
  attribute: isShapeKind(kind) ? form : 'x',
  index: 0,
});

const copyContent = (from: Element, to: Element) =>
  to.append(...Array.from(from.childNodes, (node) => node.cloneNode(true)));

const attributesOf = (kind: Kind) =>
  (customElements.get(kind) as unknown as typeof NavElement).observedAttributes;

/** Makes every change to the markup, and records each in the history. */
export class Writer {
  readonly #map: Element;
  readonly #items: Items;
  readonly #history: History;

  constructor(map: Element, items: Items, history: History) {
    this.#map = map;
    this.#items = items;
    this.#history = history;
  }

  /** Tests on a detached tag, so that a refusal fires no `nav-error`. */
  accepts(kind: Kind, name: string, value: string): boolean {
    const probe = this.#map.ownerDocument.createElement(kind) as Tag;
    probe.setAttribute(name, value);
    return probe.markupAttributes.get(name) === value;
  }

  set(tag: Tag, name: string, value: string | undefined): void {
    this.#history.touch(tag);
    if (value === undefined) dropAttribute(tag, name);
    else if (value !== tag.markupAttributes.get(name)) tag.setAttribute(name, value);
  }

  /** Appends after the last tag of the level, or of a world with none, so the main craft and the waypoints' order stay. */
  add(
    kind: Kind,
    written: WrittenShape,
    others: Attributes = [],
    after = this.#lastTag(),
  ): Address {
    const tag = this.#insert(kind, [...attributesFor(kind, written), ...others], after);
    return addressIn(tag, kind, written);
  }

  addLevel(after: Tag | undefined = this.#lastTag()): Tag {
    return this.#insert('nav-level', [], after);
  }

  /** Returns the address, which changes if the form does. */
  reshape(item: Item, written: WrittenShape): Address {
    const { tag, kind, piece } = item;
    const isSameForm = written.form === item.form;
    if (piece) {
      const { obstacles: text = '' } = tag;
      const head = isSameForm
        ? text.slice(0, piece.bodyStart)
        : text.slice(0, piece.start) + written.form;
      // Path data that is written anew begins with a letter, which must not run into the name.
      const gap = /^[a-z]/i.test(written.text) ? ' ' : '';
      this.set(tag, 'obstacles', head + gap + written.text + text.slice(endOf(piece)));
    } else if (isShapeKind(kind)) {
      this.set(tag, written.form, written.text);
      if (!isSameForm) this.set(tag, item.form, undefined);
    } else if (isInline(item) && tag.localName !== 'nav-sim') {
      return this.add(kind, written);
    } else {
      const [to] = cornersOf(written);
      for (const axis of ['x', 'y'] as const)
        if (to[axis] !== tag[axis]) this.set(tag, axis, String(tidy(to[axis])));
    }
    return piece ? item : addressIn(tag, kind, written);
  }

  remove(item: Item): void {
    const { tag, piece, attribute, kind } = item;
    const isOtherSource = (name: string) => name !== attribute && SHAPE_SOURCES.includes(name);
    if (piece) this.set(tag, 'obstacles', withoutPiece(tag.obstacles ?? '', piece) || undefined);
    else if (isInline(item)) return;
    else if (isShapeKind(kind) && [...tag.markupAttributes.keys()].some(isOtherSource))
      this.set(tag, attribute, undefined);
    else {
      this.#history.touch(tag);
      tag.remove();
    }
  }

  duplicate(item: Item, written: WrittenShape): Address {
    if (item.piece) return this.add(item.kind, written);
    // Give a tagless main craft a tag first, or its copy would become the main craft.
    const [{ tag }, { kind }] = [this.ownTag(item), item];
    const copied = [...tag.markupAttributes].filter(([name]) => !NOT_COPIED.includes(name));
    const address = this.add(kind, written, copied, tag);
    copyContent(tag, address.tag);
    for (const inner of address.tag.querySelectorAll('[id]')) inner.removeAttribute('id');
    return address;
  }

  /** Moves a shape to another kind of tag, dropping attributes that only the old kind has. */
  recast(item: Item, kind: Kind): Address {
    if (isInline(item)) return this.#moveOut(item, kind);
    const { tag } = item;
    const carries = ([name]: [string, string]) =>
      !SHAPE_SOURCES.includes(name) &&
      (attributesOf(kind).includes(name) || !attributesOf(item.kind).includes(name));
    const address = this.add(kind, item, [...tag.markupAttributes].filter(carries), tag);
    copyContent(tag, address.tag);
    this.remove(item);
    // The id stays with a tag that has other shapes left.
    if (tag.isConnected) address.tag.removeAttribute('id');
    return address;
  }

  /** Gives an inline item its own tag. */
  ownTag(item: Item): Address {
    return isInline(item) ? this.#moveOut(item, item.kind) : item;
  }

  #insert(name: string, attributes: Attributes, after: Tag | undefined): Tag {
    const tag = this.#map.ownerDocument.createElement(name) as Tag;
    const joining: Attributes = after?.for ? [['for', after.for]] : [];
    for (const [attribute, value] of [...attributes, ...joining])
      tag.setAttribute(attribute, value);
    this.#history.touch(tag);
    if (after) after.after(tag);
    else (this.#items.level ?? this.#map).append(tag);
    return tag;
  }

  #moveOut(item: Item, kind: Kind): Address {
    const address = this.add(kind, item);
    this.remove(item);
    return address;
  }

  #lastTag(): Tag | undefined {
    const isDescription = ({ localName, parentElement }: Tag) =>
      (isShapeKind(localName) ||
        ['nav-craft', 'nav-waypoint', 'nav-asteroid'].includes(localName)) &&
      !parentElement?.closest('nav-craft');
    const later = (a: Tag | undefined, b: Tag) => (a && inDocumentOrder(b, a) < 0 ? a : b);
    const { tags, level } = this.#items;
    const own = tags.filter((tag) => isDescription(tag) && (level?.contains(tag) ?? true));
    return own.reduce<Tag | undefined>(later, undefined);
  }
}
