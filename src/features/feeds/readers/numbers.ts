import { LIMITS } from '../../../geometry/limits.js';

/** Programs often write numbers as text. */
export function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

export function coordinateOf(value: unknown): number | undefined {
  const number = numberOf(value);
  return Math.abs(number ?? 0) <= LIMITS.coordinate ? number : undefined;
}
