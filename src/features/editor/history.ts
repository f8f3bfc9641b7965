import type { HistoryDirection } from './handle.js';
import type { Tag } from './items.js';

/** Steps beyond this many are forgotten. */
const MOST_STEPS = 500;

interface TagState {
  attributes: Map<string, string>;
  parent: ParentNode | null;
  next: Node | null;
}

interface Change {
  tag: Tag;
  from: TagState;
  to: TagState;
}

const stateOf = (tag: Tag): TagState => ({
  attributes: tag.markupAttributes,
  parent: tag.parentNode,
  next: tag.nextSibling,
});

function namesChangedBy({ from, to }: Change): string[] {
  const names = new Set([...from.attributes.keys(), ...to.attributes.keys()]);
  return [...names].filter((name) => from.attributes.get(name) !== to.attributes.get(name));
}

const isReal = (change: Change) =>
  change.from.parent !== change.to.parent || namesChangedBy(change).length > 0;

/** False if the page has since altered what the change touches. */
function canApply(change: Change): boolean {
  const { attributes, parent } = stateOf(change.tag);
  const isAsFound = (name: string) => attributes.get(name) === change.from.attributes.get(name);
  const hasHome = change.to.parent?.isConnected ?? true;
  return parent === change.from.parent && hasHome && namesChangedBy(change).every(isAsFound);
}

/** Also clears a value that was set as a property. */
export function dropAttribute(tag: Tag, name: string): void {
  if (!tag.hasAttribute(name) && tag.markupAttributes.has(name)) tag.setAttribute(name, '');
  tag.removeAttribute(name);
}

/** A restored attribute lands last, so re-append those that followed it. */
function restoreOrder(tag: Tag, order: string[]): void {
  const wanted = order.filter((name) => tag.hasAttribute(name));
  const present = tag.getAttributeNames().filter((name) => wanted.includes(name));
  const firstAstray = wanted.findIndex((name, i) => name !== present[i]);
  for (const name of firstAstray < 0 ? [] : wanted.slice(firstAstray + 1))
    tag.setAttributeNode(tag.removeAttributeNode(tag.getAttributeNode(name) as Attr));
}

function apply(change: Change): void {
  const { tag, from, to } = change;
  for (const name of namesChangedBy(change)) {
    const value = to.attributes.get(name);
    if (value === undefined) dropAttribute(tag, name);
    else tag.setAttribute(name, value);
  }
  // Reordering removes attributes briefly, which has side effects on a map or a world.
  if (!('obstacles' in tag)) restoreOrder(tag, [...to.attributes.keys()]);
  if (to.parent === from.parent) return;
  if (to.parent) to.parent.insertBefore(tag, to.next?.parentNode === to.parent ? to.next : null);
  else tag.remove();
}

const reversed = (step: Change[]) =>
  step.toReversed().map(({ tag, from, to }) => ({ tag, from: to, to: from }));

/** Remembers how tags were, so that any edit can be undone without knowing what it was. */
export class History {
  readonly #steps = { undo: [] as Change[][], redo: [] as Change[][] };
  /** The tags of the step that is under way, as they were before it. */
  readonly #touched = new Map<Tag, TagState>();

  has(way: HistoryDirection): boolean {
    return this.#steps[way].length > 0;
  }

  /** Call it before changing, inserting or removing a tag. */
  touch(tag: Tag): void {
    if (!this.#touched.has(tag)) this.#touched.set(tag, stateOf(tag));
  }

  /** Whether the step that is under way has changed a tag. */
  isChanging(tag: Tag): boolean {
    const from = this.#touched.get(tag);
    return !!from && isReal({ tag, from, to: stateOf(tag) });
  }

  /** Ends a step, and gives the tags that it has changed. */
  commit(): Tag[] {
    const step = this.#takeStep();
    if (!step.length) return [];
    this.#steps.undo = [...this.#steps.undo.slice(1 - MOST_STEPS), reversed(step)];
    this.#steps.redo = [];
    return step.map(({ tag }) => tag);
  }

  /** Takes back the step that is under way. */
  cancel(): void {
    reversed(this.#takeStep()).forEach(apply);
  }

  /** Returns the changed tags. A step that the page has overwritten is dropped. */
  go(way: HistoryDirection): Tag[] {
    const step = this.#steps[way].pop() ?? [];
    if (!step.length || !step.every(canApply)) return [];
    step.forEach(apply);
    this.#steps[way === 'undo' ? 'redo' : 'undo'].push(reversed(step));
    return step.map(({ tag }) => tag);
  }

  #takeStep(): Change[] {
    const changes = Array.from(this.#touched, ([tag, from]) => ({ tag, from, to: stateOf(tag) }));
    this.#touched.clear();
    return changes.filter(isReal);
  }
}
