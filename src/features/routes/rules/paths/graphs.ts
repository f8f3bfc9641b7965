import type { Walls } from '../../../../sim/obstacles/walls.js';
import { VisibilityGraph } from './visibility-graph.js';

/** A world keeps a graph for each radius. Those that were used longest ago go when they pass either limit. */
const [MOST_GRAPHS, MOST_BYTES] = [16, 64e6];

const kept = new WeakMap<Walls, { bounds: string; graphs: Map<number, VisibilityGraph> }>();

const boundsOf = ({ space: { left, top, width, height, edges } }: Walls) =>
  `${edges} ${left} ${top} ${width} ${height}`;

/** A key that changes whenever paths through the world may. */
export const revisionOf = (walls: Walls) => `${walls.index.changes} ${boundsOf(walls)}`;

function graphsOf(walls: Walls): Map<number, VisibilityGraph> {
  const bounds = boundsOf(walls);
  const known = kept.get(walls);
  const graphs = known?.graphs ?? new Map<number, VisibilityGraph>();
  if (known?.bounds === bounds) return graphs;
  graphs.clear();
  kept.set(walls, { bounds, graphs });
  if (!known)
    walls.index.watchers.add((parts) => {
      for (const [radius, graph] of graphs) if (!graph.noteChange(parts)) graphs.delete(radius);
    });
  return graphs;
}

/** The graph of the walls as they are now. */
export function graphOf(walls: Walls, radius: number): VisibilityGraph {
  const graphs = graphsOf(walls);
  const graph = graphs.get(radius) ?? new VisibilityGraph(walls, radius);
  graphs.delete(radius);
  let bytes = graph.bytes;
  for (const other of graphs.values()) bytes += other.bytes;
  for (const [oldest, other] of graphs) {
    if (graphs.size < MOST_GRAPHS && bytes <= MOST_BYTES) break;
    graphs.delete(oldest);
    bytes -= other.bytes;
  }
  graphs.set(radius, graph);
  graph.catchUp();
  return graph;
}
