import { bearingOf } from '../geometry/angles.js';
import { towards } from '../geometry/points.js';
import type { Point } from '../geometry/space.js';
import { extentOf } from '../geometry/extent.js';
import type { Body } from '../sim/body.js';
import { bodiesOf } from '../sim/walls.js';
import type { Frame } from './frame.js';
import type { Labels } from './labels.js';
import { toScreen } from './view.js';
import type { View } from './view.js';

interface Name extends Point {
  text: string;
  width: number;
  height: number;
  inside: boolean;
  /** For a wall: the bearing across it, and half its thickness. */
  across: number;
  radius: number;
}

/** A chart with more names than this in view shows those of the largest shapes. */
const MOST_SHOWN = 40;

const cache = new WeakMap<readonly Body[], Name[]>();

function nameOf([part]: Body): Name[] {
  const line = part?.obstacle.label ? part.lines[0] : undefined;
  if (!line) return [];
  const box = extentOf([line]);
  const inside = part.fill === 'solid' || part.fill === 'free' || line.length === 2;
  // A wall is named at its middle, and anything with an inside at its centre.
  const middle = (line.length / 2 - 1) / 2;
  const midway = (axis: number) =>
    (line[Math.floor(middle) * 2 + axis] + line[Math.ceil(middle) * 2 + axis]) / 2;
  const [x, y] = inside ? [box.x + box.width / 2, box.y + box.height / 2] : [midway(0), midway(1)];
  const [width, height] = [box.width + 2 * part.radius, box.height + 2 * part.radius];
  const at = Math.floor(middle) * 2;
  const along =
    inside || line.length < 4
      ? 90
      : bearingOf(line[at + 2] - line[at], line[at + 3] - line[at + 1]);
  return [
    {
      text: String(part.obstacle.label),
      x,
      y,
      width,
      height,
      inside,
      across: (along % 180) - 90,
      radius: part.radius,
    },
  ];
}

export function paintNames(frame: Frame, view: View, labels: Labels): void {
  const bodies = bodiesOf(frame.sim.model.walls);
  const names =
    cache.get(bodies) ??
    bodies.flatMap(nameOf).sort((a, b) => b.width * b.height - a.width * a.height);
  cache.set(bodies, names);
  let room = MOST_SHOWN;
  for (const name of names) {
    const at = toScreen(view, name);
    if (at.x < 0 || at.y < 0 || at.x > frame.width || at.y > frame.height) continue;
    const pixels = name.height * view.scale;
    const fits = name.inside && pixels > 20 && name.width * view.scale > 7 * name.text.length + 6;
    const clear = fits ? 0 : name.inside ? pixels / 2 : name.radius * view.scale;
    labels.place(
      name.text,
      towards(at, name.across, clear),
      frame.theme.foreground,
      fits ? undefined : name.across,
      1,
    );
    if (!--room) break;
  }
}
