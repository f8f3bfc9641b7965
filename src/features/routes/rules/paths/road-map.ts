import { STRIDE } from '../../../../geometry/segment.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import type { Bend, Link, Outlook } from './bend.js';
import { Clearway } from './clearway.js';
import { bendsAround } from './corner.js';
import type { Slow } from './slow.js';
import { survey } from './survey.js';
import type { Interest, Sector } from './survey.js';

/** A world keeps the maps for this many radii. */
const MOST_KEPT = 16;

const kept = new WeakMap<Walls, { edition: string; maps: Map<number, RoadMap> }>();

/** What the ways through a world depend on. It differs whenever they may. */
export function editionOf({ index, space }: Walls): string {
  const { left, top, width, height, edges } = space;
  return `${index.changes} ${edges} ${left} ${top} ${width} ${height}`;
}

/** The bends and links of a world for one radius. It starts empty, and holds what searches have needed. */
export class RoadMap {
  /** Counts the searches, which leave their marks on it. */
  searches = 0;
  readonly clearway: Clearway;
  readonly #sectors: Sector[];
  /** Walls that end at one point share its bends. */
  readonly #corners = new Map<string, Bend[]>();

  /** The same one, until the walls or the edges change. */
  static of(walls: Walls, radius: number): RoadMap {
    const edition = editionOf(walls);
    const known = kept.get(walls);
    const maps = known?.edition === edition ? known.maps : new Map<number, RoadMap>();
    const map = maps.get(radius) ?? new RoadMap(walls, radius);
    maps.delete(radius);
    if (maps.size === MOST_KEPT) maps.delete([...maps.keys()][0]);
    kept.set(walls, { edition, maps: maps.set(radius, map) });
    return map;
  }

  constructor(walls: Walls, radius: number) {
    this.clearway = new Clearway(walls, radius);
    this.#sectors = walls.index.batches.map(({ tree }) => {
      const { segments, owners } = tree.contents;
      const found = new Array<Bend[] | undefined>(2 * owners.length);
      const bendsAt = (end: number, wallRadius: number) =>
        (found[Math.round((2 * end) / STRIDE)] ??= this.#bendsAt(
          segments[end],
          segments[end + 1],
          wallRadius,
        ));
      return { tree, segments, owners, bendsAt };
    });
  }

  /** Finds the whole outlook of a bend, and keeps it there. */
  *explore(bend: Bend): Slow<Outlook> {
    return (bend.outlook = yield* survey(bend, this.clearway, this.#sectors));
  }

  /** Finds the links that lead to places of interest, and perhaps others. They are not kept. */
  glance(bend: Bend, isWanted: Interest): Slow<Outlook> {
    return survey(bend, this.clearway, this.#sectors, isWanted);
  }

  isClear(link: Link): boolean {
    return (link.isClear ??= this.clearway.isClear(link, link.dx, link.dy));
  }

  #bendsAt(x: number, y: number, wallRadius: number): Bend[] {
    const key = `${x} ${y} ${wallRadius}`;
    const bends = this.#corners.get(key) ?? bendsAround(this.clearway, { x, y }, wallRadius);
    this.#corners.set(key, bends);
    return bends;
  }
}
