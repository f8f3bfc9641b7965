import { bearingOf, directionOf, wrap } from '../../../geometry/angles.js';
import type { YAxis } from '../../../geometry/angles.js';
import { sightOf } from '../../../geometry/ellipsoid.js';
import type { Globe } from '../../../geometry/globe.js';
import { nearestFirst } from '../../../sim/obstacles/contact.js';
import type { Course } from '../../../sim/queries/collider-set.js';
import type { Queries, QuerySet } from '../../../sim/queries/queries.js';
import type { Contact, Impact, Obstacle } from '../../../sim/types.js';

/** Widens searches, since the chart's stretch varies within them. */
const SPARE = 1.05;

/** Queries in true metres and bearings, for a world whose x and y are a chart's. */
export class GlobeQueries implements QuerySet {
  readonly #flat: Queries;
  readonly #globe: Globe;
  readonly #yAxis: YAxis;

  constructor(flat: Queries, globe: Globe, yAxis: YAxis) {
    this.#flat = flat;
    this.#globe = globe;
    this.#yAxis = yAxis;
  }

  nearest(x: number, y: number): Contact | null {
    const contact = this.#flat.nearest(x, y);
    return contact && this.#measure(x, y, [contact])[0];
  }

  within(x: number, y: number, range: number): Contact[] {
    const stretch = this.#globe.stretchAt({ x, y });
    const found = this.#flat.within(x, y, range * Math.max(stretch.x, stretch.y) * SPARE);
    const measured = this.#measure(x, y, found);
    return measured.filter(({ distance }) => distance <= range).sort(nearestFirst);
  }

  solidAt(x: number, y: number): Obstacle | null {
    return this.#flat.solidAt(x, y);
  }

  cast(x: number, y: number, heading: number, range: number): Contact | null {
    const stretch = this.#globe.stretchAt({ x, y });
    const [ux, uy] = directionOf(heading, this.#yAxis);
    const [dx, dy] = [ux * stretch.x, uy * stretch.y];
    const onChart = bearingOf(dx, dy, this.#yAxis);
    const met = this.#flat.cast(x, y, onChart, range * Math.hypot(dx, dy) * SPARE);
    const contact = met && this.#measure(x, y, [met])[0];
    return contact && contact.distance <= range
      ? { ...contact, bearing: wrap(heading, 360) }
      : null;
  }

  distanceAlong(x: number, y: number, heading: number, range: number): number {
    return this.cast(x, y, heading, range)?.distance ?? range;
  }

  /** Velocities are true and the chart is stretched, so scale the horizon and the time. */
  forecast(course: Course, horizon: number): Impact | null {
    const { x, y } = this.#globe.stretchAt(course);
    const vx = (course.vx * x) / y;
    const impact = this.#flat.forecast({ ...course, vx }, horizon * y);
    return impact && { ...impact, time: impact.time / y };
  }

  #measure(x: number, y: number, contacts: Contact[]): Contact[] {
    const from = this.#globe.placeOf({ x, y });
    return contacts.map((contact) =>
      contact.distance ? { ...contact, ...sightOf(from, this.#globe.placeOf(contact)) } : contact,
    );
  }
}
