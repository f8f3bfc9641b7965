import { STRIDE } from '../../../../geometry/segment.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import { Clearway } from './clearway.js';
import { nodesAround } from './corner.js';
import type { Adjacency, GraphEdge, GraphNode } from './graph-node.js';
import type { Task } from './task.js';
import { sweep } from './visibility-sweep.js';
import type { Interest, Sector } from './visibility-sweep.js';

/** A world keeps the maps for this many radii. */
const MOST_KEPT = 16;

const kept = new WeakMap<Walls, { revision: string; maps: Map<number, VisibilityGraph> }>();

/** What the ways through a world depend on. It differs whenever they may. */
export function revisionOf({ index, space }: Walls): string {
  const { left, top, width, height, edges } = space;
  return `${index.changes} ${edges} ${left} ${top} ${width} ${height}`;
}

/** The nodes and edges of a world for one radius. It starts empty, and holds what searches have needed. */
export class VisibilityGraph {
  /** Counts the searches, which leave their marks on it. */
  searches = 0;
  readonly clearway: Clearway;
  readonly #sectors: Sector[];
  /** Walls that end at one point share its nodes. */
  readonly #corners = new Map<string, GraphNode[]>();

  /** The same one, until the walls or the edges change. */
  static of(walls: Walls, radius: number): VisibilityGraph {
    const revision = revisionOf(walls);
    const known = kept.get(walls);
    const maps = known?.revision === revision ? known.maps : new Map<number, VisibilityGraph>();
    const map = maps.get(radius) ?? new VisibilityGraph(walls, radius);
    maps.delete(radius);
    if (maps.size === MOST_KEPT) maps.delete([...maps.keys()][0]);
    kept.set(walls, { revision, maps: maps.set(radius, map) });
    return map;
  }

  constructor(walls: Walls, radius: number) {
    this.clearway = new Clearway(walls, radius);
    this.#sectors = walls.index.batches.map(({ tree }) => {
      const { segments, owners } = tree.contents;
      const found = new Array<GraphNode[] | undefined>(2 * owners.length);
      const nodesAt = (end: number, wallRadius: number) =>
        (found[Math.round((2 * end) / STRIDE)] ??= this.#nodesAt(
          segments[end],
          segments[end + 1],
          wallRadius,
        ));
      return { tree, segments, owners, nodesAt };
    });
  }

  /** Finds the whole adjacency of a node, and keeps it there. */
  *explore(node: GraphNode): Task<Adjacency> {
    return (node.adjacency = yield* sweep(node, this.clearway, this.#sectors));
  }

  /** Finds the edges that lead to places of interest, and perhaps others. They are not kept. */
  glance(node: GraphNode, isWanted: Interest): Task<Adjacency> {
    return sweep(node, this.clearway, this.#sectors, isWanted);
  }

  isClear(edge: GraphEdge): boolean {
    return (edge.isClear ??= this.clearway.isClear(edge, edge.dx, edge.dy));
  }

  #nodesAt(x: number, y: number, wallRadius: number): GraphNode[] {
    const key = `${x} ${y} ${wallRadius}`;
    const nodes = this.#corners.get(key) ?? nodesAround(this.clearway, { x, y }, wallRadius);
    this.#corners.set(key, nodes);
    return nodes;
  }
}
