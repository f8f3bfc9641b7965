import { TOP_SCOPE } from '../choice.js';
import type { Scope } from '../choice.js';
import { describe } from '../draft.js';
import type { Draft } from '../draft.js';
import { budget, FILE_LIMITS } from '../file-limits.js';
import { compose, translation } from '../matrix.js';
import { quote } from '../messages.js';
import type { Matrix } from '../path.js';
import type { Attributes, XmlElement } from '../xml.js';
import { classesOf, startCascade } from './cascade.js';
import { fitViewBox, parseLength, parseTransform, parseViewBox } from './values.js';
import type { Viewport } from './values.js';

/** An element as it appears at one place in the drawing. */
export interface Placed {
  element: XmlElement;
  style: Attributes;
  matrix: Matrix;
  viewport: Viewport;
  scope: Scope;
  hidden?: boolean;
  id?: string;
  label?: string;
}

const SHAPE = /^(path|rect|circle|ellipse|line|polyline|polygon)$/;
const CONTAINER = /^(svg|g|a|switch|use)$/;

export const isZero = (opacity = '') => parseFloat(opacity) <= 0;

/** No extension is supported, and the language is taken to be English. */
const passesConditions = ({
  attributes: { requiredExtensions, systemLanguage = 'en' },
}: XmlElement) => requiredExtensions === undefined && /\ben\b/.test(systemLanguage);

/** Finds the visible, chosen shape elements, with styles, transforms and `use` resolved. */
export function findShapes(
  root: XmlElement,
  matrix: Matrix,
  viewport: Viewport,
  { enter, report }: Draft,
): Placed[] {
  const byId = new Map<string, XmlElement>();
  let css = '';
  const index = (element: XmlElement) => {
    const { id, media = 'all' } = element.attributes;
    if (id && !byId.has(`#${id}`)) byId.set(`#${id}`, element);
    if (element.name === 'style' && /all|screen/.test(media)) css += element.text;
    element.children.forEach(index);
  };
  index(root);

  const styleOf = startCascade(css);
  const spendElements = budget(FILE_LIMITS.elements, 'elements');
  const spendText = budget(FILE_LIMITS.size, 'characters after expanding use');
  const visiting = new Set<XmlElement>();
  const found: Placed[] = [];

  const visit = (element: XmlElement, parent: Placed) => {
    const { name, attributes } = element;
    const isUsed = parent.element.name === 'use';
    if (!SHAPE.test(name) && !CONTAINER.test(name) && !(isUsed && name === 'symbol')) return;
    const title = element.children.find((child) => child.name === 'title')?.text;
    spendElements(1 + element.children.length);
    spendText([title, ...Object.entries(attributes)].join().length);

    const style = styleOf(element, parent.style);
    const ownLabel = title?.trim() || attributes[':label'];
    const names = [attributes[':label'], title?.trim(), attributes['data-name'], attributes.id];
    const scope = enter(parent.scope, [...names, ...classesOf(element)]);
    // Collision layers are often kept hidden, so naming a group shows it.
    const isRevealed = name === 'g' && scope.named;
    const hidden =
      parent.hidden || (!isRevealed && (style.display?.trim() === 'none' || isZero(style.opacity)));
    // A copy goes by the names of its `use`, since the original's are shared by every copy.
    const id = (isUsed && parent.id) || attributes.id;
    const label = (isUsed && parent.label) || ownLabel;
    const placed: Placed = { ...parent, element, style, scope, hidden, id, label };
    const apply = (inner: Matrix) => (placed.matrix = compose(placed.matrix, inner));
    const [outerWidth, outerHeight] = parent.viewport;

    if (style.transform) {
      const transform = parseTransform(style.transform);
      if (transform) apply(transform);
      else report(`${describe(name, id)}: ignored the transform ${quote(style.transform)}`);
    }
    if (SHAPE.test(name)) {
      const isVisible = !hidden && !/hidden|collapse/.test(style.visibility ?? '');
      if (scope.wanted && isVisible) found.push(placed);
      return;
    }

    const isViewport = element !== root && (name === 'svg' || name === 'symbol');
    if (isViewport || name === 'use') {
      apply(
        translation(parseLength(attributes.x, outerWidth), parseLength(attributes.y, outerHeight)),
      );
    }
    if (isViewport) {
      const { width, height } = { ...attributes, ...(isUsed && parent.element.attributes) };
      const box = parseViewBox(attributes);
      placed.viewport = [
        parseLength(width, outerWidth) ?? outerWidth,
        parseLength(height, outerHeight) ?? outerHeight,
      ];
      if (box) {
        apply(fitViewBox(box, placed.viewport, attributes.preserveAspectRatio));
        placed.viewport = [box[2], box[3]];
      }
    }

    visiting.add(element);
    let children = element.children.filter(passesConditions);
    if (name === 'switch') {
      children = children
        .filter((child) => !/^(title|desc|metadata|)$/.test(child.name))
        .slice(0, 1);
    } else if (name === 'use') {
      const href = attributes.href ?? attributes[':href'] ?? '';
      const target = byId.get(href.trim());
      children = target && !visiting.has(target) ? [target] : [];
      if (!children.length && !hidden && scope.wanted) {
        report(
          `use of ${quote(href)}: ${target ? 'it contains itself' : 'it is not in this file'}`,
        );
      }
    }
    for (const child of children) visit(child, placed);
    visiting.delete(element);
  };

  visit(root, { element: root, style: {}, matrix, viewport, scope: TOP_SCOPE });
  return found;
}
