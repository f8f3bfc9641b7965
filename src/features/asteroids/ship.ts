import { craftColor } from '../../draw/colors.js';
import { paintPicture } from '../../draw/craft.js';
import type { CraftFrame } from '../../draw/frame.js';
import { MANNERS } from '../../draw/look.js';
import { circle, cross, glyph, line } from '../../draw/pen.js';
import { eachCopy } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';

/** Debris from a break, at a moment of simulated time. */
export interface Burst extends Point {
  time: number;
  size: number;
  ship?: boolean;
}

export const BURST_SECONDS = 1;

const SHIP = [0, -1.25, 0.8, 0.95, 0, 0.5, -0.8, 0.95];
/** How far its farthest corner is from its centre, with room for its line. */
const SHIP_REACH = 1.4;

export function paintShip(frame: CraftFrame, viewport: Viewport, fitsHull: boolean): void {
  const { theme, sim, pose, calm, time } = frame;
  const { state, colliding } = sim.craft;
  const { thrust } = sim.controls;
  // A little over the hull's radius: a triangle inside its circle would be too small to fly by.
  const hull = sim.settings.radius * viewport.scale;
  const size = fitsHull ? hull / SHIP_REACH : Math.max(6.5 * theme.unit, hull * 1.35);
  const isHollow = sim.stale || MANNERS[theme.name].hollow;
  const alpha = state === 'recovery' ? 0.45 : 1;
  eachCopy(frame, viewport, pose, size * 3, (at) => {
    if (state === 'destroyed')
      return cross(frame, { stroke: theme.alert, width: 1.5, glows: true }, at, size * 0.7);
    if (thrust && !sim.view.craft.grounded) {
      const length = Math.abs(thrust) * (calm ? 1.3 : 1.3 + 0.3 * Math.sin(time / 23));
      const flame =
        thrust > 0
          ? [-0.38, 0.85, 0, 0.9 + length, 0.38, 0.85]
          : [-0.2, -1.4, 0, -1.4 - length / 2, 0.2, -1.4];
      glyph(frame, { fill: theme.alert, alpha, glows: true }, at, pose.heading, size, flame);
    }
    const color = colliding ? theme.alert : craftColor(frame);
    if (!paintPicture(frame, frame.craft.options.image, at, pose.heading, size))
      glyph(
        frame,
        { fill: isHollow ? undefined : color, stroke: color, width: 1.25, alpha, glows: true },
        at,
        pose.heading,
        size,
        SHIP,
      );
    if (state === 'recovery' || colliding)
      circle(frame, { stroke: color, dash: colliding ? [] : [2, 3] }, at, size * 1.9);
  });
}

export function paintDebris(
  frame: CraftFrame,
  viewport: Viewport,
  bursts: readonly Burst[],
  time: number,
): void {
  const { theme } = frame;
  for (const burst of bursts) {
    const age = Math.max(0, time - burst.time) / BURST_SECONDS;
    const style = {
      stroke: burst.ship ? theme.alert : theme.muted,
      width: 1.25,
      alpha: Math.max(0, 1 - age),
    };
    const spread = (burst.size + 45 * (1 - (1 - age) ** 3)) * viewport.scale;
    eachCopy(frame, viewport, burst, spread + 6, (at) => {
      // The golden angle scatters the shards without a random source.
      for (let i = 0; i < 12; i++) {
        const bearing = i * 137.5 + burst.x;
        const shard = towards(at, bearing, spread * (0.35 + ((i * 0.37) % 0.65)));
        line(
          frame,
          style,
          shard,
          towards(shard, bearing + age * 90 * (i - 6), (burst.ship ? 6 : 4) * viewport.scale + 1),
        );
      }
    });
  }
}
