import { cornersOf } from '../../../../geometry/extent.js';
import { compose, scaleOf, transformPoints } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import type { Choice, Scope } from '../choice.js';
import { isPicture, isShape } from './drawing.js';
import type { DrawnElement } from './drawing.js';
import { isZero } from './inks.js';
import { aliasesOf, labelOf, namesOf } from './names.js';
import { transformOf } from './placement.js';

/** A figure in the world, as those around it place, show and name it. */
export interface Placed {
  figure: DrawnElement;
  parent?: Placed;
  /** From its own units to the world. */
  matrix: Matrix;
  /** The edge of its viewport in the world, if that cuts off what is in it. */
  frame?: number[];
  scope: Scope;
  /** `display` or `opacity` hides it, with all that is in it. */
  isRemoved: boolean;
  /** `visibility` hides it, which what is in it can undo. */
  isInvisible: boolean;
  /** It is a `use`, or part of the copy that one makes. */
  inUse: boolean;
  id?: string;
  label?: string;
}

export interface Walk {
  /** Without one, everything is wanted. */
  choice?: Choice;
  /** In a clip only geometry counts, so what is transparent is still there. */
  isClip?: boolean;
}

export function place(
  figure: DrawnElement,
  outer: Matrix,
  scope: Scope,
  parent?: Placed,
  isClip = false,
): Placed {
  const { element, style, shift, frame } = figure;
  // Collision layers are often kept hidden, so naming a group shows it.
  const isRevealed = element.name === 'g' && scope.named;
  const isRemoved =
    parent?.isRemoved || style.display === 'none' || (!isClip && isZero(style.opacity));
  const isInvisible = style.visibility ? style.visibility !== 'visible' : parent?.isInvisible;
  return {
    figure,
    parent,
    matrix: shift ? compose(outer, shift) : outer,
    frame: frame && transformPoints(outer, cornersOf(frame)),
    scope,
    isRemoved: !isRevealed && isRemoved,
    isInvisible: !isRevealed && Boolean(isInvisible),
    inUse: parent?.inUse || element.name === 'use',
    // A copy goes by the names of its `use`, since the original's are shared by every copy.
    id: (parent?.inUse && parent.id) || element.attributes.id,
    label: (parent?.inUse && parent.label) || labelOf(element),
  };
}

export const isShown = ({ isRemoved, isInvisible, matrix }: Placed) =>
  !isRemoved && !isInvisible && scaleOf(matrix) !== 0;

/** Visits the shapes, pictures and broken references inside a figure, in the order of painting. */
export function walk(parent: Placed, how: Walk, visit: (leaf: Placed) => void): void {
  for (const figure of parent.figure.children) {
    const { element } = figure;
    const scope = how.choice?.enter(parent.scope, namesOf(element), () => aliasesOf(element));
    const matrix = compose(parent.matrix, transformOf(figure));
    const placed = place(figure, matrix, scope ?? parent.scope, parent, how.isClip);
    if (isShape(element) || isPicture(element) || figure.fault) visit(placed);
    else walk(placed, how, visit);
  }
}

/** The figure and those around it, innermost first. */
export function* lineageOf(placed: Placed | undefined): Generator<Placed> {
  for (; placed; placed = placed.parent) yield placed;
}
