import { compose, translation } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import type { Bounds } from '../../../../geometry/shapes.js';
import { budget, checkDepth, FILE_LIMITS } from '../../../../text/file-limits.js';
import { quote } from '../../../../text/messages.js';
import type { XmlElement } from '../../../../text/xml.js';
import { resolve } from '../css/lengths.js';
import type { Length } from '../css/lengths.js';
import type { Report } from '../draft.js';
import { Cascade } from './cascade.js';
import type { Styled } from './cascade.js';
import { fitViewBox, viewBoxOf } from './view-box.js';
import type { Viewport } from './view-box.js';

/** An element as it appears at one place in the drawing. A `use` has its copy as its child. */
export interface DrawnElement extends Styled {
  element: XmlElement;
  viewport: Viewport;
  children: DrawnElement[];
  /** The position of a `use`, or the fit of a nested viewport. It applies inside the transform. */
  shift?: Matrix;
  /** The edge of a nested viewport, outside the shift. */
  frame?: Bounds;
  /** Why a `use` draws nothing. */
  fault?: string;
}

const SHAPE = /^(path|rect|circle|ellipse|line|polyline|polygon)$/;
const CONTAINER = /^(svg|g|a|switch|use)$/;
/** They paint, but give no walls. */
const PICTURE = /^(text|image|foreignObject)$/;

export const isShape = ({ name }: XmlElement) => SHAPE.test(name);
export const isPicture = ({ name }: XmlElement) => PICTURE.test(name);

export const hrefOf = ({ attributes }: XmlElement) => attributes.href ?? attributes[':href'];

/** Nothing where the length is left to its default. */
export const lengthIn = (length: Length | 'auto' | undefined, whole: number) =>
  length && length !== 'auto' ? resolve(length, whole) : undefined;

/** No extension is supported, and the language is taken to be English. */
const passesConditions = ({
  attributes: { requiredExtensions, systemLanguage = 'en' },
}: XmlElement) => requiredExtensions === undefined && /\ben\b/.test(systemLanguage);

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** An SVG file, with its style sheets read and its references resolved. */
export class Drawing {
  readonly #byId = new Map<string, XmlElement>();
  readonly #styles = new Map<XmlElement, Styled>();
  readonly #expanding = new Set<XmlElement>();
  readonly #spendElements = budget(FILE_LIMITS.elements, 'elements');
  readonly #spendFigures = budget(FILE_LIMITS.figures, 'drawn elements');
  readonly #spendText = budget(FILE_LIMITS.size, 'characters after expanding use');
  readonly #cascade: Cascade;

  constructor(root: XmlElement, report: Report) {
    this.#cascade = new Cascade(report);
    const index = (element: XmlElement) => {
      const { id, media } = element.attributes;
      if (id && !this.#byId.has(`#${id}`)) this.#byId.set(`#${id}`, element);
      if (element.name === 'style') this.#cascade.sheet.add(element.text, media);
      element.children.forEach(index);
    };
    index(root);
  }

  find(url = ''): XmlElement | undefined {
    return this.#byId.get(url.trim()) ?? this.#byId.get(percentDecoded(url.trim()));
  }

  /** The style of an element where it is written, which is what a clip or a gradient has. */
  styleOf(element: XmlElement): Styled {
    const { parent } = element;
    const styled =
      this.#styles.get(element) ??
      this.#cascade.styleOf(element, parent ? this.styleOf(parent) : { style: {} });
    this.#styles.set(element, styled);
    return styled;
  }

  /** The root, a clip or a mask, with all that it draws. */
  figureOf(element: XmlElement, viewport: Viewport): DrawnElement {
    const figure: DrawnElement = { ...this.styleOf(element), element, viewport, children: [] };
    this.#fill(figure, viewport);
    return figure;
  }

  #fill(figure: DrawnElement, viewport: Viewport): void {
    const { element } = figure;
    checkDepth(this.#expanding.add(element).size);
    this.#spendElements(element.children.length);
    figure.children = this.#drawnIn(figure).map((child) => this.#build(child, figure, viewport));
    this.#expanding.delete(element);
  }

  #drawnIn(figure: DrawnElement): XmlElement[] {
    const { element } = figure;
    const draws = (each: XmlElement) =>
      isShape(each) || isPicture(each) || CONTAINER.test(each.name);
    if (isShape(element) || isPicture(element)) return [];
    if (element.name !== 'use') {
      const drawn = element.children.filter((each) => draws(each) && passesConditions(each));
      return element.name === 'switch' ? drawn.slice(0, 1) : drawn;
    }
    this.#spendElements(1);
    const href = hrefOf(element) ?? '';
    const target = this.find(href);
    if (target && !this.#expanding.has(target)) {
      return draws(target) || target.name === 'symbol' ? [target] : [];
    }
    figure.fault = `use of ${quote(href)}: ${target ? 'it contains itself' : 'it is not in this file'}`;
    return [];
  }

  #build(element: XmlElement, parent: DrawnElement, viewport: Viewport): DrawnElement {
    const { name, attributes } = element;
    this.#spendFigures(1);
    for (const key in attributes) this.#spendText(key.length + (attributes[key]?.length ?? 0));
    for (const { text } of element.children) this.#spendText(text.length);
    const { style, variables, ignored } = this.#cascade.styleOf(element, parent);
    const figure: DrawnElement = { style, variables, ignored, element, viewport, children: [] };
    let inner = viewport;
    if (name === 'svg' || name === 'symbol') inner = openViewport(figure, parent);
    else if (name === 'use') {
      figure.shift = translation(
        lengthIn(style.x, viewport.width),
        lengthIn(style.y, viewport.height),
      );
    }
    this.#fill(figure, inner);
    return figure;
  }
}

/** Gives a nested `svg` or a `symbol` its shift and frame, and tells the viewport inside it. */
function openViewport(figure: DrawnElement, parent: DrawnElement): Viewport {
  const { style, viewport, element } = figure;
  const user = parent.element.name === 'use' ? parent.style : {};
  const sizeOf = (side: 'width' | 'height') =>
    lengthIn(user[side], viewport[side]) ?? lengthIn(style[side], viewport[side]) ?? viewport[side];
  const [x = 0, y = 0] = [lengthIn(style.x, viewport.width), lengthIn(style.y, viewport.height)];
  const frame = { x, y, width: sizeOf('width'), height: sizeOf('height') };
  const box = viewBoxOf(element.attributes);
  const fit = box ? fitViewBox(box, frame, element.attributes.preserveAspectRatio) : translation();
  figure.shift = compose(translation(x, y), fit);
  if (style.overflow !== 'visible' && style.overflow !== 'auto') figure.frame = frame;
  return box ?? frame;
}
