import type { YAxis } from '../../../geometry/angles.js';
import type { Projection } from '../../../geometry/globe.js';
import type { Bounds, Shape } from '../../../geometry/shapes.js';
import type { Restyling } from '../../../text/restyle.js';

/** GeoJSON or a Tiled map, as `JSON.parse` gives it. */
export type ParsedJson = { type: string } | { layers: unknown } | readonly { type: string }[];

/** A `Blob` or a `File`, described so that these types need no DOM. */
export interface BlobLike {
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** A whole file. */
export type LevelInput = string | ArrayBuffer | Uint8Array | BlobLike | ParsedJson;

export type LevelFormat = 'svg' | 'tiled' | 'geojson';

export interface LevelOptions extends Restyling {
  /** Layers, ids, classes or names to keep, in a list or parted by commas. A `*` stands for what loads by default. */
  select?: string | readonly string[];
  /** Those to leave out. Wins over `select`. */
  exclude?: string | readonly string[];
  /** Gives a file that a Tiled map refers to, by its path from the map. Rejects if it is missing. */
  loadFile?: (path: string) => Promise<LevelInput>;
  /** With `up`, y is counted upwards from the foot of the page, so the file stays upright in such a world. */
  yAxis?: YAxis;
  /** GeoJSON only: the projection to use, or a choice made from the one fitted to this file. */
  projection?: Projection | ((fitted: Projection) => Projection | Promise<Projection>);
}

export interface LevelProblem {
  message: string;
}

export interface LevelLayer {
  /** As `select` and `exclude` take it. */
  name: string;
  /** Whether any of it is in the level. */
  loaded: boolean;
}

export interface Level {
  format: LevelFormat;
  shapes: Shape[];
  /** The page or the map, or else a box round shapes that lie off it or have none. Width and height are always positive. */
  bounds: Bounds;
  /** The file's outermost named parts. */
  layers: LevelLayer[];
  /** What was left out, and why. */
  problems: LevelProblem[];
  /** Tiled only: the size of a cell of the map's grid. */
  tileSize?: { width: number; height: number };
  /** GeoJSON only: the projection that placed the shapes. */
  projection?: Projection;
}

/** A level from GeoJSON, which always has its projection. */
export type Chart = Level & { projection: Projection };
