/** A binary min-heap (Wikipedia, "Binary heap"). */
export class Heap<Item> {
  /** Kept apart, so that comparisons need not load the items. */
  readonly #keys: number[] = [];
  readonly #items: Item[] = [];
  readonly #winsTie: ((a: Item, b: Item) => boolean) | undefined;

  constructor(winsTie?: (a: Item, b: Item) => boolean) {
    this.#winsTie = winsTie;
  }

  get leastKey(): number {
    return this.#keys.length ? this.#keys[0] : Infinity;
  }

  push(key: number, item: Item): void {
    let at = this.#keys.length;
    for (
      let parent = (at - 1) >> 1;
      at > 0 && this.#precedes(key, item, parent);
      parent = (at - 1) >> 1
    ) {
      this.#put(at, this.#keys[parent], this.#items[parent]);
      at = parent;
    }
    this.#put(at, key, item);
  }

  pop(): Item | undefined {
    const keys = this.#keys;
    const items = this.#items;
    if (!keys.length) return undefined;
    const first = items[0];
    const key = keys.pop() as number;
    const item = items.pop() as Item;
    let at = 0;
    for (let child = 1; child < keys.length; child = 2 * at + 1) {
      if (child + 1 < keys.length && this.#precedes(keys[child + 1], items[child + 1], child))
        child++;
      if (this.#precedes(key, item, child)) break;
      this.#put(at, keys[child], items[child]);
      at = child;
    }
    if (keys.length) this.#put(at, key, item);
    return first;
  }

  #put(at: number, key: number, item: Item): void {
    this.#keys[at] = key;
    this.#items[at] = item;
  }

  #precedes(key: number, item: Item, at: number): boolean {
    const other = this.#keys[at];
    return key < other || (key === other && !!this.#winsTie?.(item, this.#items[at]));
  }
}
