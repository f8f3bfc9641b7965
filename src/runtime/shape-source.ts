import type { Shape } from '../geometry/shapes.js';
import { parseShapes } from '../levels/shape-text.js';
import type { ShapeName } from '../levels/shape-text.js';
import type { ObstacleGroup } from '../sim/obstacle-group.js';
import type { NavElement } from './nav-element.js';
import type { World } from './world.js';

const sources = new WeakMap<World, Set<ShapeSource>>();

/** The obstacles that tags have brought to a world, in the order of their coming. */
export const shapeSourcesOf = (world: World) => [...(sources.get(world) ?? [])];

/** One tag's obstacles: added when it joins a world, and taken back when it leaves. */
export class ShapeSource {
  shapes: readonly Shape[] = [];
  #group: ObstacleGroup | undefined;
  #attribute = 'obstacles';
  readonly #host: NavElement;

  constructor(host: NavElement) {
    this.#host = host;
  }

  join(world: World, onLeave?: (undo: () => void) => void): void {
    const group = (this.#group = world.sim.addObstacles([]));
    const all = (sources.get(world) ?? new Set()).add(this);
    sources.set(world, all);
    this.set(this.shapes, this.#attribute);
    onLeave?.(() => {
      this.#group = undefined;
      all.delete(this);
      group.remove();
    });
  }

  /** Tells whether the world took the shapes. If not, it keeps the ones before. */
  set(shapes: readonly Shape[], attribute = this.#attribute): boolean {
    const before = this.shapes;
    try {
      this.shapes = shapes;
      this.#attribute = attribute;
      this.#group?.replace(shapes);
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
    this.set(this.parse(text) ?? this.shapes);
  }
}
