import type { CraftHandle } from '../../api/craft-handle.js';
import type { Viewpoint } from '../../api/viewpoint.js';
import { degrees, pair } from '../../draw/figures.js';
import type { Language } from '../../draw/frame.js';
import { hasUnits, lengthIn, placeText, speedIn, spoken } from '../../draw/units.js';
import type { Point } from '../../geometry/space.js';
import type { Contact, Obstacle } from '../../sim/types.js';

export function describePlace(language: Language, sim: Viewpoint, at: Point): string {
  const { globe } = sim.view.space;
  if (globe) return placeText(language, globe.placeOf(at));
  // A craft smaller than a unit needs tenths to steer by.
  return pair(language, at.x, at.y, sim.settings.radius < 1 ? 1 : 0);
}

export const describeDistance = (language: Language, distance: number) =>
  hasUnits(language)
    ? spoken(language, lengthIn(language, distance))
    : language.number(distance, distance < 3 ? 1 : 0);

export function describePose(language: Language, sim: Viewpoint): string {
  const { word } = language;
  const { craft, stale } = sim;
  const { located, unknown } = sim.view.craft;
  const pose = word('pose', {
    position: located ? describePlace(language, sim, craft) : word('none'),
    heading: unknown.heading ? word('none') : degrees(language, craft.heading),
  });
  if (!hasUnits(language) || !located) return pose;
  if (stale) return `${word('stale')} ${pose}`;
  const speed = spoken(language, speedIn(language, craft.speed));
  return unknown.speed ? pose : `${pose} ${word('making', { speed })}`;
}

export function nameOf(language: Language, obstacle: Obstacle): string {
  if (obstacle.label !== undefined && !obstacle.secret) return String(obstacle.label);
  if (obstacle.kind === 'craft') return language.word('otherCraft');
  return language.word(obstacle.kind === 'asteroid' ? 'asteroid' : 'obstacle');
}

/** In a list of craft, each needs a name of its own. */
export const nameInFleet = (language: Language, { id, options }: CraftHandle) =>
  options.label ?? (id === 'main' ? language.word('ownCraft') : id);

export function describeContact(
  language: Language,
  kind: 'near' | 'collided',
  { obstacle, distance, bearing }: Contact,
): string {
  const hasBearing = !language.withholds?.('bearing');
  const hasDistance = !language.withholds?.('distance');
  const near = hasDistance ? ['nearAway', 'near'] : ['nearBy', 'nearBearing'];
  const [bare, withBearing] = kind === 'near' ? near : ['collidedWith', 'collided'];
  return language.word(hasBearing ? withBearing : bare, {
    name: nameOf(language, obstacle),
    distance: describeDistance(language, distance),
    bearing: degrees(language, bearing),
  });
}
