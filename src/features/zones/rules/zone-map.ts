import { LIMITS } from '../../../geometry/limits.js';
import { partsOf } from '../../../geometry/shapes.js';
import type { Shape } from '../../../geometry/shapes.js';
import { MOST_PIECES } from '../../../geometry/space.js';
import type { Point, Space } from '../../../geometry/space.js';
import { HAIRLINE } from '../../../geometry/tolerances.js';
import type { Wall } from '../../../sim/obstacles/body.js';
import { Obstacles } from '../../../sim/obstacles/obstacles.js';
import type { Group } from '../../../sim/obstacles/obstacles.js';
import type { Path } from '../../../sim/obstacles/path.js';
import { Walls } from '../../../sim/obstacles/walls.js';
import { crossingsAlong } from './crossings.js';
import type { Zone, ZoneOptions } from './zone.js';

export interface ZoneSet extends Group {
  options: ZoneOptions;
  zones: Zone[];
}

/** A point on a path, and the zones that hold the craft from there on. */
export interface Stage extends Point {
  time: number;
  zones: Set<Zone>;
}

/** Indexes a world's zones as walls are, in a separate index. */
export class ZoneMap {
  readonly sets = new Set<ZoneSet>();
  readonly #outlines = new Obstacles();
  readonly #walls: Walls;
  readonly #zoneOf = new WeakMap<Wall, Zone>();
  #count = 0;

  constructor(space: Space) {
    this.#walls = new Walls(this.#outlines.index, space);
  }

  get all(): Zone[] {
    return [...this.sets].flatMap(({ zones }) => zones);
  }

  /** Replaces a set's shapes, or throws and changes nothing. Returns true if anything differs. */
  replace(set: ZoneSet, shapes: readonly Shape[]): boolean {
    const count = this.#count - set.zones.length + shapes?.length;
    if (count > LIMITS.zones)
      throw new RangeError(`shapes pass the limit of ${LIMITS.zones} zones in a world`);
    const change = this.#outlines.plan(set, shapes);
    const free = shapes.findIndex((shape) =>
      partsOf(shape).some((part) => 'as' in part && part.as === 'free'),
    );
    if (free >= 0)
      throw new RangeError(`shapes[${free}].as must not be free: a zone is its inside`);

    const heirs = new Map(
      set.zones.map((zone) => [change.successors.get(zone.shape) ?? zone.shape, zone]),
    );
    this.#outlines.apply(change);
    this.#count = count;
    set.zones = shapes.map((shape, i) => {
      const zone = Object.assign(heirs.get(shape) ?? { group: set, visited: false }, { shape });
      heirs.delete(shape);
      for (const part of set.bodies[i]) this.#zoneOf.set(part, zone);
      return zone;
    });
    if (shapes.length) this.sets.add(set);
    else this.sets.delete(set);
    return change.differs;
  }

  /** An outline counts as inside, since a craft may slide along it at the world's edge. */
  zonesAt({ x, y }: Point): Set<Zone> {
    const walls = this.#walls;
    const place = walls.space.fold(x, y);
    const near = [...walls.nearestOfEach(place.x, place.y, HAIRLINE, (part) => part).keys()];
    const touched = near.filter(({ radius, fill }) => radius > 0 || fill === 'solid');
    return new Set(
      [...touched, ...walls.fillsAt(place.x, place.y)].map(
        (part) => this.#zoneOf.get(part) as Zone,
      ),
    );
  }

  /** Each change along a path, short of its end. */
  *stagesOf({ from, path }: Path): Generator<Stage> {
    const { space } = this.#walls;
    const longest = space.loopX ? Math.min(space.loopX, space.loopY) / 2 : Infinity;
    for (let i = 1; i < path.length; i++) {
      const [a, b] = [path[i - 1], path[i]];
      const length = Math.hypot(b.x - a.x, b.y - a.y);
      const direction = { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
      const at = (distance: number) =>
        space.fold(from.x + a.x + direction.x * distance, from.y + a.y + direction.y * distance);
      for (
        let done = 0, pieces = 0;
        done < length && pieces < MOST_PIECES;
        done += longest, pieces++
      ) {
        const piece = Math.min(longest, length - done);
        const crossings = crossingsAlong(this.#walls, at(done), direction, piece);
        for (const [k, { distance, line }] of crossings.entries()) {
          const next = crossings[k + 1]?.distance ?? piece;
          const stage = {
            ...at(done + distance),
            time: a.time + ((b.time - a.time) * (done + distance)) / length,
          };
          const zones = this.zonesAt(at(done + (distance + next) / 2));
          // A line is entered and left in the same moment.
          if (line) yield { ...stage, zones: new Set([...zones, this.#zoneOf.get(line) as Zone]) };
          if (line || next > distance) yield { ...stage, zones };
        }
      }
    }
  }
}
