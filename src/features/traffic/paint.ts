// The other craft, on a map or a field.

import type { FleetView } from '../../api/world-view.js';
import { ownColor } from '../../draw/colors.js';
import { paintPicture } from '../../draw/craft.js';
import type { CraftFrame } from '../../draw/frame.js';
import type { Labels } from '../../draw/labels.js';
import { MANNERS } from '../../draw/look.js';
import { addCircle, addLine, circle, cross, glyph, HULL, ink, line } from '../../draw/pen.js';
import type { Sheet } from '../../draw/scene.js';
import {
  clipOf,
  eachCopy,
  isOnCanvas,
  roundLength,
  scaleDown,
  toScreen,
} from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { distanceBetween, nearestCopy, stretchIn, towards } from '../../geometry/points.js';
import { poseBetween } from '../../geometry/poses.js';
import type { Point } from '../../geometry/space.js';
import type { Pose } from '../../sim/types.js';
import { gameIn } from '../games/rules/game-in.js';

/** In pixels at the default size: the least mark of a craft, and the vector of one at full speed. */
const [LEAST_SIZE, FULL_VECTOR] = [5.5, 22];
/** One name is shown for this many square pixels of canvas, beside those of dangers. */
const ROOM_FOR_A_NAME = 9000;

/** Every craft but the one shown that is somewhere. */
export const othersIn = ({ sim, craft }: CraftFrame) =>
  sim.view.fleet.filter(({ id, located }) => located && id !== craft.id);

export function colorOfOther(
  frame: CraftFrame,
  { color, harmful, stale, distress }: FleetView,
): string {
  const { muted, alert, foreground } = frame.theme;
  if (distress) return alert;
  return stale ? muted : (ownColor(frame, color) ?? (harmful ? alert : foreground));
}

const NO_BOW = [0, -0.7, 0.7, 0, 0, 0.7, -0.7, 0];

/** A ship that is not known to point any way is a diamond. */
const hullOf = ({ unknown }: FleetView) => (unknown.heading && unknown.course ? NO_BOW : HULL);

/** An outline takes several times as long as a fill, so a solid hull is made larger and has none. */
export function paintHull(
  frame: CraftFrame,
  other: FleetView,
  at: Point,
  heading: number,
  size: number,
  { isHollow, alpha = 1 }: { isHollow: boolean; alpha?: number },
): void {
  const { background, lineWidth } = frame.theme;
  const color = colorOfOther(frame, other);
  const style = isHollow ? { fill: background, stroke: color, alpha } : { fill: color, alpha };
  glyph(frame, style, at, heading, isHollow ? size : size + lineWidth, hullOf(other));
}

/** The seconds of travel that vectors show: a round number, at which the fastest is easy to see. */
export function vectorSeconds({ sim, theme }: CraftFrame, pixelsToUnit: number): number {
  const own = sim.view.craft.steerable ? sim.settings.maxSpeed : 0;
  const fastest = sim.view.fleet.reduce((most, { speed }) => Math.max(most, speed), own);
  return fastest ? roundLength((FULL_VECTOR * theme.unit) / (fastest * pixelsToUnit)) : 0;
}

/** Four corners round the craft that the visitor has chosen, or a ring round a danger. */
export function paintEmphasis(
  frame: CraftFrame,
  id: string,
  isDanger: boolean,
  at: Point,
  size: number,
) {
  const { context, theme } = frame;
  const out = size + 4 * theme.unit;
  if (isDanger) circle(frame, { stroke: theme.alert, width: 1.75, glows: true }, at, out);
  if (id !== frame.chosenId) return;
  for (let way = 45; way < 360; way += 90) {
    const corner = towards(at, way, (out + 2 * theme.unit) * Math.SQRT2);
    addLine(
      context,
      towards(corner, way + 135, out / 2),
      corner,
      towards(corner, way - 135, out / 2),
    );
  }
  ink(frame, { stroke: theme.accent, width: 2, glows: true });
}

/** A cross in a circle, as charts have it. */
export function paintDistress(frame: CraftFrame, at: Point, size: number): void {
  const { alert, background } = frame.theme;
  circle(frame, { fill: background, stroke: alert, width: 2, glows: true }, at, size * 1.4);
  cross(frame, { stroke: alert, width: 2 }, at, size * 0.95);
}

function paintOther(
  frame: CraftFrame,
  other: FleetView,
  at: Point,
  heading: number,
  radius: number,
): void {
  const { theme } = frame;
  const color = colorOfOther(frame, other);
  const size = Math.max(LEAST_SIZE * theme.unit, radius * 0.8);
  if (other.distress) return paintDistress(frame, at, size);
  if (other.state === 'destroyed')
    return cross(frame, { stroke: color, width: 1.5 }, at, size * 0.8);
  const alpha = other.state === 'recovery' ? 0.5 : 1;
  if (paintPicture(frame, other.image, at, heading, Math.max(size, radius))) return;
  if (radius > size) circle(frame, { stroke: color, alpha }, at, radius);
  const isHollow = other.stale || MANNERS[theme.name].hollow;
  paintHull(frame, other, at, heading, size, { isHollow, alpha });
}

/** Where the two will be when they are closest, and their ways there. */
function paintClosest(frame: CraftFrame, viewport: Viewport, other: FleetView, tcpa: number): void {
  const { theme, sim } = frame;
  const { craft } = sim;
  const stretch = stretchIn(sim.view.space, craft);
  const [own, theirs] = [craft, { ...other, ...nearestCopy(sim.view.space, craft, other) }].map(
    ({ x, y, vx, vy }) => ({
      now: toScreen(viewport, { x, y }),
      then: toScreen(viewport, { x: x + vx * tcpa * stretch.x, y: y + vy * tcpa * stretch.y }),
    }),
  );
  for (const { now, then } of [own, theirs]) {
    const isShort = distanceBetween(now, then) < 2 * (frame.width + frame.height);
    line(frame, { stroke: theme.alert, dash: isShort ? [1, 4] : [], alpha: 0.8 }, now, then);
    circle(
      frame,
      { fill: theme.background, stroke: theme.alert, width: 1.25 },
      then,
      3 * theme.unit,
    );
  }
  line(frame, { stroke: theme.alert, width: 2 }, own.then, theirs.then);
}

/** A craft on the canvas. Only a distress, the chosen one and dangers have an `urgency`, and the least comes first. */
interface Shown {
  other: FleetView;
  at: Point;
  size: number;
  urgency: number | undefined;
  isDanger: boolean;
}

/** Names the most urgent, over other craft if need be, and then the nearest while the chart stays readable. */
function nameTraffic(frame: CraftFrame, viewport: Viewport, labels: Labels, inView: Shown[]): void {
  const { theme, craft, pose } = frame;
  const name = ({ other, at, size, isDanger }: Shown, rings: number) => {
    const astern = other.heading + 180;
    const color = isDanger || other.distress ? theme.alert : theme.foreground;
    const text = other.distress
      ? frame.word('distress', { name: other.label ?? other.id })
      : other.label;
    if (text) labels.place(text, towards(at, astern, size), color, astern, rings);
  };
  const urgent = inView.filter(({ urgency }) => urgency !== undefined);
  const rest = inView.filter(({ urgency }) => urgency === undefined);
  for (const { at, size } of urgent) labels.reserve(at, 1.6 * size);
  // Two that are parting have a time of 0, and matter least.
  const timeOf = ({ urgency }: Shown) => urgency || Number.MAX_VALUE;
  for (const each of urgent.sort((a, b) => timeOf(a) - timeOf(b))) name(each, 4);

  for (const { at, size } of rest) labels.reserve(at, 1.6 * size);
  const { label } = craft.options;
  if (label && !frame.without.has('craft'))
    labels.place(label, toScreen(viewport, pose), theme.foreground, pose.heading + 180, 4);
  const room = Math.max(3, (frame.width * frame.height) / (ROOM_FOR_A_NAME * theme.unit ** 2));
  const nearest = rest
    .filter(({ other }) => other.label)
    .sort((a, b) => distanceBetween(pose, a.other) - distanceBetween(pose, b.other));
  for (const each of nearest.slice(0, Math.max(0, room - urgent.length))) name(each, 1);
}

export function paintTraffic(sheet: Sheet): void {
  const { frame, viewport, labels: allLabels, craftLayer } = sheet;
  const { theme, sim, craft, blend, chosenId } = frame;
  const clip = clipOf(frame, viewport);
  const labels = clip ? allLabels.within(clip) : allLabels;
  const others = othersIn(frame);
  if (!others.length && !craft.options.label) return;
  const dangers = new Map(craft.dangers.map(({ obstacle, tcpa }) => [obstacle.id, tcpa]));
  const seconds = vectorSeconds(frame, viewport.scale);
  const inView: Shown[] = [];
  const players = gameIn(sim)?.handle.players ?? [];

  for (const other of others) {
    const tcpa = dangers.get(other.id);
    if (tcpa) paintClosest(frame, viewport, other, tcpa);
    const shown: Pose = poseBetween(sim.view.space, other.previous, other, blend);
    const radius = other.radius * viewport.scale;
    const size = Math.max(radius, LEAST_SIZE * theme.unit);
    const [dx, dy] = [
      other.vx * seconds * viewport.scale,
      other.vy * seconds * scaleDown(viewport),
    ];
    const urgency = other.distress || other.id === chosenId ? -1 : tcpa;
    const player = (other.player || players.includes(other.id)) && craft.craftById(other.id);
    if (player && craftLayer)
      craftLayer({ ...sheet, frame: { ...frame, sim: player, craft: player, pose: shown } });
    eachCopy(frame, viewport, shown, size + Math.hypot(dx, dy) + 10 * theme.unit, (at) => {
      if ((dx || dy) && !player)
        line(frame, { stroke: colorOfOther(frame, other), alpha: 0.7 }, at, {
          x: at.x + dx,
          y: at.y + dy,
        });
      if (!player) paintOther(frame, other, at, shown.heading, radius);
      paintEmphasis(frame, other.id, tcpa !== undefined, at, size);
      if (isOnCanvas(frame, at))
        inView.push({ other, at, size, urgency, isDanger: tcpa !== undefined });
    });
  }
  nameTraffic(frame, viewport, labels, inView);
}

/** A beam for each sensor, with a dot where it sees something. */
export function paintBeams(frame: CraftFrame, viewport: Viewport): void {
  const { context, theme, craft, pose, without } = frame;
  const { sensors, sensorRange = craft.settings.radarRange } = craft.options;
  if (!sensors?.length || without.has('sensors') || craft.craft.state === 'destroyed') return;
  const distances = craft.sense();
  eachCopy(frame, viewport, pose, sensorRange * viewport.scale, (at) => {
    const ends = sensors.map((angle, i) =>
      towards(at, craft.craft.heading + angle, distances[i] * viewport.scale),
    );
    for (const end of ends) addLine(context, at, end);
    ink(frame, { stroke: theme.contact, alpha: sensors.length > 40 ? 0.15 : 0.5 });
    ends.forEach(
      (end, i) => distances[i] < sensorRange && addCircle(context, end, 1.75 * theme.unit),
    );
    ink(frame, { fill: theme.contact });
  });
}
