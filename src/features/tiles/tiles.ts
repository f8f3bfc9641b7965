import type { CraftFrame } from '../../draw/frame.js';
import type { Sheet } from '../../draw/scene.js';
import { toScreen, toWorld } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { clamp, shortest, wrap } from '../../geometry/angles.js';
import type { Projection } from '../../geometry/globe.js';
import { latitudeAtHeight, mercatorHeight } from '../earth/rules/projection.js';
import { TileSource } from './tile-source.js';
import type { TileHost } from './tile-source.js';

const TILE_PIXELS = 256;
const DEEPEST_ZOOM = 19;
const MOST_SHOWN = 200;
/** A map is made for daylight, so on a dark face it is dimmed to this. */
const DIMMED = 0.3;

/** Whether a canvas colour's text is dark, by its red, green and blue. */
function isDark({ context, theme }: CraftFrame): boolean {
  context.fillStyle = theme.background;
  const hex = /^#(..)(..)(..)/.exec(context.fillStyle)?.slice(1) ?? [];
  return !!hex.length && hex.reduce((sum, pair) => sum + parseInt(pair, 16), 0) < 384;
}

/** The tiles that cover a canvas. Columns run on past the antimeridian. */
function coverOf({ width, height }: CraftFrame, viewport: Viewport, projection: Projection) {
  const placeAt = (x: number, y: number) => {
    const point = toWorld(viewport, { x, y });
    return projection.toLonLat(point.x, point.y);
  };
  const { longitude } = placeAt(width / 2, 0);
  const perPixel = Math.abs(shortest(placeAt(width / 2 + 1, 0).longitude - longitude, 360));
  const zoom = clamp(Math.round(Math.log2(360 / perPixel / TILE_PIXELS)), 0, DEEPEST_ZOOM);
  const count = 2 ** zoom;
  const columnAt = (side: number) =>
    Math.floor(((longitude + (side * perPixel * width) / 2 + 180) / 360) * count);
  const rowAt = (y: number) => {
    const down = (1 - mercatorHeight(placeAt(0, y).latitude) / Math.PI) / 2;
    return clamp(Math.floor(down * count), 0, count - 1);
  };
  const cornerOf = (column: number, row: number) => {
    const latitude = latitudeAtHeight(Math.PI * (1 - (2 * row) / count));
    const unwrapped = (column / count) * 360 - 180;
    const { x, y } = toScreen(viewport, projection.toWorld(unwrapped, latitude, longitude));
    // On whole pixels, or there would be seams.
    return { x: Math.round(x), y: Math.round(y) };
  };
  return {
    zoom,
    cornerOf,
    west: columnAt(-1),
    east: columnAt(1),
    north: rowAt(0),
    south: rowAt(height),
  };
}

/** A raster map in the usual Web Mercator tiles, under all else. */
export class Tiles {
  #source: TileSource | undefined;
  readonly #host: TileHost;

  constructor(host: TileHost) {
    this.#host = host;
  }

  readonly layer = ({ frame, viewport }: Sheet): void => {
    const { tiles: template } = this.#host;
    const projection = frame.sim.view.space.globe?.projection;
    if (!template || !projection || frame.theme.forced) return;
    const { zoom, cornerOf, west, east, north, south } = coverOf(frame, viewport, projection);
    if ((east - west + 1) * (south - north + 1) > MOST_SHOWN) return;
    if (this.#source?.template !== template) this.#source = new TileSource(this.#host, template);
    const cells: { row: number; column: number }[] = [];
    for (let row = north; row <= south; row++)
      for (let column = west; column <= east; column++) cells.push({ row, column });
    const offMiddle = ({ row, column }: (typeof cells)[number]) =>
      Math.hypot(row - (north + south) / 2, column - (west + east) / 2);
    cells.sort((a, b) => offMiddle(a) - offMiddle(b));
    const pieces = this.#source.cover(
      cells.map(({ row, column }) => ({ z: zoom, x: wrap(column, 2 ** zoom), y: row })),
    );
    const { context } = frame;
    context.save();
    context.globalAlpha = isDark(frame) ? DIMMED : 1;
    cells.forEach(({ row, column }, i) => {
      const piece = pieces[i];
      if (!piece) return;
      const { image, left, top, size } = piece;
      const { x, y } = cornerOf(column, row);
      const end = cornerOf(column + 1, row + 1);
      context.drawImage(image, left, top, size, size, x, y, end.x - x, end.y - y);
    });
    context.restore();
  };
}
