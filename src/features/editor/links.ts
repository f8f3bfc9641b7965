// Keeps `opens` and `chase` leading to the things that the visitor meant.

import { extentOf, pointListsOf } from '../../geometry/extent.js';
import { partsOf } from '../../geometry/shapes.js';
import { idIn } from '../../runtime/element/setting.js';
import { isInline } from './items.js';
import type { Item, Items, Kind, Tag } from './items.js';
import type { Writer } from './writer.js';

/** By attribute: the kind of tag that it names, and how the ids that the editor gives begin. */
export const LINKS = {
  opens: { kind: 'nav-obstacle', stem: 'door' },
  chase: { kind: 'nav-craft', stem: 'craft' },
} as const;
export type LinkName = keyof typeof LINKS;

export const isLink = (name: string): name is LinkName => name in LINKS;

export const idNamedBy = (tag: Tag, name: LinkName) => idIn(tag[name]) ?? '';

function edgesOf({ shape }: Item): number[] {
  const { x, y, width, height } = extentOf(partsOf(shape).flatMap(pointListsOf));
  return [x, y, x + width, y + height];
}

function liesOn(item: Item, other: Item, reach: number): boolean {
  const edges = edgesOf(other);
  return edgesOf(item).every((edge, i) => Math.abs(edge - edges[i]) <= reach);
}

/**
 * A link to what has been deleted stays, and its tag reports it. Taking it out would leave a key
 * that opens nothing, and no sign of that.
 */
export class Links {
  /** Those that have an id only because something names them. */
  readonly #named = new WeakSet<Tag>();
  /** By id, what has been deleted while something named it. */
  readonly #deleted = new Map<string, { item: Item; label: string | undefined }>();
  readonly #map: Element;
  readonly #items: Items;
  readonly #writer: Writer;

  constructor(map: Element, items: Items, writer: Writer) {
    this.#map = map;
    this.#items = items;
    this.#writer = writer;
  }

  /** Has a tag name a thing, or nothing. */
  set(from: Tag, name: LinkName, target: Item | undefined): void {
    const writer = this.#writer;
    const { tag } = target ? writer.ownTag(target) : {};
    if (tag && !tag.id) {
      writer.set(tag, 'id', this.#freeId(LINKS[name].stem));
      this.#named.add(tag);
    }
    writer.set(from, name, tag?.id);
    // Going down a list by key chooses each entry in turn, and that must leave no litter.
    for (const other of this.#items.tags.filter((each) => this.#named.has(each)))
      if (!this.#isWanted(other.id)) writer.set(other, 'id', undefined);
  }

  /** Call it when a thing has been deleted or has changed its kind. Gives the tags that have lost it. */
  noteLoss(item: Item): Tag[] {
    const { id, label } = item.tag;
    const orphans = isInline(item) ? undefined : this.#orphans(item.kind).get(id);
    if (orphans) this.#deleted.set(id, { item, label });
    return orphans ?? [];
  }

  /**
   * Gives a thing the id of a missing one that it replaces, by lying within `reach` of its place
   * or by having its label. Gives the tags that have found it.
   */
  adopt(item: Item, reach: number): Tag[] {
    const { tag } = item;
    if (isInline(item) || tag.id) return [];
    const label = tag.label?.toLowerCase();
    for (const [id, orphans] of this.#orphans(item.kind)) {
      const old = this.#deleted.get(id);
      const hasItsName = label && [id, old?.label].some((name) => name?.toLowerCase() === label);
      const hasItsPlace = old && liesOn(item, old.item, reach);
      if (this.#isTaken(id) || !(hasItsName || hasItsPlace)) continue;
      this.#writer.set(tag, 'id', id);
      return orphans;
    }
    return [];
  }

  /** By id, the tags that name a thing of some kind which has no tag. */
  #orphans(kind: Kind): Map<string, Tag[]> {
    const { tags } = this.#items;
    const orphans = new Map<string, Tag[]>();
    const name = (Object.keys(LINKS) as LinkName[]).find((each) => LINKS[each].kind === kind);
    if (!name) return orphans;
    const ids = new Set(tags.filter(({ localName }) => localName === kind).map(({ id }) => id));
    for (const tag of tags) {
      const id = idNamedBy(tag, name);
      if (id && !ids.has(id)) orphans.set(id, [...(orphans.get(id) ?? []), tag]);
    }
    return orphans;
  }

  #isWanted(id: string): boolean {
    const names = [...Object.keys(LINKS), 'craft-id'];
    return this.#items.tags.some(({ markupAttributes }) =>
      names.some((name) => idIn(markupAttributes.get(name)) === id),
    );
  }

  #isTaken(id: string): boolean {
    return !!(this.#map.getRootNode() as Document).getElementById(id);
  }

  /** A key whose door has been deleted must not come to open another by chance. */
  #freeId(stem: string): string {
    let id = stem;
    for (let number = 2; this.#isTaken(id) || this.#isWanted(id); number++)
      id = `${stem}-${number}`;
    return id;
  }
}
