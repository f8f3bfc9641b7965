import { extentOf } from './extent.js';
import { holdsBox, isConvex } from './rings.js';
import type { Bounds, Polygon } from './shapes.js';

export type Area = Pick<Polygon, 'rings' | 'fillRule'>;

/** An area, clipped by its own stencils, that opens or closes part of a stencil. */
export interface StencilStep {
  area: Area;
  stencils: readonly Stencil[];
  closes: boolean;
}

/** A clip or a mask. It starts closed everywhere, and its steps apply in order. */
export type Stencil = readonly StencilStep[];

/** For quick tests: the box round a stencil's opening, and the opening if convex. */
export interface StencilOutline {
  extent: Bounds;
  convexRing?: ArrayLike<number>;
}

export function outlineOfStencil(stencil: Stencil): StencilOutline {
  const rings = stencil.flatMap(({ area }) => area.rings);
  const isPlain =
    rings.length === 1 && stencil.every((step) => !step.closes && !step.stencils.length);
  return {
    extent: extentOf(rings),
    convexRing: isPlain && isConvex(rings[0]) ? rings[0] : undefined,
  };
}

/** True only if the whole box surely shows, give or take `slack`. */
export const surelyShows = ({ convexRing }: StencilOutline, box: Bounds, slack: number) =>
  convexRing !== undefined && holdsBox(convexRing, box, slack);
