export const RADIANS = Math.PI / 180;

export const clamp = (value: number, min: number, max: number) =>
  Math.min(Math.max(value, min), max);

/** Into [0, size). Values already there come back untouched. */
export function wrap(value: number, size: number): number {
  // The remainder is slow, and seldom needed.
  const rest = Math.abs(value) < size ? value : value % size;
  // Adding 0 turns -0 into 0.
  const wrapped = rest < 0 ? rest + size : rest + 0;
  return wrapped < size ? wrapped : 0;
}

/** The shortest signed way across a loop of `size`. A size of 0 is no loop. */
export const shortest = (delta: number, size: number) =>
  size && Math.abs(delta) > size / 2 ? delta - size * Math.round(delta / size) : delta;

/** Which way y grows. A canvas is always `down`, and a world is either. */
export type YAxis = 'down' | 'up';
export const Y_AXES = ['down', 'up'] as const;

/** The sign of a step to the south. */
export const southOf = (yAxis: YAxis) => (yAxis === 'up' ? -1 : 1);

/** Degrees clockwise from north of an offset. */
export const bearingOf = (dx: number, dy: number, yAxis: YAxis = 'down') =>
  wrap(Math.atan2(dx, 0 - dy * southOf(yAxis)) / RADIANS, 360);

/** The unit vector of a heading, exact at the cardinal points. */
export function directionOf(heading: number, yAxis: YAxis = 'down'): [number, number] {
  const x = Math.sin(heading * RADIANS);
  const y = -Math.cos(heading * RADIANS) * southOf(yAxis);
  return heading % 90 ? [x, y] : [Math.round(x) + 0, Math.round(y) + 0];
}

/** `Math.hypot` for two finite numbers, to the bit as V8 has it, and several times as fast. */
export function hypot(x: number, y: number): number {
  const most = Math.max(Math.abs(x), Math.abs(y));
  return most && Math.sqrt((x / most) * (x / most) + (y / most) * (y / most)) * most;
}
