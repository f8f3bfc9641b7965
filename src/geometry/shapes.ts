/** What a closed shape blocks: its inside, its walls alone, or everything outside it. */
export type Fill = 'solid' | 'outline' | 'free';

interface Described {
  id?: string | number;
  /** Shown on the map and spoken in announcements. */
  label?: string;
  /** A CSS colour. */
  color?: string;
  /** It acts as usual and radar senses it, but instruments neither draw nor name it. */
  secret?: boolean;
  /** As an obstacle, it destroys a craft that touches it. */
  harmful?: boolean;
  /** As a mark: the address of a picture that fills its box. */
  image?: string;
}

interface Closed {
  /** Default `solid`. */
  as?: Fill;
  /** Full width of the wall, centred on the edge. */
  thickness?: number;
}

/** A point is a circle of radius 0. */
export interface Circle extends Described, Closed {
  kind: 'circle';
  x: number;
  y: number;
  radius: number;
}

export interface Polyline extends Described {
  kind: 'polyline';
  /** Flat x,y numbers. */
  points: ArrayLike<number>;
  /** Full width of the wall. Ends and joints are round. */
  thickness?: number;
}

export interface Polygon extends Described, Closed {
  kind: 'polygon';
  /** Flat x,y lists, wound either way. Each closes itself. */
  rings: readonly ArrayLike<number>[];
  /** Default `evenodd`. */
  fillRule?: 'evenodd' | 'nonzero';
}

export type SimpleShape = Circle | Polyline | Polygon;

/** Several shapes that count as one obstacle. */
export interface Compound extends Described {
  kind: 'compound';
  parts: readonly SimpleShape[];
}

export type Shape = SimpleShape | Compound;

/** An axis-aligned rectangle by its top-left corner. */
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const partsOf = (shape: Shape): readonly SimpleShape[] =>
  shape.kind === 'compound' ? shape.parts : [shape];

/** One obstacle from its parts. A single part stands for itself. */
export const combine = (parts: SimpleShape[]): Shape =>
  parts.length === 1 ? parts[0] : { kind: 'compound', parts };
