import { Clipper64, ClipType, FillRule } from 'clipper2-ts';
import type { Paths64 } from 'clipper2-ts';
import type { Area, Stencil } from '../../../../geometry/stencil.js';

/** Clipper works in whole numbers. This many of them make up the tolerance, at least. */
const STEPS_PER_TOLERANCE = 1000;

const ruleOf = ({ fillRule }: Area) =>
  fillRule === 'nonzero' ? FillRule.NonZero : FillRule.EvenOdd;

/** A vertex costs about as much as this many steps of the sweep. */
const STEPS_PER_VERTEX = 10;

/** Clipper sweeps down from vertex to vertex, and at each one visits every edge that it is level with. */
function stepsFor(paths: Paths64): number {
  const levels = Float64Array.from(paths.flat(), ({ y }) => y).sort();
  const rankOf = new Map(Array.from(levels, (y, rank) => [y, rank]));
  let steps = levels.length * STEPS_PER_VERTEX;
  for (const path of paths) {
    const ranks = path.map(({ y }) => rankOf.get(y) as number);
    ranks.forEach((rank, i) => (steps += Math.abs(rank - (ranks.at(i - 1) as number))));
  }
  return steps;
}

/**
 * Gives a function that keeps what stencils let through of an area, as rings that do not cross.
 * `spend` hears the cost of each cut beforehand, and stops it by throwing.
 */
export function startClipping(tolerance: number, spend: (amount: number) => void) {
  // A power of ten keeps round coordinates round.
  const scale = 10 ** Math.ceil(Math.log10(STEPS_PER_TOLERANCE / tolerance));
  const openings = new Map<Stencil, Paths64>();

  const combine = (type: ClipType, subject: Paths64, other: Paths64, rule = FillRule.NonZero) => {
    spend(stepsFor([...subject, ...other]));
    const clipper = new Clipper64();
    const result: Paths64 = [];
    clipper.preserveCollinear = false;
    clipper.addSubject(subject);
    clipper.addClip(other);
    if (!clipper.execute(type, rule, result)) throw new Error('its outline could not be cut');
    return result;
  };

  const toPath = (ring: ArrayLike<number>) =>
    Array.from({ length: ring.length / 2 }, (_, i) => ({
      x: Math.round(ring[2 * i] * scale),
      y: Math.round(ring[2 * i + 1] * scale),
    }));

  const cut = (area: Area, stencils: readonly Stencil[]): Paths64 =>
    stencils.reduce(
      (paths, stencil) => combine(ClipType.Intersection, paths, openingOf(stencil)),
      combine(ClipType.Union, area.rings.map(toPath), [], ruleOf(area)),
    );

  const openingOf = (stencil: Stencil): Paths64 => {
    const known = openings.get(stencil);
    if (known) return known;
    let opening: Paths64 = [];
    // Neighbours of one kind are applied together, or a stencil of many shapes takes quadratic time.
    let batch: Paths64[] = [];
    stencil.forEach(({ area, stencils, closes }, i) => {
      batch.push(cut(area, stencils));
      if (stencil[i + 1]?.closes === closes) return;
      opening = combine(closes ? ClipType.Difference : ClipType.Union, opening, batch.flat());
      batch = [];
    });
    openings.set(stencil, opening);
    return opening;
  };

  return (area: Area, stencils: readonly Stencil[]): number[][] =>
    cut(area, stencils).map((path) => path.flatMap(({ x, y }) => [x / scale, y / scale]));
}
