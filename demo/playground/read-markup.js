// Reads text into tags that know their places in it. A browser mends broken markup in silence, so
// this also finds the faults: the places where it would have to guess.
import { parser } from '@lezer/html';
import { isStandardTag } from './vocabulary.js';

const htmlParser = parser.configure({ dialect: 'selfClosing' });
const DEEPEST_NESTING = 100;
const NOT_SHOWN = ['Comment', 'DoctypeDecl', 'ProcessingInst'];
const END_TAGS = ['CloseTag', 'MismatchedCloseTag', 'IncompleteCloseTag'];

const decoder = document.createElement('template');

/** Turns character references into characters. */
function decode(raw) {
  if (!raw.includes('&')) return raw;
  decoder.innerHTML = `<i title="${raw.replaceAll('"', '&quot;')}"></i>`;
  return decoder.content.firstChild.title;
}

function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

const hasError = (node) => node.type.isError || childrenOf(node).some(hasError);

/**
 * Written markup. It and each of its tags have `children`: texts, as `{ text }`, and tags, as
 * `{ name, attributes, parent, from, nameTo, contentFrom, contentTo, to }`.
 */
export class Markup {
  /** Every tag, in the order of the text. */
  tags = [];
  /** Each has `from`, `to` and `message`. */
  faults = [];
  hasComments = false;
  contentFrom = 0;

  constructor(text) {
    this.text = text;
    this.contentTo = text.length;
    this.children = this.#readContent(childrenOf(htmlParser.parse(text).topNode), this, 0);
  }

  tagsNamed(...names) {
    return this.tags.filter(({ name }) => names.includes(name));
  }

  sourceOf({ from, to }) {
    return this.text.slice(from, to);
  }

  #fault({ from, to }, message) {
    this.faults.push({ from, to, message });
  }

  #nameIn(node) {
    const name = node.getChild('TagName');
    return name ? this.sourceOf(name).toLowerCase() : '';
  }

  #readContent(nodes, parent, depth) {
    return nodes.flatMap((node) => {
      if (node.name === 'Element') return this.#readTag(node, parent, depth + 1);
      this.#checkContent(node);
      this.hasComments ||= node.name === 'Comment';
      if (NOT_SHOWN.includes(node.name) || END_TAGS.includes(node.name)) return [];
      const source = this.sourceOf(node);
      return { text: node.name === 'StyleText' ? source : decode(source) };
    });
  }

  #checkContent(node) {
    if (END_TAGS.includes(node.name)) {
      const name = this.#nameIn(node);
      if (!name) this.#fault(node, 'a tag has no name');
      else if (!isStandardTag(name)) this.#fault(node, `</${name}> has no <${name}>`);
    } else if (node.name === 'IncompleteTag') {
      const isLessThan = /[\s\d=]/.test(this.text.charAt(node.from + 1));
      if (!isLessThan) this.#fault(node, 'a tag has no name');
    } else if (node.name === 'Comment' && hasError(node)) {
      this.#fault({ from: node.from, to: node.from + '<!--'.length }, 'a comment has no -->');
    }
  }

  #readTag(node, parent, depth) {
    const [start, ...content] = childrenOf(node);
    const end = content.at(-1)?.name === 'CloseTag' ? content.pop() : undefined;
    const name = this.#nameIn(start);
    const tag = {
      name,
      parent,
      isInSvg: name === 'svg' || (parent.isInSvg && parent.name !== 'foreignobject'),
      from: node.from,
      nameTo: start.getChild('TagName')?.to ?? start.to,
      contentFrom: start.to,
      contentTo: end?.from ?? node.to,
      to: node.to,
      attributes: start.getChildren('Attribute').map((found) => this.#readAttribute(found)),
      children: [],
    };
    this.tags.push(tag);
    const fault = this.#findFaultIn(tag, start, end, depth);
    if (fault) this.#fault({ from: tag.from, to: tag.nameTo }, fault);
    if (depth <= DEEPEST_NESTING) tag.children = this.#readContent(content, tag, depth);
    return tag;
  }

  #findFaultIn({ name, attributes, isInSvg }, start, end, depth) {
    if (depth > DEEPEST_NESTING) return `tags are nested more than ${DEEPEST_NESTING} deep`;
    if (!/[a-z]/i.test(this.text.charAt(start.from + 1))) return 'a tag has no name';
    if (hasError(start)) return `<${name}> lacks a quotation mark, a space, an = or its >`;
    if (end && hasError(end)) return `</${name}> lacks its >`;
    const names = attributes.map((attribute) => attribute.name);
    const repeated = names.find((other, index) => names.indexOf(other) < index);
    if (repeated) return `<${name}> has ${repeated} twice`;
    // HTML's own tags may leave out their ends. No other may.
    if (end || isStandardTag(name, isInSvg)) return undefined;
    const isSelfClosing = start.name === 'SelfClosingTag';
    return isSelfClosing
      ? `<${name} /> must be <${name}></${name}>`
      : `<${name}> has no </${name}>`;
  }

  /** The value lies from `valueFrom` to `valueTo`, within its quotes. A bare flag has neither. */
  #readAttribute(node) {
    const { from, to } = node;
    const spelling = this.sourceOf(node.firstChild);
    const name = spelling.toLowerCase();
    const attribute = { name, spelling, from, to, nameTo: node.firstChild.to, value: '' };
    const written = node.getChild('AttributeValue') ?? node.getChild('UnquotedAttributeValue');
    if (!written) return attribute;
    const quote = written.name === 'AttributeValue' ? this.text[written.from] : '';
    const [valueFrom, valueTo] = [written.from + quote.length, written.to - quote.length];
    const value = decode(this.text.slice(valueFrom, valueTo));
    return { ...attribute, quote, valueFrom, valueTo, value };
  }
}

export const attributeOf = (tag, name) => tag.attributes.find((other) => other.name === name);
