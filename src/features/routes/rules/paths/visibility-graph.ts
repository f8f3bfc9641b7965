// A visibility graph, built lazily: de Berg and others, "Computational Geometry", chapter 15.

import { STRIDE } from '../../../../geometry/segment.js';
import type { Walls } from '../../../../sim/obstacles/walls.js';
import { Clearway } from './clearway.js';
import { nodesAround } from './corner.js';
import type { Adjacency, GraphEdge, GraphNode } from './graph-node.js';
import type { Task } from './task.js';
import { sweep } from './visibility-sweep.js';
import type { Interest, Sector } from './visibility-sweep.js';

/** The most graphs cached for a world, one for each radius. */
const MOST_KEPT = 16;

const kept = new WeakMap<Walls, { revision: string; graphs: Map<number, VisibilityGraph> }>();

/** A key that changes whenever paths through the world may. */
export function revisionOf({ index, space }: Walls): string {
  const { left, top, width, height, edges } = space;
  return `${index.changes} ${edges} ${left} ${top} ${width} ${height}`;
}

/** The graph for one radius. It holds only what searches have needed. */
export class VisibilityGraph {
  /** Counts searches. Each marks nodes and edges with its number. */
  searches = 0;
  readonly clearway: Clearway;
  readonly #sectors: Sector[];
  /** Walls that end at one point share its nodes. */
  readonly #corners = new Map<string, GraphNode[]>();

  /** Cached until the walls or the world's edges change. */
  static of(walls: Walls, radius: number): VisibilityGraph {
    const revision = revisionOf(walls);
    const known = kept.get(walls);
    const graphs = known?.revision === revision ? known.graphs : new Map<number, VisibilityGraph>();
    const graph = graphs.get(radius) ?? new VisibilityGraph(walls, radius);
    graphs.delete(radius);
    if (graphs.size === MOST_KEPT) graphs.delete([...graphs.keys()][0]);
    kept.set(walls, { revision, graphs: graphs.set(radius, graph) });
    return graph;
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

  /** Finds and caches a node's whole adjacency. */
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
