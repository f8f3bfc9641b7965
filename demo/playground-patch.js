// Changes live tags to match some markup. A tag that stays is the same element, so its world runs on.

/** The attributes that the markup gave each live tag. A tag may add its own, such as `paused`. */
const givenAttributes = new WeakMap();

const isUnknownTag = (node, mistakes) =>
  mistakes.some(({ tagName, attribute }) => tagName === node.localName && !attribute);

function patchAttributes(live, written, mistakes) {
  const given = givenAttributes.get(live) ?? new Map();
  givenAttributes.set(live, given);
  let hasUnknownName = false;
  for (const attribute of written.attributes) {
    const { name, value } = attribute;
    const mistake = mistakes.find(
      (found) =>
        found.tagName === written.localName && found.attribute === name && found.value === value,
    );
    hasUnknownName ||= mistake?.isUnknown;
    // New shape text may have sound shapes beside the wrong one, and there are none to keep.
    const isPartlyUsable = name === 'obstacles' && !given.has(name);
    if ((mistake && !isPartlyUsable) || given.get(name) === value) continue;
    given.set(name, value);
    // The parser allows names that `setAttribute` refuses.
    live.setAttributeNode(attribute.cloneNode());
  }
  // An attribute that seems to have gone may be the misspelt one.
  if (hasUnknownName) return;
  for (const name of given.keys()) {
    if (written.hasAttribute(name)) continue;
    given.delete(name);
    live.removeAttribute(name);
  }
}

/** How many attributes a live node has in common with a written one. */
function likeness(live, written) {
  const given = givenAttributes.get(live);
  if (!given) return 0;
  return [...written.attributes].filter(({ name, value }) => given.get(name) === value).length;
}

/** Maps written nodes to the live ones that they describe. The most alike are paired first. */
function pairUp(liveNodes, writtenNodes, mistakes) {
  const candidates = writtenNodes.flatMap((written) =>
    liveNodes
      .filter((live) => live.nodeName === written.nodeName)
      .map((live) => ({ written, live, score: likeness(live, written) })),
  );
  // A misspelt tag stands for one that is left over.
  for (const written of writtenNodes.filter((node) => isUnknownTag(node, mistakes))) {
    for (const live of liveNodes.filter((node) => node instanceof Element))
      candidates.push({ written, live, score: -1 });
  }
  const pairs = new Map();
  const unpaired = new Set(liveNodes);
  for (const { written, live } of candidates.sort((a, b) => b.score - a.score)) {
    if (!pairs.has(written) && unpaired.delete(live)) pairs.set(written, live);
  }
  return { pairs, unpaired };
}

function createLike(written) {
  // A script that is made anew would run, and a parsed one does not.
  const isOurs = written instanceof Element && customElements.get(written.localName);
  return isOurs ? document.createElement(written.localName) : document.importNode(written);
}

function patchNode(live, written, mistakes) {
  if (!(written instanceof Element)) {
    live.nodeValue = written.nodeValue;
    return;
  }
  if (live.nodeName === written.nodeName) patchAttributes(live, written, mistakes);
  patchChildren(live, written, mistakes);
}

/** Makes the children of `parent` like those of `model`, except where `mistakes` lie. */
function patchChildren(parent, model, mistakes) {
  const writtenNodes = [...model.childNodes];
  const { pairs, unpaired } = pairUp([...parent.childNodes], writtenNodes, mistakes);
  for (const live of unpaired) live.remove();
  let next = parent.firstChild;
  for (const written of writtenNodes) {
    const live = pairs.get(written) ?? createLike(written);
    patchNode(live, written, mistakes);
    // Text makes way, because an instrument that is moved leaves its world for a moment.
    while (live instanceof Element && live.parentNode && !(next instanceof Element))
      next = next.nextSibling;
    if (live === next) next = next.nextSibling;
    else parent.insertBefore(live, next);
  }
}

window.patchChildren = patchChildren;
