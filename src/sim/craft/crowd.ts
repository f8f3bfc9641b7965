// Continuous collision detection between craft: Ericson, "Real-Time Collision Detection", chapter
// 5. Collisions are resolved in order of time of impact, and each replans the rest of the step.
// Nothing is pushed, so no craft is forced through a wall.

import { shortest } from '../../geometry/angles.js';
import { pointAlong } from '../../geometry/points.js';
import { Encounter } from '../../geometry/space.js';
import type { Point, Space } from '../../geometry/space.js';
import { RELATIVE_ROUNDING, ROUNDING, SEARCH_MARGIN } from '../../geometry/tolerances.js';
import { contactAt, measureDisc } from '../obstacles/contact.js';
import type { Move } from '../obstacles/mover.js';
import { cutShort, endOf, straightPath } from '../obstacles/path.js';
import type { Knot } from '../obstacles/path.js';
import type { CraftBody } from './craft-body.js';
import { findCrowded, travelOf, velocityOn } from './elbow-room.js';
import type { Fleet } from './fleet.js';

/** A craft deflected this often stops for the rest of the step. */
const MOST_TURNS = 6;

/** One craft's move through a step. Velocities here are per step. */
export interface Sweep {
  readonly body: CraftBody;
  move: Move;
  /** The count of deflections by other craft, and the direction to the last such craft. */
  turns: number;
  toward: Point | undefined;
  /** The radius round the start that bounds the whole sweep. */
  readonly reach: number;
  readonly neighbours: Sweep[];
}

/** A predicted collision. It is void once either sweep is deflected again. */
interface Meeting {
  time: number;
  sweeps: [Sweep, Sweep];
  velocities: [Point, Point];
  turns: number;
}

const encounter = new Encounter();

function standstill({ x, y }: Point): Move {
  const { from, path } = straightPath({ x, y });
  return { x, y, from, path, dx: 0, dy: 0, deflected: false, met: [] };
}

function sweepOf(body: CraftBody, move = standstill(body.craft)): Sweep {
  const reach = body.radius + travelOf(move);
  return { body, move, turns: 0, toward: undefined, reach, neighbours: [] };
}

function offsetOn(path: Knot[], end: number, time: number): Point {
  const [a, b] = [path[end - 1], path[end]];
  return pointAlong(a, b, (time - a.time) / (b.time - a.time));
}

/** The first time of impact from `after` on. Overlaps within rounding are ignored. */
function firstMeeting(space: Space, a: Sweep, b: Sweep, after: number): Meeting | undefined {
  const [{ from: startA, path: pathA }, { from: startB, path: pathB }] = [a.move, b.move];
  const reach = a.body.radius + b.body.radius;
  const slop =
    ROUNDING + RELATIVE_ROUNDING * (Math.abs(startA.x) + Math.abs(startA.y) + a.reach + b.reach);
  const apartAt = (i: number, j: number, time: number) => {
    const [p, q] = [offsetOn(pathA, i, time), offsetOn(pathB, j, time)];
    return { x: startB.x - startA.x + q.x - p.x, y: startB.y - startA.y + q.y - p.y };
  };
  for (let [i, j, from] = [1, 1, after]; from < 1;) {
    while (pathA[i].time <= from) i++;
    while (pathB[j].time <= from) j++;
    const to = Math.min(pathA[i].time, pathB[j].time);
    const [first, last] = [apartAt(i, j, from), apartAt(i, j, to)];
    encounter.dx = first.x;
    encounter.dy = first.y;
    encounter.vx = last.x - first.x;
    encounter.vy = last.y - first.y;
    encounter.span = 1;
    encounter.reach = reach - slop;
    if ((encounter.vx || encounter.vy) && space.meet(encounter)) {
      encounter.reach = reach;
      space.meet(encounter);
      const time = from + encounter.time * (to - from);
      const velocities: Meeting['velocities'] = [velocityOn(pathA, i), velocityOn(pathB, j)];
      return { time, sweeps: [a, b], velocities, turns: a.turns + b.turns };
    }
    from = to;
  }
  return undefined;
}

/** Notes a meeting on both moves. Gives the direction from the first craft to the second. */
function record(space: Space, { time, sweeps }: Meeting): Point {
  const places = sweeps.map(({ move }) => endOf(cutShort(move, time)));
  const [toward] = sweeps.map(({ move }, i) => {
    const { radius, obstacle } = sweeps[1 - i].body;
    const { x, y } = places[1 - i];
    const hit = measureDisc(space, places[i].x, places[i].y, { x, y, radius });
    if (!move.met.some(({ contact }) => contact.obstacle === obstacle)) {
      move.met.push({ time, contact: contactAt(hit, obstacle, space) });
      move.met.sort((a, b) => a.time - b.time);
    }
    return { x: -hit.nx, y: -hit.ny };
  });
  return toward;
}

/** A craft's velocity after a collision, treating the other craft as a wall that may retreat. */
function velocityAfter(
  { body }: Sweep,
  own: Point,
  other: Point,
  toward: Point,
): Point | undefined {
  const retreat = Math.max(0, other.x * toward.x + other.y * toward.y);
  const closing = own.x * toward.x + own.y * toward.y - retreat;
  if (closing <= 0) return undefined;
  if (body.spec.walls === 'stop') return { x: 0, y: 0 };
  const lost = body.spec.walls === 'bounce' ? 2 * closing : closing;
  return { x: own.x - lost * toward.x, y: own.y - lost * toward.y };
}

/** Cuts a sweep at a time, and continues it among the walls at a new velocity. */
function turn(space: Space, sweep: Sweep, time: number, velocity: Point): void {
  const { x: vx, y: vy } = ++sweep.turns < MOST_TURNS ? velocity : { x: 0, y: 0 };
  const kept = cutShort(sweep.move, time);
  const [last, start, left] = [kept.path[kept.path.length - 1], endOf(kept), 1 - time];
  // The cut's own time is rounded, and may come after that of the next knot.
  const corner = { time, x: last.x, y: last.y };
  space.confine(start);
  const rest = sweep.body.tryMove(vx * left, vy * left, start);
  const later = (share: number) => (share < 1 ? time + share * left : 1);
  const knots = rest.path
    .slice(1)
    .map((knot) => ({ time: later(knot.time), x: corner.x + knot.x, y: corner.y + knot.y }));
  sweep.move = {
    x: rest.x,
    y: rest.y,
    from: kept.from,
    path: [...kept.path.slice(0, -1), corner, ...knots],
    dx: left ? rest.dx / left : vx,
    dy: left ? rest.dy / left : vy,
    deflected: rest.deflected,
    met: [
      ...sweep.move.met.filter((meeting) => meeting.time <= time),
      ...rest.met.map(({ contact, time: share }) => ({ contact, time: later(share) })),
    ],
  };
}

/** Deflects and returns the sweeps that were closing. */
function respond(space: Space, meeting: Meeting): Sweep[] {
  const { time, sweeps, velocities } = meeting;
  const toward = record(space, meeting);
  const ways = [toward, { x: -toward.x, y: -toward.y }];
  const next = sweeps.map((sweep, i) =>
    velocityAfter(sweep, velocities[i], velocities[1 - i], ways[i]),
  );
  // If rounding says that neither was closing, both stop, so that the loop ends.
  const fallback = next.some(Boolean) ? undefined : { x: 0, y: 0 };
  return sweeps.filter((sweep, i) => {
    const velocity = next[i] ?? fallback;
    if (!velocity) return false;
    turn(space, sweep, time, velocity);
    sweep.toward = ways[i];
    return true;
  });
}

function couldTouch({ loopX, loopY }: Space, a: Sweep, b: Sweep): boolean {
  if (a.reach === a.body.radius && b.reach === b.body.radius) return false;
  const dx = shortest(b.move.from.x - a.move.from.x, loopX);
  const dy = shortest(b.move.from.y - a.move.from.y, loopY);
  return dx * dx + dy * dy <= (a.reach + b.reach + SEARCH_MARGIN) ** 2;
}

/** Each pair is found from the sweep with the longer reach. */
function pairsAmong(space: Space, fleet: Fleet, sweeps: Map<CraftBody, Sweep>): [Sweep, Sweep][] {
  const pairs: [Sweep, Sweep][] = [];
  for (const sweep of sweeps.values()) {
    const { craft, order } = sweep.body;
    for (const body of fleet.near(craft.x, craft.y, 2 * sweep.reach)) {
      const other = sweeps.get(body);
      if (!other) continue;
      const isLesser =
        other.reach < sweep.reach || (other.reach === sweep.reach && body.order > order);
      if (isLesser && couldTouch(space, sweep, other)) pairs.push([sweep, other]);
    }
  }
  return pairs;
}

/** Keeps the queue sorted, with the earliest meeting last. */
function enqueue(queue: Meeting[], meeting: Meeting | undefined): void {
  if (!meeting) return;
  let [low, high] = [0, queue.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (queue[middle].time > meeting.time) low = middle + 1;
    else high = middle;
  }
  queue.splice(low, 0, meeting);
}

/** Gives the sweeps of the craft that come near others, on which no two solid ones overlap. */
function resolveCollisions(space: Space, fleet: Fleet, moves: (Move | undefined)[]): Sweep[] {
  const sweeps = new Map<CraftBody, Sweep>();
  for (const i of findCrowded(fleet, moves))
    sweeps.set(fleet.list[i], sweepOf(fleet.list[i], moves[i]));
  const pairs = pairsAmong(space, fleet, sweeps);
  const areSolid = ([a, b]: Sweep[]) => a.body.solid && b.body.solid;
  const queue: Meeting[] = [];
  for (const [a, b] of pairs.filter(areSolid)) {
    a.neighbours.push(b);
    b.neighbours.push(a);
    enqueue(queue, firstMeeting(space, a, b, 0));
  }

  for (let meeting = queue.pop(); meeting; meeting = queue.pop()) {
    const [a, b] = meeting.sweeps;
    if (meeting.turns !== a.turns + b.turns) continue;
    for (const sweep of respond(space, meeting)) {
      for (const other of sweep.neighbours)
        enqueue(queue, firstMeeting(space, sweep, other, meeting.time));
    }
  }

  // Other pairs pass through each other, but record the touch.
  for (const [a, b] of pairs.filter((pair) => !areSolid(pair))) {
    const meeting = firstMeeting(space, a, b, 0);
    if (meeting) record(space, meeting);
  }
  return [...sweeps.values()];
}

/** Fetched only for a world with several craft. */
export const CROWD = {
  name: 'crowd',
  isNeededBy: ({ fleet }: { fleet: Fleet }) => fleet.list.length > 1,
  create: ({ space, fleet }: { space: Space; fleet: Fleet }) => ({
    name: 'crowd',
    resolveCollisions: (moves: (Move | undefined)[]) => resolveCollisions(space, fleet, moves),
  }),
};
