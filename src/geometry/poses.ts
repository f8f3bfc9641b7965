import { shortest, wrap } from './angles.js';
import type { Loops, Point } from './space.js';

type Pose = Point & { heading: number };

/** Interpolates the short way, through north and across a wrapped edge. */
export function poseBetween({ loopX, loopY }: Loops, from: Pose, to: Pose, share: number): Pose {
  const along = (key: keyof Pose, loop: number) =>
    to[key] - shortest(to[key] - from[key], loop) * (1 - share);
  return { x: along('x', loopX), y: along('y', loopY), heading: wrap(along('heading', 360), 360) };
}
