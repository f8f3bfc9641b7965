import type { CraftHandle } from '../../api/craft-handle.js';
import type { Viewpoint } from '../../api/viewpoint.js';
import { compassPoint } from '../../draw/figures.js';
import { horizonOf } from '../../draw/frame.js';
import type { Language } from '../../draw/frame.js';
import { bearingOf, directionOf } from '../../geometry/angles.js';
import type { Approach } from '../../sim/types.js';
import { measuresOf, placeDigits } from './measures.js';
import type { Format } from './measures.js';

export const CAPTIONS = {
  heading: 'Heading',
  direction: 'Direction',
  rotation: 'Rotation',
  position: 'Position',
  speed: 'Speed',
  acceleration: 'Speed change',
  collision: 'Collision',
  distance: 'Closest obstacle',
  obstacle: 'Obstacle position',
  bearing: 'Angle to obstacle',
  impact: 'Time to impact',
  asteroids: 'Asteroids',
  seed: 'Seed',
  courseField: 'Course',
  cpa: 'Closest approach',
  tcpa: 'Time to closest',
  sensors: 'Sensors',
  traffic: 'Traffic',
  nextField: 'To go',
  eta: 'Time to go',
  xte: 'Off track',
};

/** The words `course` and `next` were taken before there were such fields. */
export type Field = Exclude<keyof typeof CAPTIONS, `${string}Field`> | 'course' | 'next';
export const FIELDS = Object.keys(CAPTIONS).map((key) => key.replace(/Field$/, ''));
export const captionOf = (field: Field) => (field in CAPTIONS ? field : `${field}Field`);

export const FIGURE_WORDS = {
  toGo: '{distance} at {bearing}',
  rightOfTrack: '{distance} R',
  leftOfTrack: '{distance} L',
};

/** A craft that would take more seconds than this is making no way. */
const LONGEST_ETA = 1e7;
/** In metres a second. */
const CREEPING = 0.5;
const DEGREES_WIDTH = 20;
/** A row lists this many sensors at most. */
const MOST_SENSORS = 16;

/** A craft that is put in a rock is struck only by the next step, which a pause holds back. */
export function isHit(sim: Viewpoint): boolean {
  const { x, y, colliding, state } = sim.craft;
  if (colliding || state === 'destroyed') return true;
  const { located, grounded } = sim.view.craft;
  if (state !== 'alive' || !located || grounded) return false;
  const touched = sim.within(x, y, sim.settings.radius).map(({ obstacle }) => obstacle);
  const rocks = [...touched, sim.solidAt(x, y)].filter((obstacle) => obstacle?.kind === 'asteroid');
  if (!rocks.length) return false;
  return sim.view.asteroids.some(({ obstacle, harmless }) => !harmless && rocks.includes(obstacle));
}

const isPlace = (field: Field) => field === 'position' || field === 'obstacle';

export const isInDegrees = (field: Field, sim: Viewpoint) =>
  isPlace(field) && !!sim.view.space.globe;

/** About how many digits wide a field's figure can get in this world. */
export function roomFor(field: Field, sim: Viewpoint, { precision }: Format): number {
  const { width, height } = sim.settings;
  const widthAt = (digits: number) => Math.max(width, height).toFixed(digits).length;
  if (isInDegrees(field, sim)) return DEGREES_WIDTH;
  if (field === 'next') return widthAt(precision ?? 1) + 9;
  return isPlace(field)
    ? 2 * widthAt(placeDigits(sim, precision)) + 1
    : widthAt(precision ?? 1) + 1;
}

/** Dangers by their time, then those that will come nearest within the time limit, then the rest. */
function mostDangerousFirst(craft: CraftHandle): (Approach & { isDanger: boolean })[] {
  const dangers = craft.dangers.map((approach) => ({ ...approach, isDanger: true }));
  const { tcpaLimit, radarRange } = craft.settings;
  // A receiver hears ships from far beyond the horizon, and when those pass is of no concern.
  const farthest = craft.view.space.globe ? radarRange : Infinity;
  const isLater = ({ cpa, tcpa }: Approach) => Number(!tcpa || tcpa > tcpaLimit || cpa > farthest);
  const known = new Set(dangers.map(({ obstacle }) => obstacle));
  const rest = craft.approaches().filter(({ obstacle }) => !known.has(obstacle));
  rest.sort((a, b) => isLater(a) - isLater(b) || a.cpa - b.cpa);
  return [...dangers, ...rest.map((approach) => ({ ...approach, isDanger: false }))];
}

/** Whether it is not known how a craft moves. Without fixes a rate is not known, and is not 0. */
const isAdrift = ({ stale, view }: Viewpoint) =>
  stale || !view.craft.located || !!view.craft.unknown.speed;

/** Whether its place can be told ahead. One that is all but still needs no course for that. */
export function isForeseeable(sim: Viewpoint): boolean {
  const { course, speed } = sim.view.craft.unknown;
  return !isAdrift(sim) && !speed && !(course && sim.craft.speed > CREEPING);
}

/** Gives a function from a field to its value and its unit, as text. */
export function figuresOf(handle: CraftHandle, language: Language, format: Format) {
  const { word, number } = language;
  const sim = handle;
  const { craft } = sim;
  const { located, guidance, unknown } = sim.view.craft;
  const contact = located ? sim.nearest(craft.x, craft.y) : null;
  const { digits, length, speed, time, angle, place, rate } = measuresOf(sim, language, format);
  const lengthText = (value: number) => length(value).join(' ').trim();
  const worst = (figure: (approach: Approach) => string[]) => {
    const [first] = isForeseeable(sim) ? mostDangerousFirst(handle) : [];
    const other = first && sim.craftById(first.obstacle.id);
    return other && isForeseeable(other) ? figure(first) : null;
  };
  const figures: Record<Field, () => string[] | null> = {
    heading: () => (unknown.heading ? null : angle(craft.heading)),
    direction: () => (unknown.heading ? null : [compassPoint(language, craft.heading)]),
    rotation: () => (sim.stale || unknown.heading ? null : rate(craft.turnRate, 1, '°')),
    position: () => (located ? place(craft) : null),
    speed: () => (isAdrift(sim) ? null : speed(craft.speed)),
    acceleration: () => (isAdrift(sim) ? null : rate(craft.acceleration, 2)),
    collision: () => (located ? [word(isHit(sim) ? 'yes' : 'no')] : null),
    distance: () => contact && length(contact.distance),
    obstacle: () => contact && place(contact),
    bearing: () => contact && angle(contact.bearing),
    asteroids: () => [number(sim.view.asteroidCount)],
    // As the attribute takes it, whatever the language.
    seed: () => [String(sim.settings.seed)],
    course: () =>
      craft.speed && !sim.stale && !unknown.course
        ? angle(bearingOf(craft.vx, craft.vy, sim.settings.yAxis))
        : null,
    cpa: () => worst(({ cpa }) => length(cpa)),
    tcpa: () => worst(({ tcpa }) => time(tcpa)),
    sensors() {
      const all = handle.sense();
      const listed = all.slice(0, MOST_SENSORS).map((distance) => number(distance, digits));
      const more = all.length > MOST_SENSORS ? ' …' : '';
      return all.length ? [listed.join(' · ') + more, length(0)[1]] : null;
    },
    next() {
      if (!guidance) return null;
      const distance = lengthText(guidance.distance);
      return [word('toGo', { distance, bearing: number(Math.round(guidance.bearing) % 360) }), '°'];
    },
    eta() {
      if (!guidance || sim.stale || unknown.course) return null;
      // By the speed that it makes good along its route.
      const [ux, uy] = directionOf(guidance.course, sim.settings.yAxis);
      const seconds = guidance.distance / (craft.vx * ux + craft.vy * uy);
      return seconds >= 0 && seconds < LONGEST_ETA ? time(seconds) : null;
    },
    xte() {
      if (!guidance) return null;
      const off = Number(guidance.crossTrack.toFixed(digits));
      const side = off > 0 ? 'rightOfTrack' : 'leftOfTrack';
      return off ? [word(side, { distance: lengthText(Math.abs(off)) })] : length(0);
    },
    traffic: () => [number(handle.approaches().length)],
    impact() {
      const impact = unknown.course ? null : sim.timeToImpact(horizonOf(sim, 60));
      return impact && time(impact.time);
    },
  };
  return (field: Field) => figures[field]() ?? [word('none')];
}
