import type { AttributeSelector, CssNode, PseudoClassSelector, SelectorList } from 'css-tree';
import { ident } from 'css-tree/utils';
import { checkLimit, FILE_LIMITS } from '../../../../text/file-limits.js';
import type { Spend } from '../../../../text/file-limits.js';
import type { XmlElement } from '../../../../text/xml.js';

type Test = (element: XmlElement) => boolean;

export interface Selector {
  matches: Test;
  specificity: number;
  /** A name, `.class` or `#id` that every match has. */
  key?: string;
}

/** A selector that could match, in a way that is not worked out here. */
export class UnknownSelector extends Error {}

const [BY_NAME, BY_CLASS, BY_ID] = [1, 1e3, 1e6];

/** No one points at, visits or types into a level file. */
const NEVER =
  /^(hover|active|focus.*|visited|target|checked|disabled|host.*|before|after|first-l.*)$/;

export function classesOf({ attributes: { class: classes = '' } }: XmlElement): string[] {
  checkLimit(classes.length, FILE_LIMITS.styleWords, 'characters in one class attribute');
  return classes.match(/\S+/g) ?? [];
}

export const keysOf = (element: XmlElement) => [
  element.name,
  `#${element.attributes.id}`,
  ...new Set(classesOf(element).map((name) => `.${name}`)),
];

const COMPARISONS: Record<string, (actual: string, wanted: string) => boolean> = {
  '=': (actual, wanted) => actual === wanted,
  '~=': (actual, wanted) => actual.split(/\s+/).includes(wanted),
  '|=': (actual, wanted) => `${actual}-`.startsWith(`${wanted}-`),
  '^=': (actual, wanted) => wanted !== '' && actual.startsWith(wanted),
  '$=': (actual, wanted) => wanted !== '' && actual.endsWith(wanted),
  '*=': (actual, wanted) => wanted !== '' && actual.includes(wanted),
};

function attributeTest({ name, matcher, value, flags }: AttributeSelector): Test {
  const fold = (text: string) => (flags?.toLowerCase() === 'i' ? text.toLowerCase() : text);
  const key = ident.decode(name.name).replace(/^.+\|/, ':');
  const wanted = value?.type === 'String' ? value.value : ident.decode(value?.name ?? '');
  return ({ attributes }) =>
    Object.hasOwn(attributes, key) &&
    (!matcher || COMPARISONS[matcher](fold(attributes[key] as string), fold(wanted)));
}

const anyOf = (selectors: Selector[]): Selector => ({
  matches: (element) => selectors.some(({ matches }) => matches(element)),
  specificity: selectors.reduce((most, { specificity }) => Math.max(most, specificity), 0),
});

/** Turns selectors into tests of an element. Each step of a test is paid for with `spend`. */
export class SelectorCompiler {
  readonly #spend: Spend;

  constructor(spend: Spend) {
    this.#spend = spend;
  }

  /** `outer` holds the selectors of the rule that this one is nested in. */
  compile(list: SelectorList, outer?: Selector[]): Selector[] {
    return list.children.toArray().map((selector) => {
      if (selector.type !== 'Selector') throw new UnknownSelector();
      const nodes = selector.children.toArray();
      if (outer && !nodes.some(({ type }) => type === 'NestingSelector')) {
        if (nodes[0]?.type !== 'Combinator') nodes.unshift({ type: 'Combinator', name: ' ' });
        nodes.unshift({ type: 'NestingSelector' });
      }
      return this.#chain(nodes, outer);
    });
  }

  #chain(nodes: CssNode[], outer?: Selector[]): Selector {
    let tests: Test[] = [];
    let specificity = 0;
    let key: string | undefined;
    const passesAll = (all: Test[]) => (element: XmlElement) => {
      this.#spend(all.length);
      return all.every((test) => test(element));
    };
    for (const node of nodes) {
      if (node.type === 'Combinator') {
        tests = [related(node.name, passesAll(tests))];
        key = undefined;
        continue;
      }
      const simple = this.#simple(node, outer);
      // The element's own tests are quicker than those of its relatives, so they go first.
      tests.unshift(simple.matches);
      specificity += simple.specificity;
      key = simple.key ?? key;
    }
    return { matches: passesAll(tests), specificity, key };
  }

  #simple(node: CssNode, outer?: Selector[]): Selector {
    if (node.type === 'PseudoClassSelector') return this.#pseudoClass(node);
    if (node.type === 'PseudoElementSelector') return anyOf([]);
    if (node.type === 'NestingSelector' && outer) return anyOf(outer);
    if (node.type === 'AttributeSelector')
      return { matches: attributeTest(node), specificity: BY_CLASS };
    if (!('name' in node) || typeof node.name !== 'string') throw new UnknownSelector();
    const name = ident.decode(node.name);
    if (node.type === 'ClassSelector') {
      const matches: Test = (element) => classesOf(element).includes(name);
      return { matches, specificity: BY_CLASS, key: `.${name}` };
    }
    if (node.type === 'IdSelector') {
      return {
        matches: ({ attributes }) => attributes.id === name,
        specificity: BY_ID,
        key: `#${name}`,
      };
    }
    const tag = name.replace(/.*\|/, '');
    if (tag === '*') return { matches: () => true, specificity: 0 };
    return { matches: (element) => element.name === tag, specificity: BY_NAME, key: tag };
  }

  #pseudoClass(node: PseudoClassSelector): Selector {
    const name = node.name.toLowerCase();
    const argument = node.children?.first;
    if (NEVER.test(name)) return anyOf([]);
    if (/^(is|where|not)$/.test(name) && argument?.type === 'SelectorList') {
      const { matches, specificity } = anyOf(this.compile(argument));
      if (name === 'where') return { matches, specificity: 0 };
      return { matches: (element) => matches(element) !== (name === 'not'), specificity };
    }
    if (name === 'root') return { matches: ({ parent }) => !parent, specificity: BY_CLASS };
    return { matches: this.#positionTest(name, argument), specificity: BY_CLASS };
  }

  /** `:first-child`, `:nth-last-of-type(2n)` and their kin. */
  #positionTest(name: string, argument?: CssNode | null): Test {
    const [, which, kind] = /^(first|last|only|nth|nth-last)-(child|of-type)$/.exec(name) ?? [];
    if (!which) throw new UnknownSelector();
    const [step, first] = which.startsWith('nth') ? seriesOf(argument) : [0, 1];
    return (element) => {
      const all = element.parent?.children ?? [element];
      const isQuick = kind === 'child';
      this.#spend(isQuick ? 1 : all.length);
      const siblings = isQuick ? all : all.filter(({ tag }) => tag === element.tag);
      const index = isQuick ? element.index : siblings.indexOf(element);
      if (which === 'only') return siblings.length === 1;
      const past = (which.endsWith('last') ? siblings.length - index : index + 1) - first;
      return step ? past % step === 0 && past / step >= 0 : past === 0;
    };
  }
}

/** The a and b of `an+b`. */
function seriesOf(argument?: CssNode | null): [step: number, first: number] {
  if (argument?.type !== 'Nth' || argument.selector) throw new UnknownSelector();
  const { nth } = argument;
  if (nth.type === 'AnPlusB') return [Number(nth.a), Number(nth.b)];
  return [2, nth.name.toLowerCase() === 'odd' ? 1 : 0];
}

function related(combinator: string, test: Test): Test {
  const previous = ({ parent, index }: XmlElement) =>
    '+~'.includes(combinator) ? parent?.children[index - 1] : parent;
  return (element) => {
    for (let other = previous(element); other; other = previous(other)) {
      if (test(other)) return true;
      if ('>+'.includes(combinator)) break;
    }
    return false;
  };
}
