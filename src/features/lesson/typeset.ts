// Formulas as MathML, with their terms as letters or as numbers.

import { mathml } from 'lit';
import type { Language } from '../../draw/frame.js';
import type { Quantity } from '../../draw/look.js';
import type { Rounded } from './arithmetic.js';
import { printed } from './findings.js';
import type { Figures } from './findings.js';
import type { Formula } from './steps.js';
import { INKS, isLeftOut, TERMS } from './terms.js';
import type { Term } from './terms.js';

export interface Typesetting {
  language: Language;
  /** With these, terms are written as numbers, apart from those that are left out. */
  figures?: Figures;
  without: ReadonlySet<string>;
  lit?: Quantity | undefined;
}

/** Markup, with about how many characters wide it is. */
export interface Typeset {
  markup: unknown;
  width: number;
}

const INVISIBLE_TIMES = '\u2062';
const BRACKETS = '()|';

const joined = (parts: Typeset[]): Typeset => ({
  markup: mathml`<mrow>${parts.map(({ markup }) => markup)}</mrow>`,
  width: parts.reduce((sum, { width }) => sum + width, 0),
});

function sign(text: string): Typeset {
  if (!BRACKETS.includes(text))
    return { markup: mathml`<mo>${text}</mo>`, width: text === INVISIBLE_TIMES ? 0 : 2 };
  return { markup: mathml`<mo stretchy="false" lspace="0" rspace="0">${text}</mo>`, width: 0.7 };
}

const wordOr = ({ word }: Language, text: string) => (text.startsWith('term') ? word(text) : text);

function symbolOf({ symbol, subscript }: Term, language: Language): Typeset {
  const text = wordOr(language, symbol);
  const name = mathml`<mi class=${text === symbol ? 'letter' : ''} mathvariant="normal">${text}</mi>`;
  const lowered = mathml`<msub>${name}<mi class="letter" mathvariant="normal">${subscript}</mi></msub>`;
  return { markup: subscript ? lowered : name, width: text.length };
}

function numberOf(
  { unit = '' }: Term,
  figure: Rounded,
  language: Language,
  hasUnit: boolean,
): Typeset {
  const text = printed(language, figure) + (unit === '°' ? unit : '');
  const after = hasUnit && unit.length > 1 ? `\u00a0${wordOr(language, unit)}` : '';
  const markup = mathml`<mn>${text}</mn>${after && mathml`<mtext>${after}</mtext>`}`;
  return { markup, width: text.length + after.length };
}

/** A term in its quantity's colour. Only a result has its unit written out. */
export function typesetTerm(name: string, how: Typesetting, isResult = false): Typeset {
  const term = TERMS[name] as Term;
  const figure = isLeftOut(name, how.without) ? undefined : how.figures?.[name];
  const { markup, width } = figure
    ? numberOf(term, figure, how.language, isResult)
    : symbolOf(term, how.language);
  const [quantity] = term.of ?? [];
  if (!quantity) return { markup: mathml`<mrow>${markup}</mrow>`, width };
  const classes = `term ${INKS[quantity]} ${quantity === how.lit ? 'lit' : ''}`;
  return {
    markup: mathml`<mrow class=${classes} data-quantity=${quantity}>${markup}</mrow>`,
    width,
  };
}

function typesetToken(token: string, before: string | undefined, how: Typesetting): Typeset {
  const name = token.replace('²', '');
  if (/^[\d¼]/.test(token)) return { markup: mathml`<mn>${token}</mn>`, width: token.length };
  if (token === '·') return sign(how.figures ? '×' : INVISIBLE_TIMES);
  // Where the comma marks decimals, it cannot part two numbers.
  if (token === ',') return sign(how.language.number(0.5, 1).includes(',') ? ';' : ',');
  if (token === 'atan2' || token === 'π')
    return { markup: mathml`<mi>${token}</mi>`, width: token.length };
  if (!TERMS[name]) return sign(token);
  const isSquared = name !== token;
  const isNegative = !isLeftOut(name, how.without) && (how.figures?.[name]?.value ?? 0) < 0;
  const needsBrackets = isNegative && (isSquared || /^[−+×]$/.test(before ?? ''));
  const term = typesetTerm(name, how);
  const base = needsBrackets ? joined([sign('('), term, sign(')')]) : term;
  if (!isSquared) return base;
  return { markup: mathml`<msup>${base.markup}<mn>2</mn></msup>`, width: base.width + 0.7 };
}

export function typeset(formula: Formula, how: Typesetting): Typeset {
  if (typeof formula === 'string')
    return joined(formula.split(' ').map((token, i, all) => typesetToken(token, all[i - 1], how)));
  if (Array.isArray(formula)) return joined(formula.map((part) => typeset(part, how)));
  if ('root' in formula) {
    const { markup, width } = typeset(formula.root, how);
    return { markup: mathml`<msqrt>${markup}</msqrt>`, width: width + 2 };
  }
  const [top, bottom] = [typeset(formula.top, how), typeset(formula.bottom, how)];
  const markup = mathml`<mfrac>${top.markup}${bottom.markup}</mfrac>`;
  return { markup, width: Math.max(top.width, bottom.width) + 1 };
}

/** Whether it has a fraction, and so needs a higher row. */
export const isTall = (formula: Formula): boolean =>
  Array.isArray(formula) ? formula.some(isTall) : typeof formula === 'object' && 'top' in formula;
