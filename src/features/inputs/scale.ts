import { decimalsOf } from '../../draw/figures.js';
import type { Language } from '../../draw/frame.js';
import { roundLength } from '../../draw/viewport.js';
import { clamp } from '../../geometry/angles.js';
import type { Rule } from '../../sim/check.js';
import type { Binding } from './binding.js';

/** The numbers that an input may give. */
export interface Scale {
  min: number;
  max: number;
  step: number;
}

type Stated = Partial<Record<keyof Scale, number | undefined>>;

/** Without an end of its own, a slider goes up to this many times the value that it first had. */
const HEADROOM = 2;

function usualEnds({ attribute, target }: Binding, first: number): [number, number] {
  const { left = 0, top = 0, width = 0, height = 0 } = target.sim?.settings ?? {};
  if (attribute === 'heading') return [0, 360];
  if (attribute === 'x') return [left, left + width];
  if (attribute === 'y') return [top, top + height];
  const far = roundLength(HEADROOM * Math.abs(first) || 10);
  return [first < 0 ? -far : 0, far];
}

/** `rule` is what the attribute itself allows. */
export function scaleOf(
  stated: Stated,
  binding: Binding,
  first: number,
  rule: Rule | undefined,
): Scale {
  const limits = rule && 'min' in rule ? rule : { min: -Infinity, max: Infinity, whole: false };
  const [low, high] = usualEnds(binding, first);
  const max = Math.min(stated.max ?? Math.max(high, 2 * (stated.min ?? 0)), limits.max);
  const span = max - (stated.min ?? low);
  const fine = span > 0 ? 10 ** Math.floor(Math.log10(span / 15)) : 1;
  const step = stated.step ?? (limits.whole ? 1 : Math.min(fine, 1, 10 ** -decimalsOf(first)));
  // The first whole step that the attribute takes.
  const least = Math.ceil(limits.min / step) * step;
  return { min: Math.max(stated.min ?? Math.max(low, least), limits.min), max, step };
}

/** Drops the noise that sums of steps leave. */
const withoutNoise = (value: number) => Number(value.toPrecision(12));

export const clampedTo = ({ min, max }: Scale, value: number) =>
  withoutNoise(clamp(value, min, max));

export const snapped = (scale: Scale, value: number) =>
  clampedTo(scale, scale.min + Math.round((value - scale.min) / scale.step) * scale.step);

/** An attribute that is not set may have no number to show. */
export const numberText = ({ number }: Language, { step }: Scale, value: number | undefined) =>
  value === undefined
    ? '–'
    : number(
        value,
        Math.max(
          decimalsOf(step),
          (String(withoutNoise(value)).split('.')[1] ?? '').slice(0, 12).length,
        ),
      );
