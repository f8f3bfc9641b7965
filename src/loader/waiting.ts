// A world whose canvases all have posters waits behind them until one of its tags is near the screen.
// All of this goes by the markup, since the tags may not be defined.

import { TAG_NAMES } from '../features/catalogue.js';
import { hasPoster } from './triggers.js';

export const TAGS = TAG_NAMES.join();
const CANVASES = 'nav-map,asteroid-field,radar-compass';
/** These watch over something, whether or not anyone looks. */
const WATCHING = 'nav-feed,[alarm],[anchor],[cpa-limit],[handling=external i]';
/** The attributes that can end a wait. */
export const WAKING_ATTRIBUTES = ['alarm', 'anchor', 'cpa-limit', 'handling', 'for'];

/** Its `<nav-sim>`, or for the default world its document. */
function worldOf(tag: Element): Node {
  const root = tag.getRootNode() as Partial<ShadowRoot> & Node;
  const nearest = tag.closest(`nav-sim,:is(${TAGS})[for]`);
  const id = nearest?.getAttribute('for')?.trim().replace(/^#/, '');
  return (id ? root.getElementById?.(id) : nearest) ?? (root.host ? worldOf(root.host) : root);
}

const mayWait = (tags: Element[]) =>
  tags.some(hasPoster) &&
  tags.every((tag) => !tag.matches(WATCHING) && (hasPoster(tag) || !tag.matches(CANVASES)));

export class WaitingWorlds {
  /** The tags that stay out of their worlds. Whoever loads one takes it off. */
  readonly tags = new WeakSet<Element>();
  readonly #members = new WeakMap<Node, Set<Element>>();
  readonly #awake = new WeakSet<Node>();
  #sights: IntersectionObserver | undefined;
  readonly #load: (tags: Element[]) => void;

  constructor(load: (tags: Element[]) => void) {
    this.#load = load;
  }

  /** Loads the tags, apart from those whose worlds may wait. The worlds of `urgent` may not. */
  admit(tags: Element[], urgent: Element[] = []): void {
    const worlds = new Set<Node>();
    for (const tag of [...tags, ...urgent]) {
      const world = worldOf(tag);
      this.#members.set(world, (this.#members.get(world) ?? new Set<Element>()).add(tag));
      worlds.add(world);
    }
    for (const tag of urgent) this.#awake.add(worldOf(tag));
    this.#load([...worlds].flatMap((world) => this.#review(world)));
  }

  /** Gives the tags that are to be loaded now. */
  #review(world: Node): Element[] {
    const members = [...(this.#members.get(world) ?? [])];
    if (this.#awake.has(world) || !mayWait(members)) {
      this.#awake.add(world);
      this.#members.delete(world);
      for (const tag of members) this.#sights?.unobserve(tag);
      return members;
    }
    this.#sights ??= new IntersectionObserver(
      (entries) =>
        this.admit(
          [],
          entries.flatMap((entry) => (entry.isIntersecting ? entry.target : [])),
        ),
      { rootMargin: '100%' },
    );
    for (const tag of members) {
      this.tags.add(tag);
      this.#sights.observe(tag);
    }
    return [];
  }
}
