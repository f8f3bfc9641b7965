// Decides which live node each written one describes, so that a tag which stays is the same element.

/** How far along its siblings a changed tag is looked for. It keeps a large paste quick. */
const REACH = 25;

const signatureOf = ({ name, attributes }) => [name, ...[...attributes].flat()].join('\0');

const likeness = (a, b) =>
  [...a.attributes].filter(([name, value]) => b.attributes.get(name) === value).length;

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/**
 * Takes two lists of `{ node, name, attributes }`, and maps the written nodes to live ones. Equal
 * ones are paired first, and then the most alike. One that `isMisspelt` takes a tag that is left.
 */
export function pairUp(liveOnes, writtenOnes) {
  const pairs = new Map();
  const free = new Set(liveOnes);
  const pair = (written, live) => {
    if (!pairs.has(written.node) && free.delete(live)) pairs.set(written.node, live.node);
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
