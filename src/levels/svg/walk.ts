import { compose, translation } from '../../geometry/matrix.js';
import type { Matrix } from '../../geometry/matrix.js';

import type { Scope } from '../choice.js';
import { describe } from '../draft.js';
import type { Draft } from '../draft.js';
import { budget, FILE_LIMITS } from '../file-limits.js';
import { quote } from '../messages.js';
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
  /** It is a `use`, or part of the copy that one makes. */
  inUse?: boolean;
  id?: string;
  label?: string;
}

const SHAPE = /^(path|rect|circle|ellipse|line|polyline|polygon)$/;
const CONTAINER = /^(svg|g|a|switch|use)$/;

const GENERATED_LABEL = /^#?(path|rect|circle|ellipse|use)\d/;

const isDrawn = ({ name }: XmlElement) => !/^(title|desc|metadata|)$/.test(name);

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
  { choice, report }: Draft,
): Placed[] {
  const byId = new Map<string, XmlElement>();
  let css = '';
  const index = (element: XmlElement) => {
    const { id, media = 'all' } = element.attributes;
    if (id && !byId.has(`#${id}`)) byId.set(`#${id}`, element);
    if (element.name === 'style' && /all|screen/.test(media)) css += element.text;
    element.children.forEach(index);
    // What fails its conditions is never drawn in place, and a switch draws only its first choice.
    element.children = element.children.filter(passesConditions);
    if (element.name === 'switch') element.children = element.children.filter(isDrawn).slice(0, 1);
  };
  index(root);

  const styleOf = startCascade(css);
  const spendElements = budget(FILE_LIMITS.elements, 'elements');
  const spendText = budget(FILE_LIMITS.size, 'characters after expanding use');
  const visiting = new Set<XmlElement>();
  const found: Placed[] = [];

  const visit = (element: XmlElement, parent: Placed) => {
    const { name, attributes } = element;
    const { matrix, viewport } = parent;
    const isUsed = parent.element.name === 'use';
    if (!SHAPE.test(name) && !CONTAINER.test(name) && !(isUsed && name === 'symbol')) return;
    const title = element.children.find((child) => child.name === 'title')?.text;
    const style = styleOf(element, parent.style);
    spendElements(element.children.length + (name === 'use' ? 1 : 0));
    spendText(title?.length ?? 0);
    for (const property in style) spendText(property.length + (style[property]?.length ?? 0));

    const names = [title?.trim(), attributes[':label'], attributes['data-name'], attributes.id];
    const ownLabel = names.slice(0, 2).find((label) => label && !GENERATED_LABEL.test(label));
    const scope = choice.enter(parent.scope, [...names, ...classesOf(element)]);
    // Collision layers are often kept hidden, so naming a group shows it.
    const isRevealed = name === 'g' && scope.named;
    const hidden =
      parent.hidden || (!isRevealed && (style.display?.trim() === 'none' || isZero(style.opacity)));
    // A copy goes by the names of its `use`, since the original's are shared by every copy.
    const id = (parent.inUse && parent.id) || attributes.id;
    const label = (parent.inUse && parent.label) || ownLabel;
    const inUse = parent.inUse || name === 'use';
    const placed: Placed = { element, style, matrix, viewport, scope, hidden, inUse, id, label };
    const apply = (inner: Matrix) => (placed.matrix = compose(placed.matrix, inner));
    const [outerWidth, outerHeight] = viewport;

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
      const { width = attributes.width, height = attributes.height } = isUsed
        ? parent.element.attributes
        : attributes;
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
    let { children } = element;
    if (name === 'use') {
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

  visit(root, { element: root, style: {}, matrix, viewport, scope: choice.top });
  return found;
}
