import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { partsOf } from '../../../src/geometry/shapes.ts';

const folder = new URL('../../fixtures/levels/', import.meta.url);

export const fixture = (name) => readFileSync(new URL(name, folder), 'utf8');
export const loadFile = (path) => readFile(new URL(path, folder));

export const ids = ({ shapes }) => shapes.map(({ id }) => id);
export const messages = ({ problems }) => problems.map(({ message }) => message);

export const pairs = (flat) =>
  Array.from({ length: flat.length / 2 }, (_, i) => [flat[2 * i], flat[2 * i + 1]]);

/** Left, top, right and bottom, to two decimals. */
export function boxOf(shape) {
  const points = partsOf(shape).flatMap(({ kind, x, y, radius, points, rings }) =>
    kind === 'circle'
      ? pairs([x - radius, y - radius, x + radius, y + radius])
      : (rings ?? [points]).flatMap(pairs),
  );
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return box.map((value) => Math.round(value * 100) / 100 + 0);
}

/** The farthest that the middle of any chord of the ring lies from the ellipse around 0,0. */
export function strayFromEllipse(ring, rx, ry) {
  const points = pairs(ring);
  const strays = points.map(([x0, y0], i) => {
    const [x1, y1] = points[(i + 1) % points.length];
    const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
    const level = (x / rx) ** 2 + (y / ry) ** 2 - 1;
    return Math.abs(level) / Math.hypot((2 * x) / rx ** 2, (2 * y) / ry ** 2);
  });
  return Math.max(...strays);
}
