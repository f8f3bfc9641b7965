import { clamp } from '../geometry/angles.js';
import { LIMITS } from '../geometry/limits.js';
import { stretchIn } from '../geometry/points.js';
import type { Bounds } from '../geometry/shapes.js';
import type { Point } from '../geometry/space.js';
import { isFixed } from '../sim/obstacles/key.js';
import type { CraftFrame } from './frame.js';
import { gridStep } from './grid.js';
import { paintPlate } from './labels.js';
import type { Labels } from './labels.js';
import { line, setFont, withText, write } from './pen.js';
import { isShown } from './secrets.js';
import { sameInputs } from './still-layer.js';
import { scaleFigure } from './units.js';
import { toWorld } from './viewport.js';
import type { Viewport } from './viewport.js';

/** For the usual font size: the bar's text, the height of its box, and its distance from the edge. */
const [FONT_SIZE, HEIGHT, INSET] = [10, 16, 8];
/** Along the top and the bottom edge, it tries this many places each. */
const PLACES = 5;

type Size = Pick<Bounds, 'width' | 'height'>;

/** The centres that the box may have, with the corners first. */
function placesFor(frame: CraftFrame, { width, height }: Size): Point[] {
  const inset = withText(frame, INSET);
  const room = frame.width - width - 2 * inset;
  const shares = [0, PLACES - 1, ...Array.from({ length: PLACES - 2 }, (_, i) => i + 1)];
  const rowsAt = (depth: number) =>
    shares.flatMap((i) => {
      const x = inset + width / 2 + (room * i) / (PLACES - 1);
      return [depth, frame.height - depth].map((y) => ({ x, y }));
    });
  // A room's walls often run along the edges.
  return [...rowsAt(inset + height / 2), ...rowsAt(inset + 1.75 * height)];
}

const withinLimits = (value: number) => clamp(value, -LIMITS.coordinate, LIMITS.coordinate);

/** How much of a box lies on walls, as a count of points along it. An edge counts double. */
function clutterAt(
  { sim }: CraftFrame,
  viewport: Viewport,
  at: Point,
  { width, height }: Size,
): number {
  let clutter = 0;
  for (let across = -width / 2; across <= width / 2 + height / 4; across += height / 2) {
    const place = toWorld(viewport, { x: at.x + across, y: at.y });
    const [x, y] = [withinLimits(place.x), withinLimits(place.y)];
    const walls = sim.within(x, y, withinLimits((0.7 * height) / viewport.scale)).filter(isWall);
    const solid = sim.solidAt(x, y);
    if (walls.length) clutter += 2;
    else if (solid && isWall({ obstacle: solid })) clutter += 1;
  }
  return clutter;
}

const isWall: typeof isShown = (thing) => isFixed(thing.obstacle) && isShown(thing);

/** Shows the length of a grid cell, at the place along the edges where it covers least. */
export class ScaleBar {
  #place: Point = { x: 0, y: 0 };
  /** All that the place was chosen by. */
  #inputs: unknown[] = [];

  /** A bar on a map that moves keeps to its corner, or it would hop about. */
  paint(
    frame: CraftFrame,
    viewport: Viewport,
    labels: Labels,
    { inMetres, dodges }: { inMetres: boolean; dodges: boolean },
  ): void {
    const { context, theme } = frame;
    const step = gridStep(frame, viewport);
    const text = scaleFigure(frame, step, inMetres);
    const middle = toWorld(viewport, { x: frame.width / 2, y: frame.height / 2 });
    const stretch = stretchIn(frame.sim.view.space, middle).x;
    const [length, gap] = [step * stretch * viewport.scale, withText(frame, 4)];
    setFont(frame, withText(frame, FONT_SIZE));
    const width = length + context.measureText(text).width + 3 * gap;
    const size = { width, height: withText(frame, HEIGHT) };
    const places = placesFor(frame, size).filter((at) => labels.isFree(at, width, size.height));
    if (!places.length || width > 0.7 * frame.width) return;
    const at = dodges ? this.#choose(frame, viewport, places, size) : places[0];

    labels.reserve(at, width, size.height);
    paintPlate(frame, at, width, size.height);
    const [left, foot] = [at.x - width / 2 + gap, at.y + gap / 2];
    const corners = [
      { x: left, y: foot - gap },
      { x: left, y: foot },
      { x: left + length, y: foot },
      { x: left + length, y: foot - gap },
    ];
    line(frame, { stroke: theme.muted }, ...corners);
    write(frame, text, { x: left + length + gap, y: at.y }, theme.muted, 'left');
  }

  #choose(frame: CraftFrame, viewport: Viewport, places: Point[], size: Size): Point {
    const { sim, theme } = frame;
    const inputs = [sim.view.walls, theme, places.length, size.width, ...Object.values(viewport)];
    if (sameInputs(inputs, this.#inputs)) return this.#place;
    this.#inputs = inputs;
    let least = Infinity;
    for (const at of places) {
      const clutter = clutterAt(frame, viewport, at, size);
      if (clutter < least) [least, this.#place] = [clutter, at];
      if (!least) break;
    }
    return this.#place;
  }
}
