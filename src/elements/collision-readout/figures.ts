import { compassPoint, degrees, pair } from '../../draw/figures.js';
import type { Language } from '../../draw/frame.js';
import type { Point } from '../../geometry/space.js';
import { STEPS_PER_SECOND } from '../../sim/settings.js';
import type { Simulation } from '../../sim/simulation.js';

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
};

export type Field = keyof typeof CAPTIONS;

interface Format {
  per: 'second' | 'frame';
  unit: string | undefined;
  precision: number | undefined;
}

/** Gives a function from a field to its value and its unit, as text. */
export function figuresOf(
  sim: Simulation,
  language: Language,
  { per, unit = '', precision }: Format,
) {
  const { word, number } = language;
  const { craft } = sim;
  const contact = sim.nearest(craft.x, craft.y);
  const digits = precision ?? 1;
  // A chart's long coordinates would crowd out their captions.
  const place = ({ x, y }: Point) => [
    pair(language, x, y, precision ?? +(sim.settings.width < 1e4)),
    unit,
  ];
  const rate = (value: number, power: number, what: string) => {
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
    position: () => place(craft),
    speed: () => rate(craft.speed, 1, unit),
    acceleration: () => rate(craft.acceleration, 2, unit),
    collision: () => [word(craft.colliding || craft.state === 'destroyed' ? 'yes' : 'no')],
    distance: () => contact && [number(contact.distance, digits), unit],
    obstacle: () => contact && place(contact),
    bearing: () => contact && angle(contact.bearing),
    impact() {
      const impact = sim.timeToImpact(sim.handling === 'external' ? 3600 : 60);
      return impact && [number(impact.time, digits), word('seconds', { seconds: '' }).trim()];
    },
  };
  return (field: Field) => figures[field]() ?? [word('none')];
}
