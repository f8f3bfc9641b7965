import type { Atrule, Block, CssNode, Rule as RuleNode } from 'css-tree';
import parse from 'css-tree/parser';
import { budget, checkDepth, FILE_LIMITS } from '../../../../text/file-limits.js';
import type { Spend } from '../../../../text/file-limits.js';
import { quote } from '../../../../text/messages.js';
import type { XmlElement } from '../../../../text/xml.js';
import type { Report } from '../draft.js';
import { normalName, parseValue, splitAt, toText } from './components.js';
import type { Declaration } from './components.js';
import { keysOf, SelectorCompiler, UnknownSelector } from './selectors.js';
import type { Selector } from './selectors.js';

interface Rule {
  selector: Selector;
  /** Its cascade layer's place among its siblings, outermost first. */
  layer: number[];
  order: number;
  declarations: Declaration[];
}

/** What stands round a rule. */
interface Surroundings {
  /** The text that it was parsed from. */
  source: string;
  depth: number;
  layer: string[];
  selectors?: Selector[];
  /** The selector or condition that is not understood. */
  unknown?: string;
}

/** Values are left as text, so that none is read but those that matter. A font's may be megabytes. */
const OPTIONS = { parseValue: false, parseAtrulePrelude: false, positions: true };
/** In characters. css-tree clears buffers as large as its longest text at every call. */
const LEAST_PARSE_COST = 2000;
const CONDITIONS = /^(media|supports|container|scope)$/;

/** A level is read as a light screen would show it. Gives nothing for a question about its size. */
function matchesMedia(queries: string): boolean | undefined {
  const answers = splitAt(parseValue(queries), ',').map((query) => {
    const text = toText(query).replace(/^only /, '');
    const isNegated = text.startsWith('not ');
    const terms = text.replace(/^not /, '').split(' and ');
    if (terms.some((term) => /^(print|speech|\(prefers-color-scheme : dark\))$/.test(term)))
      return isNegated;
    const isMet = terms.every((term) =>
      /^(all|screen|\(prefers-color-scheme : light\)|)$/.test(term),
    );
    return isMet ? !isNegated : undefined;
  });
  if (answers.includes(true)) return true;
  return answers.includes(undefined) ? undefined : false;
}

/** Later layers win, and what is in no inner layer wins over what is. */
function compareLayers(a: number[], b: number[]): number {
  const parting = a.findIndex((place, i) => place !== b[i]);
  return parting < 0 || parting >= b.length ? b.length - a.length : a[parting] - b[parting];
}

/** The rules of a drawing's style sheets that set any property for which `matters` is true. */
export class StyleSheet {
  /** By a key of their selector, so that an element meets only likely ones. */
  readonly #rules = new Map<string, Rule[]>();
  readonly #layerOrder = new Map<string, number>();
  readonly #spendText = budget(FILE_LIMITS.styleText, 'characters of CSS');
  readonly #spendTokens = budget(FILE_LIMITS.styleTokens, 'words and marks of CSS');
  #count = 0;
  readonly #compiler: SelectorCompiler;
  readonly #matters: (property: string) => boolean;
  readonly #report: Report;

  constructor(matters: (property: string) => boolean, spend: Spend, report: Report) {
    this.#compiler = new SelectorCompiler(spend);
    this.#matters = matters;
    this.#report = report;
  }

  add(css: string, media = 'all'): void {
    const around = this.#underCondition('media', media, { source: css, depth: 0, layer: [] });
    if (around) this.#read(this.#parse(css), around);
  }

  /** The element's ordinary declarations and its important ones, each from weakest to strongest. */
  declarationsFor(element: XmlElement): [Declaration[], Declaration[]] {
    if (!this.#rules.size) return [[], []];
    const matched = ['*', ...keysOf(element)]
      .flatMap((key) => this.#rules.get(key) ?? [])
      .filter(({ selector }) => selector.matches(element));
    // Importance turns the order of layers round.
    const ranked = (layerSign: number) =>
      matched
        .sort(
          (a, b) =>
            layerSign * compareLayers(a.layer, b.layer) ||
            a.selector.specificity - b.selector.specificity ||
            a.order - b.order,
        )
        .flatMap(({ declarations }) => declarations)
        .filter(({ important }) => important === layerSign < 0);
    return [ranked(1), ranked(-1)];
  }

  #parse(css: string): CssNode[] {
    this.#spendText(Math.max(css.length, LEAST_PARSE_COST));
    const onToken = () => this.#spendTokens(1);
    return (parse(css, { ...OPTIONS, onToken }) as Block).children.toArray();
  }

  #read(nodes: CssNode[], outer: Surroundings): void {
    const around = { ...outer, depth: outer.depth + 1 };
    checkDepth(around.depth);
    let declarations: Declaration[] = [];
    for (const node of nodes) {
      const nested = around.selectors && nestedRuleIn(node);
      if (node.type === 'Declaration' && node.value.type === 'Raw' && !nested) {
        const [property, important] = [normalName(node.property), Boolean(node.important)];
        if (this.#matters(property)) {
          declarations.push({ property, important, value: parseValue(node.value.value) });
        }
        continue;
      }
      this.#keep(declarations, around);
      declarations = [];
      if (node.type === 'Rule') this.#readRule(node, around);
      else if (node.type === 'Atrule') this.#readAtRule(node, around);
      else if (nested) {
        const source = `&{& ${nested}}`;
        const [holder] = this.#parse(source) as RuleNode[];
        this.#read(holder.block.children.toArray(), { ...around, source });
      }
    }
    this.#keep(declarations, around);
  }

  #readRule({ prelude, block }: RuleNode, around: Surroundings): void {
    // Browsers too drop a rule whose selector is malformed.
    if (prelude.type === 'Raw' || !prelude.children.size) return;
    let inner: Partial<Surroundings>;
    try {
      inner = { selectors: this.#compiler.compile(prelude, around.selectors) };
    } catch (error) {
      if (!(error instanceof UnknownSelector)) throw error;
      const { start, end } = prelude.loc ?? {};
      inner = { selectors: [], unknown: around.source.slice(start?.offset, end?.offset).trim() };
    }
    this.#read(block.children.toArray(), { ...around, ...inner });
  }

  #readAtRule({ name, prelude, block }: Atrule, around: Surroundings): void {
    const kind = name.toLowerCase();
    const text = prelude?.type === 'Raw' ? prelude.value.trim() : '';
    let inner: Surroundings | undefined;
    if (kind === 'layer') {
      for (const each of text.split(',')) {
        const layer = [...around.layer, ...(each.trim() || `${this.#count++}`).split('.')];
        this.#placeOf(layer);
        inner = { ...around, layer };
      }
    } else if (CONDITIONS.test(kind)) inner = this.#underCondition(kind, text, around);
    else if (kind === 'import' && !/font/i.test(text)) {
      this.#report(`style: @import ${text.slice(0, 80)} is not applied`);
    }
    if (inner && block) this.#read(block.children.toArray(), inner);
  }

  #underCondition(kind: string, text: string, around: Surroundings): Surroundings | undefined {
    const isMet = kind === 'media' ? matchesMedia(text) : undefined;
    if (isMet === undefined) return { ...around, unknown: `@${kind} ${text}` };
    return isMet ? around : undefined;
  }

  /** Layers rank in the order in which they are first named. */
  #placeOf(layer: string[]): number[] {
    return layer.map((_, i) => {
      const path = layer.slice(0, i + 1).join('.');
      if (!this.#layerOrder.has(path)) this.#layerOrder.set(path, this.#layerOrder.size);
      return this.#layerOrder.get(path) as number;
    });
  }

  #keep(declarations: Declaration[], { selectors = [], layer, unknown }: Surroundings): void {
    if (!declarations.length) return;
    if (unknown) return this.#report(`style: the rule for ${quote(unknown)} is not applied`);
    const rank = { layer: this.#placeOf(layer), order: this.#count++ };
    for (const selector of selectors) {
      const { key = '*' } = selector;
      if (!this.#rules.has(key)) this.#rules.set(key, []);
      this.#rules.get(key)?.push({ selector, declarations, ...rank });
    }
  }
}

/** css-tree knows a nested rule only by a leading `&`. This gives the text of any other. */
function nestedRuleIn(node: CssNode): string | undefined {
  let text = node.type === 'Raw' ? node.value : '';
  if (node.type === 'Declaration' && node.value.type === 'Raw' && !node.property.startsWith('--')) {
    text = `${node.property}:${node.value.value}`;
  }
  return text.includes('{') && text.includes('}') ? text : undefined;
}
