/** Gives a function for numbers from `min` up to `max`, the same on every run. */
export function seeded(seed) {
  return (min = 0, max = 1) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return min + ((Math.imul(seed ^ (seed >>> 16), 0x45d9f3b) >>> 0) / 2 ** 32) * (max - min);
  };
}
