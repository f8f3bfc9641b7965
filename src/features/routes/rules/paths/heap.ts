/** A binary min-heap of whole numbers (Wikipedia, "Binary heap"). */
export class Heap {
  size = 0;
  #keys = new Float64Array(64);
  #items = new Int32Array(64);
  readonly #winsTie: (a: number, b: number) => boolean;

  constructor(winsTie: (a: number, b: number) => boolean = () => false) {
    this.#winsTie = winsTie;
  }

  get leastKey(): number {
    return this.size ? this.#keys[0] : Infinity;
  }

  push(key: number, item: number): void {
    if (this.size === this.#keys.length) this.#grow();
    const keys = this.#keys;
    const items = this.#items;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (key > keys[parent] || (key === keys[parent] && !this.#winsTie(item, items[parent])))
        break;
      keys[at] = keys[parent];
      items[at] = items[parent];
      at = parent;
    }
    keys[at] = key;
    items[at] = item;
  }

  /** It must not be empty. */
  pop(): number {
    const keys = this.#keys;
    const items = this.#items;
    const first = items[0];
    const size = --this.size;
    const key = keys[size];
    const item = items[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      // The last item is still in its place, so a right child can always be read.
      const gap = keys[child + 1] - keys[child];
      child += +(gap < 0 || (gap === 0 && this.#winsTie(items[child + 1], items[child])));
      if (child === size) break;
      if (key < keys[child] || (key === keys[child] && !this.#winsTie(items[child], item))) break;
      keys[at] = keys[child];
      items[at] = items[child];
      at = child;
    }
    keys[at] = key;
    items[at] = item;
    return first;
  }

  #grow(): void {
    const [keys, items] = [this.#keys, this.#items];
    this.#keys = new Float64Array(2 * this.size);
    this.#items = new Int32Array(2 * this.size);
    this.#keys.set(keys);
    this.#items.set(items);
  }
}
