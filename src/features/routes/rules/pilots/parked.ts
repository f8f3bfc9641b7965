// A craft or an asteroid that stands in a pilot's way is planned round, as if it were a wall.

import { distanceBetween, nearestCopy } from '../../../../geometry/points.js';
import type { CraftBody } from '../../../../sim/craft/craft-body.js';
import type { Model } from '../../../../sim/model.js';
import { toBody } from '../../../../sim/obstacles/body.js';
import type { Disc } from '../../../../sim/obstacles/contact.js';
import { Walls } from '../../../../sim/obstacles/walls.js';
import type { MovingDisc } from '../../../../sim/queries/disc-colliders.js';
import { asteroidsIn } from '../../../asteroids/rules/asteroid-system.js';
import { Overlay } from './overlay.js';

/** In the pilot's radii: the extra room that it leaves round a parked craft. */
const PADDING = 0.04;
/** What only crawls is given the room that it will need for this many seconds. */
const CRAWLING_SECONDS = 4;
/** A share of the radius, for rounding. */
const ROUNDING = 1e-9;

/** The place that something takes up, now and for a while. */
export function berthOf({ x, y, vx, vy, radius }: MovingDisc): Disc {
  const [dx, dy] = [(vx * CRAWLING_SECONDS) / 2, (vy * CRAWLING_SECONDS) / 2];
  return { x: x + dx, y: y + dy, radius: radius + Math.hypot(dx, dy) };
}

export const liesIn = ({ space }: Model, berth: Disc, disc: Disc) =>
  distanceBetween(berth, nearestCopy(space, berth, disc)) + disc.radius <=
  berth.radius * (1 + ROUNDING);

export function isOccupied(model: Model, berth: Disc, own: CraftBody): boolean {
  const { x, y, radius } = berth;
  const craft = model.fleet.near(x, y, radius).filter((body) => body !== own && body.present);
  const rocks = asteroidsIn(model)?.asteroids.near(x, y, radius) ?? [];
  return [...craft, ...rocks].some((disc) => liesIn(model, berth, disc));
}

/** These walls are good until the ground changes. */
export function withBerths(ground: Walls, berths: readonly Disc[], craftRadius: number): Walls {
  const discs = berths.flatMap(({ x, y, radius }) =>
    toBody('berth', { kind: 'circle', x, y, radius: radius + PADDING * craftRadius }),
  );
  return discs.length ? new Walls(new Overlay(ground.index).set(discs), ground.space) : ground;
}
