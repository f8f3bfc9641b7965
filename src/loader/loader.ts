// Defines each of navdeck's tags when a page first has one, and fetches only the features that it uses.

import { CATALOGUE, TAG_NAMES } from '../features/catalogue.js';
import type { NavElement } from '../runtime/element/nav-element.js';
import { loadFrom } from './load.js';
import { prefetch } from './prefetch.js';
import { Supplier } from './supplier.js';

const TAGS = TAG_NAMES.join();
const UNDEFINED_TAGS = `:is(${TAGS}):not(:defined)`;

const supplier = new Supplier(CATALOGUE, prefetch);
/** Batches are defined in turn, so that a provider is never later than a tag that came after it. */
let batches: Promise<unknown> = Promise.resolve();
let observer: MutationObserver | undefined;

function define(names: string[]): void {
  for (const name of TAG_NAMES) {
    const Tag = supplier.arrived.get(name)?.default as typeof NavElement | undefined;
    if (!Tag || !names.includes(name) || customElements.get(name)) continue;
    Tag.suppliers.add(supplier);
    customElements.define(name, Tag as unknown as CustomElementConstructor);
  }
}

/** Defines them all in one task, once their features are there, so that no frame shows half a world. */
function defineTogether(tags: Element[]): void {
  const batch = Promise.all([...tags.map((tag) => supplier.supply(tag)), batches]).then(() => {
    supplier.isBusy = batch !== batches;
    define(supplier.isBusy ? tags.map(({ localName }) => localName) : TAG_NAMES);
  });
  supplier.isBusy = true;
  batches = batch;
}

function loadTagsIn(nodes: Node[]): void {
  const found = (nodes as Partial<Element>[]).flatMap((node) => [
    ...(node.matches?.(UNDEFINED_TAGS) ? [node as Element] : []),
    ...(node.querySelectorAll?.(UNDEFINED_TAGS) ?? []),
  ]);
  const tags = found.filter(({ localName }) => !customElements.get(localName));
  if (tags.length) defineTogether(tags);
}

function loadAdded(changes: MutationRecord[]): void {
  loadTagsIn(changes.flatMap(({ addedNodes }) => [...addedNodes]));
}

/** Loads the tags that are in a shadow root, now or later. The document itself is always observed. */
export function observe(root: Document | ShadowRoot): void {
  observer ??= new MutationObserver(loadAdded);
  observer.observe(root, { childList: true, subtree: true });
  loadTagsIn([root]);
}

/** Gives a tag once it, the tags round it and their features are there, so that a script can use its `sim`. */
export async function ready<Tag extends Element>(tag: Tag): Promise<Tag> {
  if (!TAG_NAMES.includes(tag?.localName))
    throw new TypeError(`tag must be one of navdeck's tags, got ${tag?.localName ?? tag}`);
  const root = tag.getRootNode() as ParentNode;
  loadAdded(observer?.takeRecords() ?? []);
  loadTagsIn([root]);
  await Promise.all([batches, supplier.fetch('scripting', tag)]);
  await customElements.whenDefined(tag.localName);
  customElements.upgrade(root);
  await Promise.all([tag, ...root.querySelectorAll(TAGS)].map((each) => supplier.supply(each)));
  return tag;
}

export const load = loadFrom(supplier);

if (globalThis.document) {
  // A tag may come at a later try, or because a feature makes such tags.
  supplier.onArrival = () => supplier.isBusy || define(TAG_NAMES);
  (globalThis as { navdeck?: object }).navdeck ??= { load, observe, ready };
  observe(document);
}
