import type { Bounds, Shape } from '../geometry/shapes.js';
import type { Projection } from './geojson/projection.js';
import type { Restyling } from './restyle.js';

/** A whole file. Bytes are best, as they let the reader work out the encoding. */
export type LevelInput = string | ArrayBuffer | Uint8Array;

export type LevelFormat = 'svg' | 'tiled' | 'geojson';

export interface LevelOptions extends Restyling {
  /** Comma-separated layers, ids, classes or names to keep. Default: everything visible. */
  select?: string;
  /** Comma-separated layers, ids, classes or names to leave out. Wins over `select`. */
  exclude?: string;
  /** Gives a file that a Tiled map refers to, by its path from the map. Rejects if it is missing. */
  loadFile?: (path: string) => Promise<LevelInput>;
  /** GeoJSON only: the projection to use, or a choice made from the one fitted to this file. */
  projection?: Projection | ((fitted: Projection) => Projection | Promise<Projection>);
}

export interface LevelProblem {
  message: string;
}

export interface Level {
  format: LevelFormat;
  shapes: Shape[];
  /** The page, the map or the extent of the data. Width and height are always positive. */
  bounds: Bounds;
  /** What was left out, and why. */
  problems: LevelProblem[];
  /** GeoJSON only: the projection that placed the shapes. */
  projection?: Projection;
}
