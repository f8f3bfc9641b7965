import { budget, checkDepth, checkLimit, FILE_LIMITS } from './file-limits.js';
import { quote, syntaxError } from './messages.js';

export type Attributes = Record<string, string | undefined>;

export interface XmlElement {
  /** Without its prefix. Empty for an element outside the root's namespace. */
  name: string;
  /** As written, prefix and all. */
  tag: string;
  /** Prefixes are arbitrary, so only their colon is kept: `xlink:href` is `:href`. */
  attributes: Attributes;
  children: XmlElement[];
  text: string;
  parent?: XmlElement;
  /** Its place among its parent's children. */
  index: number;
  /** On the root: an `xml-stylesheet` instruction comes before it. */
  linksStyleSheet?: boolean;
}

// Each pattern is tried at one position only, and a failure ends the parse: the time is linear.
const TEXT = /[^<]+/y;
const START_TAG = /<([^\s<>/!?="']+)/y;
const ATTRIBUTE = /\s+([^\s<>/="']+)\s*=\s*("[^"<]*"|'[^'<]*')/y;
const START_TAG_END = /\s*(\/?)>/y;
const END_TAG = /<\/([^\s>]+)\s*>/y;
const CDATA = /<!\[CDATA\[(.*?)]]>/sy;
const ENTITY = /<!ENTITY\s+(\S+)\s+("[^"]*"|'[^']*')\s*>/y;
/** Comments, processing instructions and other declarations. A DOCTYPE's `[` ends its token. */
const IGNORED = /<!--.*?-->|<\?.*?\?>|<![a-z](?:[^"'>[]|"[^"]*"|'[^']*')*[>[]/isy;

const PREDEFINED = { lt: '&#60;', gt: '>', amp: '&#38;', quot: '"', apos: "'" };

const namespaceOf = (element: XmlElement | undefined, declaration: string): string | undefined =>
  element && (element.attributes[declaration] ?? namespaceOf(element.parent, declaration));

/** Each of these marks costs memory, so a text with too many is refused before any is spent. */
function checkMarkup(source: string): void {
  const mark = /[<=&]/g;
  for (let count = 1; mark.test(source); count++)
    checkLimit(count, FILE_LIMITS.markup, 'tags, attributes and entities');
}

/** Gives the root element. External entities and DTDs are never fetched. */
export function parseXml(source: string): XmlElement {
  checkMarkup(source);
  const entities = new Map(Object.entries(PREDEFINED));
  const names = new Map<string, string>();
  const spendElements = budget(FILE_LIMITS.elements, 'elements');
  const spendEntityText = budget(FILE_LIMITS.entityText, 'characters from entities');
  let root: XmlElement | undefined;
  let open: XmlElement | undefined;
  let rootNamespace: string | undefined;
  let index = 0;
  let depth = 0;

  const fail = (cause: string) => syntaxError(source, index, cause);
  const take = (pattern: RegExp) => {
    pattern.lastIndex = index;
    const match = pattern.exec(source);
    if (match) index = pattern.lastIndex;
    return match;
  };
  const expand = (text: string, nesting = 0): string =>
    !text.includes('&')
      ? text
      : text.replace(/&([^\s&;]*)(;?)/g, (reference, name: string, end: string) => {
          const code = /^#(\d+|x[\da-fA-F]+)$/.test(name) ? Number(name.replace('#', '0')) : NaN;
          if (end && code <= 0x10ffff) return String.fromCodePoint(code);
          const value = entities.get(name);
          if (!end || value === undefined || value.includes('<')) {
            throw fail(`cannot read the entity ${quote(reference)}`);
          }
          checkDepth(nesting);
          spendEntityText(value.length);
          return expand(value, nesting + 1);
        });

  /** One string serves all the tags and attributes of a name. */
  const shared = (name: string) => {
    if (!names.has(name))
      checkLimit(names.set(name, name).size, FILE_LIMITS.names, 'different names');
    return names.get(name) as string;
  };

  const startElement = (tag: string) => {
    if (root && !open) throw fail('a second root element');
    const attributes: Attributes = {};
    for (let match; (match = take(ATTRIBUTE));) {
      attributes[shared(match[1].replace(/^(?!xmlns)[^:]*:/, ':'))] = expand(match[2].slice(1, -1));
    }
    const end = take(START_TAG_END);
    if (!end) throw fail(`the tag ${quote(tag)} is malformed or cut short`);

    const element: XmlElement = {
      name: '',
      tag,
      attributes,
      children: [],
      text: '',
      parent: open,
      index: open?.children.length ?? 0,
    };
    if (!root) element.linksStyleSheet = source.slice(0, index).includes('<?xml-stylesheet');
    const [name, prefix] = tag.split(':', 2).reverse();
    const namespace = namespaceOf(element, prefix ? `xmlns:${prefix}` : 'xmlns');
    if (!root) [root, rootNamespace] = [element, namespace];
    if (namespace === rootNamespace || !(namespace || prefix)) element.name = shared(name);
    spendElements(1);
    open?.children.push(element);
    if (!end[1]) {
      open = element;
      checkDepth(++depth);
    }
  };

  while (index < source.length) {
    let match;
    if ((match = take(START_TAG))) startElement(shared(match[1]));
    else if ((match = take(TEXT))) {
      if (open) open.text += expand(match[0]);
    } else if ((match = take(END_TAG))) {
      if (match[1] !== open?.tag) throw fail(`unexpected end tag ${quote(match[1])}`);
      open = open.parent;
      depth--;
    } else if (open && (match = take(CDATA))) open.text += match[1];
    else if ((match = take(ENTITY))) entities.set(match[1], match[2].slice(1, -1));
    else if (!take(IGNORED)) throw fail('the XML is malformed or cut short');
  }
  if (open || !root) throw fail(`the file is cut short, inside ${quote(open?.tag ?? 'xml')}`);
  return root;
}
