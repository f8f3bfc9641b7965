// Tiled's JSON form, as far as it is read. Old versions leave much out, so all is optional.

import type { Point } from '../../../../geometry/space.js';

export interface Property {
  name: string;
  value?: unknown;
}

export interface Item {
  id?: number;
  name?: string;
  /** An object's or tile's class is called `type` in every version but 1.9. */
  class?: string;
  type?: string;
  /** Before Tiled 1.2, an object keyed by name. */
  properties?: Property[] | Record<string, unknown>;
  /** TMX gives 0 or 1. */
  visible?: boolean | number;
  x?: number;
  y?: number;
  width?: number;
  height?: number;
}

export interface MapObject extends Item {
  rotation?: number;
  gid?: number;
  template?: string;
  ellipse?: unknown;
  capsule?: unknown;
  point?: unknown;
  text?: unknown;
  polygon?: Point[];
  polyline?: Point[];
}

export interface Chunk extends Item {
  /** Tile ids, or their CSV or base64 text. */
  data?: number[] | string;
  /** TMX without an encoding has an element for each cell. */
  tiles?: { gid?: number }[];
}

export interface Layer extends Chunk {
  offsetx?: number;
  offsety?: number;
  encoding?: string;
  compression?: string;
  chunks?: Chunk[];
  objects?: MapObject[];
  layers?: Layer[];
}

export interface Tile extends Item {
  imagewidth?: number;
  imageheight?: number;
  /** Its collision shapes. */
  objectgroup?: Layer;
}

export interface Tileset {
  firstgid?: number;
  source?: string;
  tilewidth?: number;
  tileheight?: number;
  objectalignment?: string;
  tileoffset?: Partial<Point>;
  tilerendersize?: string;
  fillmode?: string;
  /** Before Tiled 1.2, an object keyed by tile id. */
  tiles?: Tile[] | Record<number, Tile>;
  /** Before Tiled 1.2, where the tiles' properties were kept. */
  tileproperties?: Record<number, Item['properties']>;
}

export interface Template {
  object?: MapObject;
  tileset?: Tileset;
}

export interface TiledMap extends Layer {
  orientation?: string;
  infinite?: boolean | number;
  tilewidth?: number;
  tileheight?: number;
  tilesets?: Tileset[];
}

/** A map, a tileset or a template. */
export type TiledFile = TiledMap & Tileset & Template;
