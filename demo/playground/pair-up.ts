// Decides which live node each written one describes, so that a tag which stays is the same element.
import type { WrittenNode } from './read-markup.js';

/** A node with what it is compared by. A text has no name. */
export interface Candidate<Node> {
  node: Node;
  name: string | undefined;
  attributes: Map<string, string>;
  isMisspelt?: boolean;
}

type Live = Candidate<ChildNode>;
type Written = Candidate<WrittenNode>;

/** How far along its siblings a changed tag is looked for. It keeps a large paste quick. */
const REACH = 25;

const signatureOf = ({ name, attributes }: Live | Written) =>
  [name, ...[...attributes].flat()].join('\0');

const likeness = (a: Written, b: Live) =>
  [...a.attributes].filter(([name, value]) => b.attributes.get(name) === value).length;

function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/**
 * Maps the written nodes to live ones. Equal ones are paired first, and then the most alike.
 * One that `isMisspelt` takes a tag that is left.
 */
export function pairUp(liveOnes: Live[], writtenOnes: Written[]) {
  const pairs = new Map<WrittenNode, ChildNode>();
  const free = new Set(liveOnes);
  const pair = (written: Written, live: Live | undefined) => {
    if (live && !pairs.has(written.node) && free.delete(live)) pairs.set(written.node, live.node);
  };
  const stillWaiting = () => writtenOnes.filter(({ node }) => !pairs.has(node));

  const equals = groupBy(liveOnes, signatureOf);
  for (const written of writtenOnes) pair(written, equals.get(signatureOf(written))?.shift());

  const namesakes = groupBy(free, ({ name }) => name);
  const candidates = [...groupBy(stillWaiting(), ({ name }) => name)].flatMap(([name, group]) =>
    group.flatMap((written, rank) =>
      (namesakes.get(name) ?? [])
        .slice(Math.max(0, rank - REACH), rank + REACH)
        .map((live) => ({ written, live, score: likeness(written, live) })),
    ),
  );
  for (const { written, live } of candidates.sort((a, b) => b.score - a.score)) pair(written, live);

  const spareTags = [...free].filter(({ node }) => node instanceof Element);
  for (const written of stillWaiting()) if (written.isMisspelt) pair(written, spareTags.shift());
  return pairs;
}
