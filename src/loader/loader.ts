// Defines each of navdeck's tags when a page first has one, and fetches no others.

import type { load as loadPart } from '../parts/load.js';
import type { LoaderLink } from '../parts/loader-link.js';
import type { NavErrorDetail } from '../runtime/world/events.js';
import { prefetch } from './prefetch.js';
import { TAG_NAMES, TAGS } from './tags.js';
import type { TagName } from './tags.js';

/** In ms. The wait before another try doubles from the first to the second. */
const FIRST_DELAY = 1000;
const LONGEST_DELAY = 30_000;

const UNDEFINED_TAGS = `:is(${TAG_NAMES.join()}):not(:defined)`;

/** The tags that wait, by their name. One is here until it is defined. */
const waiting = new Map<TagName, Set<Element>>();
/** Batches are defined in turn, so that a provider is never later than a tag that came after it. */
let batches: Promise<unknown> = Promise.resolve();
let batchesLeft = 0;
let observer: MutationObserver | undefined;

async function fetchTag(name: TagName): Promise<CustomElementConstructor> {
  await prefetch(name);
  return TAGS[name]();
}

function reportFailure(name: TagName, { message: cause }: Error): void {
  const message = `<${name}> could not be loaded, and will be tried again: ${cause}`;
  const detail: NavErrorDetail = { attribute: name, value: name, message };
  console.warn(message);
  for (const tag of waiting.get(name) ?? [])
    tag.dispatchEvent(new CustomEvent('nav-error', { detail, bubbles: true, composed: true }));
}

/** Defines them all in one task, so that no frame shows half a world. */
function defineTogether(names: TagName[], delay = FIRST_DELAY): void {
  const fetched = Promise.allSettled(names.map(fetchTag));
  batchesLeft++;
  batches = Promise.all([fetched, batches]).then(([results]) => {
    batchesLeft--;
    results.forEach((result, i) => {
      const name = names[i];
      if (result.status === 'fulfilled') {
        if (!customElements.get(name)) customElements.define(name, result.value);
        waiting.delete(name);
      } else if (delay === FIRST_DELAY) reportFailure(name, result.reason);
    });
    const failed = names.filter((name) => waiting.has(name));
    if (failed.length)
      setTimeout(() => defineTogether(failed, Math.min(2 * delay, LONGEST_DELAY)), delay);
  });
}

function loadTagsIn(nodes: Node[]): void {
  const known = new Set(waiting.keys());
  for (const node of nodes as Partial<Element>[]) {
    const own = node.matches?.(UNDEFINED_TAGS) ? [node as Element] : [];
    for (const tag of [...own, ...(node.querySelectorAll?.(UNDEFINED_TAGS) ?? [])]) {
      const name = tag.localName as TagName;
      if (!customElements.get(name)) waiting.set(name, (waiting.get(name) ?? new Set()).add(tag));
    }
  }
  const fresh = TAG_NAMES.filter((name) => waiting.has(name) && !known.has(name));
  if (fresh.length) defineTogether(fresh);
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

/** Gives a tag once it and the tags round it are defined, so that a script can use its `sim`. */
export async function ready<Tag extends Element>(tag: Tag): Promise<Tag> {
  if (!tag?.localName || !(tag.localName in TAGS))
    throw new TypeError(`tag must be one of navdeck's tags, got ${tag?.localName ?? tag}`);
  loadAdded(observer?.takeRecords() ?? []);
  loadTagsIn([tag.getRootNode()]);
  await batches;
  await customElements.whenDefined(tag.localName);
  customElements.upgrade(tag.getRootNode());
  return tag;
}

/** Loads one of the large parts early. Tags do this themselves. */
export const load = (async (name: Parameters<typeof loadPart>[0]) => {
  await prefetch('load');
  return (await import('../parts/load.js')).load(name);
}) as typeof loadPart;

if (globalThis.document) {
  const link: LoaderLink = {
    prefetch,
    get isBusy() {
      return batchesLeft > 0;
    },
  };
  Object.assign(globalThis, { [Symbol.for('navdeck.loader')]: link });
  (globalThis as { navdeck?: object }).navdeck ??= { load, observe, ready };
  observe(document);
}
