// The names in the working's formulas: how each is written, and which quantities it gives away.

import type { Quantity } from '../../draw/look.js';

export interface Term {
  /** A letter or, if it begins with `term`, the key of a word. */
  symbol: string;
  subscript?: string;
  /** It has the colour of the first, and is left out with any of them. */
  of?: Quantity[];
  unit?: string;
}

export const TERMS: Record<string, Term | undefined> = {
  a: { symbol: 'a', of: ['side-a'] },
  b: { symbol: 'b', of: ['side-b'] },
  c: { symbol: 'c', of: ['side-c'] },
  s: { symbol: 's', of: ['semi-perimeter'] },
  sa: { symbol: '(s − a)', of: ['semi-perimeter', 'side-a'] },
  sb: { symbol: '(s − b)', of: ['semi-perimeter', 'side-b'] },
  sc: { symbol: '(s − c)', of: ['semi-perimeter', 'side-c'] },
  area: { symbol: 'termArea', of: ['area'] },
  h: { symbol: 'h', of: ['height'] },
  ha: { symbol: 'h', subscript: 'a', of: ['side-a', 'height'] },
  hb: { symbol: 'h', subscript: 'b', of: ['side-b', 'height'] },
  p: { symbol: 'p', of: ['factor'] },
  q: { symbol: 'q', of: ['factor'] },
  t: { symbol: 't', of: ['factor'] },
  dx: { symbol: 'Δx', of: ['dx'] },
  dy: { symbol: 'Δy', of: ['dy'] },
  up: { symbol: '−Δy', of: ['dy'] },
  d: { symbol: 'd', of: ['distance'] },
  distance: { symbol: 'termOutline', of: ['distance'] },
  radians: { symbol: 'θ', of: ['bearing'], unit: 'termRadians' },
  angle: { symbol: 'termAngle', of: ['bearing'], unit: '°' },
  bearing: { symbol: 'termBearing', of: ['bearing'], unit: '°' },
  fromNorth: { symbol: 'termBearing', of: ['bearing'], unit: '°' },
  radius: { symbol: 'R' },
  hull: { symbol: 'r' },
  push: { symbol: 'termPush' },
  gap: { symbol: 'termGap', of: ['distance'] },
  move: { symbol: 'termMove' },
  toward: { symbol: 'termToward' },
  slide: { symbol: 'termSlide' },
  speed: { symbol: 'termSpeed' },
  stride: { symbol: 'termStep' },
  width: { symbol: 'termWidth' },
  outX: { symbol: 'Δx' },
  outY: { symbol: 'Δy' },
  out: { symbol: 'termBack' },
  length: { symbol: 'termRoute' },
  straight: { symbol: 'termTangents' },
  curved: { symbol: 'termArcs' },
};

/** Each quantity's colour, as the name of a property that `lesson.styles.ts` or the theme has. */
export const INKS: Record<Quantity, string> = {
  'side-a': 'construction',
  'side-b': 'construction',
  'side-c': 'base',
  'semi-perimeter': 'construction',
  area: 'construction',
  height: 'measure',
  factor: 'factor',
  dx: 'construction',
  dy: 'construction',
  distance: 'measure',
  bearing: 'angle',
};

export const isLeftOut = (name: string, without: ReadonlySet<string>) =>
  !!TERMS[name]?.of?.some((quantity) => without.has(quantity));
