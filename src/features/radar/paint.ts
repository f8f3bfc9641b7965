import type { CraftFrame } from '../../draw/frame.js';
import { Labels } from '../../draw/labels.js';
import { SCOPE } from '../../draw/look.js';
import { addLine, ink, line } from '../../draw/pen.js';
import { shadingOf } from '../../draw/shading.js';
import { roundIn, scaleFigure } from '../../draw/units.js';
import type { Dial } from '../../elements/radar-compass/paint/dial.js';
import { shareOf } from '../../elements/radar-compass/paint/scope.js';
import { RADIANS } from '../../geometry/angles.js';
import type { Echo } from './echoes.js';

/** In degrees behind the beam: how far its own light lasts, and that of what it has struck. */
const [BEAM_TRAIL, AFTERGLOW] = [70, 300];
/** On a dial with a smaller radius than this, in pixels, the rings' labels would hide the picture. */
const LEAST_LABELLED = 65;

/** The distances of the range rings, outermost first: the radar's range, and round ones within it. */
export function rangeRings(frame: CraftFrame): number[] {
  const range = frame.sim.settings.radarRange;
  if (!range) return [];
  const step = roundIn(frame, range / 4);
  return [range, ...[3, 2, 1].map((i) => i * step).filter((ring) => ring < 0.85 * range)];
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
