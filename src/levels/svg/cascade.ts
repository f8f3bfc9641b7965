import { budget, FILE_LIMITS } from '../file-limits.js';
import type { Attributes, XmlElement } from '../xml.js';

type Declaration = [property: string, value: string, important: boolean];

interface Rule {
  /** Right to left. Each step is `['>']` or what one element must have, such as `['g', '.wall']`. */
  steps: string[][];
  /** Specificity, then order in the file. */
  rank: number;
  declarations: Declaration[];
}

const INHERITED = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'visibility',
];

const withoutComments = (css: string) => css.replace(/\/\*.*?(\*\/|$)/gs, '');

const parseDeclarations = (css: string) =>
  withoutComments(css)
    .toLowerCase()
    .split(';')
    .map((declaration): Declaration => {
      const [property, value = '', important] = declaration.split(/[:!]/);
      return [property.trim(), value.trim(), important?.trim() === 'important'];
    })
    .filter(([, value]) => value);

export const classesOf = ({ attributes }: XmlElement) => attributes.class?.match(/\S+/g) ?? [];

/** Rules by the last simple selector in them, so that an element meets only likely ones. */
function indexRules(css: string) {
  const rules = new Map<string, Rule[]>();
  let [depth, selectors] = [0, ''];
  for (const { 1: text, 2: brace, index } of withoutComments(css).matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === '{') {
      // The split drops statements such as @import.
      if (!depth++) selectors = text.split(';').pop() as string;
    } else if (depth && !--depth && !selectors.includes('@')) {
      const declarations = parseDeclarations(text);
      for (const selector of selectors.split(',')) {
        const steps = (selector.match(/>|[^\s>]+/g) ?? ['']).map((step) => step.split(/(?=[.#])/));
        let specificity = 0;
        for (const [first] of steps.flat()) {
          if (first === '#') specificity += 1e4;
          else if (first === '.') specificity += 100;
          else if (/\w/.test(first)) specificity += 1;
        }
        const key = steps.reverse()[0].at(-1) as string;
        if (!rules.has(key)) rules.set(key, []);
        rules.get(key)?.push({ steps, rank: specificity * css.length + index, declarations });
      }
    }
  }
  return rules;
}

/** Gives a function from an element, and its parent's result, to its attributes under the style sheet. */
export function startCascade(css: string) {
  const rules = indexRules(css);
  const spend = budget(FILE_LIMITS.styleSteps, 'style steps');

  const known = new Map<XmlElement, Set<string>>();

  /** Every simple selector that the element answers to. Any other, such as `:hover`, never matches. */
  const selectorsOf = (element: XmlElement) => {
    const { name, attributes } = element;
    const selectors =
      known.get(element) ??
      new Set(['*', name, `#${attributes.id}`, ...classesOf(element).map((name) => `.${name}`)]);
    known.set(element, selectors);
    return selectors;
  };

  const matches = (element: XmlElement | undefined, steps: string[][], at: number): boolean => {
    if (!element) return false;
    const own = selectorsOf(element);
    spend(steps[at].length);
    if (!steps[at].every((selector) => own.has(selector))) return false;
    const next = steps[at + 1];
    if (!next) return true;
    if (next[0] === '>') return at + 2 < steps.length && matches(element.parent, steps, at + 2);
    for (let { parent } = element; parent; parent = parent.parent) {
      if (matches(parent, steps, at + 1)) return true;
    }
    return false;
  };

  return (element: XmlElement, inherited: Attributes): Attributes => {
    // Far quicker than a spread, when properties are added afterwards.
    const style = Object.assign({}, element.attributes);
    const matched: Rule[] = [];
    for (const selector of rules.size ? selectorsOf(element) : []) {
      for (const rule of rules.get(selector) ?? [])
        if (matches(element, rule.steps, 0)) matched.push(rule);
    }
    const blocks = matched.sort((a, b) => a.rank - b.rank).map(({ declarations }) => declarations);
    if (style.style) blocks.push(parseDeclarations(style.style));
    for (const pass of [false, true]) {
      for (const block of blocks) {
        spend(block.length);
        for (const [property, value, important] of block)
          if (important === pass) style[property] = value;
      }
    }
    for (const property of INHERITED) {
      const value = style[property]?.trim().toLowerCase();
      style[property] =
        !value || value === 'inherit' || value === 'unset' ? inherited[property] : value;
    }
    return style;
  };
}
