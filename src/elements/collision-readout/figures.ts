import type { Viewpoint } from '../../api/viewpoint.js';
import { compassPoint } from '../../draw/figures.js';
import { horizonOf } from '../../draw/frame.js';
import { bearingOf } from '../../geometry/angles.js';
import type { Field } from '../../runtime/readings/fields.js';
import { isAdrift } from '../../runtime/readings/measures.js';
import type { Measures } from '../../runtime/readings/measures.js';
import type { Contact } from '../../sim/types.js';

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
};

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

const atNearest =
  (write: (contact: Contact, measures: Measures) => string[]): Field['figure'] =>
  (sim, measures) => {
    const contact = sim.view.craft.located && sim.nearest(sim.craft.x, sim.craft.y);
    return contact ? write(contact, measures) : null;
  };

const hasHeading = (sim: Viewpoint) => !sim.view.craft.unknown.heading;

/** The fields that every readout has. */
export const OWN_FIELDS: Record<string, Field> = {
  heading: { figure: (sim, { angle }) => hasHeading(sim) && angle(sim.craft.heading) },
  direction: {
    figure: (sim, { language }) => hasHeading(sim) && [compassPoint(language, sim.craft.heading)],
  },
  rotation: {
    figure: (sim, { rate }) => !sim.stale && hasHeading(sim) && rate(sim.craft.turnRate, 1, '°'),
  },
  position: {
    isPlace: true,
    figure: (sim, { place }) => sim.view.craft.located && place(sim.craft),
  },
  speed: { figure: (sim, { speed }) => !isAdrift(sim) && speed(sim.craft.speed) },
  acceleration: { figure: (sim, { rate }) => !isAdrift(sim) && rate(sim.craft.acceleration, 2) },
  collision: {
    figure: (sim, { language }) =>
      sim.view.craft.located && [language.word(isHit(sim) ? 'yes' : 'no')],
  },
  distance: { figure: atNearest(({ distance }, { length }) => length(distance)) },
  obstacle: { isPlace: true, figure: atNearest((contact, { place }) => place(contact)) },
  bearing: { figure: atNearest(({ bearing }, { angle }) => angle(bearing)) },
  impact: {
    figure(sim, { time }) {
      const impact = !sim.view.craft.unknown.course && sim.timeToImpact(horizonOf(sim, 60));
      return impact && time(impact.time);
    },
  },
  asteroids: { figure: ({ view }, { language }) => [language.number(view.asteroidCount)] },
  // As the attribute takes it, whatever the language.
  seed: { figure: ({ settings }) => [String(settings.seed)] },
  course: {
    caption: 'courseField',
    figure: ({ craft, stale, view, settings }, { angle }) =>
      craft.speed > 0 &&
      !stale &&
      !view.craft.unknown.course &&
      angle(bearingOf(craft.vx, craft.vy, settings.yAxis)),
  },
};
