// A* over the links of a road map. A way only ever turns round a corner, so from a bend it can take
// just the links that leave later than it came, and most of the graph is never looked at.

import { shortest } from '../../../../geometry/angles.js';
import type { Point } from '../../../../geometry/space.js';
import { createBend, linkBetween, NO_LINKS, SAME_ANGLE, TURN } from './bend.js';
import type { Bend, Link, Outlook } from './bend.js';
import { Departure } from './departure.js';
import { Heap } from './heap.js';
import type { RoadMap } from './road-map.js';
import { finish } from './slow.js';
import type { Slow } from './slow.js';
import { COPIES } from './survey.js';

/** The last link of a way. `cost` is the length to its end, and `turn` that of the bend before it. */
export interface Trail {
  readonly cost: number;
  readonly turn: number;
  readonly link: Link;
  readonly before: Trail | undefined;
}

const STEPS_BETWEEN_PAUSES = 1000;
const MOST_RESTARTS = 3;
/** One way is longer than another, and not just rounded otherwise, from this ratio on. */
const SURELY_LONGER = 1 + 1e-9;

/** Of two ways of one length the same is always taken, whatever has been asked before. */
const winsTie = ({ link: a }: Trail, { link: b }: Trail) =>
  (a.x - b.x || a.y - b.y || a.dx - b.dx || a.dy - b.dy) < 0;

/** How far a bend turns between where it is joined and a link. Only a whole circle can be gone round again. */
function turnTo({ from, leavesAt }: Link, joinsAt: number): number {
  const turn = leavesAt - joinsAt;
  return turn < -SAME_ANGLE && from.span === TURN ? turn + TURN : turn;
}

/** How far along its stretch a bend is when it has turned so far, counted alike for both senses. */
const alongAt = ({ sense, span }: Bend, turn: number) => (sense > 0 ? turn : span - turn);

export class Search {
  /** All the bends that it has come to, if that is wanted. */
  reached: Set<Bend> | undefined;
  #open = new Heap<Trail>(winsTie);
  #mark = 0;
  #restarts = 0;
  readonly #map: RoadMap;
  readonly #goal: Point;
  /** The goal, and in a wrapped world the shifts to its copies. */
  readonly #shifts: Point[];

  constructor(map: RoadMap, goal: Point) {
    const { space } = map.clearway.walls;
    const copies = space.loopX ? Array.from({ length: 2 * COPIES + 1 }, (_, i) => i - COPIES) : [0];
    this.#map = map;
    this.#goal = space.fold(goal.x, goal.y);
    this.#shifts = copies.flatMap((column) =>
      copies.map((row) => ({ x: column * space.loopX, y: row * space.loopY })),
    );
  }

  /** The shortest way from a point, if there is one that is no longer than `longest`. */
  *from(point: Point, longest = Infinity): Slow<Trail | undefined> {
    const map = this.#map;
    const start = createBend(map.clearway.walls.space.fold(point.x, point.y), 0, 0, TURN);
    const straight = this.#linksToGoal(start).toSorted((a, b) => a.length - b.length);
    const [direct] = straight;
    if (map.isClear(direct))
      return { cost: direct.length, turn: 0, link: direct, before: undefined };

    this.#mark = ++map.searches;
    this.#open = new Heap(winsTie);
    for (const link of straight.slice(1)) this.#take(link, 0, undefined);
    const departure = new Departure(map, start, this.#goal);
    for (let steps = 1; ;) {
      const least = Math.min(departure.covered, this.#open.leastKey);
      if (least === Infinity || least > longest) return undefined;
      if (least === departure.covered) {
        const links = yield* departure.widen();
        if (this.#isOverwritten) break;
        for (const link of links) this.#take(link, 0, undefined);
        continue;
      }
      const trail = this.#open.pop() as Trail;
      const { link } = trail;
      if (this.#isBeaten(link, trail.cost) || !this.#admits(link, trail.cost)) continue;
      if (!link.to) return trail;
      const outlook = link.to.outlook ?? (yield* map.explore(link.to));
      if (steps++ % STEPS_BETWEEN_PAUSES === 0) yield;
      if (this.#isOverwritten) break;
      this.reached?.add(link.to);
      this.#leave(link.to, outlook, trail);
    }
    // A page that asks for a route in every frame must not keep this one from ever ending.
    const again = this.from(point, longest);
    return ++this.#restarts > MOST_RESTARTS ? finish(again) : yield* again;
  }

  /** Whether another search has left its marks on the map during a pause. */
  get #isOverwritten(): boolean {
    return this.#mark !== this.#map.searches;
  }

  #linksToGoal(bend: Bend): readonly Link[] {
    const { x, y } = this.#goal;
    let links = NO_LINKS;
    for (const shift of this.#shifts) {
      const link = linkBetween(bend, undefined, x + shift.x - bend.x, y + shift.y - bend.y);
      if (link) links = [...links, link];
    }
    return links;
  }

  /** Goes on round a bend from where a trail has joined it. */
  #leave(bend: Bend, { links, range }: Outlook, trail: Trail): void {
    const { joinsAt } = trail.link;
    for (let i = links.length - 1; i >= 0 && turnTo(links[i], joinsAt) >= -SAME_ANGLE; i--)
      if (links[i].isClear !== false) this.#take(links[i], joinsAt, trail);
    if (this.#leftFrom(bend.x, bend.y) - Math.abs(bend.radius) > range) return;
    if (bend.search !== this.#mark) {
      bend.search = this.#mark;
      bend.toGoal = this.#linksToGoal(bend);
    }
    for (const link of bend.toGoal)
      if (turnTo(link, joinsAt) >= -SAME_ANGLE) this.#take(link, joinsAt, trail);
  }

  #take(link: Link, joinsAt: number, before: Trail | undefined): void {
    const turn = turnTo(link, joinsAt);
    const leaving = (before?.cost ?? 0) + Math.abs(link.from.radius) * Math.max(0, turn);
    const cost = leaving + link.length;
    if (this.#isBeaten(link, cost) || (link.search === this.#mark && link.cost <= leaving)) return;
    link.search = this.#mark;
    link.cost = leaving;
    // The start's links are new each time, and are tried against the walls only if their turn comes.
    if (before && link.to && !this.#admits(link, cost)) return;
    const left = link.to ? this.#leftFrom(link.x + link.dx, link.y + link.dy) : 0;
    this.#open.push(cost + left, { cost, turn, link, before });
  }

  /** Whether it is shorter to come to a link's end by another way, and then round the circle either way. */
  #isBeaten({ to, joinsAt }: Link, cost: number): boolean {
    if (to?.best.search !== this.#mark) return false;
    const round = Math.abs(to.radius * (alongAt(to, joinsAt) - to.best.along));
    return cost > (to.best.cost + round) * SURELY_LONGER;
  }

  /** Tells whether a link is clear, and if so takes note of the way that ends with it. */
  #admits(link: Link, cost: number): boolean {
    if (!this.#map.isClear(link)) return false;
    const { to, joinsAt } = link;
    if (to && (to.best.search !== this.#mark || cost < to.best.cost)) {
      to.best.search = this.#mark;
      to.best.cost = cost;
      to.best.along = alongAt(to, joinsAt);
    }
    return true;
  }

  #leftFrom(x: number, y: number): number {
    const { loopX, loopY } = this.#map.clearway.walls.space;
    const dx = shortest(this.#goal.x - x, loopX);
    const dy = shortest(this.#goal.y - y, loopY);
    return Math.sqrt(dx * dx + dy * dy);
  }
}
