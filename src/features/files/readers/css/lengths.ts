import { RADIANS } from '../../../../geometry/angles.js';
import type { Component } from './components.js';

/** So many pixels, and a share of a size that is known later. */
export interface Length {
  pixels: number;
  share: number;
}

export const DEFAULT_FONT_SIZE = 16;

const PIXELS = new Map(
  Object.entries({
    '': 1,
    px: 1,
    in: 96,
    cm: 96 / 2.54,
    mm: 96 / 25.4,
    q: 96 / 101.6,
    pt: 96 / 72,
    pc: 16,
    rem: DEFAULT_FONT_SIZE,
  }),
);
const EMS = new Map(Object.entries({ em: 1, ex: 0.5, ch: 0.5 }));
const DEGREES = new Map(Object.entries({ deg: 1, grad: 0.9, rad: 1 / RADIANS, turn: 360 }));

export const resolve = ({ pixels, share }: Length, whole: number) => pixels + share * whole;

export function readLength(each: Component | undefined, fontSize: number): Length | undefined {
  if (each?.kind !== 'number') return undefined;
  const { number, text: unit } = each;
  if (unit === '%') return { pixels: 0, share: number / 100 };
  const size = PIXELS.get(unit) ?? (EMS.get(unit) ?? NaN) * fontSize;
  return Number.isNaN(size) ? undefined : { pixels: number * size, share: 0 };
}

/** In degrees, or NaN. */
export const readAngle = (each: Component | undefined) =>
  each?.number === 0 ? 0 : (each?.number ?? NaN) * (DEGREES.get(each?.text ?? '') ?? NaN);

/** A plain number or a percentage, or NaN. */
export function readFactor(each: Component | undefined): number {
  if (each?.text === '%') return each.number / 100;
  return each?.text === '' ? each.number : NaN;
}
