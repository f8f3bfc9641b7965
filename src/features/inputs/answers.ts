// What a question can ask for, and how an answer is judged.

import type { Viewpoint } from '../../api/viewpoint.js';
import { horizonOf } from '../../draw/frame.js';
import { MILE } from '../../draw/units.js';
import { bearingOf, RADIANS, shortest } from '../../geometry/angles.js';
import { ROUNDING } from '../../geometry/tolerances.js';
import { FEATURE_FIELDS } from '../../runtime/readings/fields.js';
import type { Field } from '../../runtime/readings/fields.js';
import type { World } from '../../runtime/world/world.js';

export type Asked = Required<Pick<Field, 'value'>> & Pick<Field, 'kind'>;

const nearestTo = (sim: Viewpoint) =>
  sim.view.craft.located && sim.nearest(sim.craft.x, sim.craft.y);

/** The readout's own fields that are one number. Those of features say so themselves. */
const OWN: Record<string, Asked | undefined> = {
  heading: {
    kind: 'angle',
    value: ({ craft, view }) => !view.craft.unknown.heading && craft.heading,
  },
  course: {
    kind: 'angle',
    value: ({ craft, settings }) =>
      craft.speed > 0 && bearingOf(craft.vx, craft.vy, settings.yAxis),
  },
  rotation: { value: ({ craft }) => craft.turnRate },
  speed: { kind: 'speed', value: ({ craft }) => craft.speed },
  acceleration: { value: ({ craft }) => craft.acceleration },
  distance: { kind: 'length', value: (craft) => (nearestTo(craft) || undefined)?.distance },
  bearing: { kind: 'angle', value: (craft) => (nearestTo(craft) || undefined)?.bearing },
  impact: { kind: 'time', value: (craft) => craft.timeToImpact(horizonOf(craft, 60))?.time },
  asteroids: { value: ({ view }) => view.asteroidCount },
  seed: { value: ({ settings }) => settings.seed },
};

export function askedFor(name: string): Asked | undefined {
  const field = Object.hasOwn(OWN, name) ? OWN[name] : FEATURE_FIELDS[name];
  return field?.value ? { value: field.value, kind: field.kind } : undefined;
}

const ANY_WORLD = {
  angle: { rad: 1 / RADIANS, radians: 1 / RADIANS },
  time: { ms: 0.001, min: 60, h: 3600 },
};
const IN_METRES = {
  length: { mm: 0.001, cm: 0.01, km: 1000, nm: MILE, nmi: MILE },
  speed: { 'km/h': 1 / 3.6, kn: MILE / 3600, kt: MILE / 3600, knots: MILE / 3600 },
};

/** What one of a typed unit is in the world's own. Any other unit is taken for a name of the world's. */
export function worthOf(unit: string, { kind }: Asked, world: World): number {
  const isInMetres = world.isInMetres || world.unitSystem !== 'none';
  const tables: Record<string, Record<string, number>> = {
    ...ANY_WORLD,
    ...(isInMetres && IN_METRES),
  };
  const table = tables[kind ?? ''] ?? {};
  return Object.hasOwn(table, unit) ? table[unit] : 1;
}

/** Without `within`, it forgives a hundredth of the value, and at least the rounding to one decimal. */
export function agreesWithin(
  given: number,
  truth: number,
  { kind }: Asked,
  within: number | undefined,
): boolean {
  const isAngle = kind === 'angle';
  const usual = isAngle ? 0.5 : Math.max(kind ? 0.05 : 0.005, Math.abs(truth) / 100);
  const off = Math.abs(isAngle ? shortest(given - truth, 360) : given - truth);
  return off <= (within ?? usual) + ROUNDING;
}
