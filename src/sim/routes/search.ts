// A* over the links of a road map. A way only ever turns round a corner, so from a bend it can take
// just the links that leave later than it came, and most of the graph is never looked at.

import { shortest } from '../../geometry/angles.js';
import type { Point } from '../../geometry/space.js';
import { createBend, linkBetween, SAME_ANGLE, TURN } from './bend.js';
import type { Bend, Link } from './bend.js';
import { Heap } from './heap.js';
import type { RoadMap } from './road-map.js';

/** Work that may take long. It pauses often, and can be left for later at any pause. */
export type Slow<Result> = Generator<void, Result, void>;

/** The last link of a way. `cost` is the length to its end, and `turn` that of the bend before it. */
export interface Trail {
  readonly key: number;
  readonly cost: number;
  readonly turn: number;
  readonly link: Link;
  readonly before: Trail | undefined;
}

const STEPS_BETWEEN_PAUSES = 1000;

/** Of two ways of one length the same is always taken, whatever has been asked before. */
const winsTie = ({ link: a }: Trail, { link: b }: Trail) =>
  (a.x - b.x || a.y - b.y || a.dx - b.dx || a.dy - b.dy) < 0;

export class Search {
  /** The ends of all the links that it has taken, if that is wanted. */
  reached: Point[] | undefined;
  #open = new Heap<Trail>(winsTie);
  #mark = 0;
  readonly #map: RoadMap;
  readonly #goal: Point;
  /** The goal, and in a wrapped world the shifts to its copies. */
  readonly #shifts: Point[];

  constructor(map: RoadMap, goal: Point) {
    const { space } = map.clearway.walls;
    const copies = space.loopX ? [0, -1, 1] : [0];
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
    const [direct] = this.#linksToGoal(start).sort((a, b) => a.length - b.length);
    if (map.isClear(direct))
      return { key: 0, cost: direct.length, turn: 0, link: direct, before: undefined };

    this.#mark = ++map.searches;
    this.#open = new Heap(winsTie);
    this.#leave(start, 0, undefined);
    for (
      let steps = 1, trail = this.#open.pop();
      trail && trail.key <= longest;
      trail = this.#open.pop()
    ) {
      const { link } = trail;
      if (!map.isClear(link)) continue;
      if (!link.to) return trail;
      if (!link.to.links || steps++ % STEPS_BETWEEN_PAUSES === 0) yield;
      // Another search has written over the marks of this one.
      if (this.#mark !== map.searches) return yield* this.from(point, longest);
      this.reached?.push({ x: link.x + link.dx, y: link.y + link.dy });
      this.#leave(link.to, link.joinsAt, trail);
    }
    return undefined;
  }

  #linksToGoal(bend: Bend): Link[] {
    const { x, y } = this.#goal;
    return this.#shifts.flatMap(
      (shift) => linkBetween(bend, undefined, x + shift.x - bend.x, y + shift.y - bend.y) ?? [],
    );
  }

  /** Goes on round a bend from where a trail has joined it. */
  #leave(bend: Bend, joinsAt: number, trail: Trail | undefined): void {
    const links = this.#map.linksFrom(bend);
    const radius = Math.abs(bend.radius);
    const cost = trail?.cost ?? 0;
    const isWhole = bend.span === TURN;
    const turnTo = ({ leavesAt }: Link) =>
      leavesAt - joinsAt + (isWhole && leavesAt < joinsAt - SAME_ANGLE ? TURN : 0);
    const take = (link: Link, turn: number) => {
      const leaving = cost + radius * Math.max(0, turn);
      if (link.search === this.#mark && link.cost <= leaving) return;
      link.search = this.#mark;
      link.cost = leaving;
      const key =
        leaving + link.length + (link.to ? this.#leftFrom(link.x + link.dx, link.y + link.dy) : 0);
      this.#open.push({ key, cost: leaving + link.length, turn, link, before: trail });
    };
    for (let i = links.length - 1; i >= 0; i--) {
      const turn = turnTo(links[i]);
      if (turn < -SAME_ANGLE) break;
      if (links[i].isClear !== false) take(links[i], turn);
    }
    if (bend.search !== this.#mark) {
      bend.search = this.#mark;
      bend.toGoal = this.#linksToGoal(bend);
    }
    for (const link of bend.toGoal) if (turnTo(link) >= -SAME_ANGLE) take(link, turnTo(link));
  }

  #leftFrom(x: number, y: number): number {
    const { loopX, loopY } = this.#map.clearway.walls.space;
    const dx = shortest(this.#goal.x - x, loopX);
    const dy = shortest(this.#goal.y - y, loopY);
    return Math.sqrt(dx * dx + dy * dy);
  }
}
