import { compassPoint, degrees, pair } from '../../draw/figures.js';
import { horizonOf } from '../../draw/frame.js';
import type { Language } from '../../draw/frame.js';
import { bearingOf, directionOf } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import { STEPS_PER_SECOND, viewpointOf } from '../../sim/index.js';
import type { Approach, CraftHandle, Simulation } from '../../sim/index.js';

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
/** A row lists this many sensors at most. */
const MOST_SENSORS = 16;

export interface Format {
  per: 'second' | 'frame';
  unit: string | undefined;
  precision: number | undefined;
}

/** A craft that is put in a rock is struck only by the next step, which a pause holds back. */
export function isHit(sim: Simulation): boolean {
  const { x, y, colliding, state } = sim.craft;
  if (colliding || state === 'destroyed') return true;
  const { located, grounded } = sim.view.craft;
  if (state !== 'alive' || !located || grounded) return false;
  const touched = sim.within(x, y, sim.settings.radius).map(({ obstacle }) => obstacle);
  const rocks = [...touched, sim.solidAt(x, y)].filter((obstacle) => obstacle?.kind === 'asteroid');
  if (!rocks.length) return false;
  return sim.view.asteroids.some(({ obstacle, harmless }) => !harmless && rocks.includes(obstacle));
}

/** A chart's long coordinates would crowd out their captions. */
const placeDigits = ({ settings }: Simulation, precision?: number) =>
  precision ?? (settings.width < 1e4 ? 1 : 0);

/** About how many digits wide a field's figure can get in this world. */
export function roomFor(field: Field, sim: Simulation, { precision }: Format): number {
  const { width, height } = sim.settings;
  const widthAt = (digits: number) => Math.max(width, height).toFixed(digits).length;
  const isPlace = field === 'position' || field === 'obstacle';
  if (field === 'next') return widthAt(precision ?? 1) + 9;
  return isPlace ? 2 * widthAt(placeDigits(sim, precision)) + 1 : widthAt(precision ?? 1) + 1;
}

/** Dangers by their time, then those that will come nearest within the time limit, then the rest. */
export function mostDangerousFirst(craft: CraftHandle): (Approach & { isDanger: boolean })[] {
  const dangers = craft.dangers.map((approach) => ({ ...approach, isDanger: true }));
  const isLater = ({ tcpa }: Approach) => Number(!tcpa || tcpa > craft.settings.tcpaLimit);
  const known = new Set(dangers.map(({ obstacle }) => obstacle));
  const rest = craft.approaches().filter(({ obstacle }) => !known.has(obstacle));
  rest.sort((a, b) => isLater(a) - isLater(b) || a.cpa - b.cpa);
  return [...dangers, ...rest.map((approach) => ({ ...approach, isDanger: false }))];
}

/** Gives a function from a field to its value and its unit, as text. */
export function figuresOf(
  handle: CraftHandle,
  language: Language,
  { per, unit = '', precision }: Format,
) {
  const { word, number } = language;
  const sim = viewpointOf(handle);
  const { craft } = sim;
  const { located, guidance } = sim.view.craft;
  const contact = located ? sim.nearest(craft.x, craft.y) : null;
  const digits = precision ?? 1;
  const place = ({ x, y }: Point) => [pair(language, x, y, placeDigits(sim, precision)), unit];
  const rate = (value: number, power: number, what: string) => {
    // Without fixes, a rate is not known. It is not 0.
    if (sim.stale) return null;
    const perFrame = per === 'frame';
    const text = number(
      value / (perFrame ? STEPS_PER_SECOND ** power : 1),
      precision ?? (perFrame ? 2 : 1),
    );
    return [
      text,
      word(perFrame ? 'perFrame' : 'perSecond', { unit: what }) + (power > 1 ? '²' : ''),
    ];
  };
  const angle = (value: number) => [degrees(language, value, digits).slice(0, -1), '°'];
  const secondsUnit = word('seconds', { seconds: '' }).trim();
  const worst = (figure: (approach: Approach) => string[]) => {
    const [first] = mostDangerousFirst(handle);
    return first ? figure(first) : null;
  };
  const figures: Record<Field, () => string[] | null> = {
    heading: () => angle(craft.heading),
    direction: () => [compassPoint(language, craft.heading)],
    rotation: () => rate(craft.turnRate, 1, '°'),
    position: () => (located ? place(craft) : null),
    speed: () => (located ? rate(craft.speed, 1, unit) : null),
    acceleration: () => (located ? rate(craft.acceleration, 2, unit) : null),
    collision: () => [word(isHit(sim) ? 'yes' : 'no')],
    distance: () => contact && [number(contact.distance, digits), unit],
    obstacle: () => contact && place(contact),
    bearing: () => contact && angle(contact.bearing),
    asteroids: () => [number(sim.view.asteroidCount)],
    // As the attribute takes it, whatever the language.
    seed: () => [String(sim.settings.seed)],
    course: () =>
      craft.speed && !sim.stale ? angle(bearingOf(craft.vx, craft.vy, sim.settings.yAxis)) : null,
    cpa: () => worst((approach) => [number(approach.cpa, digits), unit]),
    tcpa: () => worst((approach) => [number(approach.tcpa, digits), secondsUnit]),
    sensors() {
      const all = handle.sense();
      const listed = all.slice(0, MOST_SENSORS).map((distance) => number(distance, digits));
      return all.length
        ? [listed.join(' · ') + (all.length > MOST_SENSORS ? ' …' : ''), unit]
        : null;
    },
    next() {
      if (!guidance) return null;
      const distance = `${number(guidance.distance, digits)} ${unit}`.trim();
      return [word('toGo', { distance, bearing: number(Math.round(guidance.bearing) % 360) }), '°'];
    },
    eta() {
      if (!guidance || sim.stale) return null;
      // By the speed that it makes good along its route.
      const [ux, uy] = directionOf(guidance.course, sim.settings.yAxis);
      const seconds = guidance.distance / (craft.vx * ux + craft.vy * uy);
      return seconds >= 0 && seconds < LONGEST_ETA ? [number(seconds, digits), secondsUnit] : null;
    },
    xte() {
      if (!guidance) return null;
      const off = Number(guidance.crossTrack.toFixed(digits));
      const distance = number(Math.abs(off), digits);
      const side = off > 0 ? 'rightOfTrack' : 'leftOfTrack';
      return off ? [word(side, { distance: `${distance} ${unit}`.trim() })] : [distance, unit];
    },
    traffic: () => [number(handle.approaches().length)],
    impact() {
      const impact = sim.timeToImpact(horizonOf(sim, 60));
      return impact && [number(impact.time, digits), secondsUnit];
    },
  };
  return (field: Field) => figures[field]() ?? [word('none')];
}
