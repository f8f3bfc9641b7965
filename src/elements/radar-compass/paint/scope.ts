// The radar's picture, in the middle of the dial.

import type { CraftFrame } from '../../../draw/frame.js';
import { SCOPE } from '../../../draw/look.js';
import { addCircle, addLine, circle, ink } from '../../../draw/pen.js';
import { clamp } from '../../../geometry/angles.js';
import { ROUNDING } from '../../../geometry/tolerances.js';
import type { Contact } from '../../../sim/types.js';
import type { Dial } from './dial.js';

/** From 0 at the edge of radar range to 1 at the hull. */
export function nearness({ sim: { settings } }: CraftFrame, { distance }: Contact): number {
  const { radarRange, radius } = settings;
  return clamp((radarRange - distance) / Math.max(radarRange - radius, ROUNDING), 0, 1);
}

/** The share of the dial's radius at which a distance is shown to scale. */
export const shareOf = ({ sim }: CraftFrame, distance: number) =>
  (SCOPE * distance) / (sim.settings.radarRange || 1);

export function paintFace(frame: CraftFrame, { centre, radius }: Dial): void {
  const { theme } = frame;
  circle(frame, { fill: theme.grid, alpha: theme.forced ? 0 : 0.3 }, centre, radius * SCOPE);
}

/** Without distances the rings are evenly spaced. */
export function paintRings(
  frame: CraftFrame,
  { centre, radius, at }: Dial,
  distances?: number[],
): void {
  const { context, theme } = frame;
  const shares =
    distances?.map((ring) => shareOf(frame, ring)) ?? [1, 2, 3].map((i) => (SCOPE * i) / 3);
  for (const share of shares) addCircle(context, centre, radius * share);
  for (const bearing of [0, 90]) addLine(context, at(bearing, SCOPE), at(bearing, -SCOPE));
  ink(frame, distances ? { stroke: theme.muted, alpha: 0.35 } : { stroke: theme.grid });
}

/** Where a contact's dot goes: on the rim, at its distance to scale, or nearer the hub as it closes in. */
export type DotPlace = 'rim' | 'scale' | 'nearness';

export function paintDot(
  frame: CraftFrame,
  dial: Dial,
  contact: Contact,
  place: DotPlace,
  lit: boolean,
) {
  const { background, contact: color } = frame.theme;
  const strength = nearness(frame, contact);
  if (place === 'rim') {
    const [at, radius] = [dial.at(contact.bearing, 1), dial.radius * 0.062];
    circle(frame, { fill: background, stroke: color }, at, radius);
    if (lit) circle(frame, { fill: color, alpha: strength, glows: true }, at, radius);
    return;
  }
  const isToScale = place === 'scale';
  const share = isToScale ? shareOf(frame, contact.distance) : SCOPE * (1 - 0.62 * strength);
  const at = dial.at(contact.bearing, share);
  const radius = dial.radius * (0.026 + (isToScale ? 0.008 : 0.03) * strength);
  if (lit) circle(frame, { fill: color, alpha: 0.2 * strength }, at, radius * 2);
  const alpha = 0.45 + 0.55 * strength;
  circle(frame, { fill: lit ? color : undefined, stroke: color, alpha, glows: true }, at, radius);
}
