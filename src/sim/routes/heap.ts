/** Gives its items back with the least key first. */
export class Heap<Item extends { readonly key: number }> {
  readonly #items: Item[] = [];
  readonly #winsTie: ((a: Item, b: Item) => boolean) | undefined;

  constructor(winsTie?: (a: Item, b: Item) => boolean) {
    this.#winsTie = winsTie;
  }

  push(item: Item): void {
    const items = this.#items;
    let at = items.length;
    while (at > 0 && this.#precedes(item, items[(at - 1) >> 1])) {
      items[at] = items[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    items[at] = item;
  }

  pop(): Item | undefined {
    const items = this.#items;
    const [first, last] = [items[0], items.pop()];
    if (!last || !items.length) return last;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && this.#precedes(items[child + 1], items[child])) child++;
      if (!this.#precedes(items[child], last)) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return first;
  }

  #precedes(a: Item, b: Item): boolean {
    return a.key < b.key || (a.key === b.key && !!this.#winsTie?.(a, b));
  }
}
