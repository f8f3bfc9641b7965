import type { Shape } from '../geometry/shapes.js';
import { checkVertices, sameGeometry, toBody, verticesOf } from './body.js';
import type { Body } from './body.js';
import { eachOf } from './check.js';
import type { Model } from './model.js';

export interface ObstacleGroup {
  /** Swaps the group's shapes. Those that have not moved keep their place in the index. */
  replace(shapes: readonly Shape[]): void;
  remove(): void;
}

export function createGroup(model: Model, first: readonly Shape[]): ObstacleGroup {
  let bodies: Body[] = [];
  const replace = (shapes: readonly Shape[]) => {
    const { walls } = model;
    const { index, groups } = walls;
    let vertices = index.vertices;
    for (const body of bodies) vertices -= verticesOf(body);
    const next = eachOf((name, shape: Shape) => {
      const body = toBody(name, shape);
      checkVertices((vertices += verticesOf(body)));
      return body;
    })('shapes', shapes);

    // Matching from the start and from the end finds the rest again after an edit or an insertion.
    const unmatched: (Body | undefined)[] = [...bodies];
    const { inRange } = model.lookout;
    const matches = next.map((body, i) => {
      for (const at of [i, i + bodies.length - next.length]) {
        const old = unmatched[at];
        if (!old || !sameGeometry(old, body)) continue;
        unmatched[at] = undefined;
        old.forEach((part, k) => {
          // A wall that stays where it is does not leave radar range and enter again.
          const contact = inRange.get(part.obstacle);
          inRange.delete(part.obstacle);
          part.obstacle = body[k].obstacle;
          if (contact) inRange.set(part.obstacle, contact);
        });
        return old;
      }
      index.change(body, 1);
      return body;
    });
    for (const body of unmatched) if (body) index.change(body, -1);
    bodies = matches;
    if (bodies.length) groups.set(replace, bodies);
    else groups.delete(replace);
    walls.bodies = undefined;
    model.unsettled = true;
    model.changed();
  };
  replace(first);
  return { replace, remove: () => replace([]) };
}
