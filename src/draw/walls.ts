import type { Wall } from '../sim/obstacles/body.js';
import { ownColor } from './colors.js';
import type { CraftFrame } from './frame.js';
import type { Ink } from './pen.js';
import { shadingOf } from './shading.js';
import { paintOn } from './still-layer.js';
import { insideWorld } from './viewport.js';
import type { Viewport } from './viewport.js';
import { WallPainter } from './wall-painter.js';
import { DOT } from './wall-path.js';

/** In line widths: a wall's edge, and the least thickness that has room for an inside. */
const [EDGE, LEAST_HOLLOW] = [1.2, 5];
/** How strongly an obstacle's own colour fills it. */
const TINT = 0.3;
/** Among more walls than this, edges are one device pixel wide, which is far cheaper. */
const CROWD = 2e4;
/** Each colour that is merged costs a copy of the canvas, so past this many none is. */
const MOST_MERGED_COLORS = 24;
/** Stands for the colour of what is harmful and has none of its own. */
const HARMFUL = ' ';
/** As browsers write a computed colour. */
const HAS_ALPHA = /^rgba|\//;

const isSolid = (wall: Wall) => wall.fill === 'solid';

/**
 * Paints walls that look alike. Every edge comes first, and every inside then covers the edges that
 * lie in it, so solids that overlap show as one.
 */
function paintAlike(
  frame: CraftFrame,
  viewport: Viewport,
  walls: Wall[],
  color?: string,
  merges = true,
) {
  const { theme, sim } = frame;
  const painter = new WallPainter(frame, viewport, walls);
  const isCrowded = sim.view.walls.length > CROWD;
  const edge = isCrowded ? 1 / frame.ratio : EDGE * theme.lineWidth;
  const inside = color ? { fill: color, alpha: TINT } : { fill: shadingOf(frame, viewport) };

  const thicknessOf = (wall: Wall) => 2 * wall.radius * viewport.scale;
  // One with a colour is that colour through and through.
  const hasCore = (wall: Wall) => !color && thicknessOf(wall) > LEAST_HOLLOW * theme.lineWidth;
  /** Whether it is part of the rock, and not a line that lies on top. */
  const isMass = (wall: Wall) => merges && (isSolid(wall) || hasCore(wall) || wall.fill === 'free');
  const edgeOf = (wall: Wall): Ink => {
    // A solid's inside covers half of its edge.
    const thinnest = merges && isSolid(wall) ? 2 * edge : edge;
    const least = wall.lines[0]?.length === 2 ? DOT * theme.lineWidth : thinnest;
    return {
      stroke: color ?? theme.wall,
      pixels: Math.max(thicknessOf(wall), least),
      glows: !isCrowded,
    };
  };
  const coreOf = (wall: Wall, stroke: Ink['stroke']) =>
    hasCore(wall) && { stroke, pixels: thicknessOf(wall) - 2 * edge };

  painter.stroke((wall) => isMass(wall) && edgeOf(wall));
  // A translucent inside would hide no edge, so its place is wiped first.
  const wipes = merges && (!!color || HAS_ALPHA.test(theme.solid));
  if (wipes) painter.erasing(() => painter.stroke((wall) => coreOf(wall, '#000')));
  painter.fill((wall) => isSolid(wall) && inside, wipes);
  painter.stroke((wall) => coreOf(wall, inside.fill));
  painter.stroke((wall) => !isMass(wall) && edgeOf(wall));
}

const sharedColors = new WeakMap<readonly Wall[], Set<unknown>>();

/** The colours that several of a world's solids have, and which are worth merging. */
function sharedColorsOf(walls: readonly Wall[]): Set<unknown> {
  const known = sharedColors.get(walls);
  if (known) return known;
  const [seen, shared] = [new Set(), new Set()];
  for (const wall of walls) {
    if (wall.color && isSolid(wall) && !wall.secret)
      (seen.has(wall.color) ? shared : seen).add(wall.color);
  }
  if (shared.size > MOST_MERGED_COLORS) shared.clear();
  sharedColors.set(walls, shared);
  return shared;
}

/** Merging wipes what is beneath, so a colour is merged on a sheet of its own and then laid on. */
function paintMergedColor(
  frame: CraftFrame,
  viewport: Viewport,
  walls: Wall[],
  color: string,
): void {
  const { context, width, height } = frame;
  const sheet = context.canvas.cloneNode() as HTMLCanvasElement;
  paintOn(sheet, frame, (layer) => paintAlike(layer, viewport, walls, color));
  context.drawImage(sheet, 0, 0, width, height);
}

/** Paints some walls, with those that have a colour on top. `between` runs over the open space: for a grid. */
export function paintWalls(
  frame: CraftFrame,
  viewport: Viewport,
  given: readonly Wall[],
  between?: () => void,
): void {
  const { context, sim } = frame;
  const walls = given.filter(({ secret }) => !secret);
  const byColor = new Map<string | undefined, Wall[]>();
  for (const wall of walls) {
    const key = (ownColor(frame, wall.color) && wall.color) || (wall.harmful ? HARMFUL : undefined);
    if (!byColor.has(key)) byColor.set(key, []);
    byColor.get(key)?.push(wall);
  }

  insideWorld(frame, viewport, () => {
    if (walls.some((wall) => wall.fill === 'free')) {
      const painter = new WallPainter(frame, viewport, walls);
      context.fillStyle = shadingOf(frame, viewport);
      context.fillRect(0, 0, frame.width, frame.height);
      painter.erasing(() => painter.fill((wall) => wall.fill === 'free' && {}));
    }
    between?.();
    paintAlike(frame, viewport, byColor.get(undefined) ?? []);
    // In an order that is the same for a patch as for the whole.
    for (const key of [...byColor.keys()].sort()) {
      const [color, alike = []] = [
        key === HARMFUL ? frame.theme.alert : ownColor(frame, key),
        byColor.get(key),
      ];
      if (!color) continue;
      if (sharedColorsOf(sim.view.walls).has(key)) paintMergedColor(frame, viewport, alike, color);
      else paintAlike(frame, viewport, alike, color, false);
    }
  });
}
