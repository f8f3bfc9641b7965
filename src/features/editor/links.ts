// Keeps `opens` and `chase` pointing at their targets.

import { extentOf, pointListsOf } from '../../geometry/extent.js';
import { partsOf } from '../../geometry/shapes.js';
import { idIn } from '../../runtime/element/setting.js';
import { isInline } from './items.js';
import type { Item, Items, Kind, Tag } from './items.js';
import type { Writer } from './writer.js';

/** By attribute: the target's kind of tag, and the prefix for generated ids. */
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
 * A link to a deleted target stays, so that its tag reports the fault. Removing the link would
 * silently leave a key that opens nothing.
 */
export class Links {
  /** Tags whose ids were generated for a link. */
  readonly #named = new WeakSet<Tag>();
  /** Deleted link targets, by id. */
  readonly #deleted = new Map<string, { item: Item; label: string | undefined }>();
  readonly #map: Element;
  readonly #items: Items;
  readonly #writer: Writer;

  constructor(map: Element, items: Items, writer: Writer) {
    this.#map = map;
    this.#items = items;
    this.#writer = writer;
  }

  /** Sets or clears a tag's link. */
  set(from: Tag, name: LinkName, target: Item | undefined): void {
    const writer = this.#writer;
    const { tag } = target ? writer.ownTag(target) : {};
    if (tag && !tag.id) {
      writer.set(tag, 'id', this.#freeId(LINKS[name].stem));
      this.#named.add(tag);
    }
    writer.set(from, name, tag?.id);
    // Arrowing through a list picks each entry in turn, so remove unused generated ids.
    for (const other of this.#items.tags.filter((each) => this.#named.has(each)))
      if (!this.#isWanted(other.id)) writer.set(other, 'id', undefined);
  }

  /** Call it when an item is deleted or changes kind. Returns the tags that linked to the item. */
  noteLoss(item: Item): Tag[] {
    const { id, label } = item.tag;
    const orphans = isInline(item) ? undefined : this.#orphans(item.kind).get(id);
    if (orphans) this.#deleted.set(id, { item, label });
    return orphans ?? [];
  }

  /**
   * Gives an item the id of a missing target with the same label, or the same place within `reach`.
   * Returns the tags whose links now work.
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

  /** The tags whose targets of this kind are missing, by target id. */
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

  /** Avoids ids that links still name, or a key could open the wrong door. */
  #freeId(stem: string): string {
    let id = stem;
    for (let number = 2; this.#isTaken(id) || this.#isWanted(id); number++)
      id = `${stem}-${number}`;
    return id;
  }
}
