// What a tag shows, as plain text for a page with no script and for a feed reader.

import type { Line } from '../figures.js';

const LINES = 'p, li, tr, dl > div, .equation, .given, .form, .sides';
const UNSHOWN = '.blank, .unseen, .shortest, button, [hidden]';
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const tidy = (text: string) =>
  text
    .replaceAll('\u2062', '')
    .replace(/[ \n\t]+/g, ' ')
    .trim();

/** More than one term needs brackets once it has no bar over it. */
const grouped = (text: string) => (/[ +−×]/.test(text) ? `(${text})` : text);

const raised = (text: string) =>
  text.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]).replace('−', '⁻');

function operatorOf(sign: Element): string {
  const text = sign.textContent;
  if (/^[,;]$/.test(text)) return `${text} `;
  const isSpaced = /^[=×<>≤≥]$/.test(text) || (/^[+−]$/.test(text) && sign.previousElementSibling);
  return isSpaced ? ` ${text} ` : text;
}

function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? '';
  const element = node as Element;
  if (node.nodeType !== Node.ELEMENT_NODE || element.matches(UNSHOWN)) return '';
  const terms = () => Array.from(element.children, (child) => tidy(textOf(child)));
  const inner = () => Array.from(element.childNodes, textOf).join('');
  switch (element.localName) {
    case 'mo':
      return operatorOf(element);
    case 'mfrac':
      return terms().map(grouped).join(' / ');
    case 'msqrt':
      return `√${grouped(tidy(inner()))}`;
    case 'msup':
      return terms()[0] + raised(terms()[1]);
    case 'input':
      return `= ${(element as HTMLInputElement).value}`;
    case 'td':
    case 'th':
      return `${inner()} `;
    case 'small':
      return /^([°/]|$)/.test(inner()) ? inner() : `\u00a0${inner()}`;
    default:
      return inner();
  }
}

function lineOf(row: Element): Line {
  const parts = Array.from(row.children, (child) => tidy(textOf(child)));
  if (row.matches('dl > div, .form')) return [parts[0], parts.slice(1).join(' ')];
  return [row.matches('.given, .sides') ? parts.join(', ') : tidy(textOf(row))];
}

/** The rows of a readout, or the working or the log beneath a canvas. */
export function linesIn(root: ShadowRoot): Line[] {
  return [...root.querySelectorAll(`:is(.panel, .frame > dl) :is(${LINES})`)]
    .filter((row) => !row.closest(`${UNSHOWN}, .editor`) && !row.querySelector(LINES))
    .map(lineOf)
    .filter(([text]) => text);
}

/** The figures of a readout in a sentence. */
export const figuresIn = (root: ShadowRoot): string[] =>
  Array.from(root.querySelectorAll('bdi'), (figure) => tidy(textOf(figure)));

/** What an input is set to. */
export function valueIn(root: ShadowRoot): string[] {
  const control = root.querySelector<HTMLInputElement | HTMLSelectElement>('[part=control]');
  if (!control) return [];
  if (control.type === 'checkbox') return [control.checked ? '☑' : '☐'];
  const shown = control.querySelector(':checked') ?? root.querySelector('[part=value]');
  return [tidy(shown?.textContent ?? control.value)];
}

/** What a screen reader hears of a canvas. */
export function altOf(root: ShadowRoot): string {
  const name = root.querySelector('canvas')?.ariaLabel;
  return tidy(`${name}. ${root.querySelector('#state')?.textContent}`);
}
