import type { Simulation } from '../../../api/simulation.js';
import { LIMITS } from '../../../geometry/limits.js';
import type { Shape } from '../../../geometry/shapes.js';
import { eachOf } from '../../../sim/check.js';
import type { ObstacleGroup } from '../../../sim/groups.js';
import { checkVertices, toBody, verticesOf } from '../../../sim/obstacles/body.js';
import type { MarkSystem } from './mark-system.js';

/** Adds shapes that are only drawn. No query sees them, and a change of them fires no world event. */
export function addMarks(sim: Simulation, shapes: readonly Shape[]): ObstacleGroup {
  const { model } = sim;
  const system =
    model.systems.find<MarkSystem>('marks') ??
    model.systems.add<MarkSystem>({ name: 'marks', groups: new Map(), count: 0 });
  const marks = system.groups;
  const group = {
    replace(next: readonly Shape[]) {
      const others = system.count - (marks.get(group)?.length ?? 0);
      if (others + next?.length > LIMITS.marks)
        throw new RangeError(`shapes pass the limit of ${LIMITS.marks} marks in a world`);
      let vertices = 0;
      const walls = eachOf((name, shape: Shape) => {
        const body = toBody(name, shape);
        checkVertices((vertices += verticesOf(body)));
        return body;
      })('shapes', next).flat();
      if (!walls.length && !marks.has(group)) return;
      system.count = others + walls.length;
      if (walls.length) marks.set(group, walls);
      else marks.delete(group);
      // Nothing has been set moving.
      model.commit(model.still ? 'still' : 'changed');
    },
    remove: () => group.replace([]),
  };
  group.replace(shapes);
  return group;
}
