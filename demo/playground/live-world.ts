// Text to world: changes the live tags to match some markup, so that their world runs on.
import type { Addresses } from './addresses.js';
import type { MistakesByTag } from './check-tags.js';
import { pairUp } from './pair-up.js';
import { isTag, Markup } from './read-markup.js';
import type { WrittenNode, WrittenParent, WrittenTag } from './read-markup.js';
import { TAGS } from './vocabulary.js';

const SVG = 'http://www.w3.org/2000/svg';

/** Between navdeck's tags, and at the top, space is only layout. */
const isLayout = (written: WrittenNode, parent: WrittenParent) =>
  !isTag(written) && !written.text.trim() && (!isTag(parent) || TAGS.has(parent.name));

/** Any name that is left is one that `setAttribute` takes. */
const isSettable = (name: string) => /^[a-z_][\w:.-]*$/.test(name);

export class LiveWorld {
  /** The markup that the world shows. It has no faults. */
  markup = new Markup('');
  readonly root: HTMLElement;
  #liveTags = new Map<WrittenTag, Element>();
  /** The attributes that the markup gave each live tag. A tag may add its own, such as `paused`. */
  readonly #given = new WeakMap<Node, Map<string, string>>();
  #mistakes: MistakesByTag = new Map();
  readonly #addresses: Addresses;

  constructor(root: HTMLElement, addresses: Addresses) {
    this.root = root;
    this.#addresses = addresses;
  }

  liveTagOf(tag: WrittenTag) {
    return this.#liveTags.get(tag);
  }

  /** The map from names to values, which whoever edits the live tag may bring up to date. */
  givenTo(live: Node) {
    const given = this.#given.get(live) ?? new Map<string, string>();
    this.#given.set(live, given);
    return given;
  }

  /** Where `mistakes` lie, the live tags keep what they had. */
  show(markup: Markup, mistakes: MistakesByTag) {
    this.markup = markup;
    this.#mistakes = mistakes;
    this.#liveTags = new Map();
    this.#patchChildren(this.root, markup);
    const map = this.root.querySelector('nav-map');
    if (map && !map.edit) map.edit = true;
  }

  #wholeMistakeIn(written: WrittenNode) {
    if (!isTag(written)) return undefined;
    return this.#mistakes.get(written)?.find(({ attribute }) => !attribute);
  }

  #pairChildren(parent: Element, writtenNodes: WrittenNode[]) {
    const liveOnes = [...parent.childNodes].map((node) => ({
      node,
      name: node instanceof Element ? node.localName.toLowerCase() : undefined,
      attributes: this.givenTo(node),
    }));
    const writtenOnes = writtenNodes.map((node) => ({
      node,
      name: isTag(node) ? node.name : undefined,
      attributes: new Map(
        isTag(node) ? node.attributes.map(({ name, value }) => [name, value]) : [],
      ),
      isMisspelt: this.#wholeMistakeIn(node)?.isMisspelt,
    }));
    return pairUp(liveOnes, writtenOnes);
  }

  #create(written: WrittenNode): ChildNode {
    if (!isTag(written)) return new Text();
    // An element that does nothing stands in for one that is unknown or would run.
    if (this.#wholeMistakeIn(written)) return document.createElement('slot');
    if (!written.isInSvg) return document.createElement(written.name);
    const spelling = this.markup.text.slice(written.from + 1, written.nameTo);
    return document.createElementNS(SVG, spelling);
  }

  #patchChildren(parent: Element, model: WrittenParent) {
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
      while (isTag(written) && live.parentNode && next instanceof Text) next = next.nextSibling;
      if (live === next) next = live.nextSibling;
      else parent.insertBefore(live, next);
    }
  }

  #patchNode(live: ChildNode, written: WrittenNode) {
    if (!isTag(written)) {
      if (live.nodeValue !== written.text) live.nodeValue = written.text;
    } else if (live instanceof Element) {
      this.#liveTags.set(written, live);
      if (!this.#wholeMistakeIn(written)) this.#patchAttributes(live, written);
      this.#patchChildren(live, written);
    }
  }

  #patchAttributes(live: Element, written: WrittenTag) {
    const given = this.givenTo(live);
    const mistakes = this.#mistakes.get(written) ?? [];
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
      live.removeAttribute(
        live.getAttributeNames().find((own) => own.toLowerCase() === name) ?? name,
      );
    }
  }
}
