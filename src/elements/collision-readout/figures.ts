import { compassPoint, degrees, pair } from '../../draw/figures.js';
import { horizonOf } from '../../draw/frame.js';
import type { Language } from '../../draw/frame.js';
import type { Point } from '../../geometry/space.js';
import { STEPS_PER_SECOND } from '../../sim/index.js';
import type { Simulation } from '../../sim/index.js';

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
};

export type Field = keyof typeof CAPTIONS;

interface Format {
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
  return isPlace ? 2 * widthAt(placeDigits(sim, precision)) + 1 : widthAt(precision ?? 1) + 1;
}

/** Gives a function from a field to its value and its unit, as text. */
export function figuresOf(
  sim: Simulation,
  language: Language,
  { per, unit = '', precision }: Format,
) {
  const { word, number } = language;
  const { craft } = sim;
  const { located } = sim.view.craft;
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
    impact() {
      const impact = sim.timeToImpact(horizonOf(sim, 60));
      return impact && [number(impact.time, digits), word('seconds', { seconds: '' }).trim()];
    },
  };
  return (field: Field) => figures[field]() ?? [word('none')];
}
