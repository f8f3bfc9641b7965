// World to text: finds what the map's editor has done to the live tags, as changes to their markup.
import type { ChangeSpec } from '@codemirror/state';
import type { LiveWorld } from './live-world.js';
import { childTagsOf } from './read-markup.js';
import type { WrittenParent, WrittenTag } from './read-markup.js';
import {
  attributeText,
  childIndent,
  elementText,
  INDENT,
  insertTags,
  removeAttribute,
  removeTag,
  setAttribute,
} from './text-edits.js';
import { isOwnAttribute, TAGS } from './vocabulary.js';

/** A visitor's pause and the playground's own tools are no part of the world. */
const NEVER_WRITTEN = ['paused', 'edit'];

const isWritten = (live: Element, name: string) =>
  isOwnAttribute(live.localName, name) && !NEVER_WRITTEN.includes(name);

const ownChildrenOf = (live: Element) =>
  [...live.children].filter(({ localName }) => TAGS.has(localName));

/** Gives `[name, value]` for each attribute that is not as the markup gave it, and notes it. */
function takeEdits(world: LiveWorld, live: Element) {
  const given = world.givenTo(live);
  const edits = [...new Set([...given.keys(), ...live.getAttributeNames()])]
    .filter((name) => isWritten(live, name))
    .map((name) => [name, live.getAttribute(name)] as const)
    .filter(([name, value]) => value !== (given.get(name) ?? null));
  for (const [name, value] of edits) {
    if (value === null) given.delete(name);
    else given.set(name, value);
  }
  return edits;
}

function sourceOfNew(world: LiveWorld, live: Element, indent: string): string {
  const { localName: name } = live;
  takeEdits(world, live);
  const attributes = [...world.givenTo(live)].map((entry) => ` ${attributeText(name, ...entry)}`);
  const children = ownChildrenOf(live).map((child) => sourceOfNew(world, child, indent + INDENT));
  return elementText(`<${name}${attributes.join('')}>`, name, children, indent);
}

function findAdditions(world: LiveWorld, model: WrittenParent, parent: Element): ChangeSpec {
  const written = new Map(childTagsOf(model).map((tag) => [world.liveTagOf(tag), tag]));
  const addedAfter = new Map<WrittenTag | undefined, Element[]>();
  let previous: WrittenTag | undefined;
  for (const live of parent.children) {
    if (written.has(live)) previous = written.get(live);
    else if (TAGS.has(live.localName))
      addedAfter.set(previous, [...(addedAfter.get(previous) ?? []), live]);
  }
  return [...addedAfter].map(([previous, added]) => {
    const indent = childIndent(world.markup, model);
    const sources = added.map((live) => sourceOfNew(world, live, indent));
    return insertTags(world.markup, model, previous, sources);
  });
}

function findChangesTo(world: LiveWorld, tag: WrittenTag, parent: Element): ChangeSpec {
  const { markup } = world;
  const live = world.liveTagOf(tag);
  if (!live) return [];
  if (live.parentNode !== parent) return removeTag(markup, tag);
  const edits = takeEdits(world, live).map(([name, value]) =>
    value === null ? removeAttribute(markup, tag, name) : setAttribute(markup, tag, name, value),
  );
  return [edits, findChangesIn(world, tag, live)];
}

const findChangesIn = (world: LiveWorld, model: WrittenParent, parent: Element): ChangeSpec => [
  childTagsOf(model).map((tag) => findChangesTo(world, tag, parent)),
  findAdditions(world, model, parent),
];

/** The changes that make a `LiveWorld`'s markup describe its live tags again. */
export const writeBack = (world: LiveWorld) => findChangesIn(world, world.markup, world.root);
