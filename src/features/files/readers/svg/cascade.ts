import { budget, FILE_LIMITS } from '../../../../text/file-limits.js';
import { quote } from '../../../../text/messages.js';
import type { XmlElement } from '../../../../text/xml.js';
import { callsAny, parseDeclarations, parseValue, toText, wordOf } from '../css/components.js';
import type { Declaration, Value } from '../css/components.js';
import { DEFAULT_FONT_SIZE } from '../css/lengths.js';
import { StyleSheet } from '../css/sheet.js';
import { Variables } from '../css/variables.js';
import type { Report } from '../draft.js';
import { isAttribute, isInherited, isProperty, placesShape, readProperty } from './properties.js';
import type { Property, Style } from './properties.js';
import { readTransformAttribute } from './transforms.js';

export interface Styled {
  style: Style;
  variables?: Variables;
  /** What was written for it and could not be used. */
  ignored?: string[];
}

/** One place where a property is set. */
interface Setting {
  value: Value;
  isAttribute?: boolean;
}

/** Drawings repeat a few styles many times. This many are remembered. */
const MOST_REMEMBERED = 2000;

const isVariable = (name: string) => name.startsWith('--');

function remembering<Result>(parse: (text: string) => Result) {
  const known = new Map<string, Result>();
  return (text: string): Result => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(text)) known.set(text, parse(text));
    return known.get(text) as Result;
  };
}

/** Works out each element's style from its attributes, the style sheets and its parent. */
export class Cascade {
  readonly sheet: StyleSheet;
  readonly #spend = budget(FILE_LIMITS.styleSteps, 'style steps');
  readonly #parseValue = remembering(parseValue);
  readonly #parseInline = remembering((text) =>
    parseDeclarations(text).filter(({ property }) => isProperty(property) || isVariable(property)),
  );

  constructor(report: Report) {
    this.sheet = new StyleSheet(
      (name) => isProperty(name) || isVariable(name),
      this.#spend,
      report,
    );
  }

  styleOf(element: XmlElement, parent: Styled): Styled {
    const settings = this.#settingsOf(element);
    const styled: Styled = { style: {}, variables: parent.variables };
    for (const name in parent.style) {
      if (isInherited(name)) assign(styled.style, name, parent.style[name as Property]);
    }
    const declared = [...settings].filter(([name]) => isVariable(name));
    if (declared.length) {
      const values = new Map(declared.map(([name, [strongest]]) => [name, strongest.value]));
      styled.variables = new Variables(values, parent.variables, this.#spend);
    }
    // The font's size comes first, as lengths in em depend on it.
    for (const name of new Set(['font-size', ...settings.keys()])) {
      if (isProperty(name))
        settings.get(name)?.some((each) => this.#apply(name, each, styled, parent));
    }
    return styled;
  }

  /** For each property, its settings from strongest to weakest. */
  #settingsOf(element: XmlElement): Map<string, Setting[]> {
    const settings = new Map<string, Setting[]>();
    const add = (name: string, setting: Setting) => {
      if (!settings.get(name)?.push(setting)) settings.set(name, [setting]);
    };
    const { attributes } = element;
    const [ordinary, important] = this.sheet.declarationsFor(element);
    const inline: Declaration[] = attributes.style ? this.#parseInline(attributes.style) : [];
    const declarations = [
      ...ordinary,
      ...inline.filter((each) => !each.important),
      ...important,
      ...inline.filter((each) => each.important),
    ];
    this.#spend(ordinary.length + important.length);
    for (const declaration of declarations.reverse()) add(declaration.property, declaration);
    for (const [name, text = ''] of Object.entries(attributes)) {
      if (isAttribute(name)) add(name, { value: this.#parseValue(text), isAttribute: true });
    }
    return settings;
  }

  /** Tells whether the setting settles the property. One that is not valid leaves it to the next. */
  #apply(name: Property, setting: Setting, styled: Styled, parent: Styled): boolean {
    const { style, variables = new Variables(new Map(), undefined, this.#spend) } = styled;
    const hasVariable = callsAny(setting.value, /^var$/);
    const value = hasVariable ? (variables.substitute(setting.value) ?? []) : setting.value;
    const word = wordOf(value);
    if (word === 'inherit') assign(style, name, parent.style[name]);
    if (word === 'initial') style[name] = undefined;
    if (word && /^(inherit|initial|unset|revert|revert-layer)$/.test(word)) return true;

    const fontSize = style['font-size'] ?? DEFAULT_FONT_SIZE;
    const result =
      name === 'transform' && setting.isAttribute
        ? readTransformAttribute(value, fontSize)
        : readProperty(name, value, fontSize);
    if (result !== undefined) assign(style, name, result);
    else if (value.length && placesShape(name)) {
      (styled.ignored ??= []).push(`the ${name} ${quote(toText(value))}`);
    }
    // With a variable in it, a fault shows too late for a weaker setting to step in.
    return result !== undefined || hasVariable;
  }
}

function assign(style: Style, name: string, value: unknown): void {
  (style as Record<string, unknown>)[name] = value;
}
