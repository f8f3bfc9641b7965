// Text to world: changes the live tags to match some markup, so that their world runs on.
import { pairUp } from './pair-up.js';
import { TAGS } from './vocabulary.js';

const SVG = 'http://www.w3.org/2000/svg';

/** Between navdeck's tags, and at the top, space is only layout. */
const isLayout = (written, parent) =>
  !written.name && !written.text.trim() && (!parent.name || TAGS.has(parent.name));

/** Any name that is left is one that `setAttribute` takes. */
const isSettable = (name) => /^[a-z_][\w:.-]*$/.test(name);

export class LiveWorld {
  /** The markup that the world shows. It has no faults. */
  markup;
  #liveTags = new Map();
  /** The attributes that the markup gave each live tag. A tag may add its own, such as `paused`. */
  #given = new WeakMap();
  #mistakes;
  #addresses;

  constructor(root, addresses) {
    this.root = root;
    this.#addresses = addresses;
  }

  liveTagOf(tag) {
    return this.#liveTags.get(tag);
  }

  /** The map from names to values, which whoever edits the live tag may bring up to date. */
  givenTo(live) {
    if (!this.#given.has(live)) this.#given.set(live, new Map());
    return this.#given.get(live);
  }

  /** Where `mistakes` lie, the live tags keep what they had. */
  show(markup, mistakes) {
    this.markup = markup;
    this.#mistakes = mistakes;
    this.#liveTags = new Map();
    this.#patchChildren(this.root, markup);
    const map = this.root.querySelector('nav-map');
    if (map && !map.edit) map.edit = true;
  }

  #wholeMistakeIn(written) {
    return this.#mistakes.get(written)?.find(({ attribute }) => !attribute);
  }

  #pairChildren(parent, writtenNodes) {
    const liveOnes = [...parent.childNodes].map((node) => ({
      node,
      name: node.localName?.toLowerCase(),
      attributes: this.givenTo(node),
    }));
    const writtenOnes = writtenNodes.map((node) => ({
      node,
      name: node.name,
      attributes: new Map(node.attributes?.map(({ name, value }) => [name, value])),
      isMisspelt: this.#wholeMistakeIn(node)?.isMisspelt,
    }));
    return pairUp(liveOnes, writtenOnes);
  }

  #create(written) {
    if (!written.name) return new Text();
    // An element that does nothing stands in for one that is unknown or would run.
    if (this.#wholeMistakeIn(written)) return document.createElement('slot');
    if (!written.isInSvg) return document.createElement(written.name);
    const spelling = this.markup.text.slice(written.from + 1, written.nameTo);
    return document.createElementNS(SVG, spelling);
  }

  #patchChildren(parent, model) {
    const writtenNodes = model.children.filter(
      (written) =>
        !isLayout(written, model) && this.#wholeMistakeIn(written)?.severity !== 'warning',
    );
    const pairs = this.#pairChildren(parent, writtenNodes);
    const kept = new Set(pairs.values());
    for (const live of [...parent.childNodes]) if (!kept.has(live)) live.remove();
    let next = parent.firstChild;
    for (const written of writtenNodes) {
      const live = pairs.get(written) ?? this.#create(written);
      this.#patchNode(live, written);
      // Text makes way, because an instrument that is moved leaves its world for a moment.
      while (written.name && live.parentNode && next instanceof Text) next = next.nextSibling;
      if (live === next) next = next.nextSibling;
      else parent.insertBefore(live, next);
    }
  }

  #patchNode(live, written) {
    if (!written.name) {
      if (live.data !== written.text) live.data = written.text;
      return;
    }
    this.#liveTags.set(written, live);
    if (!this.#wholeMistakeIn(written)) this.#patchAttributes(live, written);
    this.#patchChildren(live, written);
  }

  #patchAttributes(live, written) {
    const given = this.givenTo(live);
    const mistakes = this.#mistakes.get(written);
    const wanted = written.attributes.filter(
      (attribute) => isSettable(attribute.name) && !this.#addresses.isHeld(attribute),
    );
    for (const { name, spelling, value } of wanted) {
      if (given.get(name) === value) continue;
      // New shape text may have sound shapes beside the wrong one, and there are none to keep.
      const isPartlyUsable = name === 'obstacles' && !given.has(name);
      if (mistakes.some(({ attribute }) => attribute === name) && !isPartlyUsable) continue;
      given.set(name, value);
      live.setAttribute(spelling, value);
    }
    // An attribute that seems to have gone may be the misspelt one.
    if (mistakes.some(({ isMisspelt }) => isMisspelt)) return;
    for (const name of given.keys()) {
      if (wanted.some((attribute) => attribute.name === name)) continue;
      given.delete(name);
      live.removeAttribute(live.getAttributeNames().find((own) => own.toLowerCase() === name));
    }
  }
}
