// The radar's picture, in the middle of the dial.

import type { CraftFrame } from '../../../draw/frame.js';
import { Labels } from '../../../draw/labels.js';
import { addCircle, addLine, circle, ink, line } from '../../../draw/pen.js';
import { shadingOf } from '../../../draw/shading.js';
import { roundIn, scaleFigure } from '../../../draw/units.js';
import { clamp, RADIANS } from '../../../geometry/angles.js';
import { ROUNDING } from '../../../geometry/tolerances.js';
import type { Contact } from '../../../sim/types.js';
import { SCOPE } from './dial.js';
import type { Dial } from './dial.js';
import type { Echo } from './echoes.js';

/** In degrees behind the beam: how far its own light lasts, and that of what it has struck. */
const [BEAM_TRAIL, AFTERGLOW] = [70, 300];
/** On a dial with a smaller radius than this, in pixels, the rings' labels would hide the picture. */
const LEAST_LABELLED = 65;

/** From 0 at the edge of radar range to 1 at the hull. */
export function nearness({ sim: { settings } }: CraftFrame, { distance }: Contact): number {
  const { radarRange, radius } = settings;
  return clamp((radarRange - distance) / Math.max(radarRange - radius, ROUNDING), 0, 1);
}

/** The share of the dial's radius at which a distance is shown to scale. */
const shareOf = ({ sim }: CraftFrame, distance: number) =>
  (SCOPE * distance) / (sim.settings.radarRange || 1);

/** The distances of the range rings, outermost first: the radar's range, and round ones within it. */
export function rangeRings(frame: CraftFrame): number[] {
  const range = frame.sim.settings.radarRange;
  if (!range) return [];
  const step = roundIn(frame, range / 4);
  return [range, ...[3, 2, 1].map((i) => i * step).filter((ring) => ring < 0.85 * range)];
}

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

export function paintRingLabels(
  frame: CraftFrame,
  dial: Dial,
  distances: number[],
  inMetres: boolean,
) {
  if (dial.radius < LEAST_LABELLED) return;
  const labels = new Labels(frame);
  labels.reserve(dial.centre, dial.radius * 0.12);
  for (const distance of distances) {
    // Between two of the dial's numbers, and just inside the ring.
    const at = dial.at(dial.up + 165, shareOf(frame, distance) - 0.02);
    labels.graduate(scaleFigure(frame, distance, inMetres), at, 9);
  }
}

/** Light that is full at the beam, and has faded some degrees behind it. */
function fading(
  { context, theme }: CraftFrame,
  dial: Dial,
  beam: number,
  color: string,
  trail: number,
) {
  const { x, y } = dial.centre;
  const gradient = context.createConicGradient((beam - dial.up - 90) * RADIANS, x, y);
  const faded = (alpha: number) =>
    theme.resolve(`rgb(from ${color} r g b / ${alpha})`) ?? 'transparent';
  gradient.addColorStop(1 - trail / 360, faded(0));
  gradient.addColorStop(1 - trail / 360 / 3, faded(0.35));
  gradient.addColorStop(1, color);
  return gradient;
}

export function paintBeam(frame: CraftFrame, dial: Dial, beam: number): void {
  const { context, theme } = frame;
  const { centre, radius, up, at } = dial;
  const edge = (beam - up - 90) * RADIANS;
  context.moveTo(centre.x, centre.y);
  context.arc(centre.x, centre.y, radius * SCOPE, edge - BEAM_TRAIL * RADIANS, edge);
  ink(frame, { fill: fading(frame, dial, beam, theme.accent, BEAM_TRAIL), alpha: 0.4 });
  line(frame, { stroke: theme.accent, alpha: 0.8, glows: true }, centre, at(beam, SCOPE));
}

/** Shades what lies behind each stretch of outline. */
export function paintShadows(frame: CraftFrame, dial: Dial, stretches: Echo[][]): void {
  const { context, theme } = frame;
  const { centre, radius, up, at } = dial;
  const angleOf = ({ bearing }: Echo) => (bearing - up - 90) * RADIANS;
  for (const stretch of stretches) {
    addLine(
      context,
      ...stretch.map(({ bearing, distance }) => at(bearing, shareOf(frame, distance))),
    );
    const [first, last] = [stretch[0], stretch[stretch.length - 1]];
    context.arc(centre.x, centre.y, radius * SCOPE, angleOf(last), angleOf(first), true);
  }
  ink(frame, { fill: shadingOf(frame, centre), alpha: theme.forced ? 0.4 : 1 });
}

/** With a beam, an echo is bright where it has just passed, and never fades out altogether. */
export function paintEchoes(
  frame: CraftFrame,
  dial: Dial,
  stretches: Echo[][],
  beam?: number,
): void {
  const { context, theme } = frame;
  const trace = () => {
    for (const stretch of stretches) {
      const points = stretch.map(({ bearing, distance }) =>
        dial.at(bearing, shareOf(frame, distance)),
      );
      const { x, y } = points[points.length - 1];
      // The nudge gives a lone echo its round cap.
      addLine(context, ...points, { x: x + 0.01, y });
    }
  };
  trace();
  if (beam === undefined) return ink(frame, { stroke: theme.wall, width: 2, glows: true });
  ink(frame, { stroke: theme.wall, width: 1.5, alpha: 0.6, glows: true });
  trace();
  ink(frame, { stroke: fading(frame, dial, beam, theme.foreground, AFTERGLOW), width: 2.25 });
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
