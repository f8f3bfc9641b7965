// Reads text into tags that know their places in it. A browser mends broken markup in silence, so
// this also finds the faults: the places where it would have to guess.
import { parser } from '@lezer/html';
import { isStandardTag } from './vocabulary.js';

export interface Span {
  from: number;
  to: number;
}

export interface WrittenAttribute extends Span {
  /** In lower case. */
  name: string;
  spelling: string;
  nameTo: number;
  value: string;
  /** Where the value lies, within its `quote`, which may be ''. A bare flag has none. */
  valueAt?: Span & { quote: string };
}

export interface WrittenTag extends Span {
  name: string;
  isInSvg: boolean;
  nameTo: number;
  contentFrom: number;
  contentTo: number;
  attributes: WrittenAttribute[];
  children: WrittenNode[];
}

export type WrittenNode = WrittenTag | { text: string };
export type WrittenParent = WrittenTag | Markup;

export interface Mistake extends Span {
  message: string;
  /** An error, unless it is given. */
  severity?: 'warning';
  /** Absent where the mistake is the whole tag's. */
  attribute?: string;
  /** Tells a wrong name from a wrong value. */
  isMisspelt?: boolean;
}

export type SyntaxNode = ReturnType<typeof parser.parse>['topNode'];

export const isTag = (node: WrittenNode | Markup): node is WrittenTag => 'name' in node;

export const childTagsOf = (parent: WrittenParent) => parent.children.filter(isTag);

const htmlParser = parser.configure({ dialect: 'selfClosing' });
const DEEPEST_NESTING = 100;
const NOT_SHOWN = ['Comment', 'DoctypeDecl', 'ProcessingInst'];
const END_TAGS = ['CloseTag', 'MismatchedCloseTag', 'IncompleteCloseTag'];

const decoder = document.createElement('template');

/** Turns character references into characters. */
function decode(raw: string): string {
  if (!raw.includes('&')) return raw;
  decoder.innerHTML = `<i title="${raw.replaceAll('"', '&quot;')}"></i>`;
  return decoder.content.children[0].getAttribute('title') ?? '';
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

const hasError = (node: SyntaxNode): boolean =>
  node.type.isError || childrenOf(node).some(hasError);

export class Markup {
  /** Every tag, in the order of the text. */
  readonly tags: WrittenTag[] = [];
  readonly faults: Mistake[] = [];
  readonly text: string;
  readonly children: WrittenNode[];
  readonly contentFrom = 0;
  readonly contentTo: number;
  hasComments = false;

  constructor(text: string) {
    this.text = text;
    this.contentTo = text.length;
    this.children = this.#readContent(childrenOf(htmlParser.parse(text).topNode), false, 0);
  }

  tagsNamed(...names: string[]) {
    return this.tags.filter(({ name }) => names.includes(name));
  }

  sourceOf({ from, to }: Span) {
    return this.text.slice(from, to);
  }

  #fault({ from, to }: Span, message: string) {
    this.faults.push({ from, to, message });
  }

  #nameIn(node: SyntaxNode) {
    const name = node.getChild('TagName');
    return name ? this.sourceOf(name).toLowerCase() : '';
  }

  #readContent(nodes: SyntaxNode[], isInSvg: boolean, depth: number): WrittenNode[] {
    return nodes.flatMap((node): WrittenNode | [] => {
      if (node.name === 'Element') return this.#readTag(node, isInSvg, depth + 1);
      this.#checkContent(node);
      this.hasComments ||= node.name === 'Comment';
      if (NOT_SHOWN.includes(node.name) || END_TAGS.includes(node.name)) return [];
      const source = this.sourceOf(node);
      return { text: node.name === 'StyleText' ? source : decode(source) };
    });
  }

  #checkContent(node: SyntaxNode) {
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

  #readTag(node: SyntaxNode, isInSvg: boolean, depth: number): WrittenTag {
    const [start, ...content] = childrenOf(node);
    const end = content.at(-1)?.name === 'CloseTag' ? content.pop() : undefined;
    const name = this.#nameIn(start);
    const tag: WrittenTag = {
      name,
      isInSvg: name === 'svg' || isInSvg,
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
    const holdsSvg = tag.isInSvg && name !== 'foreignobject';
    if (depth <= DEEPEST_NESTING) tag.children = this.#readContent(content, holdsSvg, depth);
    return tag;
  }

  #findFaultIn(
    { name, attributes, isInSvg }: WrittenTag,
    start: SyntaxNode,
    end: SyntaxNode | undefined,
    depth: number,
  ) {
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

  #readAttribute(node: SyntaxNode): WrittenAttribute {
    const { from, to } = node;
    const [nameNode] = childrenOf(node);
    const spelling = this.sourceOf(nameNode);
    const name = spelling.toLowerCase();
    const attribute = { name, spelling, from, to, nameTo: nameNode.to, value: '' };
    const written = node.getChild('AttributeValue') ?? node.getChild('UnquotedAttributeValue');
    if (!written) return attribute;
    const quote = written.name === 'AttributeValue' ? this.text[written.from] : '';
    const valueAt = { from: written.from + quote.length, to: written.to - quote.length, quote };
    return { ...attribute, valueAt, value: decode(this.sourceOf(valueAt)) };
  }
}

export const attributeOf = (tag: WrittenTag, name: string) =>
  tag.attributes.find((other) => other.name === name);
