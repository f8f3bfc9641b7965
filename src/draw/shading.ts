import type { Point } from '../geometry/space.js';
import type { CraftFrame, Theme } from './frame.js';
import { MANNERS } from './look.js';

/** Hatching repeats after this many pixels, at the default size. */
const HATCH_SPACING = 6;

/** A theme is read anew whenever the pixel ratio changes, so it is all that a tile depends on. */
const hatchings = new WeakMap<Theme, CanvasPattern>();

function createHatching({ context, theme, ratio }: CraftFrame): CanvasPattern {
  const side = Math.round(HATCH_SPACING * theme.unit * ratio);
  const tile = context.canvas.ownerDocument.createElement('canvas');
  tile.width = tile.height = side;
  const pen = tile.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = theme.solid;
  pen.fillRect(0, 0, side, side);
  for (const shift of [-side, 0, side]) {
    pen.moveTo(shift - side, 2 * side);
    pen.lineTo(shift + 2 * side, -side);
  }
  Object.assign(pen, { strokeStyle: theme.wall, globalAlpha: 0.45, lineWidth: side / 10 });
  pen.stroke();
  return context.createPattern(tile, 'repeat') as CanvasPattern;
}

/** What the inside of a solid is filled with. Hatching is tied to `origin`, and moves with it. */
export function shadingOf(frame: CraftFrame, origin: Point): string | CanvasPattern {
  const { theme, ratio } = frame;
  if (!MANNERS[theme.name].hatches) return theme.solid;
  const hatching = hatchings.get(theme) ?? createHatching(frame);
  hatchings.set(theme, hatching);
  const side = Math.round(HATCH_SPACING * theme.unit * ratio);
  const offset = (pixels: number) => (Math.round(pixels * ratio) % side) / ratio;
  hatching.setTransform({ a: 1 / ratio, d: 1 / ratio, e: offset(origin.x), f: offset(origin.y) });
  return hatching;
}
