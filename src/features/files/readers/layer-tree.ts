import type { LevelLayer } from './level.js';

/** More than this are no longer a list to choose from. */
const MOST_LAYERS = 200;

/** The named parts of a file, one inside another, and which of them gave shapes. */
export class LayerTree {
  #loaded = false;
  #children: Map<string, LayerTree> | undefined;
  readonly #parent: LayerTree | undefined;

  constructor(parent?: LayerTree) {
    this.#parent = parent;
  }

  child(name: string): LayerTree {
    this.#children ??= new Map();
    const child = this.#children.get(name) ?? new LayerTree(this);
    if (this.#children.size < MOST_LAYERS) this.#children.set(name, child);
    return child;
  }

  markLoaded(): void {
    if (this.#loaded) return;
    this.#loaded = true;
    this.#parent?.markLoaded();
  }

  /** One part that wraps the whole file offers no choice, so its content is listed in its place. */
  list(): LevelLayer[] {
    const children = [...(this.#children ?? [])];
    const wrapper = children.length === 1 ? children[0][1] : undefined;
    const inner = wrapper && wrapper.#loaded ? wrapper.list() : [];
    if (inner.length > 1) return inner;
    return children.map(([name, child]) => ({ name, loaded: child.#loaded }));
  }
}
