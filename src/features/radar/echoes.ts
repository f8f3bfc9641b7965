import type { Viewpoint } from '../../api/viewpoint.js';
import { RADIANS } from '../../geometry/angles.js';

/** What one ray found. Without a hit, its distance is infinite. */
export interface Echo {
  bearing: number;
  distance: number;
}

/** Degrees between the rays that are always cast. */
const RAY_STEP = 1.5;
/** Where two neighbours end far apart, the angle between them is halved up to this many times. */
const MOST_HALVINGS = 5;
/** As shares of the range: echoes this near need no ray between them, and these are still one wall. */
const [CLOSE, JOINED] = [0.03, 0.08];
/** So many of the nearest contacts get a ray of their own, which a thin one might slip between. */
const MOST_AIMED = 64;

function gapBetween(a: Echo, b: Echo): number {
  if (a.distance === Infinity || b.distance === Infinity)
    return a.distance === b.distance ? 0 : Infinity;
  const across = 2 * Math.sin(((b.bearing - a.bearing) / 2) * RADIANS);
  return Math.sqrt((a.distance - b.distance) ** 2 + a.distance * b.distance * across ** 2);
}

/** What a radar sees from the craft: stretches of outline, each clockwise, with nothing in front. */
export function scanEchoes(sim: Viewpoint): Echo[][] {
  const { craft, contacts } = sim;
  const range = sim.settings.radarRange;
  if (!contacts.length) return [];
  const cast = (bearing: number): Echo => ({
    bearing,
    distance: sim.cast(craft.x, craft.y, bearing, range)?.distance ?? Infinity,
  });

  const stretches: Echo[][] = [[]];
  const add = (echo: Echo, gap: number) => {
    if (gap > JOINED * range) stretches.push([]);
    if (echo.distance < Infinity) stretches[stretches.length - 1].push(echo);
  };
  const fillTo = (from: Echo, to: Echo, halvings: number) => {
    const gap = gapBetween(from, to);
    if (gap <= CLOSE * range || halvings === MOST_HALVINGS) return add(to, gap);
    const middle = cast((from.bearing + to.bearing) / 2);
    fillTo(from, middle, halvings + 1);
    fillTo(middle, to, halvings + 1);
  };

  const regular = Array.from({ length: 360 / RAY_STEP + 1 }, (_, i) => i * RAY_STEP);
  const aimed = contacts.slice(0, MOST_AIMED).map(({ bearing }) => bearing);
  const echoes = [...regular, ...aimed].sort((a, b) => a - b).map(cast);
  add(echoes[0], 0);
  for (let i = 1; i < echoes.length; i++) fillTo(echoes[i - 1], echoes[i], 0);
  return stretches.filter(({ length }) => length);
}
