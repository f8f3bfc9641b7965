import type { Simulation } from '../../api/simulation.js';
import { cornerListsOf, withCornerLists } from '../../geometry/corners.js';
import type { Shape } from '../../geometry/shapes.js';
import type { ObstacleGroup } from '../../sim/groups.js';
import type { ShapeName } from '../../text/shape-names.js';
import { parseShapes } from '../../text/shape-text.js';
import { perWorld } from '../world/per-world.js';
import type { World } from '../world/world.js';
import type { NavElement } from './nav-element.js';

/** The obstacles that tags have brought to a world, in the order of their coming. */
export const obstacleSourcesOf = perWorld(() => new Set<ShapeSource>());

const placeOf = (shape: Shape) => JSON.stringify(cornerListsOf(shape));

/** One tag's obstacles, zones or marks: added when it joins a world, and taken back when it leaves. */
export class ShapeSource<Group extends ObstacleGroup = ObstacleGroup> {
  /** As they are in the world. */
  shapes: readonly Shape[] = [];
  /** As the tag gives them. */
  #given: readonly Shape[] = [];
  /** By a shape's index, where the visitor has dragged its corners. */
  readonly #dragged = new Map<number, { from: string; lists: number[][] }>();
  #joined: { world: World; group: Group } | undefined;
  #attribute = 'obstacles';
  readonly #host: NavElement;

  readonly #createGroup: (sim: Simulation) => Group;

  constructor(host: NavElement, createGroup: (sim: Simulation) => Group) {
    this.#host = host;
    this.#createGroup = createGroup;
  }

  get group(): Group | undefined {
    return this.#joined?.group;
  }

  /** Gives the function that leaves the world. */
  join(world: World): () => void {
    const group = world.edit(() => this.#createGroup(world.sim));
    const all = obstacleSourcesOf(world);
    this.#joined = { world, group };
    // Only obstacles have handles in a lesson.
    if ('rename' in group) all.add(this);
    this.set(this.#given);
    return () => {
      this.#joined = undefined;
      all.delete(this);
      world.edit(() => group.remove());
    };
  }

  /** Tells whether the world took the shapes. If not, it keeps the ones before. */
  set(given: readonly Shape[], attribute = this.#attribute): boolean {
    const shapes = this.#withDrags(given);
    const [before, joined] = [this.shapes, this.#joined];
    try {
      this.shapes = shapes;
      this.#attribute = attribute;
      joined?.world.edit(() => joined.group.replace(shapes));
      this.#given = given;
      return true;
    } catch (error) {
      this.shapes = before;
      this.#host.report({
        attribute,
        value: this.#host.getAttribute(attribute),
        message: (error as Error).message,
      });
      return false;
    }
  }

  /** Reads shape text and reports its faults. Gives nothing if all of it is faulty. */
  parse(text = '', only?: ShapeName): Shape[] | undefined {
    const { shapes, problems } = parseShapes(text, only);
    for (const problem of problems) {
      this.#host.report({
        ...problem,
        attribute: only ?? 'obstacles',
        value: text,
        allowed: 'shape text',
      });
    }
    return shapes.length || !problems.length ? shapes : undefined;
  }

  setText(text: string | undefined): void {
    this.set(this.parse(text) ?? this.#given);
  }

  /** The corners stay there until the tag gives that shape other corners. */
  dragCorners(index: number, lists: number[][]): void {
    this.#dragged.set(index, { from: placeOf(this.#given[index]), lists });
    this.set(this.#given);
  }

  resetCorners(): void {
    if (!this.#dragged.size) return;
    this.#dragged.clear();
    this.set(this.#given);
  }

  #withDrags(given: readonly Shape[]): readonly Shape[] {
    let shapes = given;
    for (const [index, { from, lists }] of this.#dragged) {
      const isSame = index < given.length && placeOf(given[index]) === from;
      if (isSame) shapes = shapes.with(index, withCornerLists(given[index], lists));
      else this.#dragged.delete(index);
    }
    return shapes;
  }
}
