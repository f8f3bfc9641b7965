import type { Shape } from '../geometry/shapes.js';
import { followOpening, replaceObstacles } from './edits.js';
import type { Model } from './model.js';
import type { Group } from './obstacles/obstacles.js';

export interface ObstacleGroup {
  /** Swaps the group's shapes. A shape with the `id` of one before it is that obstacle, moved. */
  replace(shapes: readonly Shape[]): void;
  remove(): void;
}

/** With `byPosition`, shapes that have no id are known by their place in the list. */
export function createObstacleGroup(model: Model, byPosition: boolean) {
  const group: Group = { bodies: [], byPosition };
  const replace = (shapes: readonly Shape[]) => replaceObstacles(model, group, shapes);
  const rename = (name: string | undefined) => {
    if (name === group.name) return;
    group.name = name;
    followOpening(model, model.obstacles.reopen());
    model.commit(group.bodies.length ? 'changed' : 'unchanged');
  };
  return { handle: { replace, remove: () => replace([]) }, rename };
}
