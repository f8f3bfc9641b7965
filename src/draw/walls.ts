import { isDisc } from '../sim/index.js';
import type { Wall } from '../sim/index.js';
import type { Frame } from './frame.js';
import { addCircle, ink } from './pen.js';
import type { Ink } from './pen.js';
import { shadingOf } from './shading.js';
import { foldsOf, insideWorld, toScreen } from './viewport.js';
import type { Viewport } from './viewport.js';
import { BATCH, DOT, traceWall } from './wall-path.js';

/** In line widths: a wall's edge, and the least thickness that has room for an inside. */
const [EDGE, LEAST_HOLLOW] = [1.2, 5];
/** How strongly an obstacle's own colour fills it. */
const TINT = '30%';
/** Among more walls than this, edges are one device pixel wide, which is far cheaper. */
const CROWD = 2e4;
/** A cap wider than this many pixels is not round enough to pass for a circle. */
const WIDEST_CAP = 64;

/** As browsers write a computed colour. */
const HAS_ALPHA = /^rgba|\//;

/** An obstacle's own colour, unless the visitor has forced theirs. */
export const ownColor = ({ theme }: Frame, color: string | undefined) =>
  color && !theme.forced ? theme.resolve(color) : undefined;

/** Paints some walls in passes: each goes over them all, in every copy of a wrapped world. */
class WallPainter {
  readonly #frame: Frame;
  readonly #copies: Viewport[];
  readonly #walls: readonly Wall[];

  constructor(frame: Frame, viewport: Viewport, walls: readonly Wall[]) {
    this.#frame = frame;
    this.#copies = foldsOf(frame, viewport);
    this.#walls = walls;
  }

  /** Fills the rings of each wall that is given a style. */
  fill(styleOf: (wall: Wall) => Ink | false): void {
    const { context } = this.#frame;
    this.#each(styleOf, (wall, copy, { fill = '#000' }) => {
      if (!traceWall(this.#frame, copy, wall)) return;
      context.fillStyle = fill;
      context.fill(wall.nonzero ? 'nonzero' : 'evenodd');
      context.beginPath();
    });
  }

  /** Strokes each wall that is given a style, batching neighbours that look alike. */
  stroke(styleOf: (wall: Wall) => Ink | false): void {
    const frame = this.#frame;
    let batch: Ink = {};
    let waiting = 0;
    const flush = () => {
      ink(frame, batch);
      waiting = 0;
    };
    this.#each(styleOf, (wall, copy, style) => {
      const { stroke, pixels = 0, glows } = style;
      if (waiting > BATCH || pixels !== batch.pixels || stroke !== batch.stroke) flush();
      batch = style;
      if (isDisc(wall) && pixels > WIDEST_CAP) {
        const [[x, y]] = wall.lines;
        flush();
        addCircle(frame.context, toScreen(copy, { x, y }), pixels / 2);
        ink(frame, { fill: stroke, glows });
      } else waiting += traceWall(frame, copy, wall, flush);
    });
    flush();
  }

  /** Runs passes that take away what is beneath, in place of adding to it. */
  erasing(passes: () => void): void {
    this.#frame.context.globalCompositeOperation = 'destination-out';
    passes();
    this.#frame.context.globalCompositeOperation = 'source-over';
  }

  #each(
    styleOf: (wall: Wall) => Ink | false,
    paint: (wall: Wall, copy: Viewport, style: Ink) => void,
  ): void {
    for (const wall of this.#walls) {
      const style = styleOf(wall);
      if (style) for (const copy of this.#copies) paint(wall, copy, style);
    }
  }
}

/**
 * Paints some walls. Every edge comes first, and every inside then covers the edges that lie in
 * it, so solids that overlap show as one. `between` runs over the open space: for a grid.
 */
export function paintWalls(
  frame: Frame,
  viewport: Viewport,
  given: readonly Wall[],
  between?: () => void,
): void {
  const { context, theme, sim } = frame;
  const walls = given.filter(({ secret }) => !secret);
  const painter = new WallPainter(frame, viewport, walls);
  const shading = shadingOf(frame, viewport);
  const isCrowded = sim.view.walls.length > CROWD;
  const edge = isCrowded ? 1 / frame.ratio : EDGE * theme.lineWidth;

  const colorOf = (wall: Wall) => ownColor(frame, wall.color);
  const thicknessOf = (wall: Wall) => 2 * wall.radius * viewport.scale;
  const isSolid = (wall: Wall) => wall.fill === 'solid';
  const isWide = (wall: Wall) => thicknessOf(wall) > LEAST_HOLLOW * theme.lineWidth;
  /** Whether it is part of the rock, and not a line that lies on top. */
  const isMass = (wall: Wall) => isSolid(wall) || isWide(wall) || wall.fill === 'free';

  /** A translucent inside would hide no edge, so its place is wiped first. */
  const mayShowThrough = (wall: Wall) => !!wall.color || HAS_ALPHA.test(theme.solid);

  const edgeOf = (wall: Wall): Ink => {
    // A solid's inside covers half of its edge.
    const thinnest = isSolid(wall) ? 2 * edge : edge;
    const least = wall.lines[0]?.length === 2 ? DOT * theme.lineWidth : thinnest;
    const pixels = Math.max(thicknessOf(wall), least);
    return { stroke: colorOf(wall) ?? theme.wall, pixels, glows: !isCrowded };
  };
  const coreOf = (wall: Wall, stroke: Ink['stroke']) =>
    isWide(wall) && { stroke, pixels: thicknessOf(wall) - 2 * edge };
  /** Mixed with the face and not laid over it, so that it is no darker where two overlap. */
  const tintOf = (wall: Wall) => {
    const color = colorOf(wall);
    const mix = color && `color-mix(in srgb, ${color} ${TINT}, ${theme.background})`;
    return (mix && theme.resolve(mix)) || shading;
  };

  insideWorld(frame, viewport, () => {
    if (walls.some((wall) => wall.fill === 'free')) {
      context.fillStyle = shading;
      context.fillRect(0, 0, frame.width, frame.height);
      painter.erasing(() => painter.fill((wall) => wall.fill === 'free' && {}));
    }
    between?.();
    painter.stroke((wall) => isMass(wall) && edgeOf(wall));
    painter.erasing(() => {
      painter.fill((wall) => isSolid(wall) && mayShowThrough(wall) && {});
      painter.stroke((wall) => mayShowThrough(wall) && coreOf(wall, '#000'));
    });
    painter.fill((wall) => isSolid(wall) && { fill: tintOf(wall) });
    painter.stroke((wall) =>
      coreOf(wall, isSolid(wall) ? tintOf(wall) : (colorOf(wall) ?? shading)),
    );
    painter.stroke((wall) => !isMass(wall) && edgeOf(wall));
  });
}
