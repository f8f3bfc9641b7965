import { degrees, pair } from '../../draw/figures.js';
import type { Language } from '../../draw/frame.js';
import type { Point } from '../../geometry/space.js';
import type {
  Contact,
  CraftHandle,
  Finish,
  Obstacle,
  Simulation,
  ZoneView,
} from '../../sim/index.js';

/** A craft smaller than a unit needs tenths to steer by. */
export const describePlace = (language: Language, { settings }: Simulation, { x, y }: Point) =>
  pair(language, x, y, settings.radius < 1 ? 1 : 0);

export const describeDistance = (language: Language, distance: number) =>
  language.number(distance, distance < 3 ? 1 : 0);

export const describePose = (language: Language, sim: Simulation) =>
  language.word('pose', {
    position: describePlace(language, sim, sim.craft),
    heading: degrees(language, sim.craft.heading),
  });

export function nameOf(language: Language, obstacle: Obstacle): string {
  if (obstacle.label !== undefined && !obstacle.secret) return String(obstacle.label);
  if (obstacle.kind === 'craft') return language.word('otherCraft');
  return language.word(obstacle.kind === 'asteroid' ? 'asteroid' : 'obstacle');
}

/** In a list of craft, each needs a name of its own. */
export const nameInFleet = (language: Language, { id, options }: CraftHandle) =>
  options.label ?? (id === 'main' ? language.word('ownCraft') : id);

export const describeFinish = (language: Language, name: string, { place, time }: Finish) =>
  language.word('placed', {
    name,
    place,
    seconds: language.number(time, 2),
  });

export function describeAlarm(language: Language, { alarm, shape }: ZoneView): string {
  const name = (shape.secret ? undefined : shape.label) ?? language.word('zone');
  return language.word(alarm === 'inside' ? 'alarmInside' : 'alarmOutside', { name });
}

export const describeContact = (
  language: Language,
  key: string,
  { obstacle, distance, bearing }: Contact,
) =>
  language.word(key, {
    name: nameOf(language, obstacle),
    distance: describeDistance(language, distance),
    bearing: degrees(language, bearing),
  });
