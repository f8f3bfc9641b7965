import { inDocumentOrder } from '../../runtime/element/document-order.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import type { Levels } from './rules/rule-types.js';
import { setLevels } from './rules/hosting.js';

export interface LevelTag extends NavElement {
  readonly label: string | undefined;
  /** Call it when the level has come into play, or has left it. */
  passOnWorld(): void;
}

/** A world's `<nav-level>` tags, of which one is in play. */
class LevelTags implements Levels {
  /** In document order. */
  tags: LevelTag[] = [];
  current: LevelTag | undefined;
  #chosen: LevelTag | undefined;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    // A level must not begin before its walls have come.
    world.scheduler.holds.add(() => this.count > 0 && world.isLoading);
    world.sim.on('level', (detail) => {
      const event = new CustomEvent('nav-level', { detail });
      this.tags[detail.index]?.dispatchEvent(Object.assign(event, { sim: world.sim }));
    });
  }

  get count(): number {
    return this.tags.length;
  }

  get first(): number {
    return Math.max(0, this.tags.indexOf(this.#chosen as LevelTag));
  }

  labelOf(level: number): string | undefined {
    return this.tags[level]?.label;
  }

  enter(level: number): void {
    const [before, next] = [this.current, this.tags[level]];
    if (next === before) return;
    this.current = next;
    before?.passOnWorld();
    next?.passOnWorld();
  }

  /** An editor's level, at which games then begin. */
  choose(tag: LevelTag | undefined): void {
    this.#chosen = tag;
    if (this.count) this.#review();
  }

  add(tag: LevelTag): void {
    this.tags = [...new Set([...this.tags, tag])].sort(inDocumentOrder);
    this.#review();
  }

  /** A moment later, so that a level which is only being moved stays in play. */
  delete(tag: LevelTag): void {
    queueMicrotask(() => {
      if (tag.world === this.#world) return;
      this.tags = this.tags.filter((other) => other !== tag);
      if (this.current === tag) this.current = undefined;
      this.#review();
    });
  }

  #review(): void {
    const { sim } = this.#world;
    const index = this.tags.indexOf(this.current as LevelTag);
    const goesOn = index >= 0 && (sim.view.scene !== 'title' || index === this.first);
    this.#world.edit(() => setLevels(sim, this, goesOn ? index : undefined));
  }
}

export const levelTagsOf = perWorld((world) => new LevelTags(world));
