import { extentOf, overlapOf, padded, pointListsOf } from '../../../../geometry/extent.js';
import type { Bounds, Polygon } from '../../../../geometry/shapes.js';
import { outlineOfStencil, surelyShows } from '../../../../geometry/stencil.js';
import type { Stencil, StencilOutline } from '../../../../geometry/stencil.js';
import { budget, FILE_LIMITS } from '../../../../text/file-limits.js';
import type { startClipping } from './clipping.js';
import { partsOfPainting } from './paint.js';
import type { Painting } from './paint.js';

type Clip = ReturnType<typeof startClipping>;

const NOTHING: Painting = { isFilled: false, lines: [] };

/** Cuts paintings by their stencils. Most need no cut, and then the clipping part is not loaded. */
export class Cutter {
  #clip: Promise<Clip> | undefined;
  readonly #outlines = new WeakMap<Stencil, StencilOutline>();
  readonly #tolerance: number;
  readonly #page: Bounds | undefined;

  constructor(tolerance: number, page?: Bounds) {
    this.#tolerance = tolerance;
    this.#page = page;
  }

  /** `repaint` gives the same painting as polygons. Rejects if the cut cannot be made. */
  async cut(
    painting: Painting,
    stencils: readonly Stencil[],
    repaint: () => Painting,
  ): Promise<Painting> {
    const lists = partsOfPainting(painting).flatMap(pointListsOf);
    const box = padded(extentOf(lists), (painting.thickness ?? 0) / 2);
    if (!Number.isFinite(box.width + box.height)) return painting;
    const outlines = stencils.map((stencil) => this.#outlineOf(stencil));
    if (outlines.some(({ extent }) => !overlapOf(extent, box))) return NOTHING;
    // Editors clip to the page as a matter of course, and the world ends there anyway.
    const seen = (this.#page && overlapOf(this.#page, box)) ?? box;
    const cutting = stencils.filter((_, i) => !surelyShows(outlines[i], seen, this.#tolerance));
    if (!cutting.length) return painting;

    const clip = await (this.#clip ??= this.#start());
    const { inside, stroke, ...rest } = repaint();
    const cutOne = (area: typeof inside): Polygon | undefined =>
      area?.kind === 'polygon' ? { kind: 'polygon', rings: clip(area, cutting) } : undefined;
    const shown = cutOne(inside);
    return {
      ...rest,
      inside: shown?.rings.length ? shown : undefined,
      stroke: cutOne(stroke),
      merged: undefined,
    };
  }

  #outlineOf(stencil: Stencil): StencilOutline {
    const outline = this.#outlines.get(stencil) ?? outlineOfStencil(stencil);
    this.#outlines.set(stencil, outline);
    return outline;
  }

  async #start(): Promise<Clip> {
    const { startClipping } = await import('./clipping.js');
    return startClipping(this.#tolerance, budget(FILE_LIMITS.clipSteps, 'clipping steps'));
  }
}
