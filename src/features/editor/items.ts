import type { CraftHandle } from '../../api/craft-handle.js';
import type { Shape } from '../../geometry/shapes.js';
import type { Point } from '../../geometry/space.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import type { World } from '../../runtime/world/world.js';
import { SHAPE_NAMES } from '../../text/shape-names.js';
import type { ShapeName } from '../../text/shape-names.js';
import { parseShapes, piecesOf, plain } from '../../text/shape-text.js';
import type { Piece } from '../../text/shape-text.js';
import { levelTagsOf } from '../games/level-tags.js';
import { cornersOf, writeShape } from './written-shape.js';
import type { WrittenShape } from './written-shape.js';

export const SHAPE_KINDS = ['nav-obstacle', 'nav-zone', 'nav-mark'] as const;
export type ShapeKind = (typeof SHAPE_KINDS)[number];
export type Kind = ShapeKind | 'nav-craft' | 'nav-waypoint' | 'nav-asteroid';

export const isShapeKind = (name: string): name is ShapeKind =>
  SHAPE_KINDS.includes(name as ShapeKind);

/** The settings that the editor reads, of whichever tag. */
export type Tag = NavElement &
  Partial<
    Record<
      ShapeName | 'obstacles' | 'src' | 'at' | 'label' | 'image' | 'opens' | 'chase' | 'as' | 'for',
      string
    >
  > &
  Partial<Point & { thickness: number; secret: boolean; craft: CraftHandle }>;

/** Where in the markup something is written. */
export interface Address {
  readonly tag: Tag;
  /** A shape's own attribute, `obstacles`, or `x` for a place. */
  readonly attribute: string;
  /** Among the shapes of `obstacles`. */
  readonly index: number;
}

/** Something that can be selected. A craft or a waypoint has the form `point`. */
export interface Item extends Address, WrittenShape {
  readonly kind: Kind;
  readonly shape: Shape;
  readonly corners: Point[];
  /** An inline shape's range in `obstacles`. */
  readonly piece?: Piece;
}

export const isAt = (item: Address, { tag, attribute, index }: Address) =>
  item.tag === tag && item.attribute === attribute && item.index === index;

/** Whether an item lives in another tag's attributes, and so can have no label or flag. */
export const isInline = ({ tag, kind }: Item) => tag.localName !== kind;

/** Skips unreadable text, which the tag has already reported. */
function itemOf(address: Address, kind: Kind, written: WrittenShape, piece?: Piece): Item[] {
  const [shape] = parseShapes(written.text, written.form).shapes;
  return shape ? [{ ...address, ...written, kind, shape, corners: cornersOf(written), piece }] : [];
}

/** A drag changes one shape of many, so the others are taken from what was read `before`. */
function itemsInText(tag: Tag, obstacles: string, before: Item[] = []): Item[] {
  const known = new Map(before.map((item) => [item.index, item]));
  const pieces = [...piecesOf(plain(obstacles))].filter(({ word }) => word);
  return pieces.flatMap((piece, index) => {
    const form = SHAPE_NAMES.find((name) => name === piece.word.toLowerCase());
    const text = obstacles.slice(piece.bodyStart, piece.bodyStart + piece.body.length);
    const same = known.get(index);
    if (same && same.form === form && same.text === text) return { ...same, piece };
    const address = { tag, attribute: 'obstacles', index };
    return form ? itemOf(address, 'nav-obstacle', { form, text }, piece) : [];
  });
}

const placeItem = (tag: Tag, kind: Kind, { x, y }: Point) =>
  itemOf({ tag, attribute: 'x', index: 0 }, kind, writeShape('point', [x, y]));

/** Finds what the markup of a world describes. Shapes and places that come from files are not among it. */
export class Items {
  /** Parsing is the cost, so each tag's items are kept for as long as its texts are the same. */
  readonly #parsed = new WeakMap<Tag, { texts: (string | undefined)[]; items: Item[] }>();
  readonly #map: Element;
  readonly #world: World;
  readonly #listTags: () => Tag[];

  constructor(map: Element, world: World, listTags: () => Tag[]) {
    this.#map = map;
    this.#world = world;
    this.#listTags = listTags;
  }

  get tags(): Tag[] {
    const { host } = this.#world.roster;
    return host ? [host as unknown as Tag, ...this.#listTags()] : this.#listTags();
  }

  /** The one that is being drawn, in a world with levels. */
  get level(): Element | undefined {
    return levelTagsOf(this.#world).current;
  }

  get all(): Item[] {
    return this.tags.flatMap((tag) => this.#of(tag));
  }

  get secrets(): Item[] {
    return this.tags.flatMap((tag) => (tag.secret ? this.#of(tag) : []));
  }

  get asteroids(): Item[] {
    return this.tags.flatMap((tag) => (tag.localName === 'nav-asteroid' ? this.#of(tag) : []));
  }

  find(address: Address | undefined): Item | undefined {
    if (address?.tag.world !== this.#world) return undefined;
    return this.#of(address.tag).find((item) => isAt(item, address));
  }

  #of(tag: Tag): Item[] {
    const { localName: name } = tag;
    if (name === 'nav-craft') return this.#craftOf(tag, tag.craft);
    if (name === 'nav-waypoint' || name === 'nav-asteroid')
      return tag.at ? [] : placeItem(tag, name, tag as Point);
    // A tagless craft belongs to `<nav-sim>`, or else to the map.
    if (tag !== (this.#world.roster.host ?? this.#map)) return this.#shapesOf(tag);
    const { main } = this.#world.input.seats;
    const hasCraftTag = this.#listTags().some(({ craft }) => craft === main);
    return [...this.#shapesOf(tag), ...this.#craftOf(tag, hasCraftTag ? undefined : main)];
  }

  /** At the written start, or else at the craft's position. */
  #craftOf(tag: Tag, handle: CraftHandle | undefined): Item[] {
    if (!handle || tag.at) return [];
    const { x = handle.craft.x, y = handle.craft.y } = tag;
    return placeItem(tag, 'nav-craft', { x, y });
  }

  #shapesOf(tag: Tag): Item[] {
    const { localName: name } = tag;
    const texts = isShapeKind(name) ? SHAPE_NAMES.map((form) => tag[form]) : [tag.obstacles];
    const known = this.#parsed.get(tag);
    if (known?.texts.every((text, i) => text === texts[i])) return known.items;
    const items = isShapeKind(name)
      ? SHAPE_NAMES.flatMap((form, i) =>
          texts[i]
            ? itemOf({ tag, attribute: form, index: 0 }, name, { form, text: texts[i] })
            : [],
        )
      : itemsInText(tag, typeof tag.obstacles === 'string' ? tag.obstacles : '', known?.items);
    this.#parsed.set(tag, { texts, items });
    return items;
  }
}
