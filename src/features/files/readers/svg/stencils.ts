import { cornersOf } from '../../../../geometry/extent.js';
import { compose, transformPoints } from '../../../../geometry/matrix.js';
import type { Matrix } from '../../../../geometry/matrix.js';
import type { Stencil, StencilStep } from '../../../../geometry/stencil.js';
import { checkDepth } from '../../../../text/file-limits.js';
import { quote } from '../../../../text/messages.js';
import type { XmlElement } from '../../../../text/xml.js';
import { BLACK } from '../css/color.js';
import { countVertices, vertexBudget } from '../draft.js';
import { isPicture, isShape } from './drawing.js';
import type { Drawing, DrawnElement } from './drawing.js';
import { inksOf } from './inks.js';
import type { Ink, Inks } from './inks.js';
import { lengthAttribute } from './outline.js';
import type { Page } from './page.js';
import { paint } from './paint.js';
import type { Brush } from './paint.js';
import { boxOf, transformOf } from './placement.js';
import type { Unapplied } from './unapplied.js';
import type { Viewport } from './view-box.js';
import { isShown, lineageOf, place, walk } from './walk.js';
import type { Placed } from './walk.js';

/** So near black that what shows through it cannot be seen. */
const DARK = /^#(0.){3}$/;

const MASK_REGION = { x: '-10%', y: '-10%', width: '120%', height: '120%' };

const stencilOfRing = (ring: number[]): Stencil => [
  { area: { rings: [ring] }, stencils: [], closes: false },
];

/** Illustrator turns a mask inside out with a filter that floods it with white. */
const floods = ({ style }: DrawnElement, drawing: Drawing) =>
  drawing.find(style.filter)?.children.some(({ name }) => name === 'feFlood');

/** From shares of a figure's box to the world. */
function boxMatrixOf({ figure, matrix }: Placed): Matrix {
  const { x, y, width, height } = boxOf(figure);
  return compose(matrix, width >= 0 ? [width, 0, 0, height, x, y] : [0, 0, 0, 0, 0, 0]);
}

/** The box outside which a mask shows nothing. */
function regionOf(mask: DrawnElement, user: Placed): Stencil {
  const isByBox = mask.element.attributes.maskUnits !== 'userSpaceOnUse';
  const sides = isByBox ? [1, 1] : [mask.viewport.width, mask.viewport.height];
  const [x, y, width, height] = Object.entries(MASK_REGION).map(([name, initial], i) =>
    lengthAttribute(mask, name, sides[i % 2], initial),
  );
  const matrix = isByBox ? boxMatrixOf(user) : user.matrix;
  return stencilOfRing(transformPoints(matrix, cornersOf({ x, y, width, height })));
}

/** Finds the clips, masks and viewports that cut a figure, as areas in the world. */
export class Stencils {
  readonly #known = new WeakMap<Placed, readonly Stencil[]>();
  readonly #opening = new Set<XmlElement>();
  readonly #spendVertices = vertexBudget();
  readonly #drawing: Drawing;
  readonly #viewport: Viewport;
  readonly #brush: Brush;
  readonly #unapplied: Unapplied;

  constructor(drawing: Drawing, page: Page, unapplied: Unapplied) {
    this.#drawing = drawing;
    this.#viewport = page.root.viewport;
    this.#brush = { ...page, asPolygons: true };
    this.#unapplied = unapplied;
  }

  /** Its own and those of the figures around it. */
  over(placed: Placed | undefined): readonly Stencil[] {
    if (!placed) return [];
    const known = this.#known.get(placed);
    if (known) return known;
    const { frame, figure, parent } = placed;
    const { 'clip-path': clip, mask = figure.style['mask-image'] } = figure.style;
    if (!frame && !clip && !mask) return this.over(parent);
    const stencils = [
      ...this.over(parent),
      ...(frame ? [stencilOfRing(frame)] : []),
      ...this.#referredTo(clip, 'clipPath', placed),
      ...this.#referredTo(mask, 'mask', placed),
    ];
    this.#known.set(placed, stencils);
    return stencils;
  }

  #referredTo(url: string | undefined, kind: 'clipPath' | 'mask', user: Placed): Stencil[] {
    if (!url) return [];
    const what = `the ${kind === 'mask' ? 'mask' : 'clip-path'} ${quote(url)}`;
    if (!url.startsWith('#')) this.#unapplied.note(user, what);
    const element = this.#drawing.find(url);
    // Browsers too ignore a reference that leads nowhere, or in a circle.
    if (element?.name !== kind || this.#opening.has(element)) return [];
    checkDepth(this.#opening.add(element).size);
    const figure = this.#drawing.figureOf(element, this.#viewport);
    const stencil = this.#open(figure, user);
    if (!stencil) this.#unapplied.note(user, `${what}, which holds text, a picture or a filter,`);
    const limits =
      kind === 'mask'
        ? [regionOf(figure, user)]
        : this.#referredTo(figure.style['clip-path'], kind, user);
    this.#opening.delete(element);
    return stencil ? [stencil, ...limits] : limits;
  }

  /** Nothing if the clip or mask holds something whose outline is not known. */
  #open(figure: DrawnElement, user: Placed): Stencil | undefined {
    const { name, attributes } = figure.element;
    const isClip = name === 'clipPath';
    const units = isClip ? attributes.clipPathUnits : attributes.maskContentUnits;
    const space = {
      ...user,
      matrix: isClip ? compose(user.matrix, transformOf(figure)) : user.matrix,
    };
    const matrix = units === 'objectBoundingBox' ? boxMatrixOf(space) : space.matrix;
    // A clip takes shapes and copies of shapes, and no groups.
    const counts = ({ element, children }: DrawnElement): boolean =>
      element.name === 'use' ? children.every(counts) : isShape(element) || isPicture(element);
    const children = isClip ? figure.children.filter(counts) : figure.children;
    const top = place({ ...figure, style: {}, children }, matrix, user.scope);

    const leaves: Placed[] = [];
    walk(top, { isClip }, (leaf) => isShown(leaf) && !leaf.figure.fault && leaves.push(leaf));
    if (leaves.some((leaf) => isPicture(leaf.figure.element))) return undefined;
    if (
      leaves.some((leaf) =>
        [...lineageOf(leaf)].some(({ figure }) => floods(figure, this.#drawing)),
      )
    )
      return undefined;
    const byLight = !isClip && figure.style['mask-type'] !== 'alpha';
    return leaves.flatMap((leaf) => this.#stepsOf(leaf, isClip, byLight));
  }

  #stepsOf(leaf: Placed, isClip: boolean, byLight: boolean): StencilStep[] {
    const { figure, matrix } = leaf;
    const inks: Inks = isClip ? { fill: BLACK } : inksOf(figure, this.#drawing);
    if (!isClip) this.#unapplied.check(leaf, inks);
    const { inside, stroke } = paint(figure, matrix, inks, this.#brush);
    const stepOf = (area: typeof inside, ink: Ink | undefined): StencilStep[] => {
      if (area?.kind !== 'polygon' || !ink) return [];
      this.#spendVertices(countVertices(area));
      const fillRule = isClip ? (figure.style['clip-rule'] ?? 'nonzero') : area.fillRule;
      const closes = byLight && DARK.test(ink.hex ?? '');
      if (byLight && !ink.hex) this.#unapplied.note(leaf, 'the shading of a mask');
      return [{ area: { rings: area.rings, fillRule }, stencils: this.over(leaf), closes }];
    };
    return [...stepOf(inside, inks.fill), ...stepOf(stroke, inks.stroke)];
  }
}
