// Finds the arcs of a corner's circle that no other wall covers.

import { Probe } from '../../../../geometry/segment.js';
import type { Visitor } from '../../../../geometry/segment.js';
import type { Point } from '../../../../geometry/space.js';
import type { Part } from '../../../../sim/obstacles/body.js';
import type { Disc } from '../../../../sim/obstacles/contact.js';
import type { Clearway } from './clearway.js';
import { SAME_ANGLE, TURN, withinTurn } from './nodes.js';

/** Angles from the circle's centre. */
type Arc = [start: number, span: number];

const probe = new Probe<Part>();

const pointOn = ({ x, y, radius }: Disc, angle: number): Point => ({
  x: x + radius * Math.cos(angle),
  y: y + radius * Math.sin(angle),
});

/** The arc left free by the walls that end at a corner. Undefined unless the corner is convex. */
function outsideOf({ walls }: Clearway, { x, y }: Point, wallRadius: number): Arc | undefined {
  const angles: number[] = [];
  const note: Visitor<Part> = (s, i, at) => {
    if (s[i + 4] < wallRadius || (s[i] === s[i + 2] && s[i + 1] === s[i + 3])) return;
    for (const [end, other] of [
      [i, i + 2],
      [i + 2, i],
    ])
      if (s[end] === at.x && s[end + 1] === at.y)
        angles.push(Math.atan2(s[other + 1] - at.y, s[other] - at.x));
  };
  walls.search(probe.aim(x, y, 0), note);
  if (!angles.length) return [0, TURN];
  angles.sort((a, b) => a - b);
  const gaps = angles.map((angle, i): Arc => [
    angle + TURN / 4,
    (angles[i + 1] ?? angles[0] + TURN) - angle - TURN / 2,
  ]);
  return gaps.find(([, span]) => span > 0);
}

/** The angles at which the circle may cross another wall's clearance or the world's edge. */
function cutsOf({ walls, width }: Clearway, circle: Disc): number[] {
  const { radius } = circle;
  const cuts: number[] = [];
  /** Cuts by a line whose normal has this angle, at this distance from the centre. */
  const cutAt = (angle: number, distance: number) => {
    if (Math.abs(distance) > radius) return;
    const half = Math.acos(distance / radius);
    cuts.push(angle - half, angle + half);
  };
  const note: Visitor<Part> = (s, i, { x, y }) => {
    const reach = s[i + 4] + width;
    for (const end of [i, i + 2]) {
      const [dx, dy] = [s[end] - x, s[end + 1] - y];
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance && distance < radius + reach)
        cutAt(Math.atan2(dy, dx), (distance + (radius * radius - reach * reach) / distance) / 2);
    }
    const [nx, ny] = [s[i + 1] - s[i + 3], s[i + 2] - s[i]];
    const across = ((s[i] - x) * nx + (s[i + 1] - y) * ny) / Math.sqrt(nx * nx + ny * ny);
    // A tangent side must cut the circle too, despite rounding.
    if (nx || ny)
      for (const side of [across - reach, across + reach])
        cutAt(Math.atan2(ny, nx), side * (1 - 1e-14));
  };
  walls.search(probe.aim(circle.x, circle.y, radius + width), note);
  const { fence } = walls.space;
  for (const x of fence ? [fence.left, fence.left + fence.width] : []) cutAt(0, x - circle.x);
  for (const y of fence ? [fence.top, fence.top + fence.height] : []) cutAt(TURN / 4, y - circle.y);
  return cuts;
}

function freeArcsOf(clearway: Clearway, circle: Disc, [start, span]: Arc): Arc[] {
  // Most corners of a ragged coast lie deep in the clearance of their neighbours.
  const depth = clearway.leastWidth - clearway.gapAt(pointOn(circle, start + span / 2));
  if (depth > (circle.radius * span) / 2) return [];
  const cuts = cutsOf(clearway, circle).map((cut) => withinTurn(cut - start));
  const ends = [0, ...cuts.filter((cut) => cut < span).sort((a, b) => a - b), span];
  const arcs: Arc[] = [];
  let open: Arc | undefined;
  ends.slice(1).forEach((to, i) => {
    const from = ends[i];
    if (!clearway.hasRoomAt(pointOn(circle, start + (from + to) / 2))) open = undefined;
    else if (open) open[1] = to - open[0];
    else arcs.push((open = [from, to - from]));
  });
  // On a whole circle, join the last arc to the first.
  if (span === TURN && open && arcs.length > 1 && arcs[0][0] === 0)
    open[1] += (arcs.shift() as Arc)[1];
  return arcs.map(([from, length]) => [start + from, length]);
}

/** The circle round a wall's end, and its free arcs. */
export function arcsAround(clearway: Clearway, { x, y }: Point, wallRadius: number) {
  const outside = outsideOf(clearway, { x, y }, wallRadius);
  const circle = { ...clearway.walls.space.fold(x, y), radius: wallRadius + clearway.width };
  const arcs = outside ? freeArcsOf(clearway, circle, outside) : [];
  return { circle, arcs: arcs.filter(([, span]) => span > SAME_ANGLE ** 2) };
}
