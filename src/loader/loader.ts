// Defines each of navdeck's tags when a page first has one, and fetches only the features that it uses.

import { CATALOGUE, TAG_NAMES } from '../features/catalogue.js';
import type { NavElement } from '../runtime/element/nav-element.js';
import { loadFrom } from './load.js';
import { prefetch } from './prefetch.js';
import { Supplier } from './supplier.js';
import { TAGS, WaitingWorlds, WAKING_ATTRIBUTES } from './waiting.js';

const supplier = new Supplier(CATALOGUE, prefetch);
const waiting = new WaitingWorlds(defineTogether);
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
function defineTogether(given: Element[]): void {
  const tags = given.filter((tag) => waiting.tags.has(tag) || !customElements.get(tag.localName));
  if (!tags.length) return;
  const batch = Promise.all([...tags.map((tag) => supplier.supply(tag)), batches]).then(() => {
    supplier.isBusy = batch !== batches;
    for (const tag of tags) if (waiting.tags.delete(tag)) (tag as Partial<NavElement>).wake?.();
    define(supplier.isBusy ? tags.map(({ localName }) => localName) : TAG_NAMES);
  });
  supplier.isBusy = true;
  batches = batch;
}

const tagsIn = (node: Node): Element[] => [
  ...((node as Element).matches?.(TAGS) ? [node as Element] : []),
  ...((node as Element).querySelectorAll?.(TAGS) ?? []),
];

function loadChanged(changes = observer?.takeRecords() ?? []): void {
  const nodes = changes.flatMap(({ attributeName, target, addedNodes }) =>
    attributeName ? target : [...addedNodes],
  );
  waiting.admit(nodes.flatMap(tagsIn));
}

/** Loads the tags that are in a shadow root, now or later. The document itself is always observed. */
export function observe(root: Document | ShadowRoot): void {
  observer ??= new MutationObserver(loadChanged);
  observer.observe(root, { childList: true, subtree: true, attributeFilter: WAKING_ATTRIBUTES });
  waiting.admit(tagsIn(root));
}

/** Gives a tag once it, the tags round it and their features are there, so that a script can use its `sim`. It ends a wait behind posters. */
export async function ready<Tag extends Element>(tag: Tag): Promise<Tag> {
  if (!TAG_NAMES.includes(tag?.localName))
    throw new TypeError(`tag must be one of navdeck's tags, got ${tag?.localName ?? tag}`);
  const root = tag.getRootNode() as ParentNode;
  loadChanged();
  waiting.admit(tagsIn(root), [tag]);
  await Promise.all([batches, supplier.fetch('scripting', tag)]);
  await customElements.whenDefined(tag.localName);
  customElements.upgrade(root);
  await Promise.all(tagsIn(root).map((each) => waiting.tags.has(each) || supplier.supply(each)));
  return tag;
}

export const load = loadFrom(supplier);

if (globalThis.document) {
  // A tag may come at a later try, or because a feature makes such tags.
  supplier.onArrival = () => supplier.isBusy || define(TAG_NAMES);
  supplier.keepsWaiting = (tag) => {
    // A tag that is defined asks as it is put in, before the observer has told of it.
    loadChanged();
    return waiting.tags.has(tag);
  };
  // Tab would pass over a poster, and so never bring it near the screen.
  addEventListener('keydown', ({ key }) => key === 'Tab' && waiting.admit([], tagsIn(document)));
  (globalThis as { navdeck?: object }).navdeck ??= { load, observe, ready };
  observe(document);
}
