// The test for a hit: two circles overlap when their centres are nearer than the sum of their radii.

import type { AsteroidView } from '../../api/world-view.js';
import { decimalsOf } from '../../draw/figures.js';
import type { CraftFrame } from '../../draw/frame.js';
import type { Labels } from '../../draw/labels.js';
import { addCircle, circle, ink, line } from '../../draw/pen.js';
import { clipped } from '../../draw/scene.js';
import { eachCopy, isOnCanvas, toScreen } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { bearingFrom, distanceBetween, nearestCopy, pointAlong } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { HAIRLINE } from '../../geometry/tolerances.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { addWords } from '../../runtime/speech/language.js';
import { sameValues } from '../../sim/check.js';
import type { FieldSocket } from './asteroid-field.js';
import { AsteroidDragging, draggingStyles } from './dragging.js';
import { shownPlace } from './paint.js';
import { heldAsteroids } from './shown.js';

addWords({
  asteroidHandle: 'Asteroid {number} at {position}. Move it with the arrow keys.',
  circlesApart: '{distance} > {first} + {second}',
  circlesMeet: '{distance} ≤ {first} + {second}',
});

/** Among more asteroids than this, or on fewer pixels, the closest two are not looked for. */
const [MOST_PAIRED, LEAST_PAIRED_WIDTH] = [40, 280];

interface Disc extends Point {
  radius: number;
}

/** Two circles, with the second brought beside the first across any wrapped edge. */
interface Pair {
  from: Disc;
  to: Disc;
  gap: number;
}

function closestTo({ sim }: CraftFrame, from: Disc, others: Disc[], best?: Pair): Pair | undefined {
  for (const other of others) {
    const to = { ...nearestCopy(sim.view.space, from, other), radius: other.radius };
    // Two that a step has brought together are apart by rounding at most.
    const gap = distanceBetween(from, to) - from.radius - to.radius - HAIRLINE;
    if (!best || gap < best.gap) best = { from, to, gap };
  }
  return best;
}

/** The distance is rounded away from the sum, so that what is printed is true as it stands. */
function testOf(frame: CraftFrame, { from, to, gap }: Pair): string {
  const [first, second] = [from, to].map(({ radius }) => frame.number(radius, decimalsOf(radius)));
  const digits = Math.max(1, decimalsOf(from.radius), decimalsOf(to.radius));
  const round = gap > 0 ? Math.ceil : Math.floor;
  const distance = frame.number(
    round((distanceBetween(from, to) + (gap > 0 ? 0 : HAIRLINE)) * 10 ** digits) / 10 ** digits,
    digits,
  );
  return frame.word(gap > 0 ? 'circlesApart' : 'circlesMeet', { distance, first, second });
}

function paintTest(
  frame: CraftFrame,
  viewport: Viewport,
  labels: Labels,
  pair: Pair,
  color: string,
) {
  const [from, to] = [toScreen(viewport, pair.from), toScreen(viewport, pair.to)];
  const stroke = pair.gap > 0 ? color : frame.theme.alert;
  let isLabelled = false;
  eachCopy(frame, viewport, pair.from, distanceBetween(from, to), (start) => {
    const end = { x: start.x + to.x - from.x, y: start.y + to.y - from.y };
    line(frame, { stroke, width: pair.gap > 0 ? 1.25 : 2.5 }, start, end);
    for (const centre of [start, end])
      circle(frame, { fill: stroke }, centre, 2 * frame.theme.unit);
    // Its middle or, on a line that leaves the canvas, a place nearer its start.
    const middle = [2, 4, 8, 16, 32]
      .map((part) => pointAlong(start, end, 1 / part))
      .find((at) => isOnCanvas(frame, at));
    if (isLabelled || !middle) return;
    labels.place(testOf(frame, pair), middle, stroke, bearingFrom(start, end) + 90);
    isLabelled = true;
  });
}

/** Every circle, and the test for the ship and its nearest asteroid, and for the closest two asteroids. */
function paintHitCircles(
  frame: CraftFrame,
  viewport: Viewport,
  labels: Labels,
  asteroids: readonly AsteroidView[],
  ship?: Disc,
): void {
  const { context, theme } = frame;
  const rocks = asteroids.map((rock) => ({
    ...shownPlace(frame, rock),
    radius: rock.radius,
  }));
  for (const disc of ship ? [...rocks, ship] : rocks) {
    const radius = disc.radius * viewport.scale;
    eachCopy(frame, viewport, disc, radius, (at) => addCircle(context, at, radius));
    ink(frame, { stroke: theme.construction });
  }

  const threat = ship && closestTo(frame, ship, rocks);
  if (threat) paintTest(frame, viewport, labels, threat, theme.measure);
  if (rocks.length > MOST_PAIRED || frame.width < LEAST_PAIRED_WIDTH) return;
  let closest: Pair | undefined;
  for (const [i, rock] of rocks.entries())
    closest = closestTo(frame, rock, rocks.slice(i + 1), closest);
  if (closest) paintTest(frame, viewport, labels, closest, theme.muted);
}

addOn<FieldSocket>(
  'asteroid-field',
  (field) => {
    const dragging = new AsteroidDragging(field);
    const paint = clipped(({ frame, viewport, labels }) => {
      const { sim, pose } = frame;
      const isWhole = field.showsShip(frame) && sim.craft.state !== 'destroyed';
      const hull = isWhole ? { ...pose, radius: sim.settings.radius } : undefined;
      // The handles are markup, and must follow the picture.
      if (!dragging.viewport || !sameValues(dragging.viewport, viewport)) field.requestUpdate();
      dragging.viewport = viewport;
      paintHitCircles(
        frame,
        viewport,
        labels,
        heldAsteroids(field.world) ?? sim.view.asteroids,
        hull,
      );
    });
    return {
      layers: { annotations: (sheet) => field.hitCircles && paint(sheet) },
      join: (_, onLeave) => onLeave(() => dragging.letGo()),
      shell: () => dragging.shell(),
    };
  },
  draggingStyles,
);
