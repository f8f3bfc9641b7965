import { degrees, pair } from '../../draw/figures.js';
import type { Language } from '../../draw/frame.js';
import type { Point } from '../../geometry/space.js';
import type { Contact, Simulation } from '../../sim/index.js';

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

export const describeContact = (
  language: Language,
  key: string,
  { obstacle, distance, bearing }: Contact,
) =>
  language.word(key, {
    name:
      (obstacle.secret ? undefined : obstacle.label) ??
      language.word(obstacle.kind === 'asteroid' ? 'asteroid' : 'obstacle'),
    distance: describeDistance(language, distance),
    bearing: degrees(language, bearing),
  });
