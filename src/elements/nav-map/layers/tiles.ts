import type { Frame } from '../../../draw/frame.js';
import { toScreen, toWorld } from '../../../draw/viewport.js';
import type { Viewport } from '../../../draw/viewport.js';
import { clamp, shortest, wrap } from '../../../geometry/angles.js';
import type { Projection } from '../../../geometry/globe.js';
import { latitudeAtHeight, mercatorHeight } from '../../../levels/geojson/projection.js';
import type { Reader } from '../../../runtime/element/setting.js';
import type { Sheet } from './layer.js';

const TILE_PIXELS = 256;
const DEEPEST_ZOOM = 19;
/** A tile that is missing is stood in for by a coarser one, from up to this many levels. */
const MOST_COARSER = 5;
const [MOST_KEPT, MOST_SHOWN] = [400, 200];
/** A tile that has failed is asked for again after this many ms. */
const RETRY = 60_000;
/** A map is made for daylight, so on a dark face it is dimmed to this. */
const DIMMED = 0.3;

export const TILES: Reader = {
  allowed: 'an address with {z}, {x} and {y}',
  read: (value) =>
    ['{z}', '{x}', '{y}'].every((blank) => String(value).includes(blank))
      ? String(value).trim()
      : undefined,
};

interface Host extends Element {
  readonly tiles: string | undefined;
  readonly world: { refresh(): void } | undefined;
}

const isLoaded = (image: HTMLImageElement | undefined) => !!image?.complete && !!image.naturalWidth;

/** Whether a canvas colour's text is dark, by its red, green and blue. */
function isDark({ context, theme }: Frame): boolean {
  context.fillStyle = theme.background;
  const hex = /^#(..)(..)(..)/.exec(context.fillStyle)?.slice(1) ?? [];
  return !!hex.length && hex.reduce((sum, pair) => sum + parseInt(pair, 16), 0) < 384;
}

/** The tiles that cover a canvas. Columns run on past the antimeridian. */
function coverOf({ width, height }: Frame, viewport: Viewport, projection: Projection) {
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
  /** By address, with the one that was drawn longest ago first. */
  readonly #kept = new Map<string, { image: HTMLImageElement; askedAt: number }>();
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  readonly layer = ({ frame, viewport }: Sheet): void => {
    const projection = frame.sim.view.space.globe?.projection;
    if (!projection || frame.theme.forced) return;
    const { zoom, cornerOf, west, east, north, south } = coverOf(frame, viewport, projection);
    if ((east - west + 1) * (south - north + 1) > MOST_SHOWN) return;
    const { context } = frame;
    context.save();
    context.globalAlpha = isDark(frame) ? DIMMED : 1;
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const found = this.#find(zoom, wrap(column, 2 ** zoom), row, frame.time);
        if (!found) continue;
        const { image, left, top, size } = found;
        const [from, to] = [cornerOf(column, row), cornerOf(column + 1, row + 1)];
        context.drawImage(
          image,
          left,
          top,
          size,
          size,
          from.x,
          from.y,
          to.x - from.x,
          to.y - from.y,
        );
      }
    }
    context.restore();
  };

  /** A tile, or its share of a coarser one. A coarser one is asked for only when the finer has failed. */
  #find(zoom: number, column: number, row: number, time: number) {
    let mayAsk = true;
    for (let up = 0; up <= Math.min(zoom, MOST_COARSER); up++) {
      const image = this.#tile(zoom - up, column >> up, row >> up, mayAsk ? time : undefined);
      if (image && isLoaded(image)) {
        const [parts, size] = [2 ** up, image.naturalWidth / 2 ** up];
        return { image, size, left: (column % parts) * size, top: (row % parts) * size };
      }
      mayAsk &&= !!image?.complete;
    }
    return undefined;
  }

  /** With the `time`, it is asked for if need be. */
  #tile(z: number, x: number, y: number, time: number | undefined): HTMLImageElement | undefined {
    const blanks: Record<string, unknown> = { z, x, y, s: 'a', r: '' };
    const address = (this.#host.tiles ?? '').replace(
      /{([zxysr])}/g,
      (_, name) => `${blanks[name]}`,
    );
    let tile = this.#kept.get(address);
    const hasFailed = tile?.image.complete && !isLoaded(tile.image);
    if (time !== undefined && (!tile || (hasFailed && time - tile.askedAt > RETRY))) {
      const image = this.#host.ownerDocument.createElement('img');
      image.onload = image.onerror = () => this.#host.world?.refresh();
      image.src = address;
      tile = { image, askedAt: time };
    }
    if (!tile) return undefined;
    this.#kept.delete(address);
    this.#kept.set(address, tile);
    if (this.#kept.size > MOST_KEPT) this.#kept.delete([...this.#kept.keys()][0]);
    return tile.image;
  }
}
